"""What a page says of something that it cannot show: the cause and the cure, never any code.

Advice to a notebook's writer is in English, like the rest of the teacher's side.
"""

import re
from html import escape
from typing import Any

from shutbox_edu.hosts.server import limits
from shutbox_edu.language import Phrase, phrase, translated

WIDGET = "application/vnd.jupyter.widget-view+json"

ASK = phrase("Ask a grown-up")
MISTAKE = phrase(
    "This page's notebook has a mistake in it. Run it in JupyterLab to find the mistake."
)
NO_INPUT = (
    "This notebook calls input(), which cannot be served: a page has nowhere to type the answer. "
    "Ask with a widget instead, such as ipywidgets.Text."
)
NO_LESSON = (
    "This notebook has Lesson(...) or Quiz(...) in its code, but never runs that line. "
    "Make it in its last cell, or take the line out."
)
TOO_SLOW = (
    f"This notebook was stopped, because it had not finished after {limits.PAGE_START} seconds. "
    "Look for a loop that never ends."
)
ENDLESS_PRESS = (
    f"This lesson was stopped, because a press had not finished after {limits.HUNG} seconds. "
    "Look for a loop that never ends, save the notebook, and open it again."
)
TOO_MUCH = (
    "This notebook was stopped, because it {}. "
    "Look for a loop that never ends, or show less at a time."
)
PRINTED_TOO_MUCH = TOO_MUCH.format(f"printed over {limits.PRINTED:,} characters")
SHOWED_TOO_MANY = TOO_MUCH.format(f"showed over {limits.OUTPUTS:,} outputs")
UPDATED_TOO_OFTEN = TOO_MUCH.format(f"changed its widgets over {limits.UPDATES:,} times")
SENT_TOO_MUCH = TOO_MUCH.format(f"sent this page over {limits.OUTPUT_BYTES // 1_000_000} MB")

_OWN_WORDS = ("ShutboxError", "StoreError")  # Errors that are written to be read.
_NO_LINE = ("EOFError", "EOF when reading a line")  # From input() in a button's function.
_DRAWN = re.compile(  # By the front end that Voila ships.
    r"text/(html|markdown|latex|javascript)|image/(svg\+xml|png|jpeg|gif|bmp|webp)"
    r"|application/(json|javascript|vnd\.(vega\.v5|vegalite\.v[345])\+json)"
)


def for_error(name: str, message: str) -> str:
    """Any other error's own message is kept back, since it may quote an answer."""
    if name in _OWN_WORDS:
        return Phrase(message)  # A kernel sends only the English.
    if name == "StdinNotImplementedError" or (name, message) == _NO_LINE:
        return NO_INPUT
    if name == "ModuleNotFoundError":
        found = re.match(r"No module named '([\w.]+)'", message)
        library = f"the library “{found[1]}”, which" if found else "a library that"
        return (
            f"This notebook needs {library} is not installed. "
            "Install it in the same Python as Shut the Box, then load this page again."
        )
    return MISTAKE


def for_display(data: dict[str, Any]) -> str:
    """Nothing if it can be drawn. Plain text beside another form only stands in for that form."""
    forms = [form for form in data if form != "text/plain"]
    if not forms or WIDGET in forms or any(map(_DRAWN.fullmatch, forms)):
        return ""
    return (
        f"An output of the type {forms[0]} cannot be shown here. "
        "Show it as a PNG or SVG picture instead, as matplotlib does."
    )


def for_widget(state: dict[str, Any]) -> str:
    """Nothing if it can be drawn."""
    library = str(state.get("_view_module") or state.get("_model_module") or "anywidget")
    if library == "anywidget" or library.startswith("@jupyter-widgets/"):
        return ""
    return (
        f"Widgets from “{library}” cannot be shown here. "
        "Use ipywidgets or anywidget, or show a picture instead."
    )


def html(words: str) -> str:
    """own-page.ts makes the same. The class keeps MathJax from taking the words for a formula."""
    heading, said = (escape(translated(each), quote=False) for each in (ASK, words))
    return f'<p class="sb-cannot mathjax_ignore" role="alert"><b>{heading}</b> {said}</p>'
