"""The toy's dice and tiles, sized for paper. sheets.css takes their colour out."""

from collections.abc import Sequence

from markupsafe import Markup

from shutbox_edu.pictures import toy
from shutbox_edu.pictures.svg import picture
from shutbox_edu.rules.errors import listed

GAP = 1.2  # Millimetres between tiles.


def die(face: int, dark: bool = False) -> Markup:
    drawn = toy.die(face, 1, 1, 38, "#000" if dark else "")
    return Markup(picture(40, 40, f"Die showing {face}", drawn, class_="die", style=None))


def tiles(numbers: Sequence[int], long: float, tall: float, dots: bool = False) -> Markup:
    """A row that is `long` by `tall` millimetres."""
    scale = 3.4 if dots else 5.6  # Units to a millimetre, which sets the size of the figures.
    pitch = (long + GAP) / len(numbers) * scale
    size = (pitch - GAP * scale, tall * scale - 4)
    drawn = [toy.tile(number, n * pitch, 0, dots, *size) for n, number in enumerate(numbers)]
    label, style = f"Tiles {listed(numbers)}", f"width:{long}mm"
    return Markup(
        picture(long * scale + 4, tall * scale, label, *drawn, class_="tiles", style=style)
    )
