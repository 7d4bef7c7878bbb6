"""Joining a class, with no kernel: the class code, then a name, then secret pictures."""

import asyncio
import hmac
import math
import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from shutbox_edu.hosts.server.limits import Allowance
from shutbox_edu.hosts.server.pages.nameless_pupils import NamelessPupils
from shutbox_edu.hosts.server.pages.page import Page
from shutbox_edu.hosts.server.visitors import SCHOOL_DAY
from shutbox_edu.language import phrase
from shutbox_edu.pictures.badges import SECRETS
from shutbox_edu.records import language_settings
from shutbox_edu.records.learners import Group, Learner
from shutbox_edu.records.people import GUEST, SECRET_LENGTH, new_id
from shutbox_edu.rules.names import name_order

LONGEST_HOLD = 5  # Seconds that a typed code may wait its turn.


@dataclass
class Guesses:
    """Wrong guesses. A browser earns them back more slowly than what it guesses at, so one child
    at one device can shut nobody else out. The other two slow down a script that drops its cookies.
    """

    by_browser: Allowance = field(default_factory=lambda: Allowance(5, 1 / 15))
    at_pupil: Allowance = field(default_factory=lambda: Allowance(12, 1 / 10))
    by_address: Allowance = field(default_factory=lambda: Allowance(60, 1))


class Join(Page):
    """Whoever comes here may be the next child, so every page of it signs the last one out."""

    route, onward = "join", ""  # Its own address, and where a child goes once they are in.

    @property
    def guesses(self) -> Guesses:
        guesses: Guesses = self.settings["guesses"]
        return guesses

    @cached_property
    def nameless(self) -> NamelessPupils:
        return NamelessPupils(self)

    @cached_property
    def own_class(self) -> Group | None:
        return self.group(self.recall("class"))

    @property
    def reader(self) -> Learner | None:
        """The next child must not get the last one's language."""
        return None

    def frame(self) -> dict[str, Any]:
        return super().frame() | {"route": self.route, "onward": self.onward, "partnering": False}

    def sign_out(self) -> None:
        self.nameless.keep()
        super().sign_out()

    async def get(self) -> None:
        self.sign_out()
        group = self.own_class
        if self.get_argument("home", ""):  # Someone may have signed in since, in another tab.
            self.redirect(self.address())
        elif self.get_argument("leave", ""):
            self.forget("class")
            self.redirect(self.address("join"))
        elif code := self.get_argument("code", ""):
            await self._try_code(code)
        elif scanned := self.get_argument("class", ""):
            self._try_scanned(scanned)
        elif not group or self.get_argument("other", ""):
            self._ask_code()
        elif not group.nameless and (pupil := self._pupil(group, self.get_argument("pupil", ""))):
            self._ask_pictures(pupil)
        else:
            self._ask_who(group)

    async def post(self) -> None:
        if self._is_second_tap():
            self.redirect(self.address(self.onward), status=303)
            return
        self.sign_out()
        group = self.own_class
        if (code := self.get_body_argument("code", None)) is not None:
            await self._try_code(code)
        elif not group or self.group(self.get_body_argument("class", group.id)) != group:
            self.redirect(self.address(self.route), status=303)  # The form is from another class.
        elif group.nameless:
            await self._join_nameless(group)
        elif pupil := self._pupil(group, self.get_body_argument("pupil", "")):
            await self._try_pictures(pupil, self.get_body_argument("pictures", ""))
        else:
            self.redirect(self.address(self.route), status=303)

    def _is_second_tap(self) -> bool:
        """This very form has just made a pupil, and is still on show as the next page is slow."""
        chose = {"pupil", "code"} & self.request.body_arguments.keys()
        return not chose and self.recall("joined") in (self._receipt(e.id) for e in self.company)

    def _receipt(self, pupil_id: str) -> str:
        return f"{pupil_id}:{self.get_body_argument('form', '')[:40]}"

    async def _try_code(self, typed: str) -> None:
        by_browser, by_address = self.guesses.by_browser, self.guesses.by_address
        hold = by_address.wait(self._address)
        if wait := by_browser.wait(self.browser) or (hold if hold > LONGEST_HOLD else 0):
            self._ask_code(429, _wait(wait), typed)
            return
        by_browser.spend(self.browser)
        by_address.spend(self._address)
        await asyncio.sleep(hold)
        code = re.sub(r"[\W_]", "", typed).upper()
        for known, group in self.server.store.people.codes().items():
            if hmac.compare_digest(known.encode(), code.encode()):
                by_browser.spend(self.browser, -1)
                by_address.spend(self._address, -1)
                self._enter(group)
                return
        problem = phrase("That is not a class code. Look at the board and try again.")
        self._ask_code(403, problem, typed)

    def _try_scanned(self, class_id: str) -> None:
        """A QR code holds the class's id, which is too long to guess."""
        if group := self.group(class_id):
            self._enter(group)
        else:
            self._ask_code(
                404, phrase("That class is not here. Look at the board for your class code.")
            )

    def _enter(self, group: Group) -> None:
        self._remember_class(group)
        self.redirect(self.address("join"), status=303)

    def _remember_class(self, group: Group) -> None:
        self.remember("class", group.id)
        if group.nameless:
            self.nameless.reserve(group)

    async def _join_nameless(self, group: Group) -> None:
        pupil = self._pupil(group, self.get_body_argument("pupil", ""))
        if pupil:
            self.sign_in(pupil)
        elif wait := self.guesses.by_browser.wait(self.browser):
            self.say(429, phrase("Just a moment"), _wait(wait), retry=math.ceil(wait))
            return
        elif pupil := await self._add_pupil(group):
            self.sign_in(pupil)
            self.remember("joined", self._receipt(pupil.id), SCHOOL_DAY)
        if pupil:
            self.nameless.keep(latest=pupil)
            await self._keep_language(pupil)
        self.redirect(self.address(self.onward), status=303)

    async def _add_pupil(self, group: Group) -> Learner | None:
        pupil_id = self.nameless.take_reserved(group)
        beside = [pupil.picture for pupil in self._within_reach(group)]
        if await self.write_to(lambda people: people.add_nameless(group.id, pupil_id, beside)):
            self.guesses.by_browser.spend(self.browser)  # So one device cannot fill the class.
        return self.server.store.people.learner(pupil_id)

    async def _try_pictures(self, pupil: Learner, pictures: str) -> None:
        by_browser, at_pupil = self.guesses.by_browser, self.guesses.at_pupil
        target = (pupil.id, pupil.resets)  # So new pictures let a pupil in at once.
        if wait := max(by_browser.wait(self.browser), at_pupil.wait(target)):
            self._ask_pictures(pupil, 429, _wait(wait))
        elif hmac.compare_digest(" ".join(pupil.secret).encode(), pictures.encode()):
            self.sign_in(pupil)
            await self._keep_language(pupil)
            self.redirect(self.address(self.onward), status=303)
        else:
            by_browser.spend(self.browser)
            at_pupil.spend(target)
            self._ask_pictures(
                pupil, 403, phrase("Not those ones. Look at your card and try again.")
            )

    async def _keep_language(self, pupil: Learner) -> None:
        """On a family's own computer, it stays everyone's."""
        guest = GUEST + self.browser
        if not self.at_home and language_settings.in_use(self.server.store.database, guest).main:
            await self.write_to(
                lambda people: language_settings.hand_on(people.db, guest, pupil.id)
            )

    def _ask_code(self, status: int = 200, problem: str = "", typed: str = "") -> None:
        self.show("join-code.html", status, group=self.own_class, problem=problem, typed=typed)

    def _ask_who(self, group: Group) -> None:
        self._remember_class(group)
        pupils = sorted(self._offered(group), key=lambda pupil: name_order(pupil.label))
        template = "join-animals.html" if group.nameless else "join-names.html"
        self.show(template, group=group, pupils=pupils, form=new_id())

    def _ask_pictures(self, pupil: Learner, status: int = 200, problem: str = "") -> None:
        values = {"secrets": SECRETS, "length": SECRET_LENGTH, "problem": problem}
        self.show("join-pictures.html", status, group=self.own_class, pupil=pupil, **values)

    def _offered(self, group: Group) -> list[Learner]:
        return self._within_reach(group)

    def _within_reach(self, group: Group) -> list[Learner]:
        """Nameless pupils have no secret, so each is offered only to the device they joined on."""
        pupils = self.server.store.people.pupils(group.id)
        return [pupil for pupil in pupils if not group.nameless or pupil.id in self.nameless.ids]

    def _pupil(self, group: Group, pupil_id: str) -> Learner | None:
        return next((pupil for pupil in self._offered(group) if pupil.id == pupil_id), None)

    @property
    def _address(self) -> str:
        """Behind a hub, only the last entry is the proxy's own. A browser can send the rest."""
        forwarded = (
            self.request.headers.get("X-Forwarded-For", "") if self.server.options.hub else ""
        )
        return forwarded.rpartition(",")[2].strip() or str(self.request.remote_ip)


def _wait(seconds: float) -> str:
    return phrase("Too many tries. Count to {number}, then try again.", number=math.ceil(seconds))
