"""A teacher holds a class, brings it to a step, lets it go and pauses it."""

import json
import sqlite3
import time
from contextlib import closing

import pytest

from shutbox_edu.classroom.outlines import outline
from shutbox_edu.engine.journal import HOLD_LASTS, StoreError
from shutbox_edu.lessons import Lesson, Pool, Predict, Talk
from shutbox_edu.records.moving_pupils import move
from tests.harness.pupils import enrol
from tests.harness.widgets import body, poll, press
from tests.lessons.pupil import PAGES, act, build, finish_step, work_until

# Lesson 2: 1 Predict, 2 and 3 walls, 4 a pool of 3, 5 a talk about 1 and 3, 6 to 8 questions.
WAYS = 2


class Room:
    def __init__(self, store, sit, board):
        self.store, self.sit, self.board = store, sit, board
        self.id, self.ada, self.ben = enrol(store, "Ada", "Ben")
        press(board, "open")

    def open(self, pupil, number=WAYS):
        self.sit(page=f"lessons/{number}", learner=pupil)
        return build(PAGES[number].path)

    def tell(self, name, step=1, number=WAYS, **fields):
        key = outline(PAGES[number]).steps[step - 1].key
        fields = {"class": self.id, "lesson": f"lessons/{number}", "step": key} | fields
        return press(self.board, name, **fields)

    def progress(self, pupil):
        return self.store.journal(pupil).mark(f"lessons/{WAYS}", "progress")


@pytest.fixture
def room(store, sit, teach):
    return Room(store, sit, teach())


def work_on(lesson):
    """As far as the pupil is let. Gives the number of the step that they stop on."""
    while lesson.step and finish_step(lesson)["onward"]:
        press(lesson, "next")
    return lesson.view["at"] + 1


def test_a_hold_stops_next_in_python_until_the_class_is_let_go(room):
    assert room.tell("hold", 2)["group"]["hold"]["number"] == 2
    lesson = room.open(room.ada)
    assert work_on(lesson) == 2 and lesson.view["pace"]["words"] == "Wait here for your class."
    for name in ("next", "rejoin", "owed"):
        assert press(lesson, name)["at"] == 1
    assert press(room.open(room.ada), "next")["at"] == 1
    assert room.tell("let_go")["group"]["hold"] is None
    assert poll(lesson)["onward"] and not lesson.view["pace"]
    assert work_until(lesson)["phase"] == "Finished"


def test_a_hold_reaches_no_other_lesson_class_or_guest(room):
    _, other = enrol(room.store, "Cy", called="3A")
    room.tell("hold", 1)
    for lesson in (room.open(other), room.open("guest-1"), room.open(room.ada, 3)):
        assert finish_step(lesson)["onward"] and not lesson.view["pace"]


def test_a_pupil_past_the_hold_finishes_their_step_and_goes_no_further(room):
    lesson = room.open(room.ada)
    work_until(lesson, Talk)
    press(lesson, "next")
    room.tell("hold", 2)
    assert poll(lesson)["at"] == 5 and work_on(lesson) == 6
    assert press(lesson, "back")["at"] == 4 and not lesson.view["onward"]


def test_a_held_pupil_plays_a_box_that_touches_no_step(room):
    room.tell("hold", 1)
    lesson = room.open(room.ada)
    assert not press(lesson, "play")["pace"]["playing"]  # Their own work comes first.
    finish_step(lesson)
    steps = lesson.dump()["steps"]
    press(lesson, "play")
    (tray,) = press(lesson, "meanwhile", action="roll")["blocks"]
    assert len(tray["faces"]) == 1 and room.open(room.ada).view["blocks"] == [tray]
    (tray,) = press(lesson, "meanwhile", action="shut", picked=tray["faces"])["blocks"]
    assert len(tray["open"]) == 5 and lesson.dump()["steps"] == steps
    assert press(lesson, "back")["phase"] == "Predict"
    press(lesson, "play")
    room.tell("pause", paused=True)
    assert poll(lesson)["phase"] == "Predict"  # It may be left in view.
    room.tell("pause", paused=False)
    assert poll(lesson)["phase"] == "Waiting"
    room.tell("let_go")
    late = press(lesson, "meanwhile", action="roll")
    assert (late["phase"], late["onward"], late["page"]["refusal"]) == ("Predict", True, "")


@pytest.mark.parametrize("seconds", [HOLD_LASTS + 1, 7 * 86_400, -86_400])
def test_a_forgotten_pace_lapses_even_if_the_clock_has_gone_back(room, seconds):
    room.tell("hold", 1)
    room.tell("bring", 3)
    held = room.open(room.ada)
    assert work_on(held) == 3
    assert poll(room.board)["group"]["hold"]
    late = room.open(room.ben, 3)
    for database in (held.journal.db, late.journal.db, room.board.desk.store.database):
        database.clock = lambda: time.time() + seconds
    assert poll(held)["onward"] and poll(room.board)["group"]["hold"] is None
    assert not late.journal.standing().called


def test_bringing_moves_each_pupil_once_and_fetches_only_those_elsewhere(room):
    first, second, elsewhere = room.open(room.ada), room.open(room.ada), room.open(room.ben, 3)
    room.tell("bring", 3)
    assert [(poll(tab)["at"], tab.view["page"]["go"]) for tab in (first, second)] == [(2, None)] * 2
    assert not room.store.journal(room.ada).standing().sent_to  # So Home does not send her back.
    assert poll(elsewhere)["page"]["go"] == "/lessons/2" and room.open(room.ben).view["at"] == 2
    press(first, "owed")
    assert poll(first)["at"] == poll(second)["at"] == room.open(room.ada).view["at"] == 0
    assert press(first, "rejoin")["at"] == 2
    room.tell("bring", 2)
    assert poll(first)["at"] == 1


def test_an_answer_on_its_way_is_kept_when_the_class_is_brought(room):
    lesson = room.open(room.ada)
    room.tell("bring", 3)
    view = act(lesson, "choose", choice=4)
    assert (view["at"], view["pace"]["skipped"]) == (2, [1])
    assert lesson.steps[0].state == {"answer": "5", "final": True}


def test_a_call_that_cannot_be_saved_is_followed_on_a_later_beat(room, monkeypatch):
    def busy(_change):
        raise StoreError("Busy.")

    lesson = room.open(room.ada)
    room.tell("bring", 3)
    with monkeypatch.context() as patch:
        patch.setattr(lesson.journal, "save", busy)
        assert poll(lesson)["at"] == 0
    assert poll(lesson)["at"] == room.open(room.ada).view["at"] == 2


def test_a_hold_comes_along_only_if_it_is_in_the_way(room):
    room.tell("hold", 3)
    holds = [room.tell("bring", step)["group"]["hold"]["number"] for step in (2, 5)]
    assert holds == [3, 5] and room.tell("bring", 2, number=3)["group"]["hold"] is None


def test_skipped_steps_are_owed_until_each_is_done(room):
    room.tell("bring", 8)
    lesson = room.open(room.ada)
    finish_step(lesson)
    view = press(lesson, "next")
    assert view["words"] == "You still have 7 steps to do." and not room.progress(room.ada)["done"]
    lesson = room.open(room.ada)
    assert lesson.view["at"] == 8 and press(lesson, "owed")["at"] == 0
    assert press(lesson, "next")["pace"]["skipped"] == [*range(7)]  # They may leave it for later.
    work_until(lesson, Talk)
    press(lesson, "next")
    assert work_until(lesson)["words"] == "You still have 2 steps to do."  # The talk needs step 1.
    press(lesson, "owed")
    work_until(lesson, Talk)
    assert room.progress(room.ada)["done"] and "skipped" not in room.progress(room.ada)


def test_a_finished_pupil_who_is_brought_back_stays_finished(room):
    lesson = room.open(room.ada)
    work_until(lesson)
    for step in (2, 6):
        room.tell("bring", step)
        assert poll(lesson)["at"] == step - 1 and room.progress(room.ada)["done"]


def test_a_step_that_would_tell_an_answer_waits_for_what_was_skipped(room):
    room.tell("bring", 5)
    lesson = room.open(room.ada)
    assert lesson.view["words"] == "This opens when you have done step 1."
    assert not lesson.view["blocks"] and "5 ways" not in json.dumps(lesson.view)
    for owed in (0, 2):
        assert press(lesson, "owed")["at"] == owed
        finish_step(lesson)
        press(lesson, "rejoin")
    assert "5 ways" in lesson.view["words"]


def test_the_class_dice_are_shown_to_a_pupil_who_has_rolled_none(room):
    quick = room.open(room.ben, 5)
    room.tell("hold", 3, number=5)
    work_on(quick)
    room.tell("bring", 5, number=5)
    view = room.open(room.ada, 5).view
    assert view["who"] == "1 classmate so far" and len(view["blocks"]) == 1
    assert not view["pace"]["mayPlay"] and "partner" in view["pace"]["words"]


@pytest.mark.slow
@pytest.mark.parametrize("number", PAGES)
def test_a_latecomer_can_be_brought_to_every_step_and_still_finish(room, number):
    steps = outline(PAGES[number]).steps
    for step in steps:
        (late,) = room.store.people.add_pupils(room.id, [f"Late {step.number}"])
        room.tell("bring", step.number, number)
        lesson = room.open(late, number)
        assert lesson.view["at"] == step.number - 1 and "cannot be drawn" not in str(lesson.view)
        if step.step.waits_for:
            assert lesson.view["pace"]["closed"] and not lesson.view["blocks"]
            assert act(lesson, "choose", choice=0)["page"]["refusal"]
    press(lesson, "owed")
    assert work_until(lesson)["phase"] == "Finished"


def test_a_moved_pupil_takes_their_skipped_steps_but_not_the_hold(room):
    room.tell("hold", 1)
    room.tell("bring", 3)
    lesson = room.open(room.ada)
    finish_step(lesson)
    move(room.store.people, room.id, "3A", [room.ada])
    assert poll(lesson)["onward"] and lesson.view["pace"]["skipped"] == [0, 1]


def test_in_an_edited_lesson_a_hold_keeps_to_its_step_or_holds_nobody(room):
    def opened(*words):
        room.sit(page="mine/edited", learner=room.ada)
        return Lesson("Edited", *(Predict(each, [1, 2]) for each in words))

    room.store.paces.hold(room.id, "mine/edited", opened("A", "B").screen.keys[0])
    assert work_on(opened("New", "A", "B")) == 2
    assert work_on(opened("New", "Changed", "B")) == 4


def test_a_stale_or_odd_press_is_refused_and_changes_nothing(room):
    for name in ("hold", "bring"):
        stale = press(room.board, name, lesson="lessons/2", step="Gone-1", **{"class": room.id})
        assert "Choose a step again" in stale["page"]["refusal"]
        assert room.tell(name, lesson="play")["page"]["refusal"]
    assert (
        not room.store.paces.of(room.id).activity and not room.store.people.group(room.id).sent_to
    )


def test_looking_at_a_pupils_lesson_does_not_move_them(room):
    room.tell("bring", 3)
    assert outline(PAGES[WAYS]).player(room.store, room.ada).view["at"] == 0
    assert room.store.journal(room.ada).standing().called


def test_a_pause_left_in_view_still_freezes_the_lesson(room):
    lesson = room.open(room.ada)
    room.tell("pause", paused=True)
    assert not poll(lesson)["page"]["inView"]
    room.tell("leave_in_view", on=True)
    view = act(lesson, "choose", choice=0)
    assert view["page"]["paused"] and view["page"]["inView"] and not view["done"]
    room.tell("let_go")
    assert act(lesson, "choose", choice=0)["done"]


def test_what_to_say_follows_the_class_and_stays_off_the_projector(room):
    def current():
        pacing = body(room.board, "lessons", lesson="lessons/2")["pacing"]
        return pacing["steps"][pacing["now"] - 1]["say"]

    assert "What did we roll?" in current()
    lesson = room.open(room.ada)
    work_until(lesson)
    room.tell("bring", 4)
    poll(lesson)
    assert "We did not all start" in current()
    wall = json.dumps(press(room.board, "open", tab="wall", lesson="lessons/2"))
    assert "What did we roll?" not in wall and "We did not all start" not in wall


def test_deleting_a_class_deletes_its_pace(room, data):
    room.tell("hold", 1)
    room.store.people.delete_class(room.id)
    with closing(sqlite3.connect(data / "shutbox.db")) as file:
        assert file.execute("SELECT * FROM paces").fetchall() == []


def test_the_real_rolls_of_a_pupil_who_is_brought_on_count_in_everyones_chart(room):
    steps = [each.step for each in outline(PAGES[7]).steps]
    pool = next(n for n, step in enumerate(steps) if isinstance(step, Pool) and step.source.real)
    room.tell("bring", steps.index(steps[pool].source) + 1, number=7)
    hers = room.open(room.ada, 7)
    for face in (6, 6, 2, 3):
        act(hers, "enter", choice=face - 1)
    room.tell("bring", pool + 1, number=7)
    assert "Our class: 2 rolls" in json.dumps(poll(hers)["blocks"])
    assert "Our class: 2 rolls" in json.dumps(room.open(room.ben, 7).view["blocks"])
