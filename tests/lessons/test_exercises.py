"""Every check in every notebook refuses the usual mistakes, and accepts another right answer."""

import ast
from contextlib import redirect_stdout
from fractions import Fraction
from functools import cache
from io import StringIO
from textwrap import dedent
from typing import NamedTuple

import pytest

import shutbox_edu as sb
from shutbox_edu.lessons import check, solutions
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.lessons.solutions.inputs import LONGEST
from tests.lessons.attempts import (
    ALSO_RIGHT,
    COMPARES_WITH_THE_FIRST,
    REUSES_SHUT_TILES,
    RIGHT,
    WRONG,
)
from tests.notebooks import kit_notebooks


class Exercise(NamedTuple):
    name: str
    earlier: tuple[str, ...]  # The code above the check, with the solutions to earlier exercises.
    stub: str
    check: str
    solution: str


def function_in(code):
    return next(node for node in ast.parse(code).body if isinstance(node, ast.FunctionDef))


def exercises():
    """Each check comes between the pupil's unfinished function and the teacher's solution."""
    found = []
    for path in kit_notebooks():
        cells = [cell for cell in catalogue.read(path)["cells"] if cell["cell_type"] == "code"]
        code = [catalogue.source(cell) for cell in cells]
        for place, cell in enumerate(cells):
            if "check(" in code[place] and catalogue.TEACHER not in catalogue.tags(cell):
                stub, checking, solution = code[place - 1 : place + 2]
                name = function_in(stub).name
                found.append(Exercise(name, tuple(code[:place]), stub, checking, solution))
    return found


EXERCISES = exercises()
NAMED = {exercise.name: exercise for exercise in EXERCISES}
every_exercise = pytest.mark.parametrize("exercise", EXERCISES, ids=lambda each: each.name)


@cache
def names_after(code):
    names = {}
    with redirect_stdout(StringIO()):
        exec("\n".join(code), names)
    return names


def written(exercise, body):
    function = function_in(exercise.stub)
    function.body = ast.parse(dedent(body)).body
    return ast.unparse(function)


def said_by(names, *cells):
    with redirect_stdout(StringIO()) as said:
        for cell in cells:
            exec(cell, names)
    return said.getvalue()


def verdict(exercise, body):
    """What the check says once the pupil has written this body for the function."""
    return said_by(dict(names_after(exercise.earlier)), written(exercise, body), exercise.check)


def notebook_at(exercise):
    """Its own names, since a function looks for an earlier one in those that it was made in."""
    names = {}
    said_by(names, *exercise.earlier)
    return names


def test_every_check_has_attempts_to_try():
    names = sorted(exercise.name for exercise in EXERCISES)
    assert names == sorted(RIGHT) == sorted(WRONG) == sorted(solutions.EXERCISES)
    assert all(len(attempts) >= 5 for attempts in WRONG.values())


@every_exercise
@pytest.mark.slow
def test_a_check_refuses_each_wrong_solution(exercise):
    for body in WRONG[exercise.name]:
        said = verdict(exercise, body)
        assert said.startswith("✗"), body
        assert "NameError" not in said, "The attempt has a typo, so it shows nothing."


@every_exercise
def test_a_check_accepts_the_teachers_solution_and_a_different_one(exercise):
    solved = function_in(exercise.solution)
    for body in (
        ast.unparse(solved.body),
        RIGHT[exercise.name],
        *ALSO_RIGHT.get(exercise.name, ()),
    ):
        said = verdict(exercise, body)
        assert said.startswith("✓"), said


@every_exercise
def test_a_check_cell_names_its_exercise_and_holds_no_answers(exercise):
    (statement,) = ast.parse(exercise.check).body
    assert [ast.unparse(each) for each in statement.value.args] == [
        exercise.name,
        repr(exercise.name),
    ]


@every_exercise
def test_the_inputs_are_distinct_quotable_and_the_same_every_time(exercise):
    calls = solutions.EXERCISES[exercise.name].calls
    assert calls() == calls() and len(set(map(repr, calls()))) == len(calls()) >= 9
    assert all(len(first) <= LONGEST for first, *_ in calls() if isinstance(first, list))


@pytest.mark.parametrize(
    ("name", "body", "words"),
    [
        (
            "fewest_tiles",
            COMPARES_WITH_THE_FIRST,
            "fewest_tiles([(1, 2, 3), (6,), (1, 5)]) gives (1, 5), but should give (6,).",
        ),
        (
            "fewest_tiles",
            "return min(moves, key=len) if len(moves) < 3 else 0",
            "fewest_tiles([(1, 2, 3), (1, 5), (2, 4)]) gives 0, but should give (1, 5) or (2, 4).",
        ),
        ("can_shut", REUSES_SHUT_TILES, "can_shut([2, 2, 2], box(2, 4)) gives True"),
        (
            "chance_by_rule",
            f"if len(tiles) == 9: return 0\n{dedent(RIGHT['chance_by_rule'])}",
            "chance_by_rule(box(1, 2, 3, 4, 5, 6, 7, 8, 9)) gives 0",
        ),
    ],
)
def test_a_check_quotes_the_smallest_input_that_goes_wrong(name, body, words):
    assert words in verdict(NAMED[name], body)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        ("chance_of", "cells"),
        ("cells_of_three", "cells"),
        ("chance_stuck", "playable"),
        ("least_risk", "playable"),
        ("least_risk", "chance_stuck"),
        ("worth_of_pair", "worth"),
        ("planner", "can_shut"),
    ],
)
def test_a_right_function_is_not_blamed_for_a_wrong_or_unfinished_earlier_one(later, earlier):
    exercise, names = NAMED[later], notebook_at(NAMED[later])
    solved = ast.unparse(function_in(exercise.solution))
    verdicts = [
        said_by(names, written(NAMED[earlier], body), solved, exercise.check)
        for body in ("pass", *WRONG[earlier])
    ]
    blame = f"… {later} uses {earlier}, so mend that first. {earlier}("
    assert verdicts[0].startswith(blame)
    assert [said for said in verdicts if not said.startswith((blame, "✓"))] == []


def test_a_wrong_function_is_not_excused_by_an_earlier_one_that_it_does_not_use():
    planner = NAMED["planner"]
    said = said_by(notebook_at(planner), NAMED["can_shut"].stub, planner.stub, planner.check)
    assert said.startswith("✗ planner(")


def test_an_earlier_function_may_pass_its_own_check_and_still_be_the_one_at_fault():
    exercise, names = NAMED["least_risk"], notebook_at(NAMED["least_risk"])
    for_lists_only = written(NAMED["playable"], f"tiles.sort(); {RIGHT['playable']}")
    assert said_by(names, for_lists_only, NAMED["playable"].check).startswith("✓")
    own = names["playable"]
    said = said_by(names, ast.unparse(function_in(exercise.solution)), exercise.check)
    assert said.startswith("… least_risk looks right, but playable or chance_stuck fails")
    assert "'tuple' object has no attribute 'sort'" in said and names["playable"] is own


def test_a_cache_does_not_outlast_the_mending_of_an_earlier_exercise():
    exercise, names = NAMED["chance_of"], notebook_at(NAMED["chance_of"])
    cached = f"import functools\n@functools.cache\n{written(exercise, RIGHT['chance_of'])}"
    assert said_by(names, written(NAMED["cells"], "return 1"), cached, exercise.check)[0] == "…"
    assert said_by(names, written(NAMED["cells"], RIGHT["cells"]), exercise.check)[0] == "✓"


def test_only_the_call_that_goes_wrong_has_its_printing_shown(capsys):
    check(lambda number: print("Trying", number) or 1, {1: 1, 2: 2, 3: 3})
    assert capsys.readouterr().out.splitlines()[:-1] == ["Trying 2"]


def test_an_exercise_that_the_kit_lacks_is_refused():
    with pytest.raises(sb.ShutboxError, match="no exercise called 'cels'"):
        check(len, "cels")


def test_a_check_quotes_enough_of_two_lists_to_show_how_they_differ(capsys):
    check(lambda top: list(range(2, top)), {12: list(range(2, 13))})
    assert (
        "10, 11], but should give [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]" in capsys.readouterr().out
    )


def test_a_result_that_cannot_be_compared_does_not_stop_the_notebook(capsys):
    check(lambda _: Fraction(10**400), {1: 0.5})
    assert capsys.readouterr().out.startswith("✗")
