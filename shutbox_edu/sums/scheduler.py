"""Which fact to ask next: what has slipped, then what is due, then something new."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from shutbox_edu.sums import tuning
from shutbox_edu.sums.explanations import explain_fact
from shutbox_edu.sums.facts import Fact
from shutbox_edu.sums.fluency import pace
from shutbox_edu.sums.forgetting import forgotten
from shutbox_edu.sums.memory import RIGHT, Memories, Memory, day, is_due, is_secure, was_missed
from shutbox_edu.sums.questions import shuffled


@dataclass(frozen=True)
class Schedule:
    """The latest questions, oldest first."""

    asked: tuple[Fact, ...] = ()
    missed: tuple[bool, ...] = ()  # Did the child slip, or need a hint?

    @property
    def coping(self) -> bool:
        return sum(self.missed) <= tuning.MISSES_BORNE

    def after(self, fact: Fact, right: bool) -> "Schedule":
        latest = slice(-tuning.WINDOW, None)
        return Schedule((*self.asked, fact)[latest], (*self.missed, not right)[latest])

    def rested(self, facts: Iterable[Fact]) -> list[Fact]:
        return [fact for fact in facts if fact not in self.asked[-tuning.GAP :]]

    def choose(
        self,
        pool: Iterable[Fact],
        new: Sequence[Fact],
        memories: Memories,
        now: float,
        random: Random,
        line: float | None = None,
    ) -> Fact:
        """`new` are those of the pool to bring in next, in order.

        `line` is the child's, in seconds, between recalling and working out.
        """
        facts, today = self.rested(pool), day(now)
        met = [fact for fact in facts if memories[fact].seen]
        sound = [fact for fact in met if not was_missed(memories[fact])]
        if sound and sum(self.missed[-tuning.MISSES_RUNNING :]) == tuning.MISSES_RUNNING:
            return max(shuffled(sound, random), key=lambda fact: memories[fact].stability)

        def need(fact: Fact) -> float:
            memory = memories[fact]
            slow = pace(fact, memory, line) == "works it out"
            days = abs(today - memory.asked_on) + 0.5  # It fades within a day, too.
            return forgotten(days, memory.stability) * (tuning.SLOW_NEED if slow else 1)

        slipped = [fact for fact in met if fact not in sound and self._may_return(fact, memories)]
        if slipped:
            return min(shuffled(slipped, random), key=lambda fact: _turn_to_return(memories[fact]))
        reviewable = (fact for fact in sound if fact not in self.asked)
        if due := [fact for fact in reviewable if _needs_review(fact, memories, now)]:
            return max(shuffled(due, random), key=need)
        if (new := self.rested(new)) and (self.coping or not sound):
            ready = sorted(new, key=lambda fact: not _has_known_helper(fact, memories))
            return shuffled(ready[: tuning.NEW_CHOICE], random)[0]
        spare = sorted(sound or met or facts, key=lambda fact: memories[fact].tries / need(fact))
        longest_unasked = sorted(spare, key=lambda fact: memories[fact].seen)[: len(spare) // 2 + 1]
        return max(longest_unasked, key=lambda fact: _drawn(need(fact), random))

    def _may_return(self, fact: Fact, memories: Memories) -> bool:
        """A stubborn fact stops one miss before new ones do, so a few cannot block the rest."""
        misses = sum(self.missed) + _is_stubborn(memories[fact])
        return misses <= tuning.MISSES_BORNE and self.asked.count(fact) < 2


def _is_stubborn(memory: Memory) -> bool:
    return len(memory.recent) > 1 and RIGHT not in memory.recent[-2:]


def _turn_to_return(memory: Memory) -> tuple[bool, float]:
    """A first slip comes back at once. Facts that are missed again and again take turns."""
    return _is_stubborn(memory), memory.seen


def _needs_review(fact: Fact, memories: Memories, now: float) -> bool:
    """A secure fact lasts longer while the easier one that it can be worked out from is secure."""
    memory = memories[fact]
    if not is_due(memory, now):
        return False
    if is_secure(memory) and _has_known_helper(fact, memories):
        return not 0 <= day(now) - memory.asked_on < tuning.HELPER_STRETCH * memory.stability
    return True


def _drawn(weight: float, random: Random) -> float:
    """The largest of these falls to each in proportion to its weight."""
    return float(random.random() ** (1 / weight))


def _has_known_helper(fact: Fact, memories: Memories) -> bool:
    helper = _helper(fact)
    return helper is not None and helper in memories and is_secure(memories[helper])


@cache
def _helper(fact: Fact) -> Fact | None:
    return explain_fact(fact).helper
