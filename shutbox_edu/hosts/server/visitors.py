"""Who is asking. Everything that the server believes of a browser is in cookies that it signed."""

import asyncio
import hashlib
import hmac
import logging
from collections.abc import Callable
from contextlib import closing
from functools import cached_property
from types import TracebackType

from tornado.web import HTTPError, RequestHandler

from shutbox_edu.hosts.server.kernels.leases import Lender, Owner
from shutbox_edu.hosts.server.network import is_loopback
from shutbox_edu.hosts.server.state import ServerState
from shutbox_edu.records import Store
from shutbox_edu.records.learners import Group, Learner
from shutbox_edu.records.people import GUEST, People, new_id
from shutbox_edu.rules.errors import ShutboxError, T

YEAR = 365
ANY_AGE = 100 * YEAR  # For what must outlast a correction to this computer's clock.
DAY_SECONDS = 24 * 60 * 60
SCHOOL_DAY = 0.5  # Days. Tomorrow a shared tablet may be in another child's hands.


class VisitorHandler(RequestHandler):
    @property
    def server(self) -> ServerState:
        server: ServerState = self.settings["server"]
        return server

    @property
    def lender(self) -> Lender:
        lender: Lender = self.settings["lender"]
        return lender

    def address(self, page: str = "") -> str:
        return self.server.options.base_url + page

    def recall(self, name: str, days: float = ANY_AGE) -> str:
        value = self.get_signed_cookie(self._cookie(name), max_age_days=days, min_version=2)
        return value.decode() if value else ""

    def remember(self, name: str, value: str, days: float = YEAR) -> None:
        self.set_signed_cookie(
            self._cookie(name),
            value,
            expires_days=None,  # A date would be by our clock, which may be wrong.
            max_age=round(days * DAY_SECONDS),
            path=self.address(),
            httponly=True,
            samesite="Lax",
            secure=self.request.protocol == "https",
        )

    def forget(self, *names: str) -> None:
        for name in names:
            self.clear_cookie(self._cookie(name), path=self.address())

    @cached_property
    def browser(self) -> str:
        known = self.recall("browser")
        browser = known or new_id()
        if not known:
            self.remember("browser", browser)
        return browser

    @property
    def at_home(self) -> bool:
        """Home profiles are for this computer, and with --family for its family's devices.

        Never for a class, nor for a site whose name points here.
        """
        options, request = self.server.options, self.request
        if options.family and self.recall("family"):
            return True
        here = is_loopback(request.host_name) and is_loopback(request.remote_ip or "")
        return here and not options.classroom

    @cached_property
    def company(self) -> list[Learner]:
        """Everyone who is signed in here. They are all of one class, or all of the family."""
        partners = map(self._named_by, self.recall("partners", SCHOOL_DAY).split())
        found = {each.id: each for each in (self._first_to_sign_in(), *partners) if each}
        children = [each for each in found.values() if each.class_id or self.at_home]
        return [each for each in children if each.class_id == children[0].class_id]

    @property
    def learner(self) -> Learner | None:
        return next(iter(self.company), None)

    def _first_to_sign_in(self) -> Learner | None:
        """A pupil is believed for a school day. Only a profile at home is believed for longer."""
        pupil = self._named_by(self.recall("pupil", SCHOOL_DAY))
        profile = self._named_by(self.recall("learner")) if self.at_home and not pupil else None
        return profile if profile and not profile.class_id else pupil

    def _named_by(self, sign_in: str) -> Learner | None:
        learner_id, _, resets = sign_in.partition(":")
        learner = self.server.store.people.learner(learner_id) if learner_id else None
        return learner if learner and str(learner.resets) == resets else None

    @property
    def who(self) -> str:
        """Pages are told this, and quote it to find out whether the device has changed hands."""
        return "-".join(each.id for each in self.company) or "nobody"

    @property
    def changed_hands(self) -> bool:
        return self.get_query_argument("who", self.who) != self.who

    def group(self, class_id: str) -> Group | None:
        return self.server.store.people.successor(class_id)

    async def write_to(self, change: Callable[[People], T]) -> T:
        """On a thread and a connection of its own, as it may have to wait for a locked file."""

        def work() -> T:
            with closing(Store(self.server.folder)) as store:
                return change(store.people)

        return await asyncio.to_thread(work)

    def sign_in(self, learner: Learner) -> None:
        self.sign_out()
        self.share_among([learner])

    def share_among(self, children: list[Learner]) -> None:
        """These are now the ones who are signed in. Pages that are open start again."""
        first, *partners = (f"{each.id}:{each.resets}" for each in children)
        name, days = ("pupil", SCHOOL_DAY) if children[0].class_id else ("learner", YEAR)
        self.remember(name, first, days)
        if partners:
            self.remember("partners", " ".join(partners), SCHOOL_DAY)
        else:
            self.forget("partners")
        self.lender.end_browser(self.browser, teacher=False)

    def sign_out(self) -> None:
        self.forget("pupil", "learner", "partners", "followed", "joined")
        self.lender.end_browser(self.browser, teacher=False)

    @cached_property
    def is_teacher(self) -> bool:
        return hmac.compare_digest(self.recall("teacher", SCHOOL_DAY), self._key_digest())

    def admit_teacher(self) -> None:
        self.remember("teacher", self._key_digest(), SCHOOL_DAY)

    def owner(self, teaching: bool = False) -> Owner:
        if teaching or self.learner is None:
            return Owner(self.browser, GUEST + self.browser, 0, teaching)
        return Owner(self.browser, self.learner.id, self.learner.resets, False)

    def log_exception(
        self, typ: type[BaseException] | None, value: BaseException | None, tb: TracebackType | None
    ) -> None:
        """Tornado would log the whole request, and with it any key or name."""
        if not isinstance(value, HTTPError | ShutboxError):
            logging.getLogger(__name__).error("%s failed", type(self).__name__, exc_info=value)

    def _key_digest(self) -> str:
        return hashlib.sha256(self.server.keys.teacher.encode()).hexdigest()

    def _cookie(self, name: str) -> str:
        """Cookies ignore ports, so servers with different data must use different names."""
        return f"shutbox-{name}-{hashlib.sha256(self.server.keys.cookies.encode()).hexdigest()[:6]}"
