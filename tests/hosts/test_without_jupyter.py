"""The board, practice and the lessons are plain Python."""

import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from shutbox_edu.engine.context import Context
from shutbox_edu.lessons.lesson import LessonPlayer
from shutbox_edu.records import Store
from tests.lessons.pupil import PAGES, build, work_until

PUPIL = """
import importlib.util
import shutbox_edu as sb
from tests.harness.widgets import press
from tests.lessons.pupil import PAGES, build, work_until

assert not any(map(importlib.util.find_spec, ["ipywidgets", "anywidget", "traitlets", "voila"]))
board = sb.play()
while not board.game.over:
    press(board, "roll")
    for move in board.game.moves()[:1]:
        press(board, "move", tiles=list(move))
print(board, board.view["phase"])
practice = sb.practice()
while press(practice, "next")["phase"] != "end":
    answer = sb.Sums.from_dict(practice.dump()["sums"]).ask().solution
    if isinstance(answer, int):
        press(practice, "answer", number=answer)
    else:
        press(practice, "answer", tiles=list(answer))
print(practice, practice.view["done"])
print(*(work_until(build(page.path))["phase"] for page in PAGES.values()))
"""


def test_a_simulated_pupil_finishes_everything_with_the_standard_library_alone():
    """-S leaves every installed package off the import path."""
    root = Path(__file__).parents[2]
    run = subprocess.run(
        [sys.executable, "-S", "-c", PUPIL], cwd=root, capture_output=True, text=True
    )
    assert run.stdout.splitlines() == [
        "<Board: solitaire, 9 tiles> over",
        "<Practice> 20",
        " ".join(["Finished"] * 26),
    ], run.stderr


@pytest.mark.slow
def test_all_of_a_lessons_luck_comes_from_its_context():
    def played(steps, seed):
        context = Context(Store(None).journal("guest-a"), "guest-a", "a", random=Random(seed))
        lesson = LessonPlayer(context, "T", steps)
        work_until(lesson)
        return lesson.dump()

    for number, page in PAGES.items():
        steps = build(page.path).steps
        assert played(steps, 1) == played(steps, 1) != played(steps, 2), number
