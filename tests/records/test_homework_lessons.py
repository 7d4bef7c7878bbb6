"""A lesson that is worked on both at school and at home."""

import pytest

from shutbox_edu.lessons import Explain, Question
from shutbox_edu.records import summary_tables
from tests.harness.homes import School
from tests.harness.laptops import DAY
from tests.harness.widgets import press
from tests.lessons.pupil import act, work_until


@pytest.fixture
def school(laptops):
    return School(laptops[1])


def marks_of(school, number):
    return school.laptop.overview.marks(school.group, f"lessons/{number}")[school.ada]


def test_a_lesson_from_home_is_carried_on_at_school_and_its_writing_is_there(school, sit):
    at_home = school.home.open("lessons/5")
    work_until(at_home, Explain)
    assert "Once you hand in" in at_home.view["who"]
    school.collect(school.home.hand_in())
    act(at_home, "save", text="Six ways.")
    school.collect(school.home.hand_in())
    assert school.laptop.journal(school.ada).mark("lessons/5", "explain:1")["text"] == "Six ways."
    assert school.lesson(sit, 5).view["at"] == at_home.view["at"]


@pytest.mark.parametrize("finished_at_home", [False, True])
def test_a_second_go_at_home_does_not_replace_first_answers(school, sit, finished_at_home):
    at_school = school.lesson(sit, 3)
    work_until(at_school, Question)
    act(at_school, "choose", choice=1 - at_school.step.choices.index(at_school.step.answer) % 2)
    work_until(at_school)
    marks = school.laptop.overview.marks(school.group, "lessons/3")
    assert marks[school.ada]["question:1"]["correct"] is False
    school.laptop.now += 1000 * DAY
    at_home = school.home.open("lessons/3")
    work_until(at_home, *([] if finished_at_home else [Question]))
    school.collect(school.home.hand_in())
    assert school.laptop.overview.marks(school.group, "lessons/3") == marks
    assert press(at_home, "restart")["at"] > 0


def test_writing_that_is_improved_at_home_replaces_only_its_own_earlier_words(school, sit):
    press(school.lesson(sit, 5), "next")
    at_home = school.home.open("lessons/5")
    work_until(at_home, Explain)
    for text in ("Six.", "Six ways make seven."):
        act(at_home, "save", text=text)
        school.collect(school.home.hand_in())
        assert marks_of(school, 5)["explain:1"]["text"] == text
        at_school = school.lesson(sit, 5)
        press(at_school, "back"), press(at_school, "next")


def test_finishing_at_home_keeps_the_answers_and_writing_from_school(school, sit):
    at_school = school.lesson(sit, 6)
    work_until(at_school, Explain)
    act(at_school, "save", text="My careful reason.")
    work_until(at_school, Question)
    act(at_school, "type", text="1/2")
    first = marks_of(school, 6)
    assert first["question:1"]["correct"] is False

    def assert_stands():
        marks = marks_of(school, 6)
        assert marks["question:1"] == first["question:1"] | {"solved": True}
        assert marks["explain:1"]["text"] == "My careful reason.\nidk"
        assert marks["progress"]["done"] and marks["exit:1"]

    at_home = school.home.open("lessons/6")
    work_until(at_home, Explain)
    act(at_home, "save", text="idk")
    press(at_home, "next")
    for upto in (Explain, None):
        school.laptop.now += DAY
        work_until(at_home, upto)
        school.collect(school.home.hand_in())
    assert_stands()
    summary_tables.rebuild(school.laptop.database, school.ada)
    assert_stands()
    at_school = school.lesson(sit, 6)
    assert at_school.view["phase"] == "Finished"
    press(at_school, "review")
    work_until(at_school, Explain)
    assert_stands()
    assert at_school.step.state["text"] == "My careful reason."
    act(at_school, "save", text="Better still.")
    assert marks_of(school, 6)["explain:1"]["text"] == "Better still.\nidk"
