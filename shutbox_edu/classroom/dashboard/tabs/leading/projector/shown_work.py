"""Pupils' answers and chosen work, as the whole class may see them."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import chain

from shutbox_edu.classroom.dashboard.tabs.leading.classwork import (
    Classwork,
    TrackedStep,
    as_written,
    screen_at,
)
from shutbox_edu.classroom.dashboard.tabs.leading.results import OTHERS, tally
from shutbox_edu.classroom.reports.lessons import Asked
from shutbox_edu.engine.journal import Json
from shutbox_edu.language import phrase
from shutbox_edu.lessons.stage import Block, Choices
from shutbox_edu.lessons.steps.tray import Tray
from shutbox_edu.lessons.steps.walls import HINTED, STOPPED_AT, Bricks
from shutbox_edu.lessons.view import LessonView

_NUMBERS = re.compile(r"-?\d[\d ./%+,]{0,200}")  # And sums.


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


def sayable(answer: str, choices: list[str]) -> str | None:
    """Nobody has read these, so any words in them must be the lesson's own."""
    if answer in choices:
        return answer
    numbers = answer.removeprefix(STOPPED_AT)  # That a wall was not full would tell.
    return numbers if _NUMBERS.fullmatch(numbers) else None


def choices_of(step: TrackedStep, asked: Asked) -> list[str]:
    """The first version's marks do not list them. A prediction is always one of the lesson's."""
    given = [str(choice) for choice in getattr(step.definition, "choices", ())] or asked.choices
    return given or (sorted(asked.answers) if step.kind == "prediction" else [])


def spread(step: TrackedStep, asked: Asked, revealed: bool) -> list[Bar]:
    choices, answers = choices_of(step, asked), Counter[str]()
    for answer, count in asked.answers.items():
        if (label := sayable(answer, choices)) is not None:
            answers[label] += count
    right = {sayable(answer, choices) for answer in asked.answers if answer not in asked.wrong}
    if choices and hasattr(step.definition, "answer"):
        right = {str(vars(step.definition)["answer"])}
    counts = tally(answers, choices, asked.answers.total())
    return [
        Bar(label, count, label in right if revealed and label is not OTHERS else None)
        for label, count in counts
    ]


@dataclass
class ChosenWork:
    text: str = ""
    writing: bool = False
    code: str = ""
    right: bool | None = None
    screen: LessonView | None = None


def chosen_work(work: Classwork, place: int, copy: Json, revealed: bool) -> ChosenWork:
    if "code" in copy:
        return ChosenWork(code=copy["code"])
    if "writing" in copy:
        return ChosenWork(copy["writing"], writing=True)
    if "answer" in copy:
        answer = _answer(copy["answer"], work.steps[place], revealed)
        return ChosenWork(answer, right=copy["correct"] if revealed else None)
    return ChosenWork(screen=screen_of(work, place, copy, revealed))


def _answer(saved: str, step: TrackedStep, revealed: bool) -> str:
    if saved in (choices := getattr(step.definition, "choices", ())):
        return as_written(saved, choices)
    if saved == HINTED:
        return phrase("Asked for a hint")
    if not saved.startswith(STOPPED_AT):
        return saved
    ways = saved.removeprefix(STOPPED_AT)
    # Translators: a pupil found these ways to make a total, and said that there were no more.
    return phrase("Only {ways}", ways=ways) if revealed else ways


def screen_of(work: Classwork, place: int, saved: Json, revealed: bool) -> LessonView | None:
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
