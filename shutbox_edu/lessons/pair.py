"""A lesson that is done together on one device. One child's copy is on show, and each of the
others is given what is done on it. "Pair" stands for two, three or four.
"""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from zlib import crc32

from shutbox_edu.engine.context import Context
from shutbox_edu.engine.journal import FOLLOWED, Change, Json, Mark, Record, StoreError
from shutbox_edu.engine.press import UNCLEAR
from shutbox_edu.lessons.lesson import LessonPlayer, worth
from shutbox_edu.lessons.step import AnyStep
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
        self._before: list[object] = [step.fresh() for step in (*steps, *exits)]
        super().__init__(replace(leader, partners=tuple(others)), title, steps, exits, infants)

    def note(self, *records: Record) -> None:
        """Nobody can tell which of them knew the answer."""
        super().note(*(each for each in records if not isinstance(each, Attempt)))

    def load(self, state: Json) -> None:
        super().load(state)
        self._before = [deepcopy(step.state) for step in self.steps]

    @property
    def _pair(self) -> str:
        """The same for the same children, and it names none of them."""
        return f"{crc32(repr(sorted(each.id for each in self.company)).encode()):x}"

    def _mark(self) -> None:
        for place, step in enumerate(self.steps):
            if step.state != self._before[place] and len(self.company) > 1:
                self.place.together[place], self._before[place] = self._pair, deepcopy(step.state)
        super()._mark()

    def _keep(self, change: Change) -> bool:
        with self.journal.as_one():
            if saved := super()._keep(change):
                for partner in self.company[1:]:
                    self._copies[partner.id].keep_up_with(self, self._pair, change)
        return saved


class _Copy(LessonPlayer):
    """A partner's own lesson, which is never on show. Dice count only for the leader."""

    def refresh(self) -> None:
        """There is no page to draw."""

    def keep_up_with(self, leader: LessonPlayer, pair: str, change: Change) -> None:
        self._reload()
        for place, step in enumerate(self.steps):
            theirs, same_work = leader.steps[place], self.place.together.get(place) == pair
            if leader.place.together.get(place) == pair and _gives_way(step, theirs, same_work):
                if not same_work:
                    self._reporter.let_stand(step)
                step.restore(deepcopy(theirs.state))
                self.place.together[place] = pair
        self.place.settle()
        self.place.bring(leader.place.at)
        self._records = [e for e in change.records if isinstance(e, Mark) and e.name == FOLLOWED]
        self._mark()
        if not self._save(change.id, change.intent, self._records):
            raise StoreError(UNCLEAR)


def _gives_way(own: AnyStep, theirs: AnyStep, same_work: bool) -> bool:
    """What a child did without this pair stands, unless the pair has got further."""
    if not all(each.done for each in own.waits_for):
        return False
    return same_work or own.state == own.fresh() or worth(theirs) > worth(own)


def _claim_to_lead(context: Context) -> tuple[int, int]:
    """First whoever is furthest behind of those under way, so a latecomer joins them there."""
    match context.journal.mark(context.activity, "progress"):
        case {"done": True}:
            return 2, 0
        case {"step": int(step)}:
            return 0, step
    return 1, 0
