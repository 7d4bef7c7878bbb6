"""What to teach next: to a pupil who slips, and to one who is right but still counts."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from shutbox_edu.classroom.reports.sums import Pupil
from shutbox_edu.sums.explanations import explain_fact
from shutbox_edu.sums.facts import (
    COUNTING,
    Fact,
    answer_to,
    home_level,
    is_half,
    is_taking,
    parts_of,
    written,
)
from shutbox_edu.sums.memory import Attempt, Memory

WORTH_A_LESSON = 3  # Facts.
METHOD_NAMES = {
    "touch and count": "Touch and count",
    "pair them up": "Pair them up",
    "zero": "Zero",
    "count on": "Count on",
    "pair to ten": "Pair to ten",
    "think of adding": "Think of adding",
    "ten and some more": "Ten and some more",
    "double": "Double",
    "near double": "Near double",
    "think of the double": "Think of the double",
    "make ten": "Make ten",
    "back to ten": "Back to ten",
    "pair to ten inside": "Pair to ten inside",
    "count in tens": "Count in tens",
    "just the ones": "Just the ones",
    "by the next ten": "By the next ten",
    "ones, then tens": "Ones, then tens",
}
MISTAKES = {
    "whole": "May not see that a part is missing: hide some counters.",
    "added": "Adds instead of taking away: act it out with counters.",
    "doubled": "Doubles instead of halving: share counters between two.",
    "turned": "Takes the smaller digit from the larger: use a number line.",
    "ten": "Out by ten, so may be losing track of the tens: use rods of ten.",
}
BEFORE_ADDING = {
    "glance": "Show a die for a moment, starting with 1 to 3, and ask how many.",
    "count": "Ask for that many counters from a heap, and see whether they stop in time.",
    "match": "May not know the numeral yet: lay each tile beside its counters.",
    "more": "Use “more” with real counters, starting with rows that differ a lot.",
    "fewer": "“Fewer” comes later than “more”: say both of the same two rows.",
}


class Method(NamedTuple):
    name: str
    words: str
    helper: Fact | None

    def __str__(self) -> str:
        return f"{self.name}: {self.words}"


def wrong_answers(memory: Memory) -> list[str]:
    """The latest first, with repeats counted."""
    said = Counter(str(attempt) for attempt in reversed(memory.wrong))
    return [
        words + {1: "", 2: " (twice)"}.get(times, f" ({times} times)")
        for words, times in said.items()
    ]


@cache
def method(fact: Fact) -> Method:
    """The way to work a fact out, in the words that practice uses."""
    explanation = explain_fact(fact)
    return Method(METHOD_NAMES[explanation.strategy], explanation.words, explanation.helper)


def after_slips(pupil: Pupil, fact: Fact) -> str:
    """A guess at the mistake if the answers suggest one, then the method."""
    wrong, taught = pupil.memories[fact].wrong, method(fact)
    if fact in COUNTING:
        return f"{BEFORE_ADDING[COUNTING[fact]]} {taught}"
    for mistake, times in Counter(map(_mistake, wrong)).items():
        if mistake and 2 * times > len(wrong):
            return f"{MISTAKES[mistake]} {taught}"
    if taught.helper and taught.helper in pupil.stuck_on:
        return f"Secure {written(taught.helper)} first. {taught}"
    if len(wrong) > 1 and all(_out_by(attempt) == 1 for attempt in wrong):
        return f"Out by one, so may be miscounting: use ten frames. {taught}"
    return str(taught)


@cache
def short_cut(fact: Fact) -> Method:
    """The method, unless that is itself counting."""
    if explain_fact(fact).strategy != "count on":
        return method(fact)
    words = f"Show {written(fact)} on a ten frame, cover it at once, and ask how many there were."
    return Method("See it at a glance", words, None)


def lesson(fact: Fact, taught: Method) -> tuple[str, int]:
    """Facts that share this can be taught together.

    4 + 3 and 7 + 6 share a method, but a child at the first is not ready for the second.
    """
    return taught.name, max(home_level(fact), 2)  # Level 1 is part of level 2.


def next_by_heart(pupil: Pupil) -> list[Fact]:
    """Facts that they work out and one short cut would serve.

    Later short cuts build on earlier ones, so it is the first that is worth a lesson.
    """
    served: dict[tuple[str, int], list[Fact]] = {}
    for fact in pupil.worked_out:
        served.setdefault(lesson(fact, short_cut(fact)), []).append(fact)
    return max(served.values(), key=lambda facts: min(len(facts), WORTH_A_LESSON), default=[])


def instead_of_counting(pupil: Pupil, fact: Fact) -> str:
    taught = short_cut(fact)
    if taught.helper and taught.helper in pupil.worked_out:
        return f"Learn {written(taught.helper)} by heart first. {taught}"
    return str(taught)


def _mistake(attempt: Attempt) -> str | None:
    """The key in MISTAKES that would give this answer."""
    asked = attempt.numbers or attempt.fact
    first, second = asked
    if attempt.kind == "missing":
        if attempt.given in (sum(asked), sum(asked) + (attempt.part or second)):
            return "whole"
    elif is_half(asked) and attempt.given == 2 * first:
        return "doubled"
    elif is_taking(asked):
        taken, ones = -second, first % 10
        if attempt.given == first + taken:
            return "added"
        if first > 10 > taken > ones and attempt.given == first - ones + (taken - ones):
            return "turned"
    return "ten" if _out_by(attempt) == 10 and sum(parts_of(asked)) >= 20 else None


def _out_by(attempt: Attempt) -> int:
    asked = attempt.numbers or attempt.fact
    answer = answer_to(asked)
    if attempt.kind == "missing":
        answer -= attempt.part or asked[1]
    return abs((attempt.given or 0) - answer)
