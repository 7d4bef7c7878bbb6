"""Which notebooks can run in a browser, and the code of each that goes there."""

import ast
import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from shutbox_edu.classroom.lesson_loader import load_lesson
from shutbox_edu.hosts.site.kit_zip import is_packed
from shutbox_edu.lessons.notebooks import catalogue, syntax
from shutbox_edu.lessons.notebooks.catalogue import Page
from shutbox_edu.rules.errors import ShutboxError

# Parts of the standard library that a browser lacks, or that would reach another host.
# Nothing that a lesson may import loads the first few, so visitors are spared their download.
NOT_SENT = {"dbm", "ftplib", "imaplib", "multiprocessing", "poplib", "smtplib", "xmlrpc"}
NOT_IN_A_BROWSER = NOT_SENT | {
    *("asyncio", "concurrent", "ctypes", "curses", "http", "socket", "socketserver", "ssl"),
    *("subprocess", "threading", "tkinter", "turtle", "urllib", "webbrowser", "winreg", "winsound"),
}
_READERS = ("open", "read_text", "read_bytes")


def code_of(page: Page) -> list[str]:
    """Its app's cells, less their comments and IPython's additions."""
    return [ast.unparse(tree) for tree in _trees(page) if tree.body]


def own_lessons(folder: Path | None) -> tuple[list[Page], list[str]]:
    """Those that the site can have, and why each of the rest is left out."""
    taken, left_out = [], []
    for page in catalogue.own_lessons(folder):
        try:
            _check(page)
            taken.append(page)
        except ShutboxError as refusal:
            left_out.append(str(refusal))
    return taken, left_out


def _trees(page: Page) -> Iterator[ast.Module]:
    for cell in catalogue.app_code(page.path):
        if (tree := syntax.parsed(cell)) is None:
            name = page.path.name
            raise ShutboxError(f"{name} has a cell that is not Python. Run it in JupyterLab.")
        yield tree


def _check(page: Page) -> None:
    name = page.path.name
    if syntax.calls(catalogue.app_code(page.path), "Quiz"):
        raise ShutboxError(f"{name} is a quiz, and the site would show anyone its answers.")
    if not syntax.calls(catalogue.app_code(page.path), "Lesson"):
        raise ShutboxError(f"{name} does not call Lesson(...). Only lessons go on the site.")
    for node in (node for tree in _trees(page) for node in ast.walk(tree)):
        for module in _imported(node):
            if not _in_a_browser(module):
                raise ShutboxError(
                    f"{name} imports {module}. The site has only the kit, and parts of Python's "
                    "own library such as random and fractions."
                )
        match node:
            case ast.Call(ast.Name(called) | ast.Attribute(attr=called)) if called in _READERS:
                raise ShutboxError(f"{name} opens a file. Put what it needs in the notebook.")
    _try_alone(page)


def _imported(node: ast.AST) -> list[str]:
    match node:
        case ast.Import(names):
            return [each.name for each in names]
        case ast.ImportFrom(module):
            return [module or "."]
    return []


def _in_a_browser(module: str) -> bool:
    package = module.partition(".")[0]
    if package == "shutbox_edu":
        return is_packed(module)
    return package in sys.stdlib_module_names and package not in NOT_IN_A_BROWSER


def _try_alone(page: Page) -> None:
    """As it will be on the site, with no file beside it."""
    cells = [{"cell_type": "code", "metadata": {}, "source": code} for code in code_of(page)]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, page.path.name)
        path.write_text(json.dumps({"cells": cells}), encoding="utf-8")
        load_lesson(Page(page.address, path))
