"""Ten frames and dot patterns, for a child who counts rather than reads."""

from collections.abc import Callable

from shutbox_edu.language import phrase, plural
from shutbox_edu.pictures.svg import BLUE, INK, RED, picture, tag
from shutbox_edu.pictures.toy import pips, round_pip, square_pip
from shutbox_edu.rules.errors import whole

PAPER, FADED = "#fffaf0", "#f0d3cb"
CELL, MARGIN, BETWEEN = 40, 2, 16


def circle(place: int) -> str:
    """A counter of the first part. Places count along the rows, and on into a second frame."""
    return round_pip(*centre(place), 14, RED)


def square(place: int) -> str:
    """A counter that is added."""
    return square_pip(*centre(place), 14, BLUE)


def ring(place: int) -> str:
    """A counter that is missing."""
    x, y = centre(place)
    return tag("circle", cx=x, cy=y, r=12.5, fill="none", stroke=BLUE, stroke_width=3)


def crossed_out(place: int) -> str:
    """A counter that is taken away."""
    x, y = centre(place)
    pale = tag("circle", cx=x, cy=y, r=13, fill=FADED, stroke=RED, stroke_width=2)
    cross = f"M{x - 12} {y - 12}l24 24m0-24l-24 24"
    return pale + tag("path", d=cross, stroke=BLUE, stroke_width=4, stroke_linecap="round")


def ten_frames(first: int, second: int = 0, missing: bool = False) -> str:
    """Red circles, then blue squares, in one frame of ten or two.

    A `missing` second part is drawn as empty rings, and its label does not give it away.
    """
    first = whole(first, "The first part", 0, 20)
    second = whole(second, "The second part", 0, 20 - first)
    frames = 1 if first + second <= 10 else 2
    counters = [circle] * first + [ring if missing else square] * second
    shapes = [counter(place) for place, counter in enumerate(counters)]
    name = phrase("Ten frame") if frames == 1 else phrase("Two ten frames")
    slots = {"frames": name, "circles": _circles(first)}
    if not second:
        label = phrase("{frames}: {circles}", **slots)
    elif missing:
        label = phrase(
            "{frames}: {circles}, and empty rings up to {total}", **slots, total=first + second
        )
    else:
        label = phrase("{frames}: {circles} and {squares}", **slots, squares=_squares(second))
    return _framed(frames, label, shapes)


def leaving(left: int, taken: int, missing: bool = False) -> str:
    """Counters in ten frames, some of them pale and crossed out.

    The label hides how many are left, and how many were taken too if that is what is `missing`.
    """
    total = whole(left + taken, "The number of counters", 1, 20)
    gone = range(10) if taken == 10 else range(left, total)  # Ten go as a full frame.
    shapes = [crossed_out(place) if place in gone else circle(place) for place in range(total)]
    if missing:
        label = plural(
            "{count} counter in ten frames, with some crossed out",
            "{count} counters in ten frames, with some crossed out",
            total,
        )
    else:
        label = plural(
            "{count} counter in ten frames, with {taken} crossed out",
            "{count} counters in ten frames, with {taken} crossed out",
            total,
            taken=taken,
        )
    return _framed(1 if total <= 10 else 2, label, shapes)


def double_and_more(doubled: int, first: int, second: int) -> str:
    """A frame for each part. The double inside them is red circles, and the rest blue squares."""
    shapes = [
        circle(start + n) if n < doubled else square(start + n)
        for start, part in ((0, first), (10, second))
        for n in range(part)
    ]
    label = phrase(
        "{frames}, with {circles} in each, and {squares}",
        frames=phrase("Two matching ten frames") if first == second else phrase("Two ten frames"),
        circles=_circles(doubled),
        squares=_squares(first + second - 2 * doubled),
    )
    return _framed(2, label, shapes)


def twins(each: int, halving: bool = False, other: Callable[[int], str] = circle) -> str:
    """Two frames that match, with `other` counters in the second. The label gives the number that
    the question does.
    """
    each = whole(each, "The number in each frame", 1, 10)
    shapes = [*map(circle, range(each)), *map(other, range(10, 10 + each))]
    if halving:
        label = plural(
            "Two matching ten frames that share {count} counter",
            "Two matching ten frames that share {count} counters",
            2 * each,
        )
    elif other is ring:
        label = phrase("Two ten frames that match")
    else:
        label = phrase("Two matching ten frames, with {number} in each", number=each)
    return _framed(2, label, shapes)


def dots(number: int, second: bool = False) -> str:
    """The 0 to 10 dots of a die: red circles, or blue squares for the `second` part of a sum."""
    number = whole(number, "The number of dots", 0, 10)
    colour, pip = (BLUE, square_pip) if second else (RED, round_pip)
    label = plural("{count} dot", "{count} dots", number)
    if number < 10:
        return picture(140, 140, label, pips(number, -5, -5, 150, colour, pip), style=None)
    # Two rows of five, like a full frame.
    full = (pip(20 + place % 5 * 25, 54 + place // 5 * 32, 11, colour) for place in range(10))
    return picture(140, 140, label, *full, style=None)


def _circles(count: int) -> str:
    return plural("{count} red circle", "{count} red circles", count)


def _squares(count: int) -> str:
    return plural("{count} blue square", "{count} blue squares", count)


def grids(frames: int) -> list[str]:
    return [_frame(_left(frame)) for frame in range(frames)]


def _framed(frames: int, label: str, shapes: list[str]) -> str:
    width, height = _left(frames) - BETWEEN + MARGIN, 2 * (CELL + MARGIN)
    return picture(width, height, label, *grids(frames), *shapes, style=None)


def centre(place: int) -> tuple[int, int]:
    across = _left(place // 10) + place % 5 * CELL + CELL // 2
    return across, MARGIN + place % 10 // 5 * CELL + CELL // 2


def _left(frame: int) -> int:
    return MARGIN + frame * (5 * CELL + BETWEEN)


def _frame(left: int) -> str:
    size = {"x": left, "y": MARGIN, "width": 5 * CELL, "height": 2 * CELL}
    lines = "".join(f"M{left + column * CELL} {MARGIN}v{2 * CELL}" for column in range(1, 5))
    grid = tag("path", d=f"{lines}M{left} {MARGIN + CELL}h{5 * CELL}", stroke=INK, stroke_width=1.5)
    return tag("rect", **size, rx=4, fill=PAPER, stroke=INK, stroke_width=3) + grid
