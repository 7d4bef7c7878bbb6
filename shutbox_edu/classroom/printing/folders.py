"""Sheets as files in a folder."""

import re
from contextlib import suppress
from pathlib import Path

from shutbox_edu.classroom.printing.dice_sheets import DICE_SHEETS
from shutbox_edu.classroom.printing.documents import filled
from shutbox_edu.classroom.printing.lesson_sheets import lesson_sheet
from shutbox_edu.classroom.printing.plans import plan, sheets_for
from shutbox_edu.classroom.printing.quizzes import quiz_sheet
from shutbox_edu.classroom.printing.unit_maps import unit_map
from shutbox_edu.classroom.printing.worksheets import level_worksheet, worksheet
from shutbox_edu.language import ENGLISH, Language
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.lessons.notebooks.units import UNITS, Unit
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.sums.facts import LEVELS, PATH
from shutbox_edu.sums.questions import Question

Files = dict[str, str]  # Documents, by file name.

# Every sheet carries this, which tells it from a file of the same name that is not ours.
_OURS = b'<meta name="generator" content="shutbox print">'


def lesson_files(page: catalogue.Page, language: Language = ENGLISH) -> Files:
    """Its plan, and its pupils' sheet if it has one."""
    files = {f"plan-{_stem(page)}.html": plan(page)}
    with suppress(ShutboxError):
        files[f"sheet-{_stem(page)}.html"] = lesson_sheet(page, language)
    return files


def quiz_file(page: catalogue.Page, language: Language = ENGLISH) -> Files:
    return {f"{_stem(page).replace('quizzes-', 'quiz-')}.html": quiz_sheet(page, language)}


def map_file(unit: Unit) -> Files:
    return {f"map-{unit.folder}.html": unit_map(unit)}


def sums_file(sums: list[Question], title: str, number: int, language: Language = ENGLISH) -> Files:
    return {_numbered("worksheet", number): worksheet(sums, title, number, language=language)}


def level_file(level: int, title: str = "", number: int = 1, language: Language = ENGLISH) -> Files:
    sheet = level_worksheet(level, title, number, language=language)
    return {_numbered(f"worksheet-level-{level}", number): sheet}


def everything(language: Language = ENGLISH) -> Files:
    """An index, then every plan and sheet that it lists."""
    units = [
        (unit, [(page, _stem(page), sheets_for(page)) for page in catalogue.lessons(unit)])
        for unit in UNITS.values()
    ]
    levels = [LEVELS[level] for level in PATH]
    files = {"index.html": filled("index", "Sheets to print", units=units, levels=levels)}
    for unit in UNITS.values():
        files |= map_file(unit)
    for page in catalogue.lessons():
        files |= lesson_files(page, language)
    for page in catalogue.quizzes():
        files |= quiz_file(page, language)
    for level in PATH:
        files |= level_file(level, language=language)
    return files | {f"{name}.html": sheet(language) for name, sheet in DICE_SHEETS.items()}


def write(files: Files, folder: Path) -> None:
    """Replace earlier sheets, but nothing else."""
    try:
        for path in (folder / name for name in files):
            if path.exists() and _OURS not in path.read_bytes():
                raise ShutboxError(
                    f"{path} is not one of these sheets, so it was kept. Choose another folder."
                )
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            partial = folder / f".{name}.partial"
            partial.write_text(content, encoding="utf-8", errors="replace")
            partial.replace(folder / name)
    except OSError as fault:
        raise ShutboxError(
            f"The sheets cannot be written to {folder}: {fault.strerror}. Choose another folder."
        ) from None


def _numbered(stem: str, number: int) -> str:
    """A fresh sheet has a file of its own, so that the last one's key is not lost."""
    return f"{stem}.html" if number == 1 else f"{stem}-sheet-{number}.html"


def _stem(page: catalogue.Page) -> str:
    return re.sub(r"\W+", "-", page.address.removeprefix("lessons/")).strip("-")
