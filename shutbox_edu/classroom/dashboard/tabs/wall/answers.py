"""A question's spread of answers, as the whole class may see it."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import chain

from shutbox_edu.classroom.dashboard.classwork import Stop
from shutbox_edu.classroom.dashboard.results import OTHERS, tally
from shutbox_edu.classroom.reports.lessons import Asked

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
