"""A unit on one page: its weeks, lessons, practice and curriculum codes."""

import re
from dataclasses import dataclass

from markupsafe import Markup

from shutbox_edu.classroom.printing.documents import filled
from shutbox_edu.classroom.teachers_notes import notes
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.lessons.notebooks.units import Unit, Week
from shutbox_edu.sums.facts import LEVELS


@dataclass
class Row:
    page: catalogue.Page
    practice: str
    codes: list[str]  # Each country's.


def unit_map(unit: Unit) -> str:
    pages = {page.address: page for page in catalogue.lessons(unit)}

    def row(week: Week) -> Row:
        page, then = pages[f"lessons/{week.lesson}"], week.practice
        said = " ".join(note.body for note in notes(page) if note.kind == "curriculum")
        codes = re.split(r"\s*England:\s*", Markup(said).striptags().removeprefix("Common Core"))
        practice = then if isinstance(then, str) else LEVELS[then].name
        return Row(page, practice, [each.strip(" .") for each in codes])

    stages = {stage: list(map(row, weeks)) for stage, weeks in unit.stages.items()}
    return filled("unit-map", unit.title, unit=unit, stages=stages, quizzes=catalogue.quizzes(unit))
