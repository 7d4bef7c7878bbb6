"""Which level a child is on: a short placement, then steps up and down."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from shutbox_edu.sums import tuning
from shutbox_edu.sums.facts import LEVELS, PATH, Fact
from shutbox_edu.sums.memory import RIGHT, WRONG, Memory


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

    def after(self, right: bool, memories: Mapping[Fact, Memory]) -> "Ladder":
        results = (self.results + (RIGHT if right else WRONG))[-tuning.LEVEL_WINDOW :]
        rights, top = results.count(RIGHT), self.level == PATH[-1]
        if self.placing:
            return self._placed(results)
        if self.climbs and len(results) == tuning.LEVEL_WINDOW:
            if not top and rights >= tuning.UP_RIGHT and self._covered(memories):
                return self._moved(1)
            if self.earlier and rights <= tuning.DOWN_RIGHT:
                return self._moved(-1)
        return replace(self, results=results)

    def _placed(self, results: str) -> "Ladder":
        """Thirteen levels must fit in one sitting, so going up, one right answer passes a level.

        That may be luck, so below the first level that is too hard, two are needed.
        """
        if results.count(RIGHT) == tuning.PLACEMENT_RUN or (results == RIGHT and not self.falling):
            above = self._moved(1)
            return replace(above, placing=not self.falling and above.level != PATH[-1])
        if results.count(WRONG) < tuning.PLACEMENT_RUN:
            return replace(self, results=results)
        if self.earlier:
            return replace(self._moved(-1), falling=True)
        return replace(self, results="", placing=False)

    def _moved(self, steps: int) -> "Ladder":
        return replace(self, level=PATH[len(self.earlier) + steps], results="")

    def _covered(self, memories: Mapping[Fact, Memory]) -> bool:
        facts = LEVELS[self.level].facts
        known = sum(memories.get(fact, Memory()).recent.endswith(RIGHT) for fact in facts)
        return known >= tuning.UP_KNOWN * len(facts)
