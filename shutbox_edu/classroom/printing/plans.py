"""A lesson's plan, from the teacher's notes in its notebook."""

import re

from markupsafe import Markup

from shutbox_edu.classroom.lesson_loader import load_lesson
from shutbox_edu.classroom.printing.documents import filled
from shutbox_edu.classroom.teachers_notes import Note, notes
from shutbox_edu.lessons.notebooks import catalogue, syntax

OPENING, CLOSING = ("aim", "you need"), ("answers", "curriculum")
ORDER = (*OPENING, "timings", "misconceptions", "easier", "harder", "everyone in", *CLOSING)
MENTIONS = {"boards": r"\bboards?\b", "tally": r"\btall(y|ies)\b", "grid": r"\bgrids?\b"}
_ANSWER = Markup('<span class="answer"><b>{}{}</b> {}{}</span>')


def plan(page: catalogue.Page) -> str:
    """The usual notes in their usual order, then any others as the notebook has them."""
    found = sorted(_with_answers(page), key=lambda note: (*ORDER, note.kind).index(note.kind))
    rest = [note for note in found if note.kind not in (*OPENING, "timings")]
    return filled(
        "plan",
        page.title,
        address=page.address,
        opening=[note for note in found if note.kind in OPENING],
        timings=[note for note in found if note.kind == "timings"],
        rest=rest,
    )


def _with_answers(page: catalogue.Page) -> list[Note]:
    """The steps' own answers come first, so they stay right when the lesson's numbers change."""
    written = notes(page)
    if not (written and syntax.calls(catalogue.app_code(page.path), "Lesson")):
        return written
    lesson = load_lesson(page)
    lines = [
        _ANSWER.format("Exit " * (n > lesson.first_exit), n, step.answers_note, "; ".join(found))
        for n, step in enumerate(lesson.steps, 1)
        if (found := step.answers())
    ]
    if not lines:
        return written
    own = [note.body for note in written if note.kind == "answers"]
    body = Markup("").join([Markup("<p>{}</p>").format(Markup(" ").join(lines)), *own])
    return [*(note for note in written if note.kind != "answers"), Note("Answers", body)]


def sheets_for(page: catalogue.Page) -> list[str]:
    """Which of "boards", "tally" and "grid" the note headed "You need" mentions."""
    needs = " ".join(note.body for note in notes(page) if note.kind == "you need")
    return [sheet for sheet, word in MENTIONS.items() if re.search(word, needs, re.IGNORECASE)]
