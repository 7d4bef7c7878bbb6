"""What a notebook stores in place of the screen."""

from shutbox_edu.language import phrase
from shutbox_edu.pictures import stills
from shutbox_edu.pictures.pieces import Piece, rows
from shutbox_edu.sums.facts import LEVELS

# Each sitting has its own questions, so a still has just one of their kind.
EXAMPLES: dict[int | None, list[Piece]] = {
    None: [8, "+", 5, "=", "?"],
    0: [(4,), "=", "?"],
    1: [(2,), "+", (1,), "=", "?"],
    2: [(4,), "+", (3,), "=", "?"],
    3: [6, "+", "?", "=", 10],
    4: [8, "+", 5, "=", "?"],
    5: [9, "+", 7, "=", "?"],
    6: [(6,), "−", (2,), "=", "?"],
    7: [10, "+", (4,), "=", "?"],
    8: [(6,), "+", (6,), "=", "?"],
    9: [13, "−", 5, "=", "?"],
    10: [12, "+", "?", "=", 20],
    11: [30, "+", 40, "=", "?"],
    12: [38, "+", (5,), "=", "?"],
    13: [35, "+", "?", "=", "100"],
}


def still(level: int | None) -> str:
    heading = phrase("Sums practice")
    if level is not None:
        heading = phrase("Sums practice: {level}", level=LEVELS[level].name)
    parts = [rows([EXAMPLES[level]]), stills.keys([*range(1, 10), 0])]
    return stills.card(heading, phrase("A sum, and a number pad"), parts)
