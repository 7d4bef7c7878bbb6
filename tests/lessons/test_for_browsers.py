"""Which notebooks pupils are offered, and what is asked of them there."""

import json

import pytest

from shutbox_edu.classroom.dashboard.destinations import Destinations
from shutbox_edu.engine.context import Context
from shutbox_edu.lessons import Board, Question
from shutbox_edu.lessons.notebooks import catalogue, syntax
from shutbox_edu.lessons.notebooks.for_browsers import Task, offered
from shutbox_edu.lessons.spread import SpreadLesson, name_of
from tests.harness.notebook_client import notebook_of

ROBOTS = catalogue.for_pupils()["lessons/9"].path


def own(folder, name, *code, before=()):
    notebook = notebook_of(*code)
    for cell in notebook["cells"]:
        cell["metadata"] = {"tags": ["check"]}
    path = folder / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(notebook | {"cells": [*before, *notebook["cells"]]}))
    return {at: each for at, each in offered(folder).items() if at.startswith("mine/")}


@pytest.mark.parametrize(
    ("code", "task"),
    [
        ("check(double, {2: 4})", Task("check", "double")),
        ("sb.check(double, cases={2: 4})", Task("check", "double")),
        ("check(cases='halve', function=mine)", Task("check", "halve")),
        ("sb.enter(robot=mine)", Task("written", "written")),
        ("sb.enter(mine, rolls_ahead=False)", Task("written", "written")),
        ("enter(mine, rolls_ahead=True)", Task("planner", "planner")),
    ],
)
def test_a_teachers_notebook_of_exercises_alone_is_offered_with_its_tasks(tmp_path, code, task):
    (found,) = own(tmp_path, "Extra.ipynb", "check(more, {1: 1})", code).values()
    assert found.tasks == [Task("check", "more"), task]
    assert Destinations(str(tmp_path)).tasks(found.page.address) == found.tasks


def test_a_copy_of_our_lesson_is_offered_for_a_new_exercise_but_not_for_the_answers(tmp_path):
    name, cells = ROBOTS.relative_to(catalogue.KIT), catalogue.read(ROBOTS)["cells"]
    assert not own(tmp_path, name, "def fewest_tiles(moves): return moves[0]", before=cells)
    ((address, found),) = own(tmp_path, name, "check(double, {2: 4})", before=cells).items()
    assert found.has_lesson and Task("check", "double") in found.tasks
    assert Destinations(str(tmp_path)).outline(address).steps


def test_steps_that_are_alike_are_left_to_the_whole_lesson(store):
    context = Context(store.journal("guest"), "guest", "mine/twice")
    asked = Question("What is 2 + 2?", answer=4)
    lesson = SpreadLesson(context, "Twice", [Board("Play"), asked, Board("Play")])
    assert lesson.draw()["names"] == [name_of(lesson), name_of(asked)]


def test_code_that_is_too_deep_for_pythons_parser_is_only_a_mistake():
    assert syntax.parsed("-" * 7000 + "1") is None
