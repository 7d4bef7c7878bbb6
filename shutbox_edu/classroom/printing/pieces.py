"""The toy's dice, tiles and prizes, for paper. sheets.css takes out any colour."""

from collections.abc import Sequence

from markupsafe import Markup

from shutbox_edu.language import listed, phrase
from shutbox_edu.pictures import toy
from shutbox_edu.pictures.prizes import PRIZES
from shutbox_edu.pictures.svg import INK, picture, tag

GAP = 1.2  # Millimetres between tiles.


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
    paints = {INK: "#000", "none": "none"}
    shapes = (
        tag("path", d=path, fill=paints.get(fill, "#fff")) for fill, path in PRIZES[level].shapes
    )
    ends = {"stroke_linejoin": "round", "stroke_linecap": "round"}
    return Markup(tag("g", *shapes, stroke="#000", stroke_width=pen, **ends))
