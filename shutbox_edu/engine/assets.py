"""The built scripts and styles, and the fonts. `npm run build` joins them from the web folders."""

from base64 import b64encode
from functools import cache
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

from shutbox_edu.pictures.icons import ICONS, icon, mask, silhouette
from shutbox_edu.pictures.toy import pips
from shutbox_edu.rules.dice import FACES

BUILT = Path(__file__).parents[1] / "generated"
FONTS = Path(__file__).parent / "web" / "fonts"


@cache
def script(name: str) -> str:
    return _read("generated", f"{name}.js").decode()


@cache
def styles(name: str, icons: tuple[str, ...] = tuple(ICONS)) -> str:
    """The sheet, with a class for each icon and each face of a die."""
    sheet = _read("generated", f"{name}.css").decode()
    masks = {f"i-{each}": icon(each) for each in icons}
    masks |= {f"face-{face}": mask(pips(face, 0, 0, 24, "black")) for face in FACES}
    if "point" in icons:
        masks["finger"] = silhouette("point")
    for each, svg in masks.items():
        sheet += f'.sb-{each}{{--icon:url("data:image/svg+xml,{quote(svg, " =/:")}")}}\n'
    return sheet


@cache
def tokens() -> str:
    """Only the scale of colours and type, for a page with styles of its own."""
    return _read("generated", "tokens.css").decode()


@cache
def font_faces(address: str = "") -> str:
    """Rules for the fonts at an address. With none, the rules hold the fonts themselves."""
    rules = ""
    for weight in (400, 700):
        name = f"andika-latin-{weight}-normal.woff2"
        font = _read("engine", "web", "fonts", name)
        held = f"data:font/woff2;base64,{b64encode(font).decode()}"
        source = f'url("{address + name if address else held}")'
        face = f"font-family:Andika;font-weight:{weight};font-display:swap;src:{source}"
        rules += f"@font-face{{{face}}}"
    return rules


def _read(*path: str) -> bytes:
    """In a browser the package is in a zip."""
    return files("shutbox_edu").joinpath(*path).read_bytes()
