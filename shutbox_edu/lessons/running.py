"""Running a notebook's code as plain Python, for the screen that it makes."""

from shutbox_edu.lessons import reading


def run(cells: list[str], address: str) -> None:
    names = {"__name__": "__main__", "print": _nothing, "display": _nothing, "input": _no_input}
    for cell in cells:
        exec(compile(reading.parsed(cell) or cell, address, "exec"), names)


def _nothing(*_values: object, **_options: object) -> None:
    pass


def _no_input(_prompt: object = "") -> str:
    raise EOFError
