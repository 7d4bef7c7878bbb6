"""Lines with a scale: a number line to hop along, and chance from 0 to 1."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from math import copysign

from shutbox_edu.language import listed, phrase, sentences
from shutbox_edu.pictures.svg import BLUE, GOLD, INK, RED, picture, tag, text

END, LENGTH, DOWN = 20, 400, 66
ROOM = 31  # For the number of a stop.
MOST_NUMBERED = 12  # A longer line numbers only its fives, or its tens.


def ends_round(numbers: Sequence[int]) -> tuple[int, int]:
    """The tens on either side. Small numbers get a line from 0, as on a classroom wall."""
    most = max(-(-max(numbers) // 10) * 10, 10)
    return 0 if most <= 20 else min(min(numbers) // 10 * 10, most - 10), most


def hopped_line(least: int, most: int, stops: Sequence[int] = ()) -> str:
    """A line whose ends stay put, with a hop from each stop to the next."""
    span = most - least

    def across(number: int) -> float:
        return END + LENGTH * (number - least) / span

    every = 1 if span <= MOST_NUMBERED else 5 if span <= 30 else 10
    numbers = range(least, most + 1)
    parts = [_ruled({across(n): 11 if n % max(every, 5) == 0 else 6 for n in numbers})]
    parts += [_hop(across(start), across(end), end - start) for start, end in pairwise(stops)]
    named: list[float] = []
    for stop in (*stops[-1:], *sorted(stops[:-1], key=lambda each: each % 10 > 0)):  # By priority.
        paint = GOLD if stop == stops[-1] else RED if stop == stops[0] else INK
        parts.append(tag("circle", cx=across(stop), cy=DOWN, r=6.5, fill=paint, stroke=INK))
        x = across(stop)
        if stop % 10 == 0 and named and 0 < abs(gap := x - named[0]) < ROOM:
            x = named[0] + copysign(ROOM + 1, gap)  # A ten is named, even if it must stand aside.
        if all(abs(x - other) >= ROOM for other in named):
            named.append(x)
            parts.append(text(stop, x, DOWN + 38, font_size=26, font_weight="bold"))
    parts += [
        text(number, across(number), DOWN + 34, font_size=18)
        for number in numbers
        if number % every == 0 and all(abs(across(number) - other) > 25 for other in named)
    ]
    label = sentences(
        phrase("A number line from {least} to {most}.", least=least, most=most),
        phrase("It is marked at {stops}.", stops=listed(stops)) if stops else "",
    )
    return picture(LENGTH + 2 * END, DOWN + 46, label, *parts)


def chance_scale(marks: Mapping[str, Fraction], parts: int) -> str:
    """The line is cut into so many equal parts. Each mark is an arrow under a letter or two."""
    end, length = END + 22, LENGTH - 44
    drawn = [_ruled({end + length * n / parts: 9 for n in range(parts + 1)})]
    for name, chance in marks.items():
        x = end + length * float(chance)
        drawn.append(tag("path", d=f"M{x:.1f} {DOWN - 12}l-8-18h16z", fill=RED))
        drawn.append(text(name, x, DOWN - 37, font_size=22, font_weight="bold"))
    words = {"0": phrase("Impossible"), "½": phrase("Even chance"), "1": phrase("Certain")}
    for place, (number, word) in enumerate(words.items()):
        x = end + length * place / 2
        drawn.append(text(number, x, DOWN + 34, font_size=22, font_weight="bold"))
        drawn.append(text(word, x, DOWN + 56, font_size=16))
    arrows = (
        phrase("{name} is at {chance}.", name=name, chance=Fraction(chance))
        for name, chance in marks.items()
    )
    label = sentences(phrase("A scale of chance from 0 to 1."), *arrows)
    return picture(LENGTH + 2 * END, DOWN + 66, label, *drawn)


def _ruled(ticks: Mapping[float, int]) -> str:
    marks = "".join(f"M{x:.1f} {DOWN - reach}v{2 * reach}" for x, reach in ticks.items())
    line = f"M{min(ticks):.1f} {DOWN}H{max(ticks):.1f}{marks}"
    return tag("path", d=line, stroke="currentColor", stroke_width=2, stroke_linecap="round")


def _hop(start: float, end: float, step: int) -> str:
    wide, foot = abs(end - start), DOWN - 7
    rise = min(14 + wide / 2, 40)
    arc = f"M{start:.1f} {foot}c0 {-rise:.1f} {end - start:.1f} {-rise:.1f} {end - start:.1f} 0"
    drawn = tag("path", d=arc, fill="none", stroke=BLUE, stroke_width=3, stroke_linecap="round")
    if wide < 28:
        return drawn
    size, line = f"+{step}" if step > 0 else f"−{-step}", foot - rise * 0.75 - 6
    return drawn + text(size, (start + end) / 2, line, fill=BLUE, font_size=21, font_weight="bold")
