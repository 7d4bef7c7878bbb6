"""Which cells of a notebook a page gets, and whether they make one screen."""

import ast

from shutbox_edu.lessons.notebooks import catalogue, syntax
from shutbox_edu.lessons.notebooks.catalogue import Cell

# The kit's apps, and the call in each.
APPS = {
    "play": "play",
    "together": "play",
    "practice": "practice",
    "puzzle": "practice",
    "teacher": "dashboard",
}


def for_pupils(cells: list[Cell]) -> list[Cell]:
    kept = catalogue.without({"cells": cells}, catalogue.NOT_IN_APPS)["cells"]
    return [cell for cell in kept if cell["cell_type"] != "raw" and catalogue.source(cell).strip()]


def is_one_screen(name: str, cells: list[Cell]) -> bool:
    """A lesson or one of the kit's apps. Under another name, an app with no prose of its own."""
    code, prose = _sources(cells, "code"), _sources(cells, "markdown")
    apps = [app for app, call in APPS.items() if syntax.calls(code, call)]
    if syntax.has_steps(code) or name in apps:
        return True
    for app in apps:
        ours = catalogue.read(catalogue.KIT / f"{app}.ipynb")["cells"]
        copied = {*code, *prose} <= set(map(catalogue.source, ours))
        if copied or (len(cells) == 1 and _last_call(code[0]) == APPS[app]):
            return True
    return False


def _sources(cells: list[Cell], kind: str) -> list[str]:
    return [catalogue.source(cell) for cell in cells if cell["cell_type"] == kind]


def _last_call(source: str) -> str:
    """The name of the function whose result a cell shows, if there is one."""
    match syntax.parsed(source):
        case ast.Module([*_, ast.Expr(ast.Call(ast.Name(name) | ast.Attribute(attr=name)))]):
            return name
    return ""
