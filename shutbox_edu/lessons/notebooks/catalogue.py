"""The notebooks that can be served, and which of their cells each reader gets."""

import hashlib
import json
import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from shutbox_edu.language import NotebookWords
from shutbox_edu.language.languages import is_teachers_own
from shutbox_edu.lessons.notebooks import released, syntax
from shutbox_edu.lessons.notebooks.units import UNITS, Unit
from shutbox_edu.rules.errors import ShutboxError

Notebook = dict[str, Any]
Cell = dict[str, Any]

TEACHER = "teacher"  # A cell with this tag reaches no pupil's page or copy.
NOT_IN_APPS = {TEACHER, "exercise", "check"}
MOST_BYTES = 20_000_000
MOST_OWN = 200
MAKE = "make"  # The address of the one lesson that has no number, and no end.
TOGETHER = "together"
RECORD = ".shutbox-copies.json"

_PACKAGE = Path(__file__).parents[2]
# A wheel carries the notebooks inside the package. In a checkout they are beside it.
KIT = _PACKAGE / "notebooks" if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent / "notebooks"


@dataclass(frozen=True)
class Page:
    address: str  # Such as "play", "lessons/3" or "mine/doubles".
    path: Path
    # What tells a teacher's own page from another with its title.
    kit_twin: bool = False  # The kit has one.
    file: str = ""  # Its file's name, if the teacher has another.

    @property
    def readable(self) -> bool:
        return _shown(self.path) is not None

    @property
    def title(self) -> str:
        """The notebook's first heading."""
        return self._worded(self._opening()[0])

    @property
    def blurb(self) -> str:
        """The line under the heading, less any picture."""
        return self._worded(self._opening()[1])

    @property
    def ages(self) -> range:
        """Those that its first cell gives, as "Ages 5 to 6". Empty if it gives none."""
        found = re.search(r"(?m)^Ages (\d+) to (\d+)", source(read(self.path)["cells"][0]))
        return range(int(found[1]), int(found[2]) + 1) if found else range(0)

    def _worded(self, text: str) -> str:
        """Only the kit's own is translated."""
        return NotebookWords(text) if self.path.is_relative_to(KIT) else text

    def _opening(self) -> tuple[str, str]:
        try:
            cells = without(read(self.path), NOT_IN_APPS)["cells"]
        except ShutboxError:
            return self.path.stem, "This file cannot be read."
        text = "\n\n".join(source(cell) for cell in cells if cell["cell_type"] == "markdown")
        text = re.sub(r"!\[[^\]\n]*\]\([^)\n]*\)|<img\b[^<>]*>", "", text)
        text = re.sub(r"\[([^\]\n$]*)\]\((?:https?:|#)[^)\n]*\)", r"\1", text)  # A link's words.
        found = re.search(r"^# +(.+)\s*(\$\$[^$]+\$\$.*|[^#\n].*)?", text, re.MULTILINE)
        return (found[1].strip(), (found[2] or "").strip("*_ ")) if found else (self.path.stem, "")


SOLVER = Page("solver", KIT / "solver.ipynb")  # It has no app, so `for_pupils` lacks it.


def app_code(path: Path) -> list[str]:
    """The code cells that a pupil's app runs."""
    cells = without(read(path), NOT_IN_APPS)["cells"]
    return [source(cell) for cell in cells if cell["cell_type"] == "code"]


def is_quiz(page: Page) -> bool:
    if not is_teachers_own(page.address):
        return page.address.startswith("quizzes/")
    return page.readable and syntax.calls(app_code(page.path), "Quiz")


def is_one_screen(path: Path) -> bool:
    """Whether its app is one of our screens and nothing else, as a lesson's is."""
    return path.parent == KIT or _makes_a_lesson(tuple(app_code(path)))


@lru_cache(maxsize=MOST_OWN + 20)
def _makes_a_lesson(cells: tuple[str, ...]) -> bool:
    return syntax.has_steps(cells)


def source(cell: Cell) -> str:
    return "".join(cell["source"])


def tags(cell: Cell) -> set[str]:
    return {str(tag).strip().lower() for tag in cell["metadata"].get("tags", ())}


def without(notebook: Notebook, unwanted: set[str]) -> Notebook:
    return notebook | {"cells": [cell for cell in notebook["cells"] if not tags(cell) & unwanted]}


def read(path: Path) -> Notebook:
    """The notebook, read again only when the file changes. Do not change what is returned."""
    try:
        status = path.stat()
        if status.st_size > MOST_BYTES:
            raise ShutboxError(f"{path.name} is over 20 MB. Clear its outputs, then save it again.")
        return _read(path, status.st_mtime_ns, status.st_size)
    except OSError as fault:
        raise ShutboxError(f"{path.name} cannot be opened: {fault.strerror}.") from None


@lru_cache(maxsize=MOST_OWN + 20)
def _read(path: Path, _changed: int, _size: int) -> Notebook:
    try:
        notebook: Notebook = json.loads(path.read_bytes())
        for cell in notebook["cells"]:
            source(cell), tags(cell), cell["cell_type"]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise ShutboxError(
            f"{path.name} is not a notebook that Jupyter saved. Open it in JupyterLab and save it."
        ) from None
    return notebook


def lessons(*units: Unit) -> list[Page]:
    """The lessons of these units, or of both, in the order of teaching."""
    pages = []
    for unit in units or UNITS.values():
        files = {
            int(path.name[:2]): path for path in (KIT / unit.folder).glob("[0-9][0-9]-*.ipynb")
        }
        ids = [week.lesson for week in unit.weeks if week.lesson in files]
        pages += [Page(f"lessons/{each}", files[each]) for each in ids]
    return pages


def quizzes(*units: Unit) -> list[Page]:
    """Each unit's quiz for before it, and its quiz for after."""
    return [
        Page(f"quizzes/{unit.folder}-{when}", KIT / unit.folder / f"quiz-{when}.ipynb")
        for unit in units or UNITS.values()
        for when in ("before", "after")
    ]


def course(unit: Unit) -> list[Page]:
    """A unit's lessons, between its two quizzes."""
    before, after = quizzes(unit)
    return [before, *lessons(unit), after]


def own_lessons(folder: Path | None) -> list[Page]:
    """Those of a teacher's notebooks that are worth listing, each told from any with its title."""
    if folder is None or not folder.is_dir():
        return []
    not_lessons = [_shown(path) for path in KIT.glob("*.ipynb")]

    def listed(path: Path) -> bool:
        shown = _shown(path)
        if shown is None:  # Its page says what is wrong with the file.
            return True
        if not shown or shown in not_lessons or shown == _shown(KIT / path.relative_to(folder)):
            return False
        return likeness(path) not in released.LIKENESSES and not _opens_dashboard(path)

    titles = {page: page.title.casefold() for page in own_notebooks(folder) if listed(page.path)}
    uses = Counter(titles.values())
    ours = {page.title.casefold() for page in for_pupils().values()}
    return [
        replace(
            page,
            kit_twin=title in ours,
            file=page.path.relative_to(folder).as_posix() if uses[title] > 1 else "",
        )
        for page, title in titles.items()
    ]


def own_notebooks(folder: Path | None) -> list[Page]:
    """The notebooks in a teacher's folder, or one down, less exact copies of the kit's.

    Work is saved by address, and which files are left out here decides who gets which address.
    So to keep a notebook off the lists, change `own_lessons`.
    """
    if folder is None:
        return []
    pages: dict[str, Page] = {}
    copied = copies_made(folder)
    for path in _files_in(folder):
        name = path.relative_to(folder)
        ours = _code(KIT / name)
        if _untouched(path, copied.get(name.as_posix())) or (ours and _code(path) == ours):
            continue
        address = _address(name)
        while address in pages:
            address += "-2"
        pages[address] = Page(address, path)
    return list(pages.values())


def not_apps(folder: Path, apps: set[Path]) -> list[Page]:
    """The rest of a teacher's notebooks. No app's address has two hyphens together."""
    rest = [path for path in _files_in(folder) if path not in apps and _shown(path) is not None]
    return [Page(f"{_address(path.relative_to(folder))}--python", path) for path in rest]


def for_pupils(folder: Path | None = None) -> dict[str, Page]:
    """Every page that a pupil may open, by address."""
    apps = [Page(name, KIT / f"{name}.ipynb") for name in ("play", TOGETHER, "practice", "puzzle")]
    make = Page(MAKE, KIT / "make.ipynb")
    taught = [page for unit in UNITS.values() for page in course(unit)]
    return {page.address: page for page in (*apps, *taught, make, *own_notebooks(folder))}


def copies_made(folder: Path) -> dict[str, object]:
    """The digest of each notebook as `shutbox lab` wrote it, by its name in the folder."""
    try:
        return dict(json.loads((folder / RECORD).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def likeness(path: Path) -> str:
    """The same for notebooks whose apps are the same."""
    return digest(json.dumps(_shown(path)).encode())[:16]


def _untouched(path: Path, copied: object) -> bool:
    """Still as it was copied, though the kit may have moved on since."""
    try:
        return copied is not None and digest(path.read_bytes()) == copied
    except OSError:
        return False


def _address(name: Path) -> str:
    slug = re.sub(r"\W+", "-", str(name.with_suffix("")).lower()).strip("-")
    return f"mine/{slug or '_'}"


def _files_in(folder: Path) -> list[Path]:
    paths = sorted(folder.glob("*.ipynb")) + sorted(folder.glob("*/*.ipynb"))
    return [path for path in paths if _visible(path, folder)][:MOST_OWN]


def _visible(path: Path, folder: Path) -> bool:
    return not any(part.startswith(".") for part in path.relative_to(folder).parts)


def _code(path: Path) -> list[str]:
    try:
        return [source(cell) for cell in without(read(path), NOT_IN_APPS)["cells"]]
    except ShutboxError:
        return []


def _shown(path: Path) -> list[str] | None:
    """The cells that do something in a pupil's app. None if the file cannot be read."""
    try:
        cells = without(read(path), NOT_IN_APPS)["cells"]
    except ShutboxError:
        return None
    does_something = {"markdown": r"\S", "code": r"(?m)^[ \t]*[^#\s]"}
    return [
        source(cell).strip()
        for cell in cells
        if (sign := does_something.get(str(cell["cell_type"]))) and re.search(sign, source(cell))
    ]


def _opens_dashboard(path: Path) -> bool:
    """A lesson may keep the dashboard in a teacher's cell, which its app leaves out."""
    code = app_code(path)
    if not any(map(str.strip, code)):
        code = [source(cell) for cell in read(path)["cells"] if cell["cell_type"] == "code"]
    return syntax.calls(code, "dashboard")
