"""The 45 addition facts, and the five levels that they are taught in."""

from dataclasses import dataclass
from itertools import combinations_with_replacement

Fact = tuple[int, int]  # The smaller part first.

FACTS: tuple[Fact, ...] = tuple(combinations_with_replacement(range(1, 10), 2))


def fact_of(one: int, other: int) -> Fact:
    return (min(one, other), max(one, other))


@dataclass(frozen=True)
class Level:
    number: int
    name: str
    facts: tuple[Fact, ...]


def _totalling(least: int, most: int) -> tuple[Fact, ...]:
    return tuple(fact for fact in FACTS if least <= sum(fact) <= most)


LEVELS = {
    level.number: level
    for level in (
        Level(1, "Sums to 5", _totalling(2, 5)),
        Level(2, "Sums to 10", _totalling(2, 10)),
        Level(3, "Missing parts", _totalling(2, 10)),
        Level(4, "Crossing ten", _totalling(11, 18)),
        Level(5, "All the sums", FACTS),
    )
}
