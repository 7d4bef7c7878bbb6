"""A bag that can be seen into, beside the tiles that have been drawn from it."""

from collections.abc import Sequence
from math import ceil

from shutbox_edu.language import listed, phrase, sentences
from shutbox_edu.pictures.svg import INK, picture, tag
from shutbox_edu.pictures.toy import tile

CLOTH = "#7f4d12"


def bag(tiles: Sequence[int | None], drawn: Sequence[int] = (), draws: int = 0) -> str:
    """None is the gap that a tile has left. There is a place for each of the `draws`."""
    across = 3 if len(tiles) <= 9 else 5
    wide, tall = across * 52 + 36, max(ceil(len(tiles) / across) * 66 + 66, draws * 72)
    neck = wide / 2
    sack = (
        f"M{neck - 44} 3h88l-20 27Q{wide - 2} 34 {wide - 2} 72V{tall - 26}q0 24-24 24H26"
        f"q-24 0-24-24V72Q2 34 {neck - 24} 30z"
    )
    parts = [tag("path", d=sack, fill=CLOTH, stroke=INK, stroke_width=2)]
    parts.append(tag("path", d=f"M{neck - 28} 30h56", stroke="#f2b632", stroke_width=6))
    for place, number in enumerate(tiles):
        if number is not None:
            parts.append(tile(number, 19 + place % across * 52, 52 + place // across * 66))
    for place in range(draws):
        x, y = wide + 26, (tall - draws * 72) / 2 + place * 72 + 4
        gap = {"fill": "none", "stroke": "currentColor", "stroke_dasharray": "5 4"}
        empty = tag("rect", x=x + 2, y=y + 2, width=46, height=60, rx=7, **gap)
        parts.append(tile(drawn[place], x, y) if place < len(drawn) else empty)
    left = [number for number in tiles if number is not None]
    label = sentences(
        phrase("In the bag: {tiles}.", tiles=listed(left)),
        phrase("Drawn: {tiles}.", tiles=listed(drawn)) if drawn else "",
    )
    return picture(wide + (80 if draws else 0), tall, label, *parts)
