"""What Voila is given to run: a listed notebook, cut down to what its app needs."""

from pathlib import Path
from typing import Any

from nbformat import NotebookNode, from_dict

from shutbox_edu.hosts.server.kernels.manager import PROCESS
from shutbox_edu.hosts.server.pages import markdown_cells
from shutbox_edu.lessons.notebooks import catalogue


class Contents:
    """Stands in for Voila's contents manager. No route lets a browser name a file to it."""

    def get(self, path: str) -> dict[str, Any]:
        return {"type": "notebook", "path": path, "content": app(Path(path))}

    def file_exists(self, _path: str) -> bool:
        return False


def app(path: Path) -> NotebookNode:
    cells = catalogue.without(catalogue.read(path), catalogue.NOT_IN_APPS)["cells"]
    one_screen = catalogue.is_one_screen(path)
    if one_screen:  # The dashboard. It is the whole app, so prose is left out.
        kept = [_code("\n".join([*catalogue.app_code(path), f"{PROCESS}.shown()"]))]
    else:
        kept = [
            _code(catalogue.source(cell)) if cell["cell_type"] == "code" else _prose(cell)
            for cell in cells
            if cell["cell_type"] != "raw"
        ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    metadata = {"kernelspec": kernel, "frame": {"one_screen": one_screen}}
    notebook: NotebookNode = from_dict(
        {"nbformat": 4, "nbformat_minor": 4, "metadata": metadata, "cells": kept}
    )
    return notebook


def begin_with(notebook: NotebookNode, order: str) -> None:
    """Make the notebook start by telling its kernel whose page it is."""
    line = f"{PROCESS}.begin({order!r})"
    if notebook.metadata.frame.one_screen:
        notebook.cells[0].source = f"{line}\n{notebook.cells[0].source}"
    else:
        notebook.cells.insert(0, from_dict(_code(line)))


def _code(source: str) -> catalogue.Cell:
    empty: catalogue.Cell = {"metadata": {}, "outputs": [], "execution_count": None}
    return {"cell_type": "code", "source": source, **empty}


def _prose(cell: catalogue.Cell) -> catalogue.Cell:
    pictures = cell.get("attachments", {})
    source = markdown_cells.prepared(catalogue.source(cell))
    return {"cell_type": "markdown", "source": source, "metadata": {}, "attachments": pictures}
