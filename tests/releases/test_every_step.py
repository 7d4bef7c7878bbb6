"""Lessons 5 to 10 have gained steps. That disturbs nobody who had begun, wherever they were.

every-step.json.gz is what commit b7511e4 had saved, and showed, as a simulated pupil reached and
finished each step, went back, finished the lesson and looked back.
"""

import gzip
import json
from pathlib import Path

import pytest

from shutbox_edu.engine.journal import Change, Mark
from shutbox_edu.lessons import Explain, League
from tests.harness.widgets import press
from tests.lessons.pupil import PAGES, build, finish_step

FROZEN = Path(__file__).with_name("version-1") / "every-step.json.gz"
STOPS = json.loads(gzip.decompress(FROZEN.read_bytes()))


@pytest.mark.slow
@pytest.mark.parametrize("number", range(5, 11))
def test_the_place_the_marks_and_finished_all_stand(number, store, sit):
    page = PAGES[number]
    for count, was in enumerate(STOPS[page.address]):
        learner = f"guest-{count}"
        journal, marks = store.journal(learner), [Mark(*each) for each in was["marks"].items()]
        journal.save(Change("old", page.address, 0, {}, was["state"], marks))
        sit(page=page.address, learner=learner)
        lesson = build(page.path)
        released = [step for step in lesson.steps if not isinstance(step, Explain | League)]
        assert lesson.step is [*released, None][was["state"]["at"]], was["words"]
        assert lesson.view["done"] == was["done"]

        progress = was["marks"].pop("progress")
        press(lesson, "back")  # Any press works out every mark again.
        now = journal.mark(page.address, "progress")
        assert now["done"] == progress["done"] and set(progress["marks"]) <= set(now["marks"])
        for name, mark in was["marks"].items():
            assert mark.items() <= journal.mark(page.address, name).items(), name

        reached = released[progress["step"] - 1]
        press(lesson, "review")
        while lesson.step is not reached:
            at = lesson.view["at"]
            assert press(lesson, "next")["at"] == at + 1, "No new step bars the way back."
        if not progress["done"]:
            finish_step(lesson)
            press(lesson, "next")
            assert not (isinstance(lesson.step, Explain) and lesson.view["done"])
