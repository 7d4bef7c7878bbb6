"""Pupils' answers and chosen work, as the whole class may see them."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import chain

from shutbox_edu.classroom.dashboard.tabs.leading.classwork import Classwork, Stop, screen_at
from shutbox_edu.classroom.dashboard.tabs.leading.results import OTHERS, tally
from shutbox_edu.classroom.reports.lessons import Asked
from shutbox_edu.engine.journal import Json
from shutbox_edu.lessons.stage import Block, Choices
from shutbox_edu.lessons.steps.walls import Bricks, Tray
from shutbox_edu.lessons.view import LessonView

# Numbers and sums. "Only" is how a wall's mark says that it was not full, which would tell.
_NUMBERS = re.compile(r"(?:Only )?(-?\d[\d ./%+,]{0,200})")


@dataclass
class Bar:
    label: str
    count: int
    right: bool | None = None
    tiles: list[str] = field(default_factory=list)  # Drawn in place of the label.


def tiled(bars: list[Bar]) -> list[Bar]:
    """Ways to make a total are drawn as tiles."""
    sums = [bar.label.split(" + ") for bar in bars]
    if any(len(parts) > 1 for parts in sums) and all(map(str.isdecimal, chain(*sums))):
        return [replace(bar, tiles=parts) for bar, parts in zip(bars, sums, strict=True)]
    return bars


def sayable(answer: str, choices: list[str]) -> str:
    """Nobody has read these, so any words in them must be the lesson's own."""
    if answer in choices:
        return answer
    numbers = _NUMBERS.fullmatch(answer)
    return numbers[1] if numbers else OTHERS


def choices_of(stop: Stop, asked: Asked) -> list[str]:
    """The first version's marks do not list them. A prediction is always one of the lesson's."""
    given = [str(choice) for choice in getattr(stop.step, "choices", ())] or asked.choices
    return given or (sorted(asked.answers) if stop.kind == "prediction" else [])


def spread(stop: Stop, asked: Asked, revealed: bool) -> list[Bar]:
    choices, answers = choices_of(stop, asked), Counter[str]()
    for answer, count in asked.answers.items():
        answers[sayable(answer, choices)] += count
    right = {sayable(answer, choices) for answer in asked.answers if answer not in asked.wrong}
    if choices and hasattr(stop.step, "answer"):
        right = {str(vars(stop.step)["answer"])}
    counts = tally(replace(asked, answers=answers, choices=choices)).answers
    return [
        Bar(label, count, label in right if revealed and label != OTHERS else None)
        for label, count in counts
    ]


@dataclass
class Piece:
    text: str = ""
    writing: bool = False
    right: bool | None = None
    screen: LessonView | None = None


def piece(work: Classwork, place: int, copy: Json, revealed: bool) -> Piece:
    if "writing" in copy:
        return Piece(copy["writing"], writing=True)
    if "answer" in copy:
        if revealed:
            return Piece(copy["answer"], right=copy["correct"])
        full = copy["answer"] in getattr(work.stops[place].step, "choices", ())
        return Piece(copy["answer"] if full else copy["answer"].removeprefix("Only "))
    return Piece(screen=drawn(work, place, copy, revealed))


def drawn(work: Classwork, place: int, saved: Json, revealed: bool) -> LessonView | None:
    """Until it is `revealed`, without the lesson's verdicts and hints."""
    lesson = work.nobody()
    lesson.load(saved)
    screen = screen_at(lesson, place)
    if screen:
        screen["buttons"], screen["who"], screen["ask"] = [], "", ""
        screen["pace"] = None
        if not revealed:
            screen["say"], screen["count"], screen["done"] = None, None, False
            screen["blocks"] = [_unmarked(block) for block in screen["blocks"]]
    return screen


def _unmarked(block: Block) -> Block:
    if isinstance(block, Choices):
        return replace(block, right=None, wrong=())
    if isinstance(block, Bricks):
        return replace(block, gaps=0)
    if isinstance(block, Tray):
        return replace(block, lit=())
    return block
