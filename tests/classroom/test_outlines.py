"""A lesson's steps as the dashboard gets them."""

import json
import re
import threading
from pathlib import Path

import pytest

from shutbox_edu.classroom import lesson_loader
from shutbox_edu.classroom.outlines import outline
from shutbox_edu.classroom.teachers_notes import what_to_say
from shutbox_edu.hosts import seat
from shutbox_edu.lessons import Pool
from shutbox_edu.lessons.notebooks import catalogue
from tests.lessons.pupil import PAGES, build, finish_step

LESSON = """from shutbox_edu.lessons import *
Lesson("Mine", Predict("Guess.", [1, 2]), Talk("A."), Talk("B."), exits=Question("Sum?", 4))"""
TIMINGS = """## Timings

| Minutes | Step | What to say |
|---|---|---|
| 2 | Predict | "Is 1 < 2?" **Wait.** |
| 5 | 2–3 Talk | Listen. |
"""


def own(folder, *code):
    cells = [{"cell_type": "code", "source": each, "metadata": {}} for each in code]
    cells.append({"cell_type": "markdown", "source": TIMINGS, "metadata": {"tags": ["teacher"]}})
    (folder / "own.ipynb").write_text(json.dumps({"cells": cells}))
    return catalogue.Page("mine/own", folder / "own.ipynb")


def test_a_teachers_lesson_gives_its_steps_and_sayings_and_shows_nothing(tmp_path, sit, capsys):
    sit(page="teacher")
    (tmp_path / "beside.txt").write_text("Hello")
    here = Path.cwd()
    found = outline(own(tmp_path, "%matplotlib inline\nprint(open('beside.txt').read())", LESSON))
    assert [(each.mark, each.phase.name, each.say) for each in found.steps] == [
        ("prediction:1", "Predict", '"Is 1 < 2?" Wait.'),
        ("", "Discuss", "Listen."),
        ("", "Discuss", "Listen."),
        ("exit:1", "Exit question", ""),
    ]
    assert (seat.current().screens, capsys.readouterr().out, Path.cwd()) == ([], "", here)
    assert len(outline(own(tmp_path, LESSON.replace('Talk("B."), ', ""))).steps) == 3


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        (["raise ValueError('It is 4')", LESSON], "stops with ValueError. Run it"),
        (["def (", LESSON], "stops with SyntaxError"),
        (["import sys; sys.exit()", LESSON], "stops with SystemExit"),
        (["input()", LESSON], "stops with EOFError"),
        (["1 + 1"], "has no steps"),
        ([LESSON, "import os; Lesson('A', Predict(os.urandom(8).hex(), [1, 2]))"], "a seed"),
    ],
)
def test_a_broken_lesson_says_why_it_has_no_steps(tmp_path, code, problem):
    found = outline(own(tmp_path, *code))
    assert found.steps == [] and problem in found.problem


def test_an_endless_loop_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(lesson_loader, "MOST_SECONDS", 0.05)
    before = set(threading.enumerate())
    assert "took over" in outline(own(tmp_path, "while True: pass", LESSON)).problem
    for thread in set(threading.enumerate()) - before:
        thread.join(30)
        assert not thread.is_alive()


def test_the_player_has_a_pupils_work_and_the_outline_has_none(store, sit):
    (pupil,) = store.people.add_pupils(store.people.add_class("Oak").id, ["Ada"])
    sit(page="lessons/2", learner=pupil)
    finish_step(build(PAGES[2].path))
    found = outline(PAGES[2])
    assert found.player(store, pupil).steps[0].done and not found.steps[0].step.done
    assert found.reached(store.journal(pupil).mark(found.activity, "progress")) == 1


@pytest.mark.parametrize("number", PAGES)
def test_a_kit_plan_covers_each_step_once_and_holds_the_class_at_its_charts(number):
    rows, steps = what_to_say(PAGES[number]), outline(PAGES[number]).steps
    spans = [re.match(r"(\d+)(?:–(\d+))?\. ", label) for label, _ in rows]
    covered = [n for span in spans for n in range(int(span[1]), int(span[2] or span[1]) + 1)]
    assert covered == [each.number for each in steps] and all(each.say for each in steps)
    plan = " ".join(words for _, words in rows)
    charts = [each.number for each in steps if each.phase == Pool.phase]
    assert [int(n) for n in re.findall(r"Bring everyone to (\d+)", plan)] == charts
    assert all(f"Hold at {n}." in plan for n in charts)
    assert plan.rindex("Let them go") > plan.rindex("Hold at")


def test_progress_from_before_a_step_was_slotted_in_names_the_same_step():
    found = outline(PAGES[5])  # It had 9 steps. The exit question is now the 10th.
    assert [found.reached({"step": step, "steps": 9}) for step in (8, 9)] == [8, 10]
    assert [found.reached(mark) for mark in ({"step": 9, "steps": 10}, None)] == [9, 0]
