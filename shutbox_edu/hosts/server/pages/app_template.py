"""What Voila's template is given, and which front end a page gets."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from nbformat import NotebookNode, from_dict

from shutbox_edu.hosts.server import fault_notices
from shutbox_edu.hosts.server.fault_notices import WIDGET
from shutbox_edu.hosts.server.pages import markdown_cells
from shutbox_edu.hosts.server.pages.page import templates
from shutbox_edu.language import best_for, drawing_in

# Colours, and lines that are typed over.
_FOR_TERMINALS = re.compile(r"\x1b\[[\d;]*[A-Za-z]|^.*\r(?=.)", re.MULTILINE)


def part(name: str, frame: dict[str, Any], *values: object) -> str:
    """A macro of app.html. To Voila's template it is a filter."""
    names = {
        "WIDGET": WIDGET,
        "finished": markdown_cells.finished,
        "lone_screen": lone_screen,
        "needs_voila": needs_voila,
        "notice": fault_notices.html,
        "pieces": pieces,
    }
    macro = getattr(templates.get_template("app.html", globals=names).module, name)
    language = best_for([frame["language"]])
    with drawing_in(language):
        return str(macro(from_dict(frame | {"language": language}), *values))


def pieces(frame: NotebookNode, cells: Sequence[NotebookNode]) -> Iterator[tuple[str, Any]]:
    """What to show for the latest cell, as kinds and values. Nothing is said twice on a page."""
    said = set(map(_words, _outputs(cells[:-1])))
    for name, outputs in groupby(_outputs(cells[-1:]), lambda output: output.get("name")):
        if name == "stdout":
            yield "printed", _FOR_TERMINALS.sub("", "".join(each["text"] for each in outputs))
        for output in () if name else outputs:
            if words := _words(output):
                if words not in said:
                    yield "fault", words
                said.add(words)
            elif frame.one_screen:
                yield "screen", None
            elif WIDGET in output["data"]:
                yield "widget", output["data"][WIDGET]
            else:
                yield "display", output


def lone_screen(frame: NotebookNode, cells: Iterable[NotebookNode]) -> NotebookNode | None:
    """The output of the screen that is the whole app. Its page is lean."""
    shown = (output for output in _outputs(cells) if "shutbox" in output.get("metadata", ()))
    return next(shown, None) if frame.one_screen else None


def needs_voila(frame: NotebookNode, cells: Sequence[NotebookNode]) -> bool:
    """Whether there is anything that only Voila's front end can draw."""
    return not frame.one_screen and (
        any("data" in output and not _words(output) for output in _outputs(cells))
        or any(
            markdown_cells.has_formulas(cell.source)
            for cell in cells
            if cell.cell_type == "markdown"
        )
    )


def _outputs(cells: Iterable[NotebookNode]) -> Iterator[NotebookNode]:
    return (output for cell in cells for output in cell.get("outputs", ()))


def _words(output: NotebookNode) -> str:
    """What to say in place of an output, if it cannot be shown."""
    if output["output_type"] == "error":
        return fault_notices.for_error(output["ename"], output["evalue"])
    return fault_notices.for_display(output.get("data", {}))
