"""Build SVG and HTML as strings, so that whatever a user typed stays text."""

import html
import re

from shutbox_edu.language import language_drawn, translated
from shutbox_edu.language.direction import isolated

GREEN, WOOD, GOLD = "#1f6b45", "#b9793f", "#f2b632"
RED, BLUE, INK = "#b3372f", "#235f9e", "#2e2116"

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Markup(str):
    """One of our own pictures, where text is expected."""


def escaped(value: object) -> str:
    """The value as text, in the language being drawn, that is safe in an element or attribute."""
    if isinstance(value, Markup):
        return value
    return html.escape(_NOT_XML.sub("\ufffd", translated(value)))


def tag(name: str, /, *markup: str, **attributes: object) -> str:
    """An element. Attributes are escaped, and `font_size` is `font-size`; markup goes in as is."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_attribute(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{''.join(markup)}</{name}>"


def text(words: object, x: float, y: float, anchor: str = "middle", **attributes: object) -> str:
    if language_drawn().direction == "rtl" and any(map(str.isalpha, translated(words))):
        words = isolated(translated(words))  # A picture runs left to right, but its words do not.
    return tag("text", escaped(words), x=x, y=y, text_anchor=anchor, **attributes)


def picture(width: float, height: float, label: str, /, *markup: str, **attributes: object) -> str:
    """A whole picture. It shrinks to fit, and its text takes the colour of the page's text."""
    defaults = {
        "xmlns": "http://www.w3.org/2000/svg",
        "viewBox": f"0 0 {_attribute(width)} {_attribute(height)}",
        "role": "img",
        "aria_label": label,
        "fill": "currentColor",
        "font_family": "Andika, system-ui, sans-serif",
        "style": f"display:block;width:100%;max-width:{_attribute(width / 10)}em;height:auto",
    }
    return tag("svg", *markup, **defaults | attributes)


def _attribute(value: object) -> str:
    """Most are numbers, which need no escaping."""
    if isinstance(value, float):
        return f"{round(value, 2):g}"
    return str(value) if isinstance(value, int) else escaped(value)
