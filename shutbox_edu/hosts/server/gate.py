"""Where the server listens: always for this computer, and for the class once it is let in."""

import socket
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from tornado.netutil import add_accept_handler

from shutbox_edu.hosts.server import keep_awake, network
from shutbox_edu.hosts.server.options import Options
from shutbox_edu.hosts.server.socket_limit import Door


class Gate:
    """Connections wait from when it is made, and are answered once it `leads_to` a door."""

    def __init__(self, options: Options, arrived_file: Path) -> None:
        self._options, self.arrived_file = options, arrived_file
        own_host = network.LOOPBACK if options.switchable else options.host
        self._own = network.listen(own_host, options.port, shared=options.switchable)
        self.port: int = self._own.getsockname()[1]
        self.opened_at = time.time()
        self._door: Door | None = None
        self._for_class, self._for_all = ExitStack(), ExitStack()
        self._for_all.enter_context(self._own)
        self._for_all.enter_context(self._for_class)

    def leads_to(self, door: Door) -> None:
        self._door = door
        self._for_all.callback(add_accept_handler(self._own, self._answering(door)))
        if self._options.classroom or self._options.family:
            self.open()

    def open(self) -> None:
        assert self._door
        host = self._options.host
        if self._options.switchable:
            listener = self._for_class.enter_context(network.listen_beside(host, self.port))
            self._for_class.callback(add_accept_handler(listener, self._answering(self._door)))
        if not self._options.hub and not network.is_loopback(host):
            self._for_class.enter_context(keep_awake.kept_awake())
        self.opened_at = time.time()
        self.arrived_file.unlink(missing_ok=True)

    def shut(self) -> None:
        """Devices that are in are put out too."""
        assert self._door
        self._for_class.close()
        self._door.put_out(unless_at=network.LOOPBACK)

    def close(self) -> None:
        self._for_all.close()

    def _answering(self, door: Door) -> Callable[[socket.socket, Any], None]:
        def answer(connection: socket.socket, address: Any) -> None:
            with suppress(OSError):
                if address[0] != connection.getsockname()[0]:  # It is another device.
                    self.arrived_file.touch()
            door.take(connection, address)

        return answer
