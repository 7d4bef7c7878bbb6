"""What a teacher calls a fact and a lesson, and where a level comes."""

from collections.abc import Iterable

from shutbox_edu.lessons.notebooks.catalogue import MAKE
from shutbox_edu.sums.facts import KINDS, PATH, Fact, written


def fact_name(fact: Fact) -> str:
    return KINDS.get(fact) or written(fact)


def fact_names(facts: Iterable[Fact]) -> str:
    return "; ".join(map(fact_name, facts))


def step_of(level: int) -> int:
    """How far along the path it is, from 1. Its number does not say: 6 comes before 4."""
    return PATH.index(level) + 1


def lesson_name(address: str) -> str:
    """From its address alone, since its notebook may not be on this laptop."""
    if address == MAKE:
        return "Make a box"
    return address.replace("lessons/", "Lesson ").removeprefix("mine/")
