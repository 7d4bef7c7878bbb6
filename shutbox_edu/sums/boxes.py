"""A child's boxes, one for each level. They only ever fill: a slip empties none."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from shutbox_edu.sums.facts import LEVELS, MISSING_PARTS, PATH, Fact
from shutbox_edu.sums.memory import Memory


@dataclass(frozen=True)
class Box:
    level: int
    size: int  # Its facts.
    begun: bool  # Whether any has been asked.
    won: tuple[int, ...]  # For each that has ever been secure, the day that it first was.
    from_school: bool = False  # A home card says that it is full, but not when or how.

    @property
    def full(self) -> bool:
        return self.from_school or self.finished_on is not None

    @property
    def finished_on(self) -> int | None:
        return max(self.won) if len(self.won) == self.size else None


def boxes_of(memories: Mapping[Fact, Memory], toys: Collection[int] = ()) -> list[Box]:
    """In the order of the path. `toys` are the levels whose boxes were filled at school.

    The box before adding is only for a child who has begun it.
    """
    boxes = []
    for level in PATH:
        if level in toys:
            boxes.append(Box(level, len(LEVELS[level].facts), True, (), from_school=True))
            continue
        met = met_in(level, memories).values()
        won = tuple(_won_on(level, memory) for memory in met if memory.won)
        begun = any(memory.tries for memory in met)
        if begun or level:
            boxes.append(Box(level, len(LEVELS[level].facts), begun, won))
    return boxes


def full_levels(memories: Mapping[Fact, Memory]) -> set[int]:
    return {box.level for box in boxes_of(memories) if box.finished_on}


def met_in(level: int, memories: Mapping[Fact, Memory]) -> dict[Fact, Memory]:
    """Adding two parts does not show that a child can find a missing one."""
    met = {fact: memories[fact] for fact in LEVELS[level].facts if fact in memories}
    if level == MISSING_PARTS:
        return {fact: memory for fact, memory in met.items() if memory.found}
    return met


def is_unfound(fact: Fact, memory: Memory) -> bool:
    """Whether it has been added rightly, but has yet to be shown as a missing part."""
    return fact in LEVELS[MISSING_PARTS].facts and memory.right > 0 and not memory.found


def _won_on(level: int, memory: Memory) -> int:
    return max(memory.won, memory.found) if level == MISSING_PARTS else memory.won
