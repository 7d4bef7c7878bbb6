"""What a teacher calls a fact and a lesson."""

from collections.abc import Iterable

from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.sums.facts import KINDS, Fact, written

# The marks export has always headed these by number, and spreadsheets are built on its columns.
NUMBERED = {f"lessons/{number}": f"Lesson {number}" for number in range(1, 11)}


def fact_name(fact: Fact) -> str:
    return KINDS.get(fact) or written(fact)


def fact_names(facts: Iterable[Fact]) -> str:
    return "; ".join(map(fact_name, facts))


def lesson_name(address: str) -> str:
    """One that is not the kit's goes by its address, as its notebook may not be on this laptop."""
    if page := catalogue.for_pupils().get(address):
        return page.title
    return address.replace("lessons/", "Lesson ").removeprefix("mine/")


def column_name(address: str) -> str:
    return NUMBERED.get(address) or lesson_name(address)
