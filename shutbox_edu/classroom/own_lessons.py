"""Adding a notebook to the teacher's folder, and taking one out. None is ever destroyed."""

from pathlib import Path
from tempfile import TemporaryDirectory

from shutbox_edu.classroom.lesson_loader import load_lesson, load_quiz
from shutbox_edu.engine.files import file_name
from shutbox_edu.lessons.notebooks import catalogue, syntax
from shutbox_edu.records.people import new_id
from shutbox_edu.rules.errors import ShutboxError

LARGEST = 5 * 2**20  # Bytes. More would not fit in a dashboard's message.
PUT_AWAY = ".earlier"  # The folder for those that were replaced or removed.


def add(folder: Path, name: str, content: bytes) -> str:
    """One with the same address is replaced, so its pupils keep their work. Says what it did."""
    if not name.lower().endswith(".ipynb"):
        raise ShutboxError(f"{name} is not a notebook. Choose a file that ends in .ipynb.")
    name = file_name(name[: -len(".ipynb")], ending="") or "lesson"
    address, path = _checked(f"{name}.ipynb", content), folder / f"{name}.ipynb"
    there = catalogue.own_notebooks(folder)
    path = next((each.path for each in there if each.address == address), path)
    if not path.exists() and len(there) >= catalogue.MOST_OWN:
        raise ShutboxError(f"There is room for {catalogue.MOST_OWN} notebooks. Remove one first.")
    page = catalogue.Page(address, path)
    earlier = page.title if path.exists() else None
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (partial := path.with_suffix(".partial")).write_bytes(content)
        if path.exists():
            _put_away(folder, path)
        partial.replace(path)
    except OSError as fault:
        raise ShutboxError(f"{path} cannot be saved: {fault.strerror}.") from None
    if earlier is None:
        return f"“{page.title}” is now under Lessons, Send to… and on the pupils’ home page."
    return (
        f"“{page.title}” has replaced “{earlier}”, whose file had the same name. "
        f"That file is kept in {folder / PUT_AWAY}."
    )


def remove(folder: Path, address: str) -> None:
    try:
        for page in catalogue.own_lessons(folder):
            if page.address == address:
                _put_away(folder, page.path)
    except OSError as fault:
        raise ShutboxError(f"That lesson cannot be removed: {fault.strerror}.") from None


def _checked(name: str, content: bytes) -> str:
    """Run it somewhere else first, so that a broken one replaces nothing. Gives its address."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as elsewhere:
        (path := Path(elsewhere, name)).write_bytes(content)
        cells = catalogue.app_code(path)
        for page in catalogue.own_lessons(path.parent):
            if syntax.calls(cells, "Lesson"):
                load_lesson(page)
            elif syntax.calls(cells, "Quiz"):
                load_quiz(page)
            return page.address
    raise ShutboxError(f"{name} has nothing new for a pupil to see, so it was not added.")


def _put_away(folder: Path, path: Path) -> None:
    (folder / PUT_AWAY).mkdir(exist_ok=True)
    path.replace(folder / PUT_AWAY / f"{path.stem}-{new_id()[:6]}.ipynb")
