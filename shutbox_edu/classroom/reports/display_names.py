"""What a teacher calls a fact and a lesson."""

from collections.abc import Iterable

from shutbox_edu.lessons.notebooks.catalogue import MAKE
from shutbox_edu.sums.facts import KINDS, Fact, written


def fact_name(fact: Fact) -> str:
    return KINDS.get(fact) or written(fact)


def fact_names(facts: Iterable[Fact]) -> str:
    return "; ".join(map(fact_name, facts))


def lesson_name(address: str) -> str:
    """From its address alone, since its notebook may not be on this laptop."""
    if address == MAKE:
        return "Make a box"
    return address.replace("lessons/", "Lesson ").removeprefix("mine/")
