"""The sheets that pupils fill in with real dice."""

from shutbox_edu.classroom.printing.documents import filled


def boards() -> str:
    """Paper boxes of 6, 9 and 12 tiles, a page each."""
    return filled("boards", "Paper boards")


def tally() -> str:
    """A tally of totals, and a bar chart to draw from it."""
    return filled("tally", "Tally sheet")


def grid() -> str:
    """The 6 by 6 grid of two dice, with small ones to shade."""
    return filled("grid", "Grid sheet")


BLANKS = {"boards": boards, "tally": tally, "grid": grid}
