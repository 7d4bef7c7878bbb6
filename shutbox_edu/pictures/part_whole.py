"""A whole above its two parts."""

from collections.abc import Callable
from math import ceil

from shutbox_edu.language import phrase
from shutbox_edu.pictures.frames import PAPER
from shutbox_edu.pictures.svg import BLUE, GOLD, INK, RED, picture, tag, text
from shutbox_edu.pictures.toy import round_pip, square_pip

REACH, PITCH = 58, 15
CENTRES = ((62, 186), (218, 186), (140, 62))  # The parts, then the whole.

Counter = Callable[[float, float], str]


def part_whole(first: int, second: int, hidden: int | None = None, helped: bool = False) -> str:
    """`hidden` is 0 or 1 for a part, or 2 for the whole. If `helped`, it has counters to count."""
    counters: list[list[Counter]] = [[_circle] * first, [_square] * second]
    counters.append([*counters[0], *counters[1]])
    if hidden in (0, 1) and not helped:  # Or the whole would show how it splits.
        counters[2] = [_dot] * (first + second)
    numbers = [str(each) for each in (first, second, first + second)]
    if hidden is not None:
        numbers[hidden], counters[hidden] = "?", counters[hidden] if helped and hidden == 2 else []
    lines = "".join(f"M{x} {y}L{CENTRES[2][0]} {CENTRES[2][1]}" for x, y in CENTRES[:2])
    parts = [tag("path", d=lines, stroke="currentColor", stroke_width=5)]
    for (x, y), number, held in zip(CENTRES, numbers, counters, strict=True):
        edge = {"stroke": GOLD, "stroke_width": 7} if number == "?" else {"stroke": INK}
        parts.append(tag("circle", cx=x, cy=y, r=REACH, fill=PAPER, **edge))
        rows = ceil(len(held) / 5)
        line = y + 12 - rows * PITCH / 2
        parts.append(text(number, x, line, fill=INK, font_size=36, font_weight="bold"))
        for place, counter in enumerate(held):
            row, column = divmod(place, 5)
            across = x + (column - (min(len(held), 5) - 1) / 2) * PITCH
            parts.append(counter(across, line + 13 + row * (PITCH - 2)))
    label = phrase(
        "A whole of {whole}, with parts of {first} and {second}",
        whole=numbers[2],
        first=numbers[0],
        second=numbers[1],
    )
    return picture(280, 250, label, *parts)


def _circle(x: float, y: float) -> str:
    return round_pip(x, y, 5.8, RED)


def _square(x: float, y: float) -> str:
    return square_pip(x, y, 5.8, BLUE)


def _dot(x: float, y: float) -> str:
    return round_pip(x, y, 5.8, INK)
