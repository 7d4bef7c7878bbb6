"""What Voila's template is given, and which front end a page gets."""

from collections.abc import Iterable

from nbformat import NotebookNode

from shutbox_edu.hosts.server.pages.page import templates

WIDGET = "application/vnd.jupyter.widget-view+json"


def part(name: str, *values: object) -> str:
    """A filter for Voila's template: a macro of app.html."""
    names = {"WIDGET": WIDGET, "displays": displays, "lone_screen": lone_screen}
    return str(getattr(templates.get_template("app.html", globals=names).module, name)(*values))


def displays(cells: Iterable[NotebookNode]) -> list[NotebookNode]:
    """The outputs that only a front end can draw."""
    outputs = (output for cell in cells for output in cell.get("outputs", ()))
    return [output for output in outputs if "data" in output]


def lone_screen(frame: NotebookNode, cells: Iterable[NotebookNode]) -> NotebookNode | None:
    """The output of one of our screens, if that is all there is to draw. Then the page is lean."""
    found = displays(cells)
    alone = frame.one_screen and len(found) == 1 and "shutbox" in found[0].metadata
    return found[0] if alone else None
