"""The notebooks that pupils may open in their browsers, and the Python that each asks of them."""

import ast
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from shutbox_edu.lessons.notebooks import catalogue, copies, syntax
from shutbox_edu.lessons.notebooks.catalogue import Notebook, Page, is_quiz

FROM_TEACHER = "from-your-teacher/"
IN_PYTHON = "python/"  # Before an address, it names the notebook in place of the app.
KERNEL = {"name": "python", "display_name": "Python", "language": "python"}


class Task(NamedTuple):
    """A call of `check`, or of `enter` for a robot that is written or for one that plans."""

    kind: Literal["check", "written", "planner"]
    name: str


@dataclass(frozen=True)
class Offered:
    page: Page
    path: str  # Among a pupil's files.

    def copy(self) -> Notebook:
        """It says which page it is of, so that it still counts in a duplicate."""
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
    if own_folder is None:
        return {each.page.address: each for each in _kits()}

    def offer(page: Page) -> Offered:
        return Offered(page, FROM_TEACHER + page.path.relative_to(own_folder).as_posix())

    lessons = [offer(page) for page in catalogue.own_lessons(own_folder) if page.readable]
    # Not a copy in which the teacher has only done our exercises, since it has the answers.
    ours = {task for each in _kits() for task in each.tasks}
    others = map(offer, catalogue.not_apps(own_folder, {each.page.path for each in lessons}))
    exercises = [each for each in others if set(each.tasks) - ours]
    own = [each for each in (*lessons, *exercises) if not is_quiz(each.page)]
    return {each.page.address: each for each in (*_kits(), *own)}


@cache
def _kits() -> list[Offered]:
    pages = [*catalogue.for_pupils().values(), catalogue.SOLVER]
    return [
        Offered(page, page.path.relative_to(catalogue.KIT).as_posix())
        for page in pages
        if not is_quiz(page)
    ]


def _task(node: ast.AST) -> Task | None:
    match node:
        case ast.Call(ast.Name("check") | ast.Attribute(attr="check")):
            given = _arguments(node, "function", "cases")
            name = getattr(given.get("cases"), "value", None)
            name = name if isinstance(name, str) else getattr(given.get("function"), "id", None)
            return Task("check", name) if name and "cases" in given else None
        case ast.Call(ast.Name("enter") | ast.Attribute(attr="enter")):
            if "robot" in (given := _arguments(node, "robot")):
                plans = getattr(given.get("rolls_ahead"), "value", False)
                return Task("planner", "planner") if plans else Task("written", "written")
    return None


def _arguments(call: ast.Call, *first: str) -> dict[str | None, ast.expr]:
    return {**dict(zip(first, call.args, strict=False)), **{k.arg: k.value for k in call.keywords}}
