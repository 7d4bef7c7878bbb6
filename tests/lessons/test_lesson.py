"""Moving through a lesson, its marks, pooling, and lessons that have been edited."""

import json
from dataclasses import dataclass, field

import pytest

import shutbox_edu as sb
from shutbox_edu import lessons
from shutbox_edu.lessons import (
    Contest,
    DrawChart,
    HiddenTile,
    Lesson,
    MakeTen,
    Pool,
    Predict,
    Question,
    Rolls,
    Shade,
    Talk,
    Tree,
    Wall,
    draw,
)
from tests.harness.widgets import poll, press
from tests.lessons.pupil import act, finish_step, work_until


def small(rolls=10, words="Roll.", extra=()):
    play = Rolls(words, rolls, doubles=True)
    steps = [Predict("Guess.", ["a", "b"]), *extra, play, Pool("Ours.", play)]
    return Lesson("Small", *steps, Question("2 + 2?", 4), exits=[Question("11?", sb.chance(11))])


@pytest.fixture
def pupils(store):
    group = store.people.add_class("Oak")
    store.people.add_pupils(group.id, ["Ada", "Ben", "Cy"])
    return [pupil.id for pupil in store.people.pupils(group.id)]


@pytest.fixture
def marks(store, pupils):
    """The first pupil's mark of a name, as a classmate's journal finds it."""
    return lambda name: store.journal(pupils[1]).classmates("lessons/1", name)


def test_a_step_must_be_done_before_going_on_and_a_prediction_then_stands():
    lesson = small()
    assert press(lesson, "next")["at"] == 0
    act(lesson, "choose", choice=0)
    assert act(lesson, "choose", choice=1)["blocks"][0]["chosen"] == "b"
    assert [press(lesson, go)["at"] for go in ("next", "next", "back", "back")] == [1, 1, 0, 0]
    lesson.load(lesson.dump())
    (options,) = act(lesson, "choose", choice=0)["blocks"]
    assert (options["chosen"], options["action"]) == ("b", None)


def test_marks_keep_the_first_answer_and_the_furthest_step(sit, pupils, marks):
    sit(page="lessons/1", learner=pupils[0])
    lesson = small()
    work_until(lesson, Question)
    for text in ("5", "what", "3"):
        act(lesson, "type", text=text)
    asked = {"question": "2 + 2?", "answer": "5", "correct": False, "wrong": ["5", "3"]}
    assert marks("question:1") == [asked | {"solved": False}]
    act(lesson, "type", text="4")
    press(lesson, "back")
    assert marks("question:1") == [asked | {"solved": True}]
    names = ["prediction:1", "pool:doubles", "question:1"]
    progress = {"step": 4, "steps": 5, "done": False, "marks": names, "at": 3, "step_done": True}
    assert marks("progress") == [progress]
    assert marks("exit:1") == []
    work_until(lesson)
    right = {"wrong": [], "solved": True}
    assert marks("exit:1") == [{"question": "11?", "answer": "1/18", "correct": True} | right]
    guessed = {"question": "Guess.", "answer": "a", "correct": None, "choices": ["a", "b"]}
    assert marks("prediction:1") == [guessed | right]
    assert marks("progress") == [{"step": 5, "steps": 5, "done": True, "marks": [*names, "exit:1"]}]
    (pool,) = marks("pool:doubles")
    assert [*pool["counts"]] == ["Double", "Not a double"] and sum(pool["counts"].values()) == 10


def test_alone_a_pupil_gets_simulated_classmates_marked_as_such():
    view = work_until(small(), Pool)
    assert "29 simulated classmates" in view["who"]
    assert "Simulated class: 300 rolls" in view["blocks"][1]["markup"]


def test_a_class_pools_live_and_nothing_is_simulated(sit, pupils):
    opened = []
    for pupil in pupils:
        sit(page="lessons/1", learner=pupil)
        opened.append(small())
    view = work_until(opened[0], Pool)
    assert view["who"].startswith("Only you so far")
    work_until(opened[1], Rolls)
    act(opened[1], "roll", times=5)
    assert poll(opened[0])["serial"] == view["serial"]  # Half done is not yet shared.
    finish_step(opened[1])
    assert poll(opened[0])["who"] == "You and 1 classmate so far"
    work_until(opened[2], Pool)
    view = poll(opened[0])
    assert view["who"] == "You and 2 classmates so far" and "imulated" not in json.dumps(view)
    assert "Our class: 30 rolls" in view["blocks"][1]["markup"]


def test_results_of_a_different_task_are_not_pooled(sit, pupils):
    for pupil, tiles in zip(pupils, ([2, 8], [3, 4]), strict=False):
        sit(page="lessons/1", learner=pupil)
        play = Rolls("Roll.", 5, open_tiles=tiles)
        view = work_until(Lesson("Edited", play, Pool("Ours.", play)), Pool)
    assert view["who"].startswith("Only you so far")


def test_an_edited_lesson_keeps_what_still_fits(sit):
    def reopened(**changes):
        sit(page="mine/small")
        return small(**changes)

    work_until(reopened(), Question)
    assert reopened(words="Reworded.").view["at"] == 3
    assert reopened(rolls=5).view["count"] == [0, 5]
    lesson = reopened(extra=[Question("New?", 1)])
    assert lesson.view["words"] == "New?"
    finish_step(lesson)
    assert press(lesson, "next")["count"] == [10, 10]
    sit(page="mine/small")
    assert Lesson("Shorter", Predict("Other.", [1, 2])).view["words"] == "Other."


def test_a_step_can_gain_options_and_state_without_losing_work():
    @dataclass(eq=False, repr=False)
    class Rolls(lessons.Rolls):
        colour: str = "red"
        extras: list = field(default_factory=list)

        def fresh(self):
            return super().fresh() | {"streak": 0}

    old = Lesson("T", lessons.Rolls("Roll.", 10))
    act(old, "roll", times=5)
    new = Lesson("T", Rolls("Roll.", 10))
    new.load(old.dump())
    assert new.draw()["count"] == [5, 10] and new.step.state["streak"] == 0
    assert Rolls("Roll.", 10, colour="blue").key != new.step.key


def test_the_keys_that_work_is_saved_under_never_change():
    race, robots = lessons.Race("W", finish=5), {"B": sb.best, "A": sb.random_move}
    steps = [race, DrawChart("W", race), Pool("W", race), Predict("W", [1, 2]), Talk("W")]
    steps += [Question("W", sb.chance(7)), Question("W", 1, choices=[1, 2]), Contest("W", robots)]
    steps += [Rolls("W"), Rolls("W", 20, open_tiles=[2, 8], real=True), Shade("W", [2, 8])]
    steps += [HiddenTile("W", [(6, 4)]), MakeTen("W", [(9, 6)]), Wall("W", 5, gone=[5])]
    steps += [Tree("W", [4, 5, 9], 9), lessons.Replay("W", [4, 5, 9], 9), lessons.Grid("W")]
    steps += [lessons.Board("W", tiles=6), lessons.Targets("W", [13]), lessons.Duels("W", 5)]
    steps += [lessons.LongRun("W", 100), lessons.MysteryDie("W", weight=3)]
    steps += [lessons.Robot("W", sb.best)]
    assert " ".join(step.key for step in steps) == (
        "Race-c1adf852 DrawChart-94f813ab Pool-1a35c881 Predict-8f008191 Talk-a3a6bf43 "
        "Question-1d2d4ec5 Question-2d83bc9a Contest-ee2629a2 Rolls-a3a6bf43 Rolls-2e897789 "
        "Shade-cf86f945 HiddenTile-9f1ee51a MakeTen-c35f5d78 Wall-460a216a Tree-e2781fd1 "
        "Replay-e2781fd1 Grid-a3a6bf43 Board-9791d0f2 Targets-97d20918 Duels-7571b5c "
        "LongRun-5ecc1025 MysteryDie-8295d17e Robot-114ee82e"
    )


def test_only_someone_outside_a_class_can_start_again(sit, pupils):
    sit(page="lessons/1")
    lesson = small()
    work_until(lesson, Question)
    assert press(lesson, "restart")["at"] == 3  # Only from the closing screen.
    work_until(lesson)
    press(lesson, "restart")
    sit(page="lessons/1")
    first = small().screen.keys[0]
    assert small().dump() == {"at": first, "reached": [first], "steps": {}}
    sit(page="lessons/1", learner=pupils[0])
    lesson = small()
    work_until(lesson)
    assert press(lesson, "restart")["phase"] == "Finished"


@pytest.mark.parametrize("state", [{}, {"at": "x", "steps": []}, {"at": -3}, {"game": {}}])
def test_a_state_that_does_not_fit_starts_afresh(state):
    lesson = small()
    lesson.load(state)
    assert lesson.draw()["at"] == 0


def test_running_the_last_cell_again_gives_a_fresh_lesson():
    guess = Predict("Guess.", [1, 2])
    first = Lesson("One", guess)
    act(first, "choose", choice=0)
    assert not Lesson("One", guess).view["done"] and first.draw()["done"]


@pytest.mark.parametrize(
    "fields", [{"action": "roll"}, {"action": []}, {}, {"action": "choose", "choice": 9}]
)
def test_a_bad_press_changes_nothing(fields):
    lesson = small()
    view = press(lesson, "step", **fields)
    assert view["page"]["refusal"] and "went wrong" not in view["page"]["refusal"]
    assert lesson.dump()["steps"] == {}


def test_a_teachers_text_stays_text():
    odd = "<img src=x>"
    drawn = [draw.row(odd), draw.dice((1, 2), title=odd), draw.table([odd], [odd])]
    drawn += [draw.bars(odd, {odd: 1}, odd), draw.dot_plots(odd, {odd: [1]})]
    blocks = Lesson("T", Talk("Look.", picture=drawn)).view["blocks"]
    assert all("&lt;img" in each["markup"] and odd not in each["markup"] for each in blocks)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Lesson(Talk("a")), "starts with its title"),
        (lambda: Lesson("T"), "from 1 to 60 steps"),
        (lambda: Lesson("T", "hello"), "is not a step"),
        (lambda: Lesson("T", *[Talk("a")] * 2), "twice"),
        (lambda: Lesson("T", Pool("a", Rolls("b"))), "to come before it"),
        (lambda: Lesson("T", exits=Talk("a")), "must be a Question or a Wall"),
        (lambda: Rolls(30), "starts with its words"),
        (lambda: Question("a", "c", choices=["a", "b"]), "not one of the choices"),
        (lambda: Question("a", "a", choices=["a"], feedback={"z": "no"}), "not one of the choices"),
        (lambda: Question("a", "seven-ish"), "give choices"),
        (lambda: Predict("a", "yes no"), "as a list"),
        (lambda: Predict("a", [1, "1"]), "are the same"),
        (lambda: Talk("a", picture="<b>"), "is not a picture"),
        (lambda: Pool("a", Talk("b")), "no results to pool"),
        (lambda: Pool("a", Rolls("b"), models={"m": {13: 1}}), "must give chances"),
        (lambda: Wall("a", 18, pairs=True), "1 to 15 ways"),
        (lambda: HiddenTile("a", [(6, 5)]), "from 2 to 10"),
        (lambda: MakeTen("a", [8, 5]), "two parts"),
        (lambda: DrawChart("a", Rolls("b")), "tally of a Race"),
        (lambda: Shade("a", [2, 2]), "only one tile 2"),
        (lambda: Tree("a", range(1, 10), 9), "two moves"),
        (lambda: Contest("a", {"A": sb.best}), "two strategies"),
    ],
)
def test_a_mistake_in_a_notebook_is_explained(make, words):
    with pytest.raises(sb.ShutboxError, match=words):
        make()


def test_each_pupil_and_step_has_its_own_sheet_for_unchecked_work(sit, pupils):
    sheets = []
    for pupil in (pupils[0], pupils[1]):
        sit(page="lessons/1", learner=pupil)
        lesson = small()
        sheets += [lesson.view["sheet"], work_until(lesson, Rolls)["sheet"]]
    sit(page="lessons/1", learner=pupils[1])
    assert len(set(sheets)) == 4 and small().view["sheet"] == sheets[-1]
