"""How to work a sum out from an easier one, in words short enough to be read aloud."""

from collections.abc import Sequence
from dataclasses import dataclass

from shutbox_edu.rules.errors import listed
from shutbox_edu.sums.facts import Fact, fact_of
from shutbox_edu.sums.questions import Question

Line = str | tuple[int, int]  # A sentence, or two parts to be put together.
Way = tuple[str, Fact | None, list[Line]]  # A strategy, the fact that it leans on, and its lines.


@dataclass(frozen=True)
class Explanation:
    strategy: str  # "count on", "pair to ten", "double", "near double", "make ten" or "tiles"
    helper: Fact | None  # An easier fact that helps.
    lines: tuple[Line, ...]
    parts: tuple[int, int]  # The counters to draw in ten frames.
    missing: bool = False  # Whether to draw the second part as empty rings.
    move: tuple[int, ...] = ()  # The tiles to point at.

    @property
    def words(self) -> str:
        return " ".join(line if isinstance(line, str) else _made(line) for line in self.lines)


def explain(question: Question, tell: bool) -> Explanation:
    """Help with a question. A hint leaves the last step to the child; `tell` takes it too."""
    total = question.total
    if question.kind == "missing":
        part, hidden = question.parts
        strategy, helper, steps = _finding(part, hidden)
        last = (part, hidden) if tell else "How many rings are empty?"
        return Explanation(strategy, helper, (*steps, last), (part, hidden), missing=True)
    large = max(question.parts)
    strategy, helper, steps = _adding(*question.fact) if question.fact else ("tiles", None, [])
    if tell and len(question.parts) == 2:
        steps.append((large, total - large))
    elif tell and len(question.parts) > 2:
        steps.append(_made(sorted(question.parts, reverse=True)))
    move = tuple(sorted(question.parts)) if question.tiles else ()
    if move:
        steps = [*(steps if tell else []), f"Shut {listed(move)}."]
    elif not tell:
        steps.append("How many is that?")
    return Explanation(strategy, helper, tuple(steps), (large, total - large), move=move)


def _made(parts: Sequence[int]) -> str:
    return f"{listed(parts)} make {sum(parts)}."


def _adding(small: int, large: int) -> Way:
    total = small + large
    if total == 10:
        return "pair to ten", None, [f"{large} and {small} fill the frame."]
    if small == large and 2 < small < 5:
        less = small - 1
        return "double", (less, less), [(less, less), "Add 2 more."]
    if large == small + 1 and small > 1 and large < 9:
        return "near double", (small, small), [(small, small), "Add 1 more."]
    if total > 10:
        gap, rest = 10 - large, total - 10
        steps: list[Line] = [(large, gap), f"{small} is {gap} and {rest}."]
        return "make ten", (gap, large), [*steps, f"So it is 10 and {rest} more."]
    return "count on", None, [f"Start at {large}.", f"Count on {small} more."]


def _finding(part: int, hidden: int) -> Way:
    total = part + hidden
    if total == 10:
        return "pair to ten", None, [f"You have {part}.", "Fill the frame to make 10."]
    if total > 10:
        gap, rest = 10 - part, total - 10
        steps: list[Line] = [(part, gap), f"{total} is {rest} more."]
        return "make ten", fact_of(part, gap), [*steps, f"So you need {gap} and {rest}."]
    return "count on", None, [f"Start at {part}.", f"Count up to {total}."]
