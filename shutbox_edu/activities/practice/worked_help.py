"""What a slip or a hint brings: the method's own picture, and its steps."""

from dataclasses import dataclass

from shutbox_edu.pictures import frames, tens
from shutbox_edu.rules.tiles import Move
from shutbox_edu.sums.explanations import Explanation
from shutbox_edu.sums.questions import Question


@dataclass
class WorkedHelp:
    picture: str
    shape: str  # Which kind of picture it is.
    steps: list[str]
    told: int | None  # Which step gives the answer.
    found: list[str] | None  # If the answer is a part, that step cut before and after it.
    lit: Move


def worked_help(question: Question, explanation: Explanation, slipped: bool) -> WorkedHelp:
    """Sums are written in figures, for a child who cannot read the words."""
    steps, last_sum = [], None
    for place, line in enumerate(explanation.lines):
        if isinstance(line, tuple):
            first, second = line
            sign = "−" if second < 0 else "+"
            line, last_sum = f"{first} {sign} {abs(second)} = {first + second}", place
        steps.append(line)
    picture = _picture(question, explanation, slipped)
    told, found = last_sum if slipped else None, None
    if told is not None and _kind(question) in ("missing", "half"):
        first, second = explanation.parts
        found = [f"{first} + ", str(second), f" = {first + second}"]
    return WorkedHelp(picture, explanation.picture, steps, told, found, explanation.move)


def _kind(question: Question) -> str:
    return question.clue.kind if question.clue else question.kind


def _picture(question: Question, explanation: Explanation, slipped: bool) -> str:
    kind, (first, second) = _kind(question), explanation.parts
    match explanation.picture:
        case "leaving":
            return frames.leaving(first, second)
        case "twins" if explanation.doubled:
            return frames.double_and_more(explanation.doubled, first, second)
        case "twins":
            return frames.twins(first, halving=kind == "half")
        case "rods" if kind == "take":
            return tens.rods_leaving(first, second)
        case "rods":
            return tens.rods(first, second, explanation.missing)
        case "line":
            return tens.number_line(explanation.stops, tell=slipped or bool(question.clue))
        case "square":
            return tens.hundred_square(first, second, explanation.missing and not slipped)
    return frames.ten_frames(first, second, explanation.missing)
