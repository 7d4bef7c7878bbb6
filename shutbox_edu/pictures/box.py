"""A still picture of the box, for a game shown in a notebook."""

from collections.abc import Collection
from html import escape

from shutbox_edu.rules.dice import Faces
from shutbox_edu.rules.errors import listed

# Places on a three by three grid, counted along the rows.
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
_PITCH = 46


def box(size: int, open_tiles: Collection[int], faces: Faces = (), caption: str = "") -> str:
    width = max(size, 9) * _PITCH + 30
    left = (width - size * _PITCH) / 2 + 2
    tiles = (
        _tile(tile, tile in open_tiles, left + (tile - 1) * _PITCH) for tile in range(1, size + 1)
    )
    dice = (_die(face, width / 2 - len(faces) * 25 + n * 50 + 5) for n, face in enumerate(faces))
    words = f"Open tiles: {listed(sorted(open_tiles)) or 'none'}."
    words += f" Dice: {listed(faces)}. {caption}" if faces else f" {caption}"
    squeeze = f'textLength="{width - 40}" lengthAdjust="spacingAndGlyphs"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} 186" width="{width}" '
        f'height="186" role="img" aria-label="{escape(words.strip())}" font-family="sans-serif" '
        f'text-anchor="middle"><rect width="{width}" height="186" rx="14" fill="#b9793f"/>'
        f'<rect x="11" y="11" width="{width - 22}" height="164" rx="6" fill="#1f6b45"/>'
        f'<rect x="11" y="11" width="{width - 22}" height="78" rx="6" fill="#4a2c14"/>'
        f'{"".join(tiles)}{"".join(dice)}<text x="{width / 2}" y="163" font-size="15" fill="#fff" '
        f"{squeeze if len(caption) * 8 > width - 40 else ''}>{escape(caption)}</text></svg>"
    )


def _tile(tile: int, is_open: bool, x: float) -> str:
    if not is_open:
        return f'<rect x="{x}" y="70" width="42" height="16" rx="4" fill="#b9793f"/>'
    return (
        f'<rect x="{x}" y="17" width="42" height="60" rx="6" fill="#f6dfae"/>'
        f'<text x="{x + 21}" y="57" font-size="26" font-weight="bold" fill="#2e2116">{tile}</text>'
    )


def _die(face: int, x: float) -> str:
    pips = (
        f'<circle cx="{x + 10 + int(place) % 3 * 10}" cy="{109 + int(place) // 3 * 10}" r="3.6"/>'
        for place in PIPS[face]
    )
    return f'<rect x="{x}" y="99" width="40" height="40" rx="8" fill="#fffdf6"/>{"".join(pips)}'
