"""The screens' pictures, for paper: in black and white, and sized in millimetres."""

import re
from collections.abc import Sequence

from markupsafe import Markup

from shutbox_edu.language import listed, phrase
from shutbox_edu.pictures import toy
from shutbox_edu.pictures.frames import PAPER
from shutbox_edu.pictures.prizes import prize
from shutbox_edu.pictures.svg import BLUE, INK, RED, picture, tag
from shutbox_edu.pictures.tens import FAINT

GAP = 1.2  # Millimetres between tiles.
FILLS = {INK: "#000", RED: "#000", BLUE: "#777"}  # Any other is left white.
STROKES = {PAPER: "#fff", FAINT: "#777"}  # Any other is black.


def in_black_and_white(drawn: str) -> Markup:
    """Its parts still differ: in shape, in shade, or by being outlined or crossed out."""
    drawn = re.sub(r'(?<= fill=")#\w+', lambda colour: FILLS.get(colour[0], "#fff"), drawn)
    drawn = re.sub(r'(?<= stroke=")#\w+', lambda colour: STROKES.get(colour[0], "#000"), drawn)
    return Markup(re.sub(r'(<text [^>]*fill=")#\w+', r"\1#000", drawn))


def die(face: int, dark: bool = False) -> Markup:
    drawn = toy.die(face, 1, 1, 38, "#000" if dark else "")
    return Markup(
        picture(40, 40, phrase("Die showing {face}", face=face), drawn, class_="die", style=None)
    )


def tiles(numbers: Sequence[int], long: float, tall: float, dots: bool = False) -> Markup:
    """A row that is `long` by `tall` millimetres."""
    scale = 4 if dots else 5.6  # Units to a millimetre, which sets the size of the figures.
    pitch = (long + GAP) / len(numbers) * scale
    wide, high = pitch - GAP * scale, tall * scale - 6
    drawn = [toy.tile(number, n * pitch, 0, dots, wide, high) for n, number in enumerate(numbers)]
    # A thick foot, so that a tile is not taken for a box to write in.
    feet = "".join(
        f"M{n * pitch + 5:.1f} {high + 3:.1f}h{wide - 6:.1f}" for n in range(len(numbers))
    )
    drawn.append(tag("path", d=feet, stroke="#000", stroke_width=4, stroke_linecap="round"))
    size, label = (
        (long * scale + 4, tall * scale),
        phrase("Tiles {numbers}", numbers=listed(numbers)),
    )
    return Markup(picture(*size, label, *drawn, class_="tiles", style=f"width:{long}mm"))


def outlined_toy(level: int, pen: float) -> Markup:
    """The toy in a level's box, in a square of 60. Only its eyes and spots are filled in."""
    ends = {"stroke_linejoin": "round", "stroke_linecap": "round"}
    return in_black_and_white(tag("g", prize(level, 0, 0, pen=pen), **ends))
