"""What a teacher calls a fact, a level, a focus and a lesson."""

from shutbox_edu.lessons.notebooks.catalogue import MAKE
from shutbox_edu.sums.facts import KINDS, LEVELS, PATH, Fact, written
from shutbox_edu.sums.focus import Focus


def fact_name(fact: Fact) -> str:
    return KINDS.get(fact) or written(fact)


def level_name(level: int) -> str:
    return f"Level {level}: {LEVELS[level].name}"


def step_of(level: int) -> int:
    """How far along the path it is, from 1. Its number does not say: 6 comes before 4."""
    return PATH.index(level) + 1


def focus_name(focus: Focus) -> str:
    return level_name(focus.level) if focus.level else "; ".join(map(fact_name, focus.chosen))


def lesson_name(address: str) -> str:
    """From its address alone, since its notebook may not be on this laptop."""
    if address == MAKE:
        return "Make a box"
    return address.replace("lessons/", "Lesson ").removeprefix("mine/")
