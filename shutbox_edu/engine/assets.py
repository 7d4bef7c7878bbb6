"""The built scripts and styles, and the fonts. `npm run build` joins them from the web folders."""

import re
from base64 import b64encode
from functools import cache
from pathlib import Path
from urllib.parse import quote

from shutbox_edu.pictures.icons import ICONS, icon

BUILT = Path(__file__).parents[1] / "generated"
FONTS = Path(__file__).parent / "web" / "fonts"


@cache
def script(name: str) -> str:
    return (BUILT / f"{name}.js").read_text(encoding="utf-8")


@cache
def styles(name: str, embed_fonts: bool = False) -> str:
    """The sheet, with a class for each icon."""
    sheet = (BUILT / f"{name}.css").read_text(encoding="utf-8")
    if embed_fonts:
        sheet = re.sub(r"fonts/([\w-]+\.woff2)", lambda found: font_url(found[1]), sheet)
    return sheet + "".join(f".sb-i-{each}{{--icon:{_svg_url(icon(each))}}}\n" for each in ICONS)


@cache
def font_url(name: str) -> str:
    return f"data:font/woff2;base64,{b64encode((FONTS / name).read_bytes()).decode()}"


def _svg_url(svg: str) -> str:
    return f'url("data:image/svg+xml,{quote(svg, " =/:")}")'
