"""Finding LaTeX in text, and setting a short line of it for a page that has no MathJax."""

import html
import re
from collections.abc import Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element

from markupsafe import Markup, escape

# As in Jupyter, except that a dollar sign before a digit closes nothing: "$5 and $6" is money.
FORMULA = (
    r"\$\$(?P<display>(?:\\.|[^\\])+?)\$\$"
    r"|\$(?P<inline>(?:\\.|[^\\$\n]|\n(?!\s*\n))+)\$(?!\d)"
    r"|\\\\\((?P<round>.+?)\\\\\)|\\\\\[(?P<square>.+?)\\\\\]"
    r"|(?P<block>\\begin\{(?P<name>[a-z]+\*?)\}.+?\\end\{(?P=name)\})"
)
_PIECE = re.compile(rf"\\\$|{FORMULA}", re.DOTALL)
_LAYOUT = {  # The attributes that are kept. Others can be links or styles.
    *("accent", "columnalign", "displaystyle", "fence", "form", "linethickness", "lspace"),
    *("mathvariant", "maxsize", "minsize", "notation", "rspace", "stretchy", "width"),
}
_SHORT = 6  # Characters that a formula counts as, where a line is cut to length.


def typeset(text: str, most: int = 1000) -> Markup:
    """A line as HTML, with its formulas as MathML. It is cut between words, never in a formula."""
    line = Markup()
    for words, latex in _pieces(text):
        if len(words) > most:
            return line + words[:most].rpartition(" ")[0] + "…"
        line += escape(words) + (_mathml(latex) if latex else "")
        most = max(0, most - len(words) - _SHORT * bool(latex))
    return line


def _pieces(text: str) -> Iterator[tuple[str, str]]:
    """Each run of words, with the formula that follows it."""
    start = 0
    for found in _PIECE.finditer(text):
        latex = next(filter(None, found.groups()), "")
        yield text[start : found.start()] + ("" if latex else "$"), latex
        start = found.end()
    yield text[start:], ""


@lru_cache(maxsize=500)
def _mathml(latex: str) -> Markup:
    from latex2mathml.converter import convert_to_element  # Few home pages need it.

    try:
        return _markup(convert_to_element(latex))
    except Exception:  # It has many ways to refuse, with no common base.
        return escape(f"${latex}$")


def _markup(element: Element) -> Markup:
    """The library's own way to write this out leaves the formula's text unescaped."""
    kept = ((name, value) for name, value in element.items() if name in _LAYOUT)
    attributes = Markup().join(Markup(' {}="{}"').format(*each) for each in kept)
    inside = escape(html.unescape(element.text or "")) + Markup().join(map(_markup, element))
    return Markup("<{0}{1}>{2}</{0}>").format(element.tag, attributes, inside)
