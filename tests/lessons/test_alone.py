"""A step under its own cell, and what a notebook stores of steps, lessons and boards."""

from xml.etree import ElementTree

import pytest

import shutbox_edu as sb
from shutbox_edu.hosts import seat
from shutbox_edu.hosts.open_screens import alone
from shutbox_edu.lessons import Lesson, Pool, Predict, Question, Rolls, Talk, Tree, Wall, draw
from tests.harness.widgets import press
from tests.lessons import pupil


def stored(thing):
    data, _ = thing._repr_mimebundle_()
    return data["image/svg+xml"], data["text/plain"]


@pytest.fixture
def notebook(monkeypatch):
    monkeypatch.setattr(seat, "in_notebook", lambda: True)
    monkeypatch.setattr(seat, "_notebook", seat.Seat())


@pytest.mark.parametrize("number", pupil.PAGES)
@pytest.mark.slow
def test_every_step_can_be_done_alone_and_its_still_never_changes(number):
    steps = pupil.build(pupil.PAGES[number].path).steps
    before = [stored(step) for step in steps]
    for widget in [alone(step) for step in steps]:  # All are on show first, as after Run All.
        assert pupil.finish_step(widget)["alone"]
    assert [stored(step) for step in steps] == before
    for step, (still, text) in zip(steps, before, strict=True):
        words = " ".join(" ".join(ElementTree.fromstring(still).itertext()).split())
        if isinstance(step, Question) and step.because:
            assert step.because not in words + text
        if isinstance(step, Talk) and step.recall:
            assert step.words not in words + text


def test_a_still_is_the_same_whatever_the_answer_but_the_text_is_not():
    for answers, choices in (((4, 5), ()), (("Yes", "No"), ["Yes", "No"])):
        for wrap in (lambda step: step, lambda step: Lesson("A", step)):
            one, other = (stored(wrap(Question("Well?", each, choices))) for each in answers)
            assert one[0] == other[0] and one[1] != other[1]


def test_boards_and_practice_have_a_still_that_no_throw_changes():
    for make in (sb.play, sb.practice, lambda: sb.play(sb.Match(["Ash", "Bo"]))):
        assert len({stored(make()) for _ in range(5)}) == 1


def test_a_still_keeps_text_as_text():
    still, _ = stored(Predict("<script>&", ["<b>", "</svg>"]))
    assert {"<script>&", "<b>", "</svg>"} <= set(ElementTree.fromstring(still).itertext())


def test_a_step_waits_for_the_one_it_needs_and_follows_it():
    rolls = Rolls("Roll five times.", 5)
    rolling, pooled = alone(rolls), alone(Pool("Ours.", rolls))
    assert "Roll five times." in pooled.view["say"]["words"] and not pooled.view["blocks"]
    pupil.finish_step(rolling)
    assert "You: 5 rolls" in pooled.view["blocks"][0]["markup"]
    press(rolling, "restart")
    assert not pooled.view["blocks"]


def test_running_every_cell_again_keeps_the_pupils_place(notebook):
    def run_all(total=5):
        guess, wall = Predict("Which?", [1, 2]), Wall("Build.", total)
        return alone(guess), alone(wall), Lesson("Again", guess, wall)

    guess, wall, lesson = run_all()
    pupil.finish_step(guess)
    pupil.finish_step(wall)
    assert not lesson.view["done"]
    pupil.work_until(lesson, Wall)
    guess, wall, lesson = run_all()
    assert guess.view["done"] and wall.view["done"] and lesson.view["at"] == 1
    guess, wall, lesson = run_all(total=6)
    assert guess.view["done"] and not wall.view["done"]


def test_a_served_step_leaves_a_boards_saved_game_where_it_was(sit):
    sit(page="mine/own")
    alone(Predict("Which?", [1, 2]))
    assert sb.play().context.activity == "mine/own"


def test_a_step_follows_its_source_when_only_that_cell_is_run_again(notebook):
    rolls = Rolls("Roll.", 5)
    alone(rolls)
    pooled = alone(Pool("Ours.", rolls))
    pupil.finish_step(alone(Rolls("Roll.", 5)))
    assert pooled.view["blocks"]
    assert alone(Pool("Ours.", rolls)).view["blocks"] == pooled.view["blocks"]  # The same class.


def test_steps_that_differ_only_in_their_picture_keep_apart(notebook):
    def asked(*parts):
        return alone(Question("How many dots?", 5, picture=draw.frames(*parts)))

    pupil.finish_step(asked(5))
    assert asked(5).view["done"] and not asked(2, 3).view["done"]


def test_a_question_that_comes_after_a_step_hides_until_then_and_keeps_its_key():
    wall = Wall("Make 3.", 3)
    question = Question("So 1 and 2 make?", 3, after=wall)
    assert question.key == Question("So 1 and 2 make?", 3).key
    assert "1 and 2" not in stored(question)[0]
    waiting = alone(question)
    pupil.finish_step(alone(wall))
    assert waiting.view["words"] == question.words


def test_a_changed_set_of_tiles_changes_the_text():
    assert stored(Tree("Well?", {4, 5, 9}, 9))[1] != stored(Tree("Well?", {3, 6, 9}, 9))[1]
