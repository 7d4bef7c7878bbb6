"""Whose notebooks a request is about. A tab may outlive its pupil's turn on a shared device."""

import json
from asyncio import to_thread
from collections.abc import Callable
from contextlib import closing
from typing import Any

from tornado.web import HTTPError

from shutbox_edu.engine.journal import Json, StoreError
from shutbox_edu.hosts.server.kernels.leases import Owner
from shutbox_edu.hosts.server.pages.page import Page
from shutbox_edu.hosts.server.pages.python.shared import Shared
from shutbox_edu.hosts.server.visitors import VisitorHandler
from shutbox_edu.records import Store
from shutbox_edu.rules.errors import ShutboxError, T

LASTS = 7  # Days, for changes that were made with no network.
_NAME = "python"

_WORDS = {
    400: "That request did not make sense.",
    403: "Someone else is signed in now. Go to the home page, and sign in again.",
    404: "There is no such notebook.",
    429: "That is too many at once. Wait a moment, then try again.",
}


def issue(handler: VisitorHandler) -> str:
    return handler.create_signed_value(_NAME, json.dumps(handler.owner())).hex()


def is_barred(handler: VisitorHandler) -> bool:
    """No pupil's script is left running in a browser that has the teacher's rights."""
    return handler.is_teacher and bool(handler.learner and handler.learner.class_id)


class Ticketed(Page):
    """Answers in JSON, for the pupil whose ticket it is."""

    holder: Owner

    @property
    def shared(self) -> Shared:
        shared: Shared = self.settings["python"]
        return shared

    @property
    def children(self) -> tuple[str, ...]:
        """The holder, then any partners, who share the credit for steps and checks."""
        return self.holder.learner, *(each.id for each in self.company[1:])

    @property
    def may_come_late(self) -> bool:
        """Whether this is allowed even after the holder has been signed out."""
        return False

    def check_xsrf_cookie(self) -> None:
        """No other site can know a ticket."""

    async def prepare(self) -> None:
        await super().prepare()
        try:
            ticket = bytes.fromhex(self.request.headers["Authorization"].removeprefix("token "))
            signed = self.get_signed_cookie(_NAME, ticket.decode(), LASTS, min_version=2)
            self.holder = Owner(*json.loads(signed or ""))
        except (KeyError, ValueError):
            raise HTTPError(403) from None
        standing = self.server.store.journal(self.holder.learner).standing()
        known = standing and standing.resets == self.holder.resets
        here = self.holder == self.owner() and not is_barred(self)
        if not (known and self.holder.browser == self.browser and (here or self.may_come_late)):
            raise HTTPError(403)

    def sent(self, body: bytes | None = None) -> Json:
        try:
            fields = json.loads(self.request.body if body is None else body)
        except (ValueError, RecursionError):
            raise HTTPError(400) from None
        if not isinstance(fields, dict):
            raise HTTPError(400)
        return fields

    async def writing(self, change: Callable[[Store], T]) -> T:
        """All or nothing, and on a thread, as it may have to wait for a locked file."""

        def work() -> T:
            with closing(Store(self.server.folder)) as store, store.database.transaction():
                return change(store)

        if self.shared.writes.wait(self.holder.learner):
            raise HTTPError(429)
        self.shared.writes.spend(self.holder.learner)
        return await to_thread(work)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        fault = kwargs.get("exc_info", (None, None))[1]
        words = _WORDS.get(status_code, "Something went wrong. Try again.")
        if isinstance(fault, ShutboxError):
            # A 503 is sent again. Jupyter would take a 409 to mean that the file exists.
            self.set_status(503 if isinstance(fault, StoreError) else 422)
            words = str(fault)
        self.finish({"message": words})
