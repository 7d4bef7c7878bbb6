"""The sheets that pupils fill in with real dice."""

from shutbox_edu.classroom.printing.documents import filled
from shutbox_edu.language import ENGLISH, Language, phrase


def boards(language: Language = ENGLISH) -> str:
    """Paper boxes of 6, 9 and 12 tiles, a page each."""
    return filled("boards", phrase("Paper boards"), language)


def tally(language: Language = ENGLISH) -> str:
    """A tally of totals, and a bar chart to draw from it."""
    return filled("tally", phrase("Tally sheet"), language)


def grid(language: Language = ENGLISH) -> str:
    """The 6 by 6 grid of two dice, with small ones to shade."""
    return filled("grid", phrase("Grid sheet"), language)


DICE_SHEETS = {"boards": boards, "tally": tally, "grid": grid}
