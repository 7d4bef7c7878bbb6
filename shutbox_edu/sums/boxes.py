"""A child's boxes, one for each level. They only ever fill: a slip empties none."""

from collections.abc import Mapping
from dataclasses import dataclass

from shutbox_edu.sums.facts import LEVELS, PATH, Fact
from shutbox_edu.sums.memory import Memory


@dataclass(frozen=True)
class Box:
    level: int
    size: int  # Its facts.
    begun: bool  # Whether any has been asked.
    won: tuple[int, ...]  # For each that has ever been secure, the day that it first was.

    @property
    def finished_on(self) -> int | None:
        return max(self.won) if len(self.won) == self.size else None


def boxes_of(memories: Mapping[Fact, Memory]) -> list[Box]:
    """In the order of the path."""
    boxes = []
    for level in PATH:
        facts = LEVELS[level].facts
        met = [memories[fact] for fact in facts if fact in memories]
        won = tuple(memory.won for memory in met if memory.won)
        boxes.append(Box(level, len(facts), any(memory.tries for memory in met), won))
    return boxes
