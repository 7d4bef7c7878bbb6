"""The grid of pupils by steps, and what it can put on the projector."""

import json
from types import SimpleNamespace

import nbformat
import pytest

from shutbox_edu.engine.journal import Mark
from shutbox_edu.records.moving_pupils import move
from tests.harness.pupils import enrol, work
from tests.harness.widgets import body, poll, press
from tests.lessons.pupil import PAGES, act, build, work_until

LESSON = "mine/ours"
CODE = """from shutbox_edu.lessons import *
guess = Predict("Will it?", ["Yes", "No"])
wall = Wall("Make 5.", 5)
asked = Question("What is 6 times 7?", 42, because="Six sevens.")
why = Explain("Why?")
last = Question("Which is more?", "Nine", choices=["Six", "Nine"], because="It is three more.")
Lesson("Ours", guess, wall, asked, why, exits=[last, Wall("Make 4.", 4, gaps=False)])"""
GUESS, WALL, ASKED, WHY, LAST, LAST_WALL = range(6)
NAMES = ("Adalind", "Benedikt", "Cornelia", "Dashiell", "Eleonora")


@pytest.fixture
def room(teach, sit, store, tmp_path):
    """A class with a teacher's own lesson, the Lessons tab, and a projector in another window."""
    path = tmp_path / "ours.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(CODE)]), path)
    group, *pupils = enrol(store, *NAMES)
    board, wall = teach(own_lessons=str(tmp_path)), teach(own_lessons=str(tmp_path))
    body(board, "lessons", lesson=LESSON)
    body(wall, "wall")

    def tell(intent, on=board, **fields):
        return press(on, intent, **{"class": group}, **fields)

    def at(pupil, step):
        sit(page=LESSON, learner=pupil)
        lesson = build(path)
        if step > GUESS:
            work_until(lesson, type(lesson.steps[step]))
        return lesson

    def put_up(pupil, step):
        tell("look", pupil=pupil, step=step)
        return tell("put_up", pupil=pupil, step=step)["page"]["refusal"]

    def cells(pupil):
        return next(row["cells"] for row in poll(board)["body"]["pupils"] if row["id"] == pupil)

    def slide():
        """Whatever is asked of it, the projector is told of nobody."""
        sent = json.dumps(poll(wall))
        assert not [word for word in (*NAMES, *pupils) if word in sent]
        return wall.view["body"]

    return SimpleNamespace(**locals())


def bars(slide):
    return [(bar["label"], bar["count"], bar["right"]) for bar in slide["bars"]]


def test_the_first_answer_is_shown_as_it_was_typed(room):
    ada = room.pupils[0]
    lesson = room.at(ada, ASKED)
    for text in ("about forty", "41"):
        act(lesson, "type", text=text)
    opened = room.tell("look", pupil=ada, step=ASKED)["body"]["opened"]
    assert (opened["first"], opened["tries"]) == ("about forty", ["41"])


def test_each_cell_follows_its_pupil(room):
    ada, ben, *_ = room.pupils
    lesson = room.at(ada, ASKED)
    assert room.cells(ada) == ["done", "done", "working", "waiting", "waiting", "waiting"]
    act(lesson, "type", text="41")
    assert room.cells(ada)[ASKED] == "wrong"
    act(lesson, "type", text="42")
    assert room.cells(ada)[ASKED] == "mended"
    work_until(lesson)
    assert room.cells(ada) == ["done", "done", "mended", "unread", "right", "right"]
    assert room.cells(ben) == ["waiting"] * 6


def test_a_cell_opens_as_the_pupil_sees_it_and_changes_nothing_of_theirs(room, store):
    ada, _, cora, *_ = room.pupils
    lesson = room.at(ada, ASKED)
    room.at(cora, ASKED)
    for text in ("41", "40", "42"):
        seen = act(lesson, "type", text=text)
    press(lesson, "next")
    saved = store.journal(ada).load(LESSON)
    opened = room.tell("look", pupil=ada, step=ASKED)["body"]["opened"]
    assert (opened["first"], opened["tries"], opened["later"]) == ("41", ["40"], cora)
    assert all(opened["screen"][part] == seen[part] for part in ("words", "blocks", "say"))
    assert store.journal(ada).load(LESSON) == saved
    assert room.tell("look_away")["body"]["opened"] is None
    assert room.tell("look", pupil=ada, step=6)["page"]["refusal"]


def test_writing_needs_reading_until_it_is_read_and_again_once_changed(room):
    ada = room.pupils[0]
    lesson = room.at(ada, WHY)
    act(lesson, "save", text="Luck")
    assert room.cells(ada)[WHY] == "unread"
    room.tell("look", pupil=ada, step=WHY)
    assert room.cells(ada)[WHY] == "done"
    act(lesson, "save", text="Six ways")
    assert room.cells(ada)[WHY] == "unread"


def test_the_wall_has_only_the_words_that_the_teacher_read_and_chose(room):
    ada, ben, *_ = room.pupils
    lesson = room.at(ada, WHY)
    act(lesson, "save", text="Six ways")
    act(room.at(ben, WHY), "save", text="Unchosen")
    assert "read it again" in room.tell("put_up", pupil=ben, step=WHY)["page"]["refusal"]
    room.tell("look", pupil=ada, step=WHY)
    act(lesson, "save", text="Slipped in")
    opened = poll(room.board)["body"]["opened"]
    assert (opened["writing"], opened["changed"]) == ("Six ways", True)
    room.tell("put_up", pupil=ada, step=WHY)
    act(lesson, "save", text="Slipped in later")
    assert [piece["text"] for piece in room.slide()["chosen"]] == ["Six ways"]
    for part in ("step", "answers", "work"):
        room.tell("show", lesson=LESSON, step=WHY, part=part, revealed=True)
        assert not [word for word in ("Slipped", "Unchosen") if word in json.dumps(room.slide())]
    assert room.tell("look", pupil=ada, step=WHY)["body"]["opened"]["outdated"]


def test_the_wall_holds_four_and_loses_those_who_leave(room, store):
    for number, pupil in enumerate(room.pupils):
        act(room.at(pupil, WHY), "save", text=f"Reason {number}")
    *taken, refusal = (room.put_up(pupil, WHY) for pupil in room.pupils)
    assert not any(taken) and "Take one off" in refusal
    ada, ben, cora, *_ = room.pupils
    store.people.delete_learner(ada)
    assert b"Reason 0" not in store.database.path.read_bytes()
    move(store.people, room.group, "3A", [ben])
    room.tell("look", pupil=cora, step=WHY)
    room.tell("take_down", pupil=cora, step=WHY)
    assert [piece["text"] for piece in room.slide()["chosen"]] == ["Reason 3"]
    room.tell("take_all_down", on=room.wall)
    assert room.slide()["remote"]["parts"] == ["step"]


def test_the_right_answer_waits_until_it_is_asked_for(room):
    ada, ben, *_ = room.pupils
    act(room.at(ada, ASKED), "type", text="41")
    room.tell("show", lesson=LESSON, step=ASKED, part="answers")
    assert bars(room.slide()) == [("41", 1, None)] and "42" not in json.dumps(room.slide())
    act(room.at(ben, ASKED), "type", text="42")
    room.tell("show", on=room.wall, lesson=LESSON, step=ASKED, part="answers", revealed=True)
    assert bars(room.slide()) == [("41", 1, False), ("42", 1, True)]
    assert room.slide()["answer"] == "The answer is 42. Six sevens."
    room.put_up(ben, ASKED)
    assert room.slide()["chosen"] == [
        {"text": "42", "writing": False, "code": "", "right": None, "screen": None}
    ]
    assert "sevens" not in json.dumps(room.slide())
    room.tell("show", lesson=LESSON, step=LAST)
    choices = room.slide()["screen"]["blocks"][0]
    assert (choices["options"], choices["right"]) == (["Six", "Nine"], None)
    assert "three more" not in json.dumps(room.slide())


def test_chosen_play_is_a_copy_without_its_verdict(room):
    ada = room.pupils[0]
    lesson = room.at(ada, WALL)
    act(lesson, "add", picked=[2, 3])
    act(lesson, "hint")
    room.put_up(ada, WALL)
    act(lesson, "add", picked=[1, 4])
    for revealed, gaps in ((False, 0), (True, 2)):
        room.tell("show", lesson=LESSON, step=WALL, part="work", revealed=revealed)
        screen = room.slide()["chosen"][0]["screen"]
        tray, bricks = screen["blocks"]
        assert (bricks["ways"], bricks["gaps"]) == ([[2, 3]], gaps)
        assert bool(tray["lit"]) == bool(screen["say"]) == revealed


def test_words_given_as_an_answer_stay_off_the_wall(room, store):
    given = ["41", "3/4", "4 says Benedikt is silly", "Only 1 + 3"]
    for pupil, answer in zip(room.pupils, given, strict=False):
        mark = {"question": "What is 6 times 7?", "answer": answer, "correct": False}
        work(store, pupil, Mark("question:1", mark), activity=LESSON)
    room.tell("show", lesson=LESSON, step=ASKED, part="answers")
    assert [label for label, *_ in bars(room.slide())] == ["1 + 3", "3/4", "41", "Other answers"]


def test_a_second_window_follows_the_class_and_keeps_its_view(room, store, teach):
    other, _ = enrol(store, "Zed", called="9Z")
    room.tell("send", page="lessons/6")
    assert (room.slide()["remote"]["lesson"], room.slide()["remote"]["step"]) == ("lessons/6", 0)
    room.tell("show", lesson="lessons/6", step=1, part="step")
    before, address = room.slide(), room.wall.view["place"]
    press(room.board, "open", **{"class": other})
    assert poll(room.wall)["group"]["name"] == "9Z"
    kept = {name: value for name, value in address.items() if value}
    reloaded = teach(own_lessons=str(room.tmp_path))
    assert press(reloaded, "open", **kept)["group"]["name"] == "9Z"
    press(room.board, "open", **{"class": room.group})
    assert poll(reloaded)["body"] == room.slide() == before
    room.tell("send", page="play")
    assert room.slide()["words"] == "All our dice"


def test_the_projector_goes_where_the_class_is_held_or_brought(room):
    steps = poll(room.board)["body"]["pacing"]["steps"]
    room.tell("hold", lesson=LESSON, step=steps[ASKED]["key"])
    lesson = room.at(room.pupils[0], GUESS)
    act(lesson, "choose", choice=0)
    room.at(room.pupils[1], ASKED)
    assert room.slide()["words"] == "Will it?"  # Not while half of them are still predicting.
    act(room.at(room.pupils[2], ASKED), "type", text="42")
    assert (room.slide()["words"], room.slide()["bars"]) == ("What is 6 times 7?", [])
    room.tell("bring", lesson=LESSON, step=steps[WHY]["key"])
    assert room.slide()["words"] == poll(lesson)["words"] == "Why?"
    assert room.cells(room.pupils[0])[: WHY + 1] == ["done", "skipped", "skipped", "working"]


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES.values(), ids=lambda page: page.address)
def test_every_step_of_the_kit_can_be_opened_and_projected(teach, sit, store, page):
    group, ada, ben = enrol(store, "Adalind", "Benedikt")
    sit(page=page.address, learner=ada)
    lesson = build(page.path)
    work_until(lesson)
    board, wall, ours = teach(), teach(), {"class": group}
    done, idle = body(board, "lessons", lesson=page.address)["pupils"]
    assert set(done["cells"]) <= {"done", "right", "unread"} and set(idle["cells"]) == {"waiting"}
    body(wall, "wall")
    for step in range(len(lesson.steps)):
        assert press(board, "look", pupil=ben, step=step)["body"]["opened"]["screen"] is None
        opened = press(board, "look", pupil=ada, step=step)["body"]["opened"]
        assert opened["screen"]["at"] == step
        if opened["showable"]:
            press(board, "put_up", pupil=ada, step=step, **ours)
            (piece,) = poll(wall)["body"]["chosen"]
            assert piece["text"] or piece["screen"]["blocks"]
        for part in ("step", "answers"):
            view = press(wall, "show", lesson=page.address, step=step, part=part, **ours)
            assert view["body"]["words"] and not view["page"]["refusal"]
            assert not [word for word in ("cannot be drawn", "Adalind") if word in json.dumps(view)]


def test_a_served_page_is_sent_nobody_until_it_says_that_it_is_no_projector(teach, store):
    enrol(store, "Adalind")
    board = teach(tab_unknown=True)
    assert "Adalind" not in json.dumps([board.view, poll(board)])
    assert body(board, "lessons", lesson="lessons/6")["address"] == "lessons/6"
    assert board.view["body"]["pupils"][0]["label"] == "Adalind"


def test_an_edit_to_the_lesson_does_not_reveal_another_steps_answer(room):
    room.tell("show", lesson=LESSON, step=ASKED, revealed=True)
    assert "42" in room.slide()["answer"]
    edited = CODE.replace("guess, wall, asked", 'guess, wall, Question("7 times 11?", 77), asked')
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(edited)]), room.path)
    body(room.wall, "wall")
    assert "77" not in json.dumps(room.slide()) and not room.slide()["answer"]


def test_being_brought_on_does_not_save_half_a_sentence(room, store):
    ada = room.pupils[0]
    lesson = room.at(ada, WHY)
    lesson.screen.home = "/"
    act(lesson, "save", text="There are six ways.")
    act(lesson, "draft", text="Ther")
    room.tell("bring", lesson=LESSON, step=lesson.screen.keys[LAST])
    assert poll(lesson)["at"] == LAST
    assert store.journal(ada).mark(LESSON, "explain:1")["text"] == "There are six ways."


def test_the_offered_press_never_brings_a_class_to_a_step_before_its_hold(room):
    keys = room.at(room.pupils[0], WALL).screen.keys
    pacing = room.tell("hold", lesson=LESSON, step=keys[WHY])["body"]["pacing"]
    assert (pacing["offer"]["do"], pacing["offer"]["key"]) == ("bring", keys[WHY])
    pacing = room.tell("bring", lesson=LESSON, step=keys[WHY])["body"]["pacing"]
    assert pacing["offer"]["key"] == keys[LAST]


def test_a_pupil_who_was_brought_on_in_mid_sentence_has_not_skipped_it(room):
    ada = room.pupils[0]
    lesson = room.at(ada, WHY)
    lesson.screen.home = "/"
    act(lesson, "draft", text="There are")
    room.tell("bring", lesson=LESSON, step=lesson.screen.keys[LAST])
    poll(lesson)
    assert room.cells(ada)[WHY] == "working"
    (row,) = (row for row in room.board.view["body"]["pupils"] if row["id"] == ada)
    assert row["progress"]["words"] == "Step 5 of 6, 1 skipped"


def test_the_projector_follows_a_hold_that_was_set_before_the_class_was_sent(room):
    steps = poll(room.board)["body"]["pacing"]["steps"]
    room.tell("hold", lesson=LESSON, step=steps[ASKED]["key"])
    room.tell("send", page=LESSON)
    assert room.slide()["words"] == "Will it?"
    room.at(room.pupils[0], ASKED)
    assert room.slide()["words"] == "What is 6 times 7?"


def test_work_in_an_own_lesson_shows_though_its_folder_is_not_being_served(room, teach):
    act(room.at(room.pupils[0], WHY), "save", text="My own reason.")
    board = teach()
    assert [LESSON, "Your own: ours", 1] in map(list, body(board, "lessons")["lessons"])
    shown = body(board, "lessons", lesson=LESSON)
    assert not shown["served"] and "not being served" in shown["problem"]
    assert "What is 6 times 7?" in json.dumps(shown["questions"])
    assert shown["pupils"][0]["cells"] == ["done", "right", "unread"]
    opened = room.tell("look", on=board, pupil=room.pupils[0], step=2)["body"]["opened"]
    assert opened["writing"] == "My own reason."
