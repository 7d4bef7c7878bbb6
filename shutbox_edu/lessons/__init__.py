"""The pieces that lesson notebooks combine. The names in `__all__` are a promise."""

from shutbox_edu.lessons import draw
from shutbox_edu.lessons.counters import HiddenTile, MakeTen
from shutbox_edu.lessons.exercises import check
from shutbox_edu.lessons.experiments import LongRun, MysteryDie
from shutbox_edu.lessons.grids import Grid, Shade
from shutbox_edu.lessons.lesson import Lesson
from shutbox_edu.lessons.pooling import Pool
from shutbox_edu.lessons.questions import Predict, Question, Talk
from shutbox_edu.lessons.robots import Contest, Duels, Replay, Robot
from shutbox_edu.lessons.rolling import DrawChart, Race, Rolls
from shutbox_edu.lessons.trees import Tree
from shutbox_edu.lessons.walls import Board, Targets, Wall

__all__ = [
    "Board",
    "Contest",
    "DrawChart",
    "Duels",
    "Grid",
    "HiddenTile",
    "Lesson",
    "LongRun",
    "MakeTen",
    "MysteryDie",
    "Pool",
    "Predict",
    "Question",
    "Race",
    "Replay",
    "Robot",
    "Rolls",
    "Shade",
    "Talk",
    "Targets",
    "Tree",
    "Wall",
    "check",
    "draw",
]
