"""Running a notebook's code as plain Python, for the screen that it makes."""

from contextvars import ContextVar
from dataclasses import dataclass, field

from shutbox_edu.lessons.notebooks import syntax


@dataclass
class DryRun:
    """Tells a host that a notebook is being run only to find its lesson, and is not on show."""

    address: str
    screens: list[object] = field(default_factory=list)  # Made so far.


under_way: ContextVar[DryRun | None] = ContextVar("dry_run", default=None)


def run(cells: list[str], address: str) -> None:
    names = {"__name__": "__main__", "print": _nothing, "display": _nothing, "input": _no_input}
    for cell in cells:
        exec(compile(syntax.parsed(cell) or cell, address, "exec"), names)


def _nothing(*_values: object, **_options: object) -> None:
    pass


def _no_input(_prompt: object = "") -> str:
    raise EOFError
