"""The worksheet for the level before adding. A grown-up reads out its headings."""

from random import Random

from markupsafe import Markup

from shutbox_edu.classroom.printing.documents import rendered
from shutbox_edu.language import Language
from shutbox_edu.pictures import frames
from shutbox_edu.sums.counting import counting_question
from shutbox_edu.sums.facts import COUNTING, COUNTING_KINDS
from shutbox_edu.sums.questions import shuffled

IN_A_PART = 3


def counting_sheet(title: str, number: int, language: Language) -> Markup:
    """The sheet and its key. The same number gives the same sheet."""
    random = Random(f"level 0, sheet {number}")
    asked = [counting_question(fact, random) for fact in shuffled(COUNTING, random)]
    parts = {
        kind: [each for each in asked if each.kind == kind][:IN_A_PART] for kind in COUNTING_KINDS
    }
    pictures = {"dots": frames.dots, "frame": frames.ten_frames}
    return rendered("counting", language, title=title, number=number, parts=parts, **pictures)
