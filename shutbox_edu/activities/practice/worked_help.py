"""What a slip or a hint brings: something to do with the method's own picture, and its steps."""

from collections.abc import Iterator
from dataclasses import dataclass

from shutbox_edu.pictures import frames, moves, tens
from shutbox_edu.rules.tiles import Move
from shutbox_edu.sums.explanations import Explanation
from shutbox_edu.sums.questions import Question


@dataclass
class WorkedHelp:
    stages: list[tuple[str, int | None]]  # A picture for each tap, and the count so far.
    steps: list[str]
    told: int | None  # Which step gives the answer.
    found: list[str] | None  # If the answer is a part, that step cut before and after it.
    lit: Move  # The tiles to point at, after the last tap.


def worked_help(question: Question, explanation: Explanation, tell: bool) -> WorkedHelp:
    """To `tell` is to show it done. Sums are written in figures, for a child who cannot read."""
    steps, last_sum = [], None
    for place, line in enumerate(explanation.lines):
        if isinstance(line, tuple):
            first, second = line
            sign = "−" if second < 0 else "+"
            line, last_sum = f"{first} {sign} {abs(second)} = {first + second}", place
        steps.append(line)
    stages = list(_stages(question, explanation))[-1 if tell else 0 :]
    told, found = last_sum if tell else None, None
    if told is not None and _kind(question) in ("missing", "half"):
        first, second = explanation.parts
        found = [f"{first} + ", str(second), f" = {first + second}"]
    return WorkedHelp(stages, steps, told, found, explanation.move)


def _kind(question: Question) -> str:
    return question.clue.kind if question.clue else question.kind


def _stages(question: Question, explanation: Explanation) -> Iterator[moves.Stage]:
    kind, (first, second) = _kind(question), explanation.parts
    total = first + second
    # Given a total to make with tiles, the child starts from one and counts up to find the other.
    missing = explanation.missing or kind in ("tiles", "puzzle")
    match explanation.picture:
        case "row":
            return moves.touching(first)
        case "rows":
            return moves.pairing(first, second, question.total)
        case "leaving" if second == 10:  # Ten go as a full frame.
            return moves.crossing_out(total, [range(10)])
        case "leaving":
            return moves.crossing_out(total, [[place] for place in range(first, total)][::-1])
        case "line" if kind == "take" and total % 10 == 0:
            return moves.breaking_a_rod(total, second)
        case "line":
            return moves.jumping(explanation.stops)
        case "square":
            return moves.filling_the_square(first, missing)
        case "rods" if kind == "take":
            return moves.taking_rods(total, second)
        case "rods" if second and first % 10 == second % 10 == 0:
            return moves.bringing_rods(first, second, missing)
        case "rods":  # A puzzle's move that is no sum of two tens has nothing to count.
            return iter([(tens.rods(first, second), None)])
        case "twins" if kind == "half":
            return moves.filling([], [(n, 10 + n) for n in range(first)], range(first + 1))
        case "twins" if not explanation.doubled:  # It is counted in twos.
            return moves.filling([], [(n, 10 + n) for n in range(first)], range(0, total + 1, 2))
        case "twins":
            return _from_a_double(explanation.doubled, first, second)
    if not second:
        return iter([(frames.ten_frames(first), None)])
    counts = range(second + 1) if missing else range(first, total + 1)
    return moves.filling(range(first), [[place] for place in range(first, total)], counts, missing)


def _from_a_double(doubled: int, first: int, second: int) -> Iterator[moves.Stage]:
    """A frame for each part, which starts with the easier double in it."""
    every = [*range(first), *range(10, 10 + second)]
    there = [place for place in every if place % 10 < doubled]
    coming = [[place] for place in every if place not in there]
    return moves.filling(there, coming, range(len(there), len(every) + 1))
