"""Which fact to ask next.

Weak facts get a bounded share of the questions. The others take turns by how long each has
waited, times a weight, so that any fact's turn comes in the end. Waiting is counted in
questions, not in time, so the shares hold whether or not the clock moves.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from random import Random

from shutbox_edu.sums import tuning
from shutbox_edu.sums.facts import FACTS, Fact, parts_of
from shutbox_edu.sums.fluency import pace
from shutbox_edu.sums.memory import RIGHT, Memory, is_due, status

Memories = Mapping[Fact, Memory]  # With an entry for every fact.


@dataclass(frozen=True)
class Schedule:
    waits: dict[str, int]  # For each fact, such as "5+8", the questions since it was last asked.
    weak: tuple[bool, ...] = ()  # For the latest questions: was the fact a weak one?
    missed: tuple[bool, ...] = ()  # For the same: did the child slip, or need a hint?
    returning: tuple[Fact, ...] = ()  # Facts that have just slipped.

    @classmethod
    def starting(cls, memories: Memories) -> "Schedule":
        """With no record of the questions, the order in which facts were seen stands in."""
        seen = [memories[fact].seen for fact in FACTS]
        waits = [sum(other >= time for other in seen) + tuning.GAP for time in seen]
        return cls(dict(zip(map(_key, FACTS), waits, strict=True)))

    def wait(self, fact: Fact) -> int:
        """A fact that is new since this was saved has waited as long as any other."""
        known = self.waits.get(_key(fact))
        return max(self.waits.values()) + tuning.GAP if known is None else known

    def after(self, fact: Fact, was_weak: bool, right: bool) -> "Schedule":
        returning = tuple(other for other in self.returning if other != fact)
        # One early return for each slip in a row would let a single fact crowd out the rest.
        if not right and fact not in self.returning:
            returning = (*returning, fact)[-tuning.RETURNS_KEPT :]
        waits = {key: wait + 1 for key, wait in self.waits.items()}
        for new in set(map(_key, FACTS)) - waits.keys():
            waits[new] = len(FACTS) + tuning.GAP
        return Schedule(
            waits | {_key(fact): 0},
            (*self.weak, was_weak)[-tuning.WINDOW :],
            (*self.missed, not right)[-tuning.WINDOW :],
            returning,
        )

    def rested(self, facts: Iterable[Fact]) -> list[Fact]:
        return [fact for fact in facts if self.wait(fact) >= tuning.GAP]

    def choose(
        self,
        pool: Iterable[Fact],
        memories: Memories,
        now: float,
        random: Random,
        line: float | None = None,
    ) -> Fact:
        """`line` is the child's, in seconds, between recalling and working out."""
        facts = self.rested(pool)
        weak = [fact for fact in facts if is_weak(memories[fact])]
        returning = [fact for fact in self.returning if fact in weak]
        others = [fact for fact in facts if fact not in weak]
        backlog = len(weak) > tuning.FEW_WEAK and sum(self.missed) < tuning.MISSES_BORNE
        room = (tuning.BACKLOG_SHARE if backlog else tuning.WEAK_SHARE) - sum(self.weak)
        if returning and room >= 0:  # A fact that has just slipped may go one over the share.
            return returning[0]
        if weak and (room > 0 or not others):
            return max(weak, key=self.wait)

        def claim(fact: Fact) -> float:
            weight = self._weight(fact, memories[fact], now)
            if pace(fact, memories[fact], line) == "works it out":
                weight *= tuning.SLOW_WEIGHT
            return self.wait(fact) * weight * (1 + random.random())

        return max(others, key=claim)

    def _weight(self, fact: Fact, memory: Memory, now: float) -> float:
        standing, misses = status(memory, now), sum(self.missed)
        if standing == "unseen":
            # Look for gaps among the hard facts, but among the easy ones if the child struggles.
            whole = sum(parts_of(fact))
            hardness = whole / 10 if whole <= 20 else whole / 50
            if fact not in FACTS:  # Its wait does not grow, so it must outweigh one that is due.
                hardness = max(hardness, 0.5)
            if misses >= tuning.MISSES_BORNE:
                return tuning.HELD_BACK_WEIGHT / hardness
            return tuning.NEW_WEIGHT * (hardness if misses < 2 else 1 / hardness)
        weight = tuning.DUE_WEIGHT if is_due(memory, now) else 1.0
        fragile = standing == "learning" and set(memory.recent) != {RIGHT}
        return weight * (tuning.FRAGILE_WEIGHT if fragile else 1.0)


def is_weak(memory: Memory) -> bool:
    return memory.slips > 0 or (bool(memory.recent) and not memory.recent.endswith(RIGHT))


@cache
def _key(fact: Fact) -> str:
    return f"{fact[0]}{fact[1]:+}"
