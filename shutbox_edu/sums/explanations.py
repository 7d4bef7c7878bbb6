"""How to work a sum out from an easier one, in words short enough to be read aloud."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from shutbox_edu.language import listed, phrase, sentences
from shutbox_edu.sums import methods
from shutbox_edu.sums.facts import (
    COUNTING,
    Fact,
    home_level,
    is_half,
    is_taking,
    parts_of,
    tracked_as,
)
from shutbox_edu.sums.methods import Line, Method
from shutbox_edu.sums.questions import Question


@dataclass(frozen=True)
class Explanation:
    strategy: str  # Such as "count on", "make ten" or "back to ten".
    helper: Fact | None  # An easier fact that helps.
    lines: tuple[Line, ...]
    parts: tuple[int, int]  # What to draw. In "leaving", what stays and then what goes.
    missing: bool = False  # Whether the second part is the one to find.
    move: tuple[int, ...] = ()  # The tiles to point at.
    picture: str = "frames"
    stops: tuple[int, ...] = ()
    doubled: int = 0

    @property
    def words(self) -> str:
        return sentences(*(line if isinstance(line, str) else _said(line) for line in self.lines))


def explain(question: Question, tell: bool) -> Explanation:
    """Help with a question. A hint leaves the last step to the child; `tell` takes it too."""
    if question.is_counting:
        return _counted(question, tell)
    move = question.solution if isinstance(question.solution, tuple) else ()
    if clue := question.clue:
        # A step of the score is taught as the adding that it is.
        kind = "add" if clue.kind == "missing" else clue.kind
        taught = _worked(Question(kind, clue.parts, level=question.level), tell=True)
    else:
        taught = _worked(question, tell)
        if move and taught.picture == "twins":  # With the total given, it is a part that is sought.
            taught = _worked(Question("missing", move[::-1]), tell)
    if not move:
        return taught
    lines = (*(taught.lines if tell else ()), phrase("Shut {tiles}.", tiles=listed(move)))
    return replace(taught, lines=lines, move=move)


def explain_fact(fact: Fact) -> Explanation:
    """For a teacher: how practice teaches it. A kind is explained by its example."""
    if fact in COUNTING:
        return _counted(Question(COUNTING[fact], fact[1:]), tell=False)
    kind = "take" if is_taking(fact) else "half" if is_half(fact) else "add"
    level = home_level(tracked_as(fact) or fact)
    if level in (10, 13):
        return explain(Question("missing", fact[::-1], level=level), tell=True)
    return explain(Question(kind, parts_of(fact)), tell=True)


def explain_score(parts: tuple[int, int], tell: bool) -> Explanation:
    """Help with adding to a score, which may be any size."""
    small, large = sorted(parts)
    if large <= 10:
        return explain(Question("add", parts), tell)
    ending = parts if tell else phrase("How many is that?")
    return _with_ending(methods.counting_on(large, small), ending, parts, missing=False)


def praise(solved: Question, box_shut: bool = False, helped: bool = False) -> str:
    """For a right answer. Where tiles were chosen, they are the question's parts."""
    said = ""
    if solved.is_counting:
        said = _how_many(solved)
    elif solved.kind == "take":
        said = _said((solved.total, -solved.parts[0]))
    elif solved.kind == "half":
        said = phrase("Half of {total} is {half}.", total=solved.total, half=solved.target)
    elif len(solved.parts) > 1:
        said = _made(solved.parts)
    opening = phrase("That's it.") if helped else phrase("Yes!")
    return sentences(opening, said, phrase("You shut the box!") if box_shut else "")


def _counted(question: Question, tell: bool) -> Explanation:
    comparing = question.kind in ("more", "fewer")
    strategy, _, lines, picture, *_ = (
        methods.comparing(question.kind) if comparing else methods.counting()
    )
    first, second = question.choices if comparing and question.choices else (question.total, 0)
    ending = [_how_many(question)] if tell else []
    return Explanation(strategy, None, (*lines, *ending), (first, second), picture=picture)


def _how_many(question: Question) -> str:
    number = question.total
    if question.kind == "more":
        return phrase("{number} is more than {other}.", number=number, other=min(question.choices))
    if question.kind == "fewer":
        return phrase("{number} is fewer than {other}.", number=number, other=max(question.choices))
    return phrase("That is {number}.", number=number)


def _worked(question: Question, tell: bool) -> Explanation:
    total, first, last = question.total, question.parts[0], question.parts[-1]
    large = max(question.parts)
    ending: Line
    if question.kind == "missing":
        method, parts = methods.finding(first, last), (first, last)
        ending = parts if tell else phrase("How many more is that?")
    elif question.kind == "take":
        method, parts = methods.taking(total, first), (last, first)
        ending = (total, -first) if tell else phrase("How many are left?")
    elif question.kind == "half":
        method, parts = methods.halving(total), (first, last)
        ending = parts if tell else phrase("How many are in one frame?")
    elif len(question.parts) == 2:
        twins = question.level == 8 and first == last
        method = methods.doubling(first) if twins else methods.adding(total - large, large)
        parts = (first, last) if method.doubled else (large, total - large)
        ending = parts if tell else phrase("How many is that?")
    else:  # A puzzle's move of one tile, or of several.
        several = [_made(sorted(question.parts, reverse=True))] if len(question.parts) > 2 else []
        picture = "frames" if total <= 20 else "rods"
        return Explanation("tiles", None, (*several,), (large, total - large), picture=picture)
    return _with_ending(method, ending, parts, missing=question.kind == "missing")


def _with_ending(
    method: Method, ending: Line, parts: tuple[int, int], missing: bool
) -> Explanation:
    strategy, helper, lines, picture, stops, doubled = method
    steps = (*lines, ending)
    return Explanation(strategy, helper, steps, parts, missing, (), picture, stops, doubled)


def _said(line: tuple[int, int]) -> str:
    first, second = line
    if second >= 0:
        return _made(line)
    return phrase("{total} take away {part} is {left}.", total=first, part=-second, left=sum(line))


def _made(parts: Sequence[int]) -> str:
    return phrase("{parts} make {total}.", parts=listed(parts), total=sum(parts))
