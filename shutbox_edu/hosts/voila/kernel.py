"""What the template has a page's kernel run, before and after the notebook's own cells.

A Voila template cannot import anything, so it asks the kernel, which answers with a display of the
type TOLD. That way the template holds no script or style, and cannot fall behind the package.
"""

import json
import os
import re
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from shutbox_edu.engine import assets, fonts
from shutbox_edu.hosts import seat
from shutbox_edu.hosts.accept_language import language_for
from shutbox_edu.hosts.open_screens import main_screen
from shutbox_edu.hosts.server import fault_notices
from shutbox_edu.hosts.server.pages import markdown_cells
from shutbox_edu.hosts.voila import page_cells
from shutbox_edu.hosts.voila_visitor import Visit
from shutbox_edu.language import NotebookWords, drawing_in, phrase, translated_throughout
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.rules.errors import ShutboxError

TOLD = "application/vnd.shutbox.page+json"
# settings/voila.json has Voila pass the header on.
LANGUAGE = language_for(os.environ.get("HTTP_ACCEPT_LANGUAGE", ""))
# The template has these in English too, for before there is a kernel to ask.
LOADING = phrase("Getting the box out…")
STUCK = phrase("This page has not started. Load it again, or ask a grown-up.")


def begin(name: str, cells_json: str) -> None:
    """Given every cell of the notebook, say which to run, and what the page needs round them."""
    shell: Any = get_ipython()
    shell.events.register("post_run_cell", _report)
    cells = page_cells.for_pupils(json.loads(cells_json))
    title = _title(cells) or name
    if one_screen := page_cells.is_one_screen(name, cells):
        seat.take(Visit(language=LANGUAGE.code))
        shell.ast_node_interactivity = "none"  # A step that ends a cell must not show itself.
        cells = [cell for cell in cells if cell["cell_type"] == "code"]
    frame = ["plain"] if one_screen else ["plain", "own-page"]
    _tell(
        title=NotebookWords(title),
        language=vars(LANGUAGE.for_script("own-page")),
        words={"ask": fault_notices.ASK, "loading": LOADING, "stuck": STUCK},
        one_screen=one_screen,
        cells=[_with_html(cell) if cell["cell_type"] == "markdown" else cell for cell in cells],
        styles=fonts.embedded(str(LANGUAGE.for_script("board")))
        + "".join(map(assets.styles, frame)),
        script="".join(map(assets.script, frame)),
        front_end=assets.script("lean-front-end" if one_screen else "voila-front-end"),
    )


def show() -> None:
    """Give the page its one screen."""
    if (screen := main_screen()) is None:
        raise ShutboxError(fault_notices.NO_LESSON)
    _tell(
        widget={"model_id": screen.model_id, "script": screen.script, "view": screen.view},
        screen_styles=assets.styles(screen.script),
        screen_script=assets.script(screen.script),
    )


def _tell(**fields: object) -> None:
    with drawing_in(LANGUAGE):
        display({TOLD: translated_throughout(fields)}, raw=True)


def _with_html(cell: catalogue.Cell) -> catalogue.Cell:
    """Voila's own Markdown filter fails on any picture when JupyterLab is the server."""
    from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath  # Slow.

    renderer = IPythonRenderer(escape=False, attachments=cell.get("attachments", {}))
    source = catalogue.source(cell)
    html = MarkdownWithMath(renderer=renderer).render(markdown_cells.prepared(source))
    return cell | {
        "html": markdown_cells.finished(html),
        "formulas": markdown_cells.has_formulas(source),
    }


def _title(cells: list[catalogue.Cell]) -> str:
    text = "\n".join(catalogue.source(cell) for cell in cells if cell["cell_type"] == "markdown")
    found = re.search(r"^# +(.+)", text, re.MULTILINE)
    return found[1].strip() if found else ""


def _report(result: Any) -> None:
    """Voila hides every error from a template, so those that are fit to show are told apart."""
    if fault := result.error_before_exec or result.error_in_exec:
        _tell(fault=fault_notices.for_error(type(fault).__name__, str(fault)))
