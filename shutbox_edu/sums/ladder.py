"""Which level a child is on: a short placement, then steps up and down."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from shutbox_edu.sums import tuning
from shutbox_edu.sums.facts import LEVELS, Fact
from shutbox_edu.sums.memory import RIGHT, WRONG, Memory

TOP = max(LEVELS)


@dataclass(frozen=True)
class Ladder:
    level: int = 1
    placing: bool = True
    climbs: bool = True
    results: str = ""  # The latest first tries at this level.

    @property
    def probes(self) -> tuple[Fact, ...]:
        """The facts that placement may ask: the harder half of the level."""
        facts = LEVELS[self.level].facts  # In order of the smaller part.
        return facts[len(facts) // 2 - 1 :]

    def after(self, right: bool, memories: Mapping[Fact, Memory]) -> "Ladder":
        results = (self.results + (RIGHT if right else WRONG))[-tuning.LEVEL_WINDOW :]
        rights = results.count(RIGHT)
        if self.placing:
            if rights == tuning.PLACEMENT_RUN:
                return replace(self._at(self.level + 1), placing=self.level + 1 < TOP)
            if len(results) - rights == tuning.PLACEMENT_RUN:
                return replace(self._at(self.level), placing=False)
        elif self.climbs and len(results) == tuning.LEVEL_WINDOW:
            if self.level < TOP and rights >= tuning.UP_RIGHT and self._covered(memories):
                return self._at(self.level + 1)
            if self.level > 1 and rights <= tuning.DOWN_RIGHT:
                return self._at(self.level - 1)
        return replace(self, results=results)

    def _at(self, level: int) -> "Ladder":
        return replace(self, level=level, results="")

    def _covered(self, memories: Mapping[Fact, Memory]) -> bool:
        facts = LEVELS[self.level].facts
        known = sum(memories.get(fact, Memory()).recent.endswith(RIGHT) for fact in facts)
        return known >= tuning.UP_KNOWN * len(facts)
