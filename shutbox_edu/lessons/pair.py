"""A lesson that is done together on one device. One child's copy is on show, and each of the
others is given what is done on it. "Pair" stands for two, three or four.
"""

from collections.abc import Sequence
from dataclasses import replace
from zlib import crc32

from shutbox_edu.engine.context import Context
from shutbox_edu.engine.journal import FOLLOWED, Change, Json, Mark, Record, StoreError
from shutbox_edu.engine.press import UNCLEAR
from shutbox_edu.lessons.lesson import LessonPlayer, worth
from shutbox_edu.lessons.step import AnyStep
from shutbox_edu.rules.saved import plain
from shutbox_edu.sums.memory import Attempt


class PairLesson(LessonPlayer):
    def __init__(
        self,
        context: Context,
        title: str,
        steps: Sequence[AnyStep],
        exits: Sequence[AnyStep] = (),
        infants: bool = False,
    ) -> None:
        leader, *others = sorted(context.each_alone, key=_claim_to_lead)
        self._copies = {each.learner: _Copy(each, title, steps, exits) for each in others}
        self._as_saved = [plain(step.fresh()) for step in (*steps, *exits)]
        super().__init__(replace(leader, partners=tuple(others)), title, steps, exits, infants)

    def note(self, *records: Record) -> None:
        """Nobody can tell which of them knew the answer."""
        super().note(*(each for each in records if not isinstance(each, Attempt)))

    def load(self, state: Json) -> None:
        super().load(state)
        self._as_saved = [plain(step.state) for step in self.steps]

    @property
    def _pair(self) -> str:
        """The same for the same children, and it names none of them."""
        return f"{crc32(repr(sorted(each.id for each in self.company)).encode()):x}"

    def _changed(self) -> dict[int, object]:
        """The steps that the press under way has changed, each with its state before."""
        before = enumerate(self._as_saved)
        return {place: state for place, state in before if plain(self.steps[place].state) != state}

    def _mark(self) -> None:
        if len(self.company) > 1:
            self.place.together |= dict.fromkeys(self._changed(), self._pair)
        super()._mark()

    def _keep(self, change: Change) -> bool:
        with self.journal.as_one():
            if saved := super()._keep(change):
                for partner in self.company[1:]:
                    self._copies[partner.id].keep_up_with(self, self._changed(), change)
        self._as_saved = [plain(step.state) for step in self.steps]
        return saved


class _Copy(LessonPlayer):
    """A partner's own lesson, which is never on show. Dice count only for the leader."""

    def refresh(self) -> None:
        """There is no page to draw."""

    def keep_up_with(
        self, leader: LessonPlayer, changed: dict[int, object], change: Change
    ) -> None:
        """What this child did without the leader stands, until the pair has got further."""
        self._reload()
        for place, before in changed.items():
            own, theirs = self.steps[place], leader.steps[place]
            in_step = plain(own.state) == before
            behind = own.state == own.fresh() or worth(own) < worth(theirs)
            if (in_step or behind) and all(each.done for each in own.waits_for):
                if not in_step:
                    self._reporter.let_stand(own)
                own.restore(plain(theirs.state))
                self.place.together[place] = leader.place.together[place]
        self.place.settle()
        self.place.bring(leader.place.at)
        self._records = [e for e in change.records if isinstance(e, Mark) and e.name == FOLLOWED]
        self._mark()
        if not self._save(change.id, change.intent, self._records):
            raise StoreError(UNCLEAR)


def _claim_to_lead(context: Context) -> tuple[int, int]:
    """First whoever is furthest behind of those under way, so a latecomer joins them there."""
    match context.journal.mark(context.activity, "progress"):
        case {"done": True}:
            return 2, 0
        case {"step": int(step)}:
            return 0, step
    return 1, 0
