"""Taking back real dice that were mistyped."""

import pytest

from shutbox_edu.classroom.reports.lessons import pools
from shutbox_edu.lessons import Lesson, Pool, Rolls
from tests.harness.widgets import poll, press
from tests.lessons.pupil import act, block


@pytest.fixture
def pupils(store):
    group = store.people.add_class("Oak")
    store.people.add_pupils(group.id, ["Ada", "Ben"])
    return group.id, *(pupil.id for pupil in store.people.pupils(group.id))


@pytest.fixture
def opened(sit):
    def opened(learner):
        sit(page="lessons/7", learner=learner)
        real = Rolls("Roll.", 2, real=True)
        return Lesson("T", real, Pool("Ours.", real))

    return opened


def enter(lesson, *faces):
    for face in faces:
        act(lesson, "enter", choice=face - 1)


def recorded(store):
    rows = store.database.read("SELECT total, count FROM rolls WHERE source = 'real' AND count")
    return dict(rows)


def projected(store, group):
    return [dict(+pool.counts) for pool in pools(store.overview.marks(group, "lessons/7").values())]


def test_undo_takes_back_a_die_and_then_each_roll(store, pupils, opened):
    lesson = opened(pupils[1])
    enter(lesson, 3, 4, 5)
    view = act(lesson, "undo")
    assert (block(view, "dice")["faces"], view["count"]) == ([3, 4], [1, 2])
    assert recorded(store) == {7: 1}
    view = act(lesson, "undo")
    assert view["say"]["words"].startswith("3 + 4 is taken back") and view["buttons"][0]["off"]
    assert act(lesson, "undo")["count"] == [0, 2] and recorded(store) == {}


def test_the_last_roll_is_taken_back_from_every_chart_even_after_a_reload(store, pupils, opened):
    group, ada, ben = pupils
    enter(opened(ada), 1, 1, 3, 4)
    watching = opened(ben)
    act(watching, "stop")
    assert press(watching, "next")["who"] == "1 classmate so far"
    assert projected(store, group) == [{"2": 1, "7": 1}]
    assert not act(opened(ada), "undo")["done"]
    assert poll(watching)["blocks"] == [] and projected(store, group) == []
    enter(opened(ada), 3, 3)
    assert "Our class: 2 rolls" in poll(watching)["blocks"][0]["markup"]
    assert projected(store, group) == [{"2": 1, "6": 1}] and recorded(store) == {2: 1, 6: 1}


def test_an_only_roll_that_is_taken_back_leaves_no_mark_standing(store, pupils, opened):
    _, ada, ben = pupils
    lesson, watching = opened(ada), opened(ben)
    enter(lesson, 6, 6)
    for each in (lesson, watching):
        act(each, "stop")
    assert press(watching, "next")["blocks"]
    assert act(opened(ada), "undo")["done"]
    assert "No real dice" in poll(watching)["who"]


def test_a_roll_saved_before_there_was_undo_can_be_taken_back():
    lesson = Lesson("T", Rolls("Roll.", real=True))
    saved = {"counts": {"2": 1, "7": 1}, "faces": [3, 4], "stopped": False}
    lesson.screen.load({"steps": {lesson.screen.keys[0]: saved}})
    assert [act(lesson, "undo")["count"][0] for _ in range(2)] == [1, 1]


def test_the_computers_rolls_are_never_taken_back():
    lesson = Lesson("T", Rolls("Roll."))
    act(lesson, "roll", times=1)
    assert act(lesson, "undo")["count"] == [1, 30]
