"""A lesson that two children do on one device."""

from functools import partial

import pytest

import shutbox_edu as sb
from shutbox_edu.classroom.reports import lessons as reports
from shutbox_edu.classroom.reports.export import marks_csv
from shutbox_edu.engine.journal import Roll
from shutbox_edu.lessons import Lesson, Pool, Question, Rolls, Talk
from shutbox_edu.sums.memory import Attempt
from tests.harness.pupils import enrol
from tests.harness.together import opened, records
from tests.harness.widgets import body, poll, press
from tests.lessons import pupil


@pytest.fixture
def trio(store):
    return enrol(store, "Ana", "Ben", "Cleo")


def kit_lesson(store, number, *children):
    page = pupil.PAGES[number]
    return opened(store, page.address, partial(pupil.build, page.path), *children)


def quiz(store, *children):
    def three():
        return Lesson("T", Talk("Hello."), *(Question(f"Say {n}.", n) for n in (1, 2, 3)))

    return opened(store, "mine/t", three, *children)


def first_answers(store, child):
    marks = (store.journal(child).mark("mine/t", f"question:{n}") for n in (1, 2, 3))
    return [mark and mark["answer"] for mark in marks]


def answer(lesson, *typed):
    for text in typed:
        pupil.perform(lesson, "type", text)
    press(lesson, "next")


@pytest.mark.parametrize("number", pupil.PAGES)
def test_both_have_done_it_together_and_neither_has_proved_a_fact(store, sit, trio, number):
    class_id, ana, ben, _ = trio
    lesson = kit_lesson(store, number, ana, ben)
    pupil.work_until(lesson)
    assert kit_lesson(store, number, ben).dump() == lesson.dump()
    assert not (records(store, ana, Attempt) or records(store, ben, (Attempt, Roll)))
    sit(page="teacher", teacher=True)
    first, second, third = body(sb.dashboard(), "lessons", lesson=f"lessons/{number}")["pupils"]
    assert (first["partners"], second["partners"], third["partners"]) == (["Ben"], ["Ana"], [])
    assert first["cells"] == second["cells"] and second["progress"]["done"] and second["together"]
    assert marks_csv(store, class_id).count(b"Finished, with a partner") == 2


def test_a_pairs_dice_are_pooled_once(store, trio):
    class_id, ana, ben, cleo = trio
    lessons = [kit_lesson(store, 6, *device) for device in ((ana, ben), (cleo,))]
    for lesson in lessons:
        pupil.work_until(lesson, Pool)
    own = [sum(lesson.step.source.counts().values()) for lesson in lessons]
    (pool,) = reports.pools(store.overview.marks(class_id, "lessons/6").values())
    assert (pool.counts.total(), pool.pupils) == (sum(own), 3)
    for lesson in (*lessons, kit_lesson(store, 6, ben)):
        poll(lesson)
        assert len(lesson.step.classmates) == 1


def test_a_latecomer_joins_in_and_is_given_only_what_they_were_there_for(store, trio):
    _, ana, ben, _ = trio
    alone = quiz(store, ana)
    press(alone, "next"), answer(alone, "1")
    pupil.work_until(quiz(store, ben, ana))
    assert [first_answers(store, each) for each in (ana, ben)] == [
        ["1", "2", "3"],
        [None, "2", "3"],
    ]
    assert quiz(store, ben).view["pace"]["skipped"] == [1]


def test_what_a_child_did_alone_stands(store, trio):
    _, ana, ben, _ = trio
    ahead, behind = quiz(store, ana), quiz(store, ben)
    press(ahead, "next"), answer(ahead, "7", "1"), pupil.perform(ahead, "type", "9")
    press(behind, "next")
    pupil.work_until(quiz(store, ana, ben))
    assert [first_answers(store, each) for each in (ana, ben)] == [["7", "9", "3"], ["1", "2", "3"]]
    assert store.journal(ana).mark("mine/t", "question:2")["solved"]
    assert store.journal(ana).mark("mine/t", "progress")["done"]


def test_a_pair_is_held_and_brought_as_one(store, trio):
    class_id, ana, ben, _ = trio
    lesson = quiz(store, ana, ben)
    store.paces.bring(
        class_id, "mine/t", "mine/t", lesson.screen.keys[2], held=lesson.screen.keys[2]
    )
    assert poll(lesson)["at"] == 2 and not store.journal(ben).standing().called
    answer(lesson, "2")
    assert lesson.view["at"] == quiz(store, ben).view["at"] == 2


def test_one_carries_on_alone_when_the_other_is_deleted(store, trio):
    _, ana, ben, _ = trio
    lesson = quiz(store, ana, ben)
    press(lesson, "next"), answer(lesson, "1")
    store.people.delete_learner(ben)
    answer(lesson, "2")
    assert first_answers(store, ana) == ["1", "2", None] and [*lesson.place.together] == [1]


def test_a_step_that_one_went_on_with_alone_is_not_wiped_when_they_pair_again(store, trio):
    _, ana, ben, _ = trio
    lesson = kit_lesson(store, 6, ana, ben)
    pupil.work_until(lesson, Rolls), pupil.perform(lesson, "button", "Roll 5")
    alone = kit_lesson(store, 6, ben)
    pupil.work_until(alone)
    finished = store.overview.marks(trio[0], "lessons/6")[ben]["progress"], alone.dump()["steps"]
    pupil.work_until(kit_lesson(store, 6, ana, ben))
    progress = store.overview.marks(trio[0], "lessons/6")[ben]["progress"]
    assert (progress, kit_lesson(store, 6, ben).dump()["steps"]) == finished
