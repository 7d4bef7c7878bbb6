"""The notebooks that pupils may open in their browsers, and the Python that each asks of them."""

import ast
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from shutbox_edu.lessons.notebooks import catalogue, copies, syntax
from shutbox_edu.lessons.notebooks.catalogue import Notebook, Page

FROM_TEACHER = "from-your-teacher/"
IN_PYTHON = "python/"  # Before an address, it names the notebook in place of the app.
KERNEL = {"name": "python", "display_name": "Python", "language": "python"}


class Task(NamedTuple):
    """A call of `check` or `enter`. A league's name is that of its kind."""

    kind: Literal["check", "robot", "planner"]
    name: str


@dataclass(frozen=True)
class Offered:
    page: Page
    path: str  # Among a pupil's files.

    def copy(self) -> Notebook:
        """It says which page it is of, so that it still counts if it is renamed."""
        metadata = {"kernelspec": KERNEL, "shutbox": {"address": self.page.address}}
        return copies.for_pupil(catalogue.read(self.page.path)) | {"metadata": metadata}

    @property
    def code(self) -> list[str]:
        cells = catalogue.without(catalogue.read(self.page.path), {catalogue.TEACHER})["cells"]
        return [catalogue.source(cell) for cell in cells if cell["cell_type"] == "code"]

    @property
    def has_lesson(self) -> bool:
        return syntax.calls(catalogue.app_code(self.page.path), "Lesson")

    @cached_property
    def tasks(self) -> list[Task]:
        trees = filter(None, map(syntax.parsed, self.code))
        return list(dict.fromkeys(filter(None, (_task(n) for t in trees for n in ast.walk(t)))))


def offered(own_folder: Path | None) -> dict[str, Offered]:
    """By address. Never a quiz, whose code holds its answers."""
    own = [
        Offered(page, FROM_TEACHER + page.path.relative_to(own_folder or "").as_posix())
        for page in catalogue.own_lessons(own_folder)
        if page.readable and not _is_quiz(page)
    ]
    return {each.page.address: each for each in (*_kits(), *own)}


@cache
def _kits() -> list[Offered]:
    pages = [*catalogue.for_pupils().values(), catalogue.SOLVER]
    return [
        Offered(page, page.path.relative_to(catalogue.KIT).as_posix())
        for page in pages
        if not _is_quiz(page)
    ]


def _is_quiz(page: Page) -> bool:
    return syntax.calls(catalogue.app_code(page.path), "Quiz")


def _task(node: ast.AST) -> Task | None:
    match node:
        case ast.Call(ast.Name("check") | ast.Attribute(attr="check"), [function, cases, *_]):
            name = getattr(cases, "value", None)
            name = name if isinstance(name, str) else getattr(function, "id", None)
            return Task("check", name) if name else None
        case ast.Call(ast.Name("enter") | ast.Attribute(attr="enter"), [_], keywords):
            return Task("planner", "planner") if keywords else Task("robot", "robot")
    return None
