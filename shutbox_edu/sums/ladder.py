"""Which level a child is on: a short placement, then steps up and down.

The level says which facts are new next. It is left as soon as they have been met, and the scheduler
goes on asking them.
"""

from dataclasses import dataclass, replace

from shutbox_edu.sums import tuning
from shutbox_edu.sums.facts import COUNTING, LEVELS, MISSING_PARTS, PATH, Fact
from shutbox_edu.sums.memory import RIGHT, WRONG, Memories, is_secure


@dataclass(frozen=True)
class Ladder:
    level: int = 1
    placing: bool = True
    climbs: bool = True
    results: str = ""  # The latest first tries at this level.
    falling: bool = False  # Placement has found a level too hard, and is checking those below.

    @property
    def earlier(self) -> tuple[int, ...]:
        return PATH[: PATH.index(self.level)]

    @property
    def probes(self) -> tuple[Fact, ...]:
        """The facts that placement may ask: the harder half of the level."""
        facts = LEVELS[self.level].facts
        return facts[max(len(facts) // 2 - 1, 0) :]

    def unmet(self, memories: Memories) -> list[Fact]:
        """The level's own. A missing part is new until it has been found."""
        facts = LEVELS[self.level].facts
        if self.level == MISSING_PARTS:
            unfound = (fact for fact in facts if not memories[fact].found)
            return sorted(unfound, key=lambda fact: memories[fact].seen)
        return [fact for fact in facts if not memories[fact].seen]

    def behind(self, memories: Memories) -> list[Fact]:
        """The facts of earlier levels that are still asked.

        A child who climbs also gets those that placement passed over, in case there are gaps.
        Counting that was begun is finished, and stays on hand for a child who is starting to add.
        """
        facts = (fact for level in self.earlier for fact in LEVELS[level].facts)
        return [
            fact
            for fact in dict.fromkeys(facts)
            if fact not in LEVELS[self.level].facts
            and (memories[fact].seen or (self.climbs and fact not in COUNTING))
            and not (fact in COUNTING and is_secure(memories[fact]) and self.level != PATH[1])
        ]

    def after(self, right: bool, memories: Memories) -> "Ladder":
        results = (self.results + (RIGHT if right else WRONG))[-tuning.LEVEL_WINDOW :]
        if self.placing:
            return self._placed(results)
        if self.climbs and right and self.level != PATH[-1] and self._covered(memories):
            return self._moved(1)
        if self.climbs and self.earlier and results.count(WRONG) >= tuning.DOWN_WRONG:
            return self._moved(-1)
        return replace(self, results=results)

    def _placed(self, results: str) -> "Ladder":
        """Every level must fit in one sitting, so going up, one right answer passes a level.

        That may be luck, so below the first level that is too hard, two are needed. The lowest
        level is not tried: a child who cannot add at all starts there.
        """
        if results.count(RIGHT) == tuning.PLACEMENT_RUN or (results == RIGHT and not self.falling):
            above = self._moved(1)
            return replace(above, placing=not self.falling and above.level != PATH[-1])
        if results.count(WRONG) < tuning.PLACEMENT_RUN:
            return replace(self, results=results)
        below = self._moved(-1)
        return replace(below, falling=True, placing=bool(below.earlier))

    def _moved(self, steps: int) -> "Ladder":
        return replace(self, level=PATH[len(self.earlier) + steps], results="")

    def _covered(self, memories: Memories) -> bool:
        """A level that was come down to is not left again at once."""
        facts = LEVELS[self.level].facts
        known = sum(memories[fact].recent.endswith(RIGHT) for fact in facts)
        settled = self.results.count(RIGHT) >= tuning.UP_RIGHT
        return settled and not self.unmet(memories) and known >= tuning.UP_KNOWN * len(facts)
