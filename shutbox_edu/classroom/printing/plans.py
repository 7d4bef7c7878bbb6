"""A lesson's plan, from the teacher's notes in its notebook."""

import re

from shutbox_edu.classroom.printing.documents import filled
from shutbox_edu.classroom.teachers_notes import notes
from shutbox_edu.lessons.notebooks import catalogue

OPENING = ("aim", "you need")
ORDER = (*OPENING, "timings", "misconceptions", "easier", "harder", "answers", "curriculum")
MENTIONS = {"boards": r"\bboards?\b", "tally": r"\btall(y|ies)\b", "grid": r"\bgrids?\b"}


def plan(page: catalogue.Page) -> str:
    """The usual notes in their usual order, then any others as the notebook has them."""
    found = sorted(notes(page), key=lambda note: (*ORDER, note.kind).index(note.kind))
    rest = [note for note in found if note.kind not in (*OPENING, "timings")]
    return filled(
        "plan",
        page.title,
        address=page.address,
        opening=[note for note in found if note.kind in OPENING],
        timings=[note for note in found if note.kind == "timings"],
        rest=rest,
    )


def sheets_for(page: catalogue.Page) -> list[str]:
    """Which of "boards", "tally" and "grid" the note headed "You need" mentions."""
    needs = " ".join(note.body for note in notes(page) if note.kind == "you need")
    return [sheet for sheet, word in MENTIONS.items() if re.search(word, needs, re.IGNORECASE)]
