"""What the store's summaries say about sums and dice. Every view and the export count here."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, cached_property

from shutbox_edu.records import Store
from shutbox_edu.records.people import Learner
from shutbox_edu.sums.explanations import explain
from shutbox_edu.sums.facts import Fact, written
from shutbox_edu.sums.memory import RIGHT, Memory, is_secure, needs_help
from shutbox_edu.sums.questions import Question

WEEKS = 12  # How far back progress is drawn.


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

    @property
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

    def secure(self, now: float) -> int:
        return sum(is_secure(memory) for memory in self.memories.values())


def learners(store: Store, class_id: str | None) -> list[Learner]:
    """A class, or the home profiles, in the order of their names."""
    found = store.people.profiles() if class_id is None else store.people.pupils(class_id)
    return sorted(found, key=lambda learner: learner.name.casefold())


def pupils(store: Store, class_id: str | None) -> list[Pupil]:
    memories = store.overview.memories(class_id)
    days = {who: date.fromtimestamp(at) for who, at in store.overview.last_active(class_id).items()}
    levels = store.overview.marked(class_id, "level").get("practice", {})
    return [
        Pupil(each, memories.get(each.id, {}), days.get(each.id), levels.get(each.id))
        for each in learners(store, class_id)
    ]


def recent_share(memories: Iterable[Memory]) -> int | None:
    """How many of the latest first tries were right, so that old slips fade."""
    results = "".join(memory.recent for memory in memories)
    return share(results.count(RIGHT), len(results))


def wrong_answers(memory: Memory) -> list[str]:
    """The latest first, with repeats counted."""
    said = Counter(str(attempt) for attempt in reversed(memory.wrong))
    return [
        words + {1: "", 2: " (twice)"}.get(times, f" ({times} times)")
        for words, times in said.items()
    ]


@cache
def method(fact: Fact) -> tuple[str, str]:
    """The name of the way to work a fact out, and the words that practice uses for it."""
    explanation = explain(Question("add", fact), tell=True)
    return explanation.strategy.capitalize(), explanation.words


def advice(pupil: Pupil, fact: Fact) -> str:
    """What to try next: a guess at the mistake if the answers suggest one, then the method."""
    wrong, total = pupil.memories[fact].wrong, sum(fact)
    missing = [(a.part or fact[1], a.given) for a in wrong if a.kind == "missing"]
    misses = [a.given - total for a in wrong if a.kind != "missing" and a.given is not None]
    helper = explain(Question("add", fact), tell=True).helper
    if 2 * sum(given in (total, total + part) for part, given in missing) > len(wrong):
        first = "May not see that a part is missing: hide some counters. "
    elif helper and helper in pupil.stuck_on:
        first = f"Secure {written(helper)} first. "
    elif len(misses) > 1 and all(abs(miss) == 1 for miss in misses):
        first = "Out by one, so may be miscounting: use ten frames. "
    else:
        first = ""
    return first + ": ".join(method(fact))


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
