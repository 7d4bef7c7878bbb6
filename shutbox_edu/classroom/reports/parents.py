"""What a parent is told about their own child. Nothing here looks at a classmate's work."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil
from random import Random
from typing import Literal

from shutbox_edu.classroom.reports import advice
from shutbox_edu.classroom.reports.sums import Pupil
from shutbox_edu.records import Store
from shutbox_edu.sums.boxes import boxes_of
from shutbox_edu.sums.facts import EVERY_FACT, LEVELS, PATH, SUMS, Fact, Level, home_level
from shutbox_edu.sums.questions import shuffled

WEEKS, STRIDES = 52, 13  # How far back progress is drawn, and in at most how many steps.
FACTS_FOR_HOME = 5
RECALLED_TO_SAY = 10  # With fewer, it is too soon to say that a child answers from memory.

Reason = Literal["tricky", "by heart", "next"]


@dataclass(frozen=True)
class LevelProgress:
    level: Level
    secure: int  # Now, as the dashboard counts. A box stays finished after a slip.
    begun: bool
    finished: date | None


@dataclass(frozen=True)
class Report:
    pupil: Pupil
    steps: list[LevelProgress]
    progress: list[tuple[date, int]]  # How many facts were secure on each day. The last is today.
    level: int  # Whose game to play at home.
    reason: Reason
    to_practise: list[Fact]

    @property
    def last_practised(self) -> date:
        return date.fromtimestamp(max(memory.seen for memory in self.pupil.memories.values()))

    @property
    def knows_all(self) -> bool:
        return self.pupil.secure.issuperset(SUMS)

    @property
    def recalls(self) -> bool:
        return self.pupil.recalled >= RECALLED_TO_SAY and not self.pupil.counts


def reports_on(store: Store, class_id: str | None, pupils: list[Pupil]) -> list[Report]:
    now = store.database.clock()
    today = date.fromtimestamp(now)
    first = today - timedelta(days=7 * WEEKS - 1)
    weekly: dict[str, dict[int, int]] = defaultdict(dict)
    for row in store.overview.weeks(class_id, first, WEEKS):
        weekly[row.learner][row.number] = row.secure
    reports = []
    for pupil in pupils:
        steps, focus = _steps(pupil), pupil.focus(now)
        progress = [*_earlier(weekly[pupil.learner.id], today), (today, pupil.secure_sums)]
        level = _level(pupil, steps)
        reason, facts = _to_practise(pupil, level, focus.facts if focus else ())
        if (
            focus
            and focus.level is not None
            and not pupil.secure_in(focus.level).issuperset(focus.facts)
        ):
            level = focus.level
        reports.append(Report(pupil, steps, progress, level, reason, facts[:FACTS_FOR_HOME]))
    return reports


def _steps(pupil: Pupil) -> list[LevelProgress]:
    steps = []
    for box in boxes_of(pupil.memories):
        level = LEVELS[box.level]
        finished = date.fromordinal(box.finished_on) if box.finished_on else None
        steps.append(LevelProgress(level, len(pupil.secure_in(box.level)), box.begun, finished))
    return steps


def _earlier(weekly: Mapping[int, int], today: date) -> list[tuple[date, int]]:
    """Evenly spaced, from just before the child began. Week -1 is all that came before the year."""
    begun = max(min(weekly, default=WEEKS - 1), 0)
    stride = ceil((WEEKS - begun) / STRIDES)
    points = []
    for week in range(WEEKS - 1 - stride, max(begun - stride, -1) - 1, -stride):
        latest = max((number for number in weekly if number <= week), default=None)
        secure = 0 if latest is None else weekly[latest]
        points.append((today - timedelta(weeks=WEEKS - 1 - week), secure))
    return points[::-1]


def _level(pupil: Pupil, steps: list[LevelProgress]) -> int:
    """A child who has only played the game is on none, so theirs is the first that is not done."""
    unfinished = (step.level.number for step in steps if not step.finished)
    return next(unfinished, PATH[-1]) if pupil.working_at is None else pupil.working_at


def _to_practise(pupil: Pupil, level: int, chosen: tuple[Fact, ...]) -> tuple[Reason, list[Fact]]:
    # Placement asks sums that are too hard on purpose. Those are not for home.
    reached = [fact for fact in EVERY_FACT if PATH.index(home_level(fact)) <= PATH.index(level)]
    slipped = [fact for fact in pupil.shaky if pupil.memories[fact].slips]  # Not merely hinted.
    if tricky := [fact for fact in slipped if fact in reached or fact in chosen]:
        return "tricky", tricky
    if pupil.counts:
        return "by heart", advice.next_by_heart(pupil)
    place = PATH.index(level)
    onward = ((LEVELS[each].facts, pupil.secure_in(each)) for each in PATH[place:] + PATH[1:place])
    for facts, secure in ((chosen, pupil.secure), *onward):
        if left := [fact for fact in facts if fact not in secure]:
            mixed = shuffled(left, Random(0))  # Or they would all be "and 1 more".
            return "next", sorted(mixed, key=lambda fact: fact not in pupil.memories)
    return "next", []
