"""Answering practice and the daily puzzle with no browser."""

import time
from random import Random

from shutbox_edu.engine.journal import Change
from shutbox_edu.records.people import new_id
from shutbox_edu.sums import puzzles, tuning
from shutbox_edu.sums.facts import LEVELS, answer_to, sums_of
from shutbox_edu.sums.memory import Attempt
from shutbox_edu.sums.posing import pose as posed
from tests.harness.widgets import press

DAY = 86_400
# Each later level's kinds of question, with whether tiles answer it.
LATER_KINDS = {
    6: [("take", False), ("take", True)],
    7: [("add", False), ("tiles", True), ("take", False), ("take", True)],
    8: [("add", False), ("half", False)],
    9: [("take", False), ("take", True)],
    10: [("missing", False), ("tiles", True)],
    11: [("add", False), ("missing", False), ("tiles", True), ("take", False), ("take", True)],
    12: [("add", False), ("take", False)],
    13: [("missing", False), ("tiles", True)],
}


def kind_of(question):
    return question.kind, bool(question.tiles)


def asked(widget):
    return widget._scene.sums.ask()


def give(widget, answer):
    return press(widget, "answer", **{"number" if isinstance(answer, int) else "tiles": answer})


def right(question):
    return list(question.solution) if question.tiles else question.solution


def wrong(question):
    if not question.tiles:
        return abs(question.solution - 1)
    return [next(tile for tile in question.tiles if tile != question.target)]


def know(widget, facts, days=tuning.SECURE_DAYS, correct=True):
    """Answer these facts elsewhere, on each of so many days up to yesterday."""
    journal, database = widget.journal, widget.journal.db
    clock = database.clock
    for ago in range(days, 0, -1):
        database.clock = lambda ago=ago: time.time() - ago * DAY
        attempts = [Attempt(fact, correct, given=answer_to(fact) + 1 - correct) for fact in facts]
        assert journal.save(Change(new_id(), "other", journal.revision("other"), {}, {}, attempts))
    database.clock = clock
    press(widget, "next")


def solve(widget, count=1):
    for _ in range(count):
        give(widget, right(asked(widget)))
        press(widget, "next")
    return widget.view


def shown(widget):
    return {name: value for name, value in widget.view.items() if name not in ("page", "serial")}


def pose(widget, question=None, puzzle=None):
    widget._scene.sums._change(question=question, puzzle=puzzle)
    widget.refresh()
    return shown(widget)


def cell(view, row, column):
    (grid,) = (box["grid"] for box in view["boxes"] if box["grid"])
    return grid[row - 1][column - 1]


def lay_out(widget, puzzle):
    widget._scene.sums.set_puzzle(puzzle)
    widget.refresh()


def questions(level):
    random = Random(level)
    for fact in LEVELS[level].facts:
        for _ in range(min(len(sums_of(fact)), 10) * 3):
            yield posed(fact, level, random, boxes=True)
    for _ in range(20):
        yield puzzles.for_level(level, random).question(dots=False)
