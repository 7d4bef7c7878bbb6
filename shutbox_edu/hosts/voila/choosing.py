"""Which cells of a notebook a page gets, and whether they make one screen."""

import ast
from contextlib import suppress

from IPython.core.inputtransformer2 import TransformerManager

from shutbox_edu.lessons import catalogue
from shutbox_edu.lessons.catalogue import Cell

APPS = {"play": "play", "practice": "practice", "teacher": "dashboard"}  # And the call in each.


def for_pupils(cells: list[Cell]) -> list[Cell]:
    kept = catalogue.without({"cells": cells}, catalogue.NOT_IN_APPS)["cells"]
    return [cell for cell in kept if cell["cell_type"] != "raw" and catalogue.source(cell).strip()]


def is_one_screen(name: str, cells: list[Cell]) -> bool:
    """A lesson or one of the kit's apps. Under another name, an app with no prose of its own."""
    code, prose = _sources(cells, "code"), _sources(cells, "markdown")
    called = {each for source in code for each in _calls(source)}
    if "Lesson" in called or APPS.get(name) in called:
        return True
    for app in (app for app, call in APPS.items() if call in called):
        ours = catalogue.read(catalogue.KIT / f"{app}.ipynb")["cells"]
        copied = {*code, *prose} <= set(map(catalogue.source, ours))
        if copied or (not prose and _calls(code[-1], last=True) == {APPS[app]} and len(code) == 1):
            return True
    return False


def _sources(cells: list[Cell], kind: str) -> list[str]:
    return [catalogue.source(cell) for cell in cells if cell["cell_type"] == kind]


def _calls(source: str, last: bool = False) -> set[str]:
    """The names that code calls, or the one that it ends by calling. Comments call nothing."""
    with suppress(SyntaxError, ValueError, RecursionError):  # Running the cell will report it.
        tree = ast.parse(TransformerManager().transform_cell(source))
        nodes = (
            [getattr(line, "value", None) for line in tree.body[-1:]] if last else ast.walk(tree)
        )
        functions = [node.func for node in nodes if isinstance(node, ast.Call)]
        return {getattr(each, "id", None) or getattr(each, "attr", "") for each in functions}
    return set()
