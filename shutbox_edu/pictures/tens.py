"""Pictures of numbers to 100: rods of ten, a number line and a hundred square.

No label names the number that a child is asked for.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import copysign

from shutbox_edu.language import phrase
from shutbox_edu.pictures.frames import FADED, PAPER
from shutbox_edu.pictures.svg import BLUE, GOLD, INK, RED, picture, tag, text
from shutbox_edu.pictures.toy import round_pip, square_pip

CUBE, ROD_PITCH, APART = 9, 26, 18
LINE_LENGTH, LINE_END, LINE_DOWN = 360, 28, 58
CELL = 12
FAINT = "#cdbb98"


def rods(first: int, second: int = 0, missing: bool = False) -> str:
    """Red rods and ones, then blue ones a little apart. A `missing` part is only outlined."""
    if not second:
        label = phrase("Rods of ten: {red} in red", red=first)
    elif missing:
        label = phrase(
            "Rods of ten: {red} in red, and empty rods up to {total}",
            red=first,
            total=first + second,
        )
    else:
        label = phrase("Rods of ten: {red} in red and {blue} in blue", red=first, blue=second)
    others = columns(second, PAPER, BLUE, empty=True) if missing else columns(second, BLUE, PAPER)
    return in_a_row(label, first, others)


def rods_leaving(left: int, taken: int, missing: bool = False) -> str:
    """The rods that are taken away are pale, and crossed out. The label hides a `missing` part."""
    total = left + taken
    if missing:
        label = phrase("Rods of ten: {total}, with some crossed out", total=total)
    else:
        label = phrase("Rods of ten: {total}, with {taken} crossed out", total=total, taken=taken)
    return in_a_row(label, left, crossed_rods(taken))


def crossed_rods(number: int) -> list[str]:
    cross = tag("path", d=f"M0 {5 * CUBE - 15}l18 30m0-30l-18 30")
    crossed = tag("g", cross, stroke=BLUE, stroke_width=3.5, stroke_linecap="round")
    return [column + crossed for column in columns(number, FADED, RED)]


def number_line(stops: Sequence[int], tell: bool, missing: bool = False) -> str:
    """Hops from stop to stop. Unless it is to `tell`, the last stop is a question mark.

    If it is the size of the hops that is `missing`, they are not labelled.
    """
    least, most = min(stops) - 1, max(stops) + 1

    def across(number: int) -> float:
        return LINE_END + LINE_LENGTH * (number - least) / (most - least)

    ticks = (
        f"M{across(n):.1f} {LINE_DOWN - 12}v24" if n % 10 == 0 else f"M{across(n):.1f} 52v12"
        for n in range(least, most + 1)
    )
    rule = f"M{LINE_END - 14} {LINE_DOWN}h{LINE_LENGTH + 28}{''.join(ticks)}"
    shapes = [tag("path", d=rule, stroke=INK, stroke_width=2.5, stroke_linecap="round")]
    shapes += [
        hop(across(start), across(end), end - start, missing) for start, end in pairwise(stops)
    ]
    names = [*map(str, stops[:-1]), str(stops[-1]) if tell else "?"]
    paints = [RED, *[INK] * (len(stops) - 2), GOLD]
    middle = (least + most) / 2
    for stop, name, paint in zip(stops, names, paints, strict=True):
        crowded = stop in (stops[0], stops[-1]) and {stop - 1, stop + 1}.intersection(stops)
        under = across(stop) + (copysign(9, stop - middle) if crowded else 0)
        shapes.append(
            tag(
                "circle", cx=across(stop), cy=LINE_DOWN, r=7, fill=paint, stroke=INK, stroke_width=2
            )
        )
        shapes.append(text(name, under, 95, fill=INK, font_size=25, font_weight="bold"))
    ends = phrase("A number line, with hops from {start} to {end}", start=stops[0], end=stops[-1])
    label = ends if missing else _hops_described(stops)
    return picture(LINE_LENGTH + 2 * LINE_END, 100, label, *shapes, style=None)


def hundred_square(first: int = 0, second: int = 0, missing: bool = False) -> str:
    """Red circles, then blue: ones to the end of the row, and a rod for each whole row after it.

    A `missing` second part is only outlined.
    """
    side = 10 * CELL
    lines = "".join(f"M{2 + n * CELL} 2v{side}M2 {2 + n * CELL}h{side}" for n in range(1, 10))
    shapes = [
        tag("rect", x=2, y=2, width=side, height=side, rx=3, fill=PAPER, stroke=INK),
        tag("path", d=lines, stroke=FAINT, stroke_width=0.8),
        tag("path", d=f"M{2 + side // 2} 2v{side}M2 {2 + side // 2}h{side}", stroke="#8f7753"),
    ]
    shapes += [round_pip(*_cell(place), 4.6, RED) for place in range(first)]
    ones = min(second, -first % 10)
    blue = [square_pip(*_cell(first + n), 4.4, "inherit") for n in range(ones)]
    for place in range(first + ones, first + second, 10):
        x, y = _cell(place)
        long = min(10, first + second - place) * CELL - 4
        blue.append(tag("rect", x=x - 4, y=y - 4, width=long, height=8, rx=3))
    shapes.append(tag("g", *blue, fill="none" if missing else BLUE, stroke=BLUE, stroke_width=1.3))
    if second and not missing:
        label = phrase(
            "A hundred square with {red} in red and {blue} in blue", red=first, blue=second
        )
    elif first:
        label = phrase("A hundred square with {red} in red", red=first)
    else:
        label = phrase("A hundred square")
    return picture(side + 4, side + 4, label, *shapes, style=None)


def _hops_described(stops: Sequence[int]) -> str:
    hops, *later = (
        # Translators: a hop forwards along a number line.
        phrase("on {step}", step=end - start)
        if end > start
        # Translators: a hop backwards along a number line.
        else phrase("back {step}", step=start - end)
        for start, end in pairwise(stops)
    )
    for hop in later:
        hops = phrase("{hop}, then {next_hop}", hop=hops, next_hop=hop)
    return phrase("A number line: from {start}, {hops}", start=stops[0], hops=hops)


def _cell(place: int) -> tuple[int, int]:
    row, column = divmod(place, 10)
    return 2 + column * CELL + CELL // 2, 2 + row * CELL + CELL // 2


def hop(start: float, end: float, step: int, missing: bool) -> str:
    middle, barb = (start + end) / 2, -9 if step > 0 else 9
    arc = f"M{start:.1f} 48C{start:.1f} 20 {end:.1f} 20 {end:.1f} 48"
    head = f"m{barb} -7l{-barb} 7l{-barb / 2} -10"
    pen = {"stroke_width": 3, "stroke_linecap": "round", "stroke_linejoin": "round"}
    size = f"+{step}" if step > 0 else f"−{-step}"
    figure = "" if missing else text(size, middle, 20, fill=BLUE, font_size=23, font_weight="bold")
    return tag("path", d=arc + head, fill="none", stroke=BLUE, **pen) + figure


def columns(number: int, fill: str, stroke: str, empty: bool = False) -> list[str]:
    """A rod for each ten, and a short one for any ones. An `empty` one is a dashed outline."""
    dashes = "6 3" if empty else None
    tens, ones = divmod(number, 10)
    columns = []
    for cubes in [10] * tens + [ones] * bool(ones):
        top = (10 - cubes) * CUBE
        body = tag(
            "rect",
            y=top,
            width=18,
            height=cubes * CUBE,
            rx=3,
            stroke_width=1.5,
            stroke_dasharray=dashes,
        )
        cuts = tag("path", d="".join(f"M0 {top + n * CUBE}h18" for n in range(1, cubes)))
        columns.append(tag("g", body, "" if empty else cuts, fill=fill, stroke=stroke))
    return columns


def in_a_row(label: str, first: int, others: list[str]) -> str:
    reds = columns(first, RED, PAPER)
    lefts = [n * ROD_PITCH + APART * (n >= len(reds)) for n in range(len(reds) + len(others))]
    shapes = [
        tag("g", column, transform=f"translate({left + 5} 2)")
        for left, column in zip(lefts, reds + others, strict=True)
    ]
    return picture(lefts[-1] + ROD_PITCH + 2, 10 * CUBE + 4, label, *shapes, style=None)
