"""The kinds of step. Each name here is public, and is part of the key that work is saved under."""

from shutbox_edu.lessons.steps.building import League, Robot
from shutbox_edu.lessons.steps.challenges import Challenge
from shutbox_edu.lessons.steps.counters import HiddenTile, MakeTen
from shutbox_edu.lessons.steps.experiments import LongRun, MysteryDie
from shutbox_edu.lessons.steps.grids import Grid, Shade
from shutbox_edu.lessons.steps.number_sentences import NumberLine, PartWhole
from shutbox_edu.lessons.steps.pooling import Pool
from shutbox_edu.lessons.steps.predictions import Predict
from shutbox_edu.lessons.steps.questions import Question
from shutbox_edu.lessons.steps.robots import Contest, Duels, Replay
from shutbox_edu.lessons.steps.rolling import DrawChart, Race, Rolls
from shutbox_edu.lessons.steps.short_game import Board
from shutbox_edu.lessons.steps.shutting import RollAndShut
from shutbox_edu.lessons.steps.sorting import Sort
from shutbox_edu.lessons.steps.talk import Talk
from shutbox_edu.lessons.steps.targets import Targets
from shutbox_edu.lessons.steps.trees import Tree, TreeDiagram
from shutbox_edu.lessons.steps.trials import Bag, Trials
from shutbox_edu.lessons.steps.walls import Wall
from shutbox_edu.lessons.steps.writing import Explain

__all__ = [
    "Bag",
    "Board",
    "Challenge",
    "Contest",
    "DrawChart",
    "Duels",
    "Explain",
    "Grid",
    "HiddenTile",
    "League",
    "LongRun",
    "MakeTen",
    "MysteryDie",
    "NumberLine",
    "PartWhole",
    "Pool",
    "Predict",
    "Question",
    "Race",
    "Replay",
    "Robot",
    "RollAndShut",
    "Rolls",
    "Shade",
    "Sort",
    "Talk",
    "Targets",
    "Tree",
    "TreeDiagram",
    "Trials",
    "Wall",
]
