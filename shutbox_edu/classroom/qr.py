"""QR codes, as SVG."""

from functools import lru_cache

import segno

from shutbox_edu.language import phrase
from shutbox_edu.pictures.svg import picture, tag

QUIET = 4  # The white border that scanners need, in squares.


def joining_code(join_url: str, class_id: str) -> str:
    """It takes a device straight to its class's names."""
    return code(f"{join_url}?class={class_id}", phrase("QR code for joining"))


def code(link: str, label: str) -> str:
    size, squares = _squares(link)
    parts = tag("rect", width=size, height=size, fill="#fff"), tag("path", d=squares, fill="#000")
    return picture(size, size, label, *parts, style="display:block;width:100%")


@lru_cache(maxsize=8)
def _squares(link: str) -> tuple[int, str]:
    """How many there are along a side, and a path of the dark ones."""
    rows = segno.make_qr(link).matrix
    path = "".join(
        f"M{x} {y}h1v1h-1z"
        for y, row in enumerate(rows, QUIET)
        for x, dark in enumerate(row, QUIET)
        if dark
    )
    return len(rows) + 2 * QUIET, path
