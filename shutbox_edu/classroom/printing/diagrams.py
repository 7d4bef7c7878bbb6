"""A worksheet's pictures, in black and white. What is added, taken or missing differs in shape."""

from collections.abc import Sequence
from itertools import pairwise

from shutbox_edu.classroom.printing.exercises import RESULT, Exercise
from shutbox_edu.pictures.frames import (
    BETWEEN,
    CELL,
    MARGIN,
    crossed_out,
    double_and_more,
    ten_frames,
)
from shutbox_edu.pictures.svg import picture, tag, text
from shutbox_edu.pictures.toy import round_pip, square_pip
from shutbox_edu.rules.errors import counted

BLACK, GREY, WHITE = "#000", "#aaa", "#fff"
TALL = 2 * (CELL + MARGIN)  # As tall as a ten frame.
FRAME_PITCH = 5 * CELL + BETWEEN
TICKS, TICK_PITCH = 14, 30


def diagram(exercise: Exercise) -> str:
    """The picture that the sum's method is taught with."""
    asked, method = exercise.sum, exercise.method
    missing = RESULT not in exercise.gaps
    first, second = exercise.known_first
    if method.picture == "leaving":
        return _leaving(asked.total, first)
    if method.doubled and missing:
        return ten_frames(first, second, missing)
    if method.doubled:
        return double_and_more(method.doubled, first, second)
    if method.picture == "twins":
        return _twins(first, "ring" if missing else "square" if asked.kind == "add" else "circle")
    if method.picture == "rods" and asked.kind == "take":
        return _rods(second // 10, first // 10, "crossed")
    if method.picture == "rods":
        return _rods(first // 10, second // 10, "empty" if missing else "white")
    if method.picture == "line":
        return _line(method.stops, missing)
    if method.picture == "square":
        return _hundred_square(first)
    if second == 10 and not missing:  # The ten fills a frame of its own.
        first, second = second, first
    return ten_frames(first, second, missing)


def _leaving(whole: int, taken: int) -> str:
    gone = crossed_out(whole - taken, taken)
    counters = ["crossed" if place in gone else "circle" for place in range(whole)]
    label = f"{counted(whole, 'counter')} in ten frames, with some crossed out"
    return _frames([counters[start : start + 10] for start in range(0, whole, 10)], label)


def _twins(part: int, other: str) -> str:
    return _frames([["circle"] * part, [other] * part], "Two ten frames that match")


def _frames(frames: Sequence[Sequence[str]], label: str) -> str:
    wide = 5 * CELL + 2 * MARGIN
    shapes = []
    for frame, counters in enumerate(frames):
        left = frame * FRAME_PITCH
        shapes.append(tag("svg", ten_frames(0), x=left, width=wide, height=TALL))
        for place, counter in enumerate(counters):
            row, column = divmod(place, 5)
            x, y = left + MARGIN + (column + 0.5) * CELL, MARGIN + (row + 0.5) * CELL
            shapes.append(_counter(counter, x, y))
    return picture((len(frames) - 1) * FRAME_PITCH + wide, TALL, label, *shapes, style=None)


def _counter(shape: str, x: float, y: float) -> str:
    if shape == "circle":
        return round_pip(x, y, 14, BLACK)
    if shape == "square":
        return square_pip(x, y, 14, GREY)
    ring = tag("circle", cx=x, cy=y, r=12.5, fill="none", stroke=BLACK, stroke_width=3)
    if shape == "ring":
        return ring
    return ring + _stroke(f"M{x - 15} {y - 15}l30 30m0-30l-30 30", 3)


def _rods(first: int, second: int, look: str) -> str:
    """Grey rods of ten, then others that are "white", "crossed" or "empty"."""
    shapes = []
    for place in range(first + second):
        x = 8 + place * 28 + (18 if place >= first else 0)
        own = "grey" if place < first else look
        paint = {
            "fill": GREY if own == "grey" else WHITE,
            "stroke_dasharray": "5 4" if own == "empty" else None,
        }
        outline = f"M{x} 2h12v80h-12z"
        shapes.append(tag("path", d=outline, stroke=BLACK, stroke_width=1.5, **paint))
        if own != "empty":
            shapes.append(_stroke("".join(f"M{x} {2 + 8 * n}h12" for n in range(1, 10)), 1))
        if own == "crossed":
            shapes.append(_stroke(f"M{x - 5} 24l22 36m0-36l-22 36", 3))
    label = {
        "white": f"Rods of ten: {first} grey and {second} white",
        "crossed": f"Rods of ten: {first + second}, with some crossed out",
        "empty": f"Rods of ten: {first}, and empty places up to {first + second}",
    }[look]
    return picture((first + second) * 28 + 18, TALL, label, *shapes, style=None)


def _line(stops: Sequence[int], missing: bool) -> str:
    """Hops by way of the ten. They are labelled, unless it is their size that is `missing`."""
    start, end = stops[0], stops[-1]
    least = (start + end - TICKS + 2) // 2
    across = {least + n: 15 + n * TICK_PITCH for n in range(TICKS)}
    shapes = [_stroke(f"M0 54H{TICKS * TICK_PITCH}", 2)]
    for number, x in across.items():
        ten = number % 10 == 0
        shapes.append(_stroke(f"M{x} 45v18", 3.5) if ten else _stroke(f"M{x} 49v10", 1.5))
        labelled = missing if number == end else ten or number == start
        if labelled:
            shapes.append(text(number, x, 82, font_size=20))
    shapes.append(round_pip(across[start], 54, 6, BLACK))
    for here, there in pairwise(stops):
        left, right = across[here], across[there]
        shapes.append(_stroke(f"M{left} 46C{left} 16 {right} 16 {right} 42", 2))
        shapes.append(tag("path", d=f"M{right} 49l-6-11h12z", fill=BLACK))
        if not missing:
            hop = f"+{there - here}" if there > here else f"−{here - there}"
            shapes.append(text(hop, (left + right) / 2, 17, font_size=19))
    label = f"A number line, with hops from {start}"
    return picture(TICKS * TICK_PITCH, TALL, label, *shapes, style=None)


def _hundred_square(part: int) -> str:
    rows, ones = divmod(part, 10)
    shaded = tag("path", d=f"M1 1h100v{10 * rows}H{1 + 10 * ones}v10H1z", fill=GREY)
    lines = "".join(f"M1 {at}h100M{at} 1v100" for at in range(11, 100, 10))
    fives = "M1 1h100v100H1zM1 51h100M51 1v100"
    shapes = (shaded, _stroke(lines, 0.5), _stroke(fives, 1.4))
    return picture(102, 102, f"A hundred square with {part} shaded", *shapes, style=None)


def _stroke(path: str, width: float) -> str:
    return tag("path", d=path, fill="none", stroke=BLACK, stroke_width=width)
