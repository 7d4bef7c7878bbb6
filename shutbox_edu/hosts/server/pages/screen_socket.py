"""The wall between pupils: a page's websocket to its one widget in a shared kernel.

It speaks the part of Jupyter's protocol that the lean front end does. A page names no kernel and
no other widget, and the kernel's messages reach it only by its lease.
"""

import json
from contextlib import suppress

from shutbox_edu.engine.journal import Json
from shutbox_edu.hosts.server.kernels.leases import Lease
from shutbox_edu.hosts.server.kernels.shared.line import Gone
from shutbox_edu.hosts.server.pages.kernel_routes import LeasedSocket

_PONG = {"method": "custom", "content": {"pong": True}}


class ScreenSocket(LeasedSocket):
    def prepare(self) -> None:
        self.hold(self.path_kwargs["kernel_id"])

    def open(self, *_args: str, **_named: str) -> None:
        self.attach()

    async def on_message(self, message: str | bytes) -> None:
        """Tornado reads no more from this page until it returns, so a flood waits in its socket."""
        if not (self.admits_another() and self.lease.shared):
            return
        try:
            content = json.loads(message)["content"]
            if content["comm_id"] != self.lease.model_id or content["data"]["method"] != "custom":
                return
            sent = content["data"]["content"]
            if sent == {"do": "ping", "serial": self.lease.serial}:  # It has missed nothing.
                send_to(self.lease, _PONG)
                return
            with suppress(Gone):
                await self.lease.shared.tell(self.lease.id, sent)
        except (ValueError, LookupError, TypeError, RecursionError):
            self.close(1007, "Not a kernel message")


def send_to(lease: Lease, data: Json) -> None:
    """What the lease's own widget has sent. A page that is away asks for it when it comes back."""
    if view := data.get("state", {}).get("view"):
        lease.serial = view["serial"]
    content = {"comm_id": lease.model_id, "data": data}
    for socket in list(lease.sockets):
        socket.write_message(json.dumps({"header": {"msg_type": "comm_msg"}, "content": content}))
