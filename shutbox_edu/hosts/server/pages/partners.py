"""A partner signs in beside those who have the device, or one of them leaves."""

from functools import cached_property
from typing import Any

from shutbox_edu.engine.company import MOST_ON_A_DEVICE
from shutbox_edu.hosts.server.pages.joining import Join
from shutbox_edu.language import phrase, plural
from shutbox_edu.records.learners import Group, Learner

FULL = plural(
    "There is room for {count} child here. One can leave, on the home page.",
    "There is room for {count} children here. One can leave, on the home page.",
    MOST_ON_A_DEVICE,
)


class Partner(Join):
    """The pages of joining, but nobody is signed out. At home, an animal is enough."""

    def initialize(self, onward: str = "") -> None:
        self.onward, self.route = onward, f"{onward}/partner".lstrip("/")

    @cached_property
    def own_class(self) -> Group | None:
        return self.group(self.learner.class_id or "") if self.learner else None

    @property
    def reader(self) -> Learner | None:
        return self.learner

    def frame(self) -> dict[str, Any]:
        return super().frame() | {"partnering": True}

    def sign_in(self, learner: Learner) -> None:
        if learner not in self.company and len(self.company) < MOST_ON_A_DEVICE:
            self.share_among([*self.company, learner])

    def sign_out(self) -> None:
        """Those who are here stay."""

    async def get(self) -> None:
        group, asked = self.own_class, self.get_argument("pupil", "")
        if leaver := self.get_argument("leave", ""):
            self._let_go(leaver)
        elif not self.company or asked in (each.id for each in self.company):
            self.redirect(self.address(self.onward))
        elif len(self.company) >= MOST_ON_A_DEVICE:
            self.say(409, phrase("No more room"), FULL)
        elif not group:
            for profile in self.server.store.people.profiles():
                if profile.id == asked:
                    self.sign_in(profile)
            self.redirect(self.address(self.onward))
        elif not group.nameless and (pupil := self._pupil(group, asked)):
            self._ask_pictures(pupil)
        else:
            self._ask_who(group)

    def _let_go(self, leaver: str) -> None:
        """Asked twice, it does not sign out the one who stayed."""
        if staying := [each for each in self.company if each.id != leaver]:
            self.share_among(staying)
        self.redirect(self.address(self.onward))

    def _offered(self, group: Group) -> list[Learner]:
        return [pupil for pupil in super()._offered(group) if pupil not in self.company]
