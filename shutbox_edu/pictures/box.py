"""A still picture of the box, for a game shown in a notebook."""

from collections.abc import Collection

from shutbox_edu.language import listed, phrase, sentences, translated
from shutbox_edu.pictures.svg import GREEN, WOOD, picture, tag, text
from shutbox_edu.pictures.toy import die, tile
from shutbox_edu.rules.dice import SIDES, Faces

PITCH = 46


def box(
    size: int, open_tiles: Collection[int], faces: Faces = (), caption: str = "", sides: int = SIDES
) -> str:
    width = max(size, 9) * PITCH + 30
    parts = [tag("rect", width=width, height=186, rx=14, fill=WOOD)]
    for height, colour in ((164, GREEN), (78, "#4a2c14")):
        parts.append(tag("rect", x=11, y=11, width=width - 22, height=height, rx=6, fill=colour))
    for number in range(1, size + 1):
        x = (width - size * PITCH) / 2 + (number - 1) * PITCH
        down = tag("rect", x=x + 2, y=70, width=42, height=16, rx=4, fill=WOOD)
        parts.append(tile(number, x, 15, wide=42) if number in open_tiles else down)
    left = width / 2 - len(faces) * 25 + 5
    parts += [die(face, left + n * 50, 99, size=40, sides=sides) for n, face in enumerate(faces)]
    squeezed = {"textLength": width - 40, "lengthAdjust": "spacingAndGlyphs"}
    fit = squeezed if len(translated(caption)) * 8 > width - 40 else {}
    parts.append(text(caption, width / 2, 163, "middle", font_size=15, fill="#fff", **fit))
    if open_tiles:
        still_open = phrase("Open tiles: {tiles}.", tiles=listed(sorted(open_tiles)))
    else:
        still_open = phrase("Open tiles: none.")
    thrown = phrase("Dice: {faces}.", faces=listed(faces)) if faces else ""
    words = sentences(still_open, thrown, caption)
    return picture(width, 186, words, *parts, width=width, height=186, style=None)
