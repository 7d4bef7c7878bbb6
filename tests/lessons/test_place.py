"""A pupil's place, and their "Finished", when steps are added to a lesson."""

from dataclasses import dataclass

import pytest

from shutbox_edu.lessons import Lesson, Predict, Question, Talk
from tests.harness.widgets import press
from tests.lessons.pupil import finish_step, work_until


@dataclass(eq=False, repr=False)
class Extra(Predict):
    kind = "extra"


@pytest.fixture
def opened(sit):
    def opened(*extras):
        steps = [Predict("Guess.", [1, 2]), Talk("Talk."), Question("Last?", 4)]
        for place in extras:
            steps.insert(place, Extra(f"Extra {place}", [1, 2]))
        sit(page="mine/slots")
        return Lesson("Slots", *steps)

    return opened


def progress(lesson):
    return lesson.journal.mark("mine/slots", "progress")


@pytest.mark.parametrize("presses", range(4))
def test_a_pupil_who_has_begun_opens_on_the_same_step(opened, presses):
    lesson = opened()
    finish_step(lesson)
    for _ in range(presses):
        finish_step(lesson)
        press(lesson, "next")
    assert opened(0, 2, 3, 6).view["words"] == lesson.view["words"]


@pytest.mark.parametrize("left_the_last_step", [False, True])
def test_finished_stands_through_a_review_that_passes_the_new_steps(opened, left_the_last_step):
    lesson = opened()
    work_until(lesson, Question)
    finish_step(lesson)
    if left_the_last_step:
        press(lesson, "next")
    press(opened(0, 2, 5), "review")
    for place in range(1, 7):
        lesson = opened(0, 2, 5)
        assert progress(lesson)["done"] and press(lesson, "next")["at"] == place
    assert lesson.view["phase"] == "Finished"


def test_a_new_pupil_must_do_each_new_step_and_reopens_on_it(opened):
    for place in range(7):
        lesson = opened(0, 2, 3, 6)
        assert lesson.view["at"] == place
        if isinstance(lesson.step, Extra):
            assert press(lesson, "next")["at"] == place and not lesson.place.finished
        finish_step(lesson)
        press(lesson, "next")
    assert progress(lesson)["done"]
