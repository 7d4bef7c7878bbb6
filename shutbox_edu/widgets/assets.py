"""The scripts and styles, joined up for a widget or a page. No build step is needed."""

import re
from base64 import b64encode
from functools import cache
from pathlib import Path
from urllib.parse import quote

from shutbox_edu.pictures.icons import ICONS, icon

FOLDER = Path(__file__).parent

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./([\w-]+)\.js";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|const) (\w+))", re.MULTILINE)
_SHEET = re.compile(r'^@import "\./([\w-]+)\.css";', re.MULTILINE)
_FONT = re.compile(r'url\("\.\./fonts/([\w.-]+)"\)')


def _needed(name: str, kind: str, pattern: re.Pattern[str], found: dict[str, str]) -> None:
    """Collect a file's source, after that of everything it imports."""
    if name not in found:
        source = (FOLDER / kind / f"{name}.{kind}").read_text(encoding="utf-8")
        for match in pattern.finditer(source):
            _needed(match.groups()[-1], kind, pattern, found)
        found[name] = source


@cache
def script(name: str) -> str:
    """js/NAME.js and its imports as one module, since a widget's script cannot import files."""
    sources: dict[str, str] = {}
    _needed(name, "js", _IMPORT, sources)
    *imported, (_, main) = [(n, _IMPORT.sub(r'const \1 = $["\2"];', s)) for n, s in sources.items()]
    parts = ["const $ = {};"] if imported else []
    for module, source in imported:
        names = ", ".join(match[2] for match in _EXPORT.finditer(source))
        body = _EXPORT.sub(r"\1", source)
        parts.append(f'$["{module}"] = (() => {{\n{body}return {{ {names} }};\n}})();')
    return "\n".join([*parts, main])


@cache
def styles(name: str, embed_fonts: bool = False) -> str:
    """css/NAME.css and its imports as one sheet, with a class for each icon."""
    sources: dict[str, str] = {}
    _needed(name, "css", _SHEET, sources)
    sheet = _SHEET.sub("", "".join(sources.values()))
    if embed_fonts:
        sheet = _FONT.sub(lambda match: f'url("data:font/woff2;base64,{_font(match[1])}")', sheet)
    return sheet + "".join(
        f'.sb-i-{each}{{--icon:url("data:image/svg+xml,{quote(icon(each), " =/:")}")}}\n'
        for each in ICONS
    )


def _font(name: str) -> str:
    return b64encode((FOLDER / "fonts" / name).read_bytes()).decode()
