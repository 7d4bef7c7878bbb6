"""A die and a tile as SVG, for every still picture and printed sheet."""

from collections.abc import Callable

from shutbox_edu.pictures.svg import INK, RED, WOOD, tag, text
from shutbox_edu.rules.dice import SIDES

CREAM, IVORY = "#f6dfae", "#fffdf6"
# Places on a three by three grid, counted along the rows: dice to 6, dominoes beyond.
PIPS = ("", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678")

Pip = Callable[[float, float, float, str], str]


def round_pip(x: float, y: float, reach: float, colour: str) -> str:
    return tag("circle", cx=x, cy=y, r=reach, fill=colour)


def square_pip(x: float, y: float, reach: float, colour: str) -> str:
    half = reach * 13 / 14  # To look the same size as a round one.
    return tag("rect", x=x - half, y=y - half, width=2 * half, height=2 * half, rx=3, fill=colour)


def pips(face: int, x: float, y: float, size: float, colour: str, pip: Pip = round_pip) -> str:
    """The dots of a die whose corner is at x, y. The live die is drawn from these too."""
    centres = [size * 0.25, size * 0.5, size * 0.75]
    places = (divmod(int(place), 3) for place in PIPS[face])
    return "".join(pip(x + centres[c], y + centres[r], size * 0.096, colour) for r, c in places)


def die(
    face: int, x: float, y: float, size: float = 44, colour: str = "", sides: int = SIDES
) -> str:
    """Ivory with dark dots, unless it has a colour. With over six sides, it has a numeral."""
    paint = {"fill": colour or IVORY, "stroke": INK, "stroke_width": size / 36}
    if sides > SIDES:
        body = tag("rect", x=x, y=y, width=size, height=size, rx=size * 0.36, **paint)
        ink = {"fill": "#fff" if colour else INK, "font_size": size * 0.58, "font_weight": "bold"}
        return body + text(face, x + size / 2, y + size * 0.7, "middle", **ink)
    body = tag("rect", x=x, y=y, width=size, height=size, rx=size / 5, **paint)
    return body + pips(face, x, y, size, "#fff" if colour else INK)


def tile(
    number: int | str, x: float, y: float, dots: bool = False, wide: float = 46, tall: float = 60
) -> str:
    """With `dots`, counters lie under the number in rows of five."""
    body = tag("rect", x=x + 2, y=y + 2, width=wide, height=tall, rx=7, fill=CREAM, stroke=WOOD)
    room = 10 if tall < 80 else 15
    count = number if dots and isinstance(number, int) and number <= room else 0
    across, down = x + 2 + wide / 2, y + 2 + tall / 2
    line = down + (1 if count else 11)
    figure = text(
        number, across, line, fill=INK, font_size=min(30, wide * 0.66), font_weight="bold"
    )
    places = (divmod(n, 5) for n in range(count))
    counters = (round_pip(across - 16 + c * 8, down + 12 + r * 9, 3.3, RED) for r, c in places)
    return body + figure + "".join(counters)
