"""What the store's summaries say about sums and dice. Every view and the export count here."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from shutbox_edu.records import Store
from shutbox_edu.records.learners import Learner
from shutbox_edu.rules.names import name_order
from shutbox_edu.sums import fluency
from shutbox_edu.sums.boxes import met_in
from shutbox_edu.sums.facts import COUNTING, EVERY_FACT, LEVELS, Fact
from shutbox_edu.sums.focus import Focus
from shutbox_edu.sums.memory import RIGHT, Memory, is_secure, needs_help

WEEKS = 12  # How far back progress is drawn.
# Everyone works out a few new facts. A pupil is said to count from this many, and this share.
COUNTING_FACTS, COUNTING_SHARE = 3, 1 / 3


def share(part: int, whole: int) -> int | None:
    """A percentage: None of nothing, and 0 or 100 only when it is exactly that."""
    if not whole:
        return None
    return min(max(round(100 * part / whole), int(part > 0)), 100 - (part < whole))


@dataclass(frozen=True)
class Pupil:
    learner: Learner
    memories: dict[Fact, Memory]
    last_active: date | None
    level: int | None  # Where practice has them now.
    secure: frozenset[Fact]

    @property
    def working_at(self) -> int | None:
        """Where practice has them, or else where their teacher has put them."""
        return self.learner.level if self.level is None else self.level

    @property
    def secure_sums(self) -> int:
        """For totals, which leave out the level before adding."""
        return len(self.secure.difference(COUNTING))

    @cached_property
    def asked(self) -> int:
        return sum(memory.tries for memory in self.memories.values())

    @property
    def right(self) -> int:
        """Right at the first try, with no hint."""
        return sum(memory.right for memory in self.memories.values())

    @cached_property
    def stuck_on(self) -> list[Fact]:
        """The facts whose help flag is up, the worst first."""
        flagged = [fact for fact, memory in self.memories.items() if needs_help(memory)]
        return sorted(flagged, key=lambda fact: (-self.memories[fact].slips, fact))

    @property
    def shaky(self) -> list[Fact]:
        """What a worksheet should ask: flagged facts, then those not right when last asked."""
        missed = [
            fact
            for fact, memory in self.memories.items()
            if memory.recent and not memory.recent.endswith(RIGHT) and not needs_help(memory)
        ]
        return self.stuck_on + missed

    def secure_in(self, level: int) -> frozenset[Fact]:
        """Asked in that level's own way."""
        return self._secure_by_level[level]

    @cached_property
    def _secure_by_level(self) -> dict[int, frozenset[Fact]]:
        return {level: self.secure.intersection(met_in(level, self.memories)) for level in LEVELS}

    def pace(self, fact: Fact) -> fluency.Pace | None:
        return self.paces.get(fact)

    @cached_property
    def paces(self) -> dict[Fact, fluency.Pace]:
        """For the facts that are being got right: old times say nothing of one that has slipped."""
        return {
            fact: pace
            for fact, memory in self.memories.items()
            if memory.recent.endswith(RIGHT) and not needs_help(memory)
            if (pace := fluency.pace(fact, memory, self.learner.line))
        }

    @cached_property
    def worked_out(self) -> list[Fact]:
        """Right, but not recalled. The earliest on the path come first."""
        return [fact for fact in EVERY_FACT if self.paces.get(fact) == "works it out"]

    @property
    def recalled(self) -> int:
        return len(self.paces) - len(self.worked_out)

    @property
    def counts(self) -> bool:
        """Whether working out is their habit."""
        return len(self.worked_out) >= max(COUNTING_FACTS, COUNTING_SHARE * len(self.paces))

    def focus(self, now: float) -> Focus | None:
        focus = self.learner.focus
        return focus if focus and focus.holds(now) else None


def learners(store: Store, class_id: str | None) -> list[Learner]:
    """A class, or the home profiles, in the order of their names."""
    found = store.people.profiles() if class_id is None else store.people.pupils(class_id)
    return sorted(found, key=lambda learner: name_order(learner.name))


def pupils(store: Store, class_id: str | None) -> list[Pupil]:
    memories = store.overview.memories(class_id)
    days = store.overview.last_active(class_id)
    levels = store.overview.marked(class_id, "level").get("practice", {})
    found = []
    for learner in learners(store, class_id):
        known, level = memories.get(learner.id, {}), levels.get(learner.id)
        secure = frozenset(fact for fact, memory in known.items() if is_secure(memory))
        found.append(Pupil(learner, known, days.get(learner.id), level, secure))
    return found


def recent_share(memories: Iterable[Memory]) -> int | None:
    """How many of the latest first tries were right, so that old slips fade."""
    results = "".join(memory.recent for memory in memories)
    return share(results.count(RIGHT), len(results))


def commonest(lists: Iterable[Sequence[Fact]]) -> list[Fact]:
    """Every fact in several pupils' lists, those that most of them share first."""
    return [fact for fact, _ in Counter(fact for facts in lists for fact in facts).most_common()]


@dataclass(frozen=True)
class Week:
    monday: date
    asked: int
    right: int
    secure: float  # Facts secure at its end: the mean among those who had begun.


def progress(store: Store, class_id: str | None, today: date, only: str = "") -> list[Week]:
    """The latest weeks, from the first with any practice, for a class or `only` one pupil."""
    first = today - timedelta(days=today.weekday(), weeks=WEEKS - 1)
    rows = [r for r in store.overview.weeks(class_id, first, WEEKS) if only in ("", r.learner)]
    secure: dict[str, int] = {}
    weeks = []
    for number in range(-1, WEEKS):
        week = [row for row in rows if row.number == number]
        secure |= {row.learner: row.secure for row in week}
        if secure and number >= 0:
            asked, right = sum(row.asked for row in week), sum(row.unaided for row in week)
            mean = sum(secure.values()) / len(secure)
            weeks.append(Week(first + timedelta(weeks=number), asked, right, mean))
    return weeks


def pooled_dice(store: Store, class_id: str | None) -> tuple[Counter[int], int]:
    """How often each total has come up, and how many pupils threw them."""
    rolls = store.overview.fair_rolls(class_id)
    totals: Counter[int] = Counter()
    for _, total, count in rolls:
        totals[total] += count
    return totals, len({learner for learner, _, _ in rolls})
