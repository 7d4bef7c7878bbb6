"""Joining a class, with no kernel: the class code, then a name, then secret pictures."""

import asyncio
import hmac
import math
import re
from dataclasses import dataclass, field

from shutbox_edu.hosts.server.limits import Allowance
from shutbox_edu.hosts.server.pages.page import Page
from shutbox_edu.pictures.badges import SECRETS
from shutbox_edu.records.people import SECRET_LENGTH, Group, Learner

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
    @property
    def guesses(self) -> Guesses:
        guesses: Guesses = self.settings["guesses"]
        return guesses

    async def get(self) -> None:
        self.expect()
        if self.get_argument("change", "") or self.get_argument("leave", ""):
            self.sign_out()
            if self.get_argument("leave", ""):
                self.forget("class")
            self.redirect(self.address("join"))  # So that Back does not sign anyone out.
        elif code := self.get_argument("code", ""):
            await self._try_code(code)
        elif scanned := self.group(self.get_argument("class", "")):
            self._enter(scanned)  # A QR code holds the class's id, which is too long to guess.
        elif not (group := self.group(self.recall("class"))):
            self.show("join-code.html", problem="", typed="")
        elif not group.nameless and (pupil := self._pupil(group, self.get_argument("pupil", ""))):
            self._ask_pictures(pupil)
        else:
            pupils = sorted(self._offered(group), key=lambda pupil: pupil.label.casefold())
            self.show("join-names.html", group=group, pupils=pupils)

    async def post(self) -> None:
        group = self.group(self.recall("class"))
        if (code := self.get_body_argument("code", None)) is not None:
            await self._try_code(code)
        elif group and group.nameless:
            await self._join_nameless(group)
        elif group and (pupil := self._pupil(group, self.get_body_argument("pupil", ""))):
            self._try_pictures(pupil, self.get_body_argument("pictures", ""))
        else:
            self.redirect(self.address("join"), status=303)

    async def _try_code(self, typed: str) -> None:
        by_browser, by_address = self.guesses.by_browser, self.guesses.by_address
        hold = by_address.wait(self._address)
        if wait := by_browser.wait(self.browser) or (hold if hold > LONGEST_HOLD else 0):
            self.show("join-code.html", 429, problem=_wait(wait), typed=typed)
            return
        by_browser.spend(self.browser)
        by_address.spend(self._address)
        await asyncio.sleep(hold)
        code = re.sub(r"[\W_]", "", typed).upper()
        for group in self.site.store.people.classes():
            if hmac.compare_digest(group.code.encode(), code.encode()):
                by_browser.spend(self.browser, -1)
                by_address.spend(self._address, -1)
                self._enter(group)
                return
        problem = "That is not a class code. Look at the board and try again."
        self.show("join-code.html", 403, problem=problem, typed=typed)

    def _enter(self, group: Group) -> None:
        self.remember("class", group.id)
        if group.nameless and self.learner and self.learner.class_id == group.id:
            self.redirect(self.address(), status=303)
        else:
            self.redirect(self.address("join"), status=303)

    async def _join_nameless(self, group: Group) -> None:
        people = self.site.store.people
        if pupil := self._pupil(group, self.get_body_argument("pupil", "")):
            self.sign_in(pupil)
        elif not (self.learner and self.learner.class_id == group.id):
            # Each join adds a pupil, so it counts as a guess: one device cannot fill the class.
            if wait := self.guesses.by_browser.wait(self.browser):
                self.say(429, "Just a moment", _wait(wait), retry=math.ceil(wait))
                return
            self.guesses.by_browser.spend(self.browser)
            added = await self.write_to(lambda fresh: fresh.add_nameless(group.id))
            if pupil := people.learner(added):
                self.sign_in(pupil)
                self.remember("animals", " ".join([pupil.id, *self.recall("animals").split()[:11]]))
        self.redirect(self.address(), status=303)

    def _try_pictures(self, pupil: Learner, pictures: str) -> None:
        by_browser, at_pupil = self.guesses.by_browser, self.guesses.at_pupil
        target = (pupil.id, pupil.resets)  # So new pictures let a pupil in at once.
        if wait := max(by_browser.wait(self.browser), at_pupil.wait(target)):
            self._ask_pictures(pupil, 429, _wait(wait))
        elif hmac.compare_digest(" ".join(pupil.secret).encode(), pictures.encode()):
            self.sign_in(pupil, for_today=True)
            self.redirect(self.address(), status=303)
        else:
            by_browser.spend(self.browser)
            at_pupil.spend(target)
            self._ask_pictures(pupil, 403, "Not those ones. Look at your card and try again.")

    def _ask_pictures(self, pupil: Learner, status: int = 200, problem: str = "") -> None:
        values = {"secrets": SECRETS, "length": SECRET_LENGTH, "problem": problem}
        self.show("join-pictures.html", status, pupil=pupil, **values)

    def _offered(self, group: Group) -> list[Learner]:
        """Nameless pupils have no secret, so each is offered only to the device they joined on."""
        own = self.recall("animals").split()
        pupils = self.site.store.people.pupils(group.id)
        return [pupil for pupil in pupils if not group.nameless or pupil.id in own]

    def _pupil(self, group: Group, pupil_id: str) -> Learner | None:
        return next((pupil for pupil in self._offered(group) if pupil.id == pupil_id), None)

    @property
    def _address(self) -> str:
        """Behind a hub, only the last entry is the proxy's own. A browser can send the rest."""
        forwarded = self.request.headers.get("X-Forwarded-For", "") if self.site.choices.hub else ""
        return forwarded.rpartition(",")[2].strip() or str(self.request.remote_ip)


def _wait(seconds: float) -> str:
    return f"Too many tries. Count to {math.ceil(seconds)}, then try again."
