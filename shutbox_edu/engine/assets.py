"""The built scripts and styles. `npm run build` joins them from the web folders."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

from shutbox_edu.pictures.icons import ICONS, icon, mask, silhouette
from shutbox_edu.pictures.toy import pips
from shutbox_edu.rules.dice import FACES

BUILT = Path(__file__).parents[1] / "generated"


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


def _read(*path: str) -> bytes:
    """In a browser the package is in a zip."""
    return files("shutbox_edu").joinpath(*path).read_bytes()
