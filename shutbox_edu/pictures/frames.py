"""Ten frames and dot patterns, for a child who counts rather than reads."""

from shutbox_edu.pictures.svg import BLUE, INK, RED, picture, tag
from shutbox_edu.pictures.toy import pips, round_pip, square_pip
from shutbox_edu.rules.errors import counted, whole

PAPER = "#fffaf0"
CELL, MARGIN, BETWEEN = 40, 2, 16


def ten_frames(first: int, second: int = 0, missing: bool = False) -> str:
    """Red circles, then blue squares, in one frame of ten or two.

    A `missing` second part is drawn as empty rings, and its label does not give it away.
    """
    first = whole(first, "The first part", 0, 20)
    second = whole(second, "The second part", 0, 20 - first)
    frames = 1 if first + second <= 10 else 2
    shapes = [_frame(_left(frame)) for frame in range(frames)]
    for place in range(first + second):
        x = _left(place // 10) + place % 5 * CELL + CELL // 2
        y = MARGIN + place % 10 // 5 * CELL + CELL // 2
        if place < first:
            shapes.append(round_pip(x, y, 14, RED))
        elif missing:
            shapes.append(
                tag("circle", cx=x, cy=y, r=12.5, fill="none", stroke=BLUE, stroke_width=3)
            )
        else:
            shapes.append(square_pip(x, y, 14, BLUE))
    label = f"{'Ten frame' if frames == 1 else 'Two ten frames'}: {counted(first, 'red circle')}"
    if second and missing:
        label += f", and empty rings up to {first + second}"
    elif second:
        label += f" and {counted(second, 'blue square')}"
    return picture(
        _left(frames) - BETWEEN + MARGIN, 2 * (CELL + MARGIN), label, *shapes, style=None
    )


def dots(number: int, second: bool = False) -> str:
    """The 1 to 9 dots of a die: red circles, or blue squares for the `second` part of a sum."""
    number = whole(number, "The number of dots", 1, 9)
    colour, pip = (BLUE, square_pip) if second else (RED, round_pip)
    label = counted(number, "dot")
    return picture(140, 140, label, pips(number, -5, -5, 150, colour, pip), style=None)


def _left(frame: int) -> int:
    return MARGIN + frame * (5 * CELL + BETWEEN)


def _frame(left: int) -> str:
    size = {"x": left, "y": MARGIN, "width": 5 * CELL, "height": 2 * CELL}
    lines = "".join(f"M{left + column * CELL} {MARGIN}v{2 * CELL}" for column in range(1, 5))
    grid = tag("path", d=f"{lines}M{left} {MARGIN + CELL}h{5 * CELL}", stroke=INK, stroke_width=1.5)
    return tag("rect", **size, rx=4, fill=PAPER, stroke=INK, stroke_width=3) + grid
