"""Staying within the sockets that Windows can watch. One more in a select() ends the event loop."""

import asyncio
import select
import selectors
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from weakref import WeakSet

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream, SSLIOStream

from shutbox_edu.hosts.server import limits

BUSY = (
    b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nCache-Control: no-store\r\n"
    b"Retry-After: 3\r\nRefresh: 3\r\nContent-Type: text/plain\r\nContent-Length: 38\r\n\r\n"
    b"Lots of people are playing. Wait here."
)


class Door(HTTPServer):
    """Lets in `most()` connections. Others wait a little, unwatched, and are then turned away."""

    def initialize(
        self, *args: Any, most: Callable[[], int | None] = lambda: None, **kwargs: Any
    ) -> None:
        super().initialize(*args, **kwargs)
        self._most = most
        self._every = WeakSet[IOStream]()
        self._inside: list[IOStream] = []  # Tornado's own count leaves out websockets.
        self._outside: dict[IOStream, tuple[tuple[Any, ...], float]] = {}  # In order of arrival.

    def take(self, connection: socket.socket, address: tuple[Any, ...]) -> None:
        """From a listener that is not Tornado's own, which could never be closed by itself."""
        self._handle_connection(connection, address)

    def put_out(self, unless_at: str) -> None:
        """Close each connection that was made to another of our addresses."""
        for stream in list(self._every):
            with suppress(OSError):
                if not stream.closed() and stream.socket.getsockname()[0] != unless_at:
                    stream.close()

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        self._every.add(stream)
        if self._most() is None or (not self._outside and self._room() > 0):
            self._admit(stream, address)
        elif isinstance(stream, SSLIOStream) or len(self._outside) >= limits.MOST_WAITING:
            stream.close()  # A TLS stream is watched from the start, so it cannot wait.
        else:
            if not self._outside:
                self._look_soon()
            self._outside[stream] = address, time.monotonic() + limits.WAIT_FOR_ROOM

    def _room(self) -> int:
        self._inside = [stream for stream in self._inside if not stream.closed()]
        return (self._most() or 0) - len(self._inside)

    def _admit(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        if self._most() is not None:
            self._inside.append(stream)
        super().handle_stream(stream, address)

    def _look_soon(self) -> None:
        asyncio.get_running_loop().call_later(0.05, self._look)

    def _look(self) -> None:
        room = self._room()
        for place, (stream, (address, deadline)) in enumerate(list(self._outside.items())):
            if stream.closed():
                pass
            elif place < room:
                self._admit(stream, address)
            elif time.monotonic() > deadline:
                with suppress(OSError):
                    stream.socket.recv(limits.REQUEST_BYTES)  # If unread, closing is a reset.
                    stream.socket.send(BUSY)
                stream.close()
            else:
                break
            del self._outside[stream]
        if self._outside:
            self._look_soon()


class InTurns(selectors.SelectSelector):
    """The last resort: kernels' sockets can only be estimated, so survive having too many."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self._most = most

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if len(self.get_map()) <= self._most:
            return super().select(timeout)
        keys, ready = list(self.get_map().values()), []
        for start in range(0, len(keys), self._most):
            turn = keys[start : start + self._most]
            reading = [key.fd for key in turn if key.events & selectors.EVENT_READ]
            writing = [key.fd for key in turn if key.events & selectors.EVENT_WRITE]
            readable, writable, failed = select.select(reading, writing, writing, 0)
            ready += [(self.get_key(fd), selectors.EVENT_READ) for fd in readable]
            ready += [(self.get_key(fd), selectors.EVENT_WRITE) for fd in {*writable, *failed}]
        if not ready and timeout != 0:
            time.sleep(0.005)
        return ready


def event_loop() -> asyncio.AbstractEventLoop:
    """ZeroMQ needs a selector loop, which is not the default on Windows."""
    return asyncio.SelectorEventLoop(InTurns(limits.SOCKETS) if limits.SOCKETS else None)
