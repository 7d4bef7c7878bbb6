"""The typefaces. A browser fetches a part only when it has one of that part's letters to draw."""

import re
from base64 import b64encode
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

FONTS = Path(__file__).parent / "web" / "fonts"
WEIGHTS = (400, 700)


@dataclass(frozen=True)
class Part:
    name: str  # Of its files, with a place for the weight.
    letters: tuple[int, int] | None = None  # The first and last. With none, every page needs it.
    more: str = ""

    @property
    def files(self) -> list[str]:
        return [self.name.format(weight) for weight in WEIGHTS]

    def is_needed_by(self, text: str) -> bool:
        return not self.letters or bool(re.search("[{:c}-{:c}]".format(*self.letters), text))


PARTS = (
    Part("andika-latin-{}-normal.woff2"),
    Part("accents-{}.woff2", (0x100, 0x21B)),
    Part("arabic-{}.woff2", (0x600, 0x6FF), ";size-adjust:112%"),
)


def needed_by(text: str) -> tuple[Part, ...]:
    return tuple(part for part in PARTS if part.is_needed_by(text))


@cache
def linked(address: str) -> str:
    """Rules for every part, at that address."""
    return "".join(_rules(part, [address + name for name in part.files]) for part in PARTS)


def embedded(text: str = "") -> str:
    """Rules that hold the parts that this text needs, for a page with nowhere to fetch them."""
    return "".join(map(_embedded, needed_by(text)))


@cache
def _embedded(part: Part) -> str:
    """In a browser the package is in a zip, which has only the part that every page needs."""
    folder = files("shutbox_edu").joinpath("engine", "web", "fonts")
    held = (b64encode((folder / n).read_bytes()) for n in part.files if (folder / n).is_file())
    return _rules(part, [f"data:font/woff2;base64,{each.decode()}" for each in held])


def _rules(part: Part, sources: list[str]) -> str:
    """They are one family, so that a picture names only that."""
    letters = ";unicode-range:U+{:X}-{:X}".format(*part.letters) if part.letters else ""
    return "".join(
        f"@font-face{{font-family:Andika;font-weight:{weight};font-display:swap;"
        f'src:url("{source}"){letters}{part.more}}}'
        for weight, source in zip(WEIGHTS, sources, strict=False)
    )
