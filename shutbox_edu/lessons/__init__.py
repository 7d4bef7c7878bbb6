"""The pieces that lesson notebooks combine. The names in `__all__` are a promise."""

from shutbox_edu.lessons import draw
from shutbox_edu.lessons.counters import HiddenTile, MakeTen
from shutbox_edu.lessons.lesson import Lesson
from shutbox_edu.lessons.pooling import Pool
from shutbox_edu.lessons.questions import Predict, Question, Talk
from shutbox_edu.lessons.walls import Board, Targets, Wall

__all__ = [
    "Board",
    "HiddenTile",
    "Lesson",
    "MakeTen",
    "Pool",
    "Predict",
    "Question",
    "Talk",
    "Targets",
    "Wall",
    "draw",
]
