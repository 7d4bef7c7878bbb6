"""The routes by which a page reaches its kernel. Each checks that the kernel is its own."""

from asyncio import Future
from contextlib import suppress
from functools import partial
from typing import Any

from jupyter_server.auth.identity import IdentityProvider, User
from tornado.web import HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from shutbox_edu.hosts.server import limits
from shutbox_edu.hosts.server.kernels.leases import Lease
from shutbox_edu.hosts.server.pages.page import Page
from shutbox_edu.hosts.server.visitors import SCHOOL_DAY, VisitorHandler


class Anyone(IdentityProvider):
    """Jupyter's sign-in is not used: a pupil has no account, and each route has its own check."""

    def get_user(self, handler: RequestHandler) -> User:
        return User("visitor")

    def get_handlers(self) -> list[tuple[str, object]]:
        return []


class Owned(VisitorHandler):
    def own_lease(self, kernel_id: str) -> Lease:
        lease = self.lender.find(kernel_id, self.owner())
        if lease is None and self.is_teacher:
            lease = self.lender.find(kernel_id, self.owner(teaching=True))
        if lease is None and self.learner and self.changed_hands:
            raise HTTPError(409)
        if lease is None:
            raise HTTPError(410 if kernel_id in self.lender.displaced else 404)
        return lease


class KernelState(Owned, Page):
    def get(self, kernel_id: str) -> None:
        lease = self.own_lease(kernel_id)
        if not lease.connected:  # Its page is still downloading.
            lease.hear(max(lease.patience, limits.UNCONNECTED))
        kernels: Any = self.lender.kernels
        self.finish({"id": lease.id} if lease.shared else kernels.kernel_model(lease.id))


class Leave(Owned, Page):
    """Called as a page closes."""

    def post(self, kernel_id: str) -> None:
        self.lender.end(self.own_lease(kernel_id))
        self.set_status(204)


class LeasedSocket(Owned, WebSocketHandler):
    """What every page's websocket is held to, whatever its kernel."""

    lease: Lease
    _unsent = 0  # Bytes.

    def hold(self, kernel_id: str) -> None:
        self.lease = self.own_lease(kernel_id)
        self._passes = self._day_passes()
        self._allowance = limits.Allowance(*limits.MESSAGES)

    @property
    def max_message_size(self) -> int:
        return limits.TEACHER_MESSAGE_BYTES if self.lease.owner.teacher else limits.MESSAGE_BYTES

    def attach(self) -> bool:
        self.set_nodelay(True)
        if self.lease.ended.is_set():
            self.close()
            return False
        self.lease.close_sockets()  # A page has one connection: an older one is dead.
        self.lease.sockets.add(self)
        self.lease.connected = True
        self.lease.hear(limits.SILENT)
        return True

    def admits_another(self) -> bool:
        """Whether to read a message that has come."""
        if self not in self.lease.sockets:
            return False
        if self._allowance.wait() or self._day_passes() != self._passes:
            self.lender.end(self.lease)
            return False
        self._allowance.spend()
        self.lease.hear(limits.SILENT)
        return True

    def on_close(self) -> None:
        if self in self.lease.sockets:
            self.lease.sockets.remove(self)
            self.lease.hear(limits.DROPPED)
        super().on_close()

    def write_message(self, message: Any, binary: bool = False) -> None:  # type: ignore[override]
        if self not in self.lease.sockets or self.ws_connection is None:  # We have closed it.
            return
        if self._unsent > limits.UNSENT_BYTES:  # The page is not keeping up with its kernel.
            self.lender.end(self.lease)
            return
        with suppress(WebSocketClosedError):  # Tablets drop off at any moment. That is no fault.
            if sending := self._written(message, binary):
                self._unsent += len(message)
                sending.add_done_callback(partial(self._sent, len(message)))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish()

    def _written(self, message: Any, binary: bool) -> Future[None] | None:
        return WebSocketHandler.write_message(self, message, binary)

    def _sent(self, size: int, sending: Future[None]) -> None:
        self._unsent -= size
        if not sending.cancelled():
            sending.exception()

    def _day_passes(self) -> list[str]:
        """The sign-ins that run out, which they must do even for a page that stays open."""
        return [self.recall(name, SCHOOL_DAY) for name in ("pupil", "partners", "teacher")]


class Channels(LeasedSocket, VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """To a kernel that the page has to itself."""

    async def pre_get(self) -> None:
        self.hold(self.kernel_id)
        await super().pre_get()

    async def open(self, kernel_id: str) -> None:
        if self.attach():
            await VoilaKernelWebsocketHandler.open(self, kernel_id)

    def on_message(self, message: str | bytes) -> None:
        if not self.admits_another():
            return
        try:
            if isinstance(message, bytes) and not self._framed(message):
                raise ValueError
            VoilaKernelWebsocketHandler.on_message(self, message)
        except (ValueError, LookupError, TypeError, AttributeError, AssertionError, RecursionError):
            self.close(1007, "Not a kernel message")

    def _framed(self, message: bytes) -> bool:
        """Jupyter trusts a message's count of its own parts, and a huge one would hang us all."""
        if self.selected_subprotocol:
            return int.from_bytes(message[:8], "little") <= 32
        return int.from_bytes(message[:4], "big") <= 32

    def _written(self, message: Any, binary: bool) -> Future[None] | None:
        """Our pages ask for no subprotocol, since some proxies drop it. Voila reads every binary
        frame as the subprotocol's, and would hang on any other.
        """
        writer: Any = VoilaKernelWebsocketHandler if self.selected_subprotocol else WebSocketHandler
        sending: Future[None] | None = writer.write_message(self, message, binary)
        return sending
