"""Each lesson states its numbers once, and is right with those and with others."""

import inspect
from importlib import import_module

import pytest

from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.lessons.step import Step
from shutbox_edu.rules.errors import ShutboxError
from tests.harness.widgets import press
from tests.lessons.numbers.checking import Expect, false_statements, numbers_in, value
from tests.lessons.pupil import PAGES, finish_step

every_lesson = pytest.mark.parametrize("number", PAGES)


def second_calculation(number):
    return import_module(f"tests.lessons.numbers.lesson_{number:02}")


def run(number, others, unwanted=catalogue.NOT_IN_APPS):
    """The notebook's names, the numbers that it was given, and its lesson."""
    cells = catalogue.without(catalogue.read(PAGES[number].path), unwanted)["cells"]
    names, numbers, lesson = {}, {}, None
    for cell in (each for each in cells if each["cell_type"] == "code"):
        *setup, last = catalogue.source(cell).splitlines()
        if "numbers" in catalogue.tags(cell):
            exec(catalogue.source(cell), {}, numbers)
            assert others.keys() <= numbers.keys()
            numbers |= others
            names |= numbers
        elif last.startswith("Lesson("):
            exec("\n".join(setup), names)
            lesson = eval(last, names)
        else:
            exec(catalogue.source(cell), names)
    return names, numbers, lesson


def texts(step):
    for field in ("words", "in_short", "ask", "hint", "because"):
        yield getattr(step, field, "")
    yield from getattr(step, "choices", ())
    yield from getattr(step, "starters", ())
    yield from getattr(step, "feedback", {}).values()


@every_lesson
def test_the_numbers_are_plain_values_in_one_open_cell_before_any_step(number):
    cells = [c for c in catalogue.read(PAGES[number].path)["cells"] if c["cell_type"] == "code"]
    assert [n for n, cell in enumerate(cells) if "numbers" in catalogue.tags(cell)] == [1]
    assert "jupyter" not in cells[1]["metadata"]
    second, (_, numbers, _) = second_calculation(number), run(number, {})
    assert [*inspect.signature(second.expected).parameters] == [*numbers]
    changed = {name for each in second.OTHERS for name in each if each[name] != numbers[name]}
    assert len(second.OTHERS) >= 2 and changed == set(numbers)


@every_lesson
def test_every_number_agrees_with_a_second_calculation(number):
    second = second_calculation(number)
    for others in ({}, *second.OTHERS):
        names, numbers, lesson = run(number, others)
        steps = {name: each for name, each in names.items() if isinstance(each, Step)}
        expected = second.expected(**numbers)
        assert expected.keys() <= steps.keys()
        assert {step.key for step in steps.values()} == {step.key for step in lesson.steps}
        for name, step in steps.items():
            want, where = expected.get(name, Expect()), (name, others)
            answers = [*map(value, step.answers())]
            assert answers == [*map(value, want.answers)], where
            assert numbers_in(texts(step)) == {*map(value, want.says)}, where
            slips = {*map(value, getattr(step, "feedback", ()))}
            assert slips == {*map(value, want.slips or ())}, where
            assert not [slip for text in texts(step) for slip in false_statements(str(text))], where


@every_lesson
@pytest.mark.slow
def test_a_pupil_finishes_it_with_other_numbers(number):
    for others in second_calculation(number).OTHERS:
        *_, lesson = run(number, others)
        while lesson.step:
            view = finish_step(lesson)
            assert not false_statements((view["say"] or {}).get("words", ""))
            assert "cannot be drawn" not in str(view["blocks"])
            press(lesson, "next")


@every_lesson
@pytest.mark.slow
def test_its_python_runs_with_other_numbers(number):
    names, _, lesson = run(number, second_calculation(number).OTHERS[0], {catalogue.TEACHER})
    steps = {each.key for each in names.values() if isinstance(each, Step)}
    assert steps == {step.key for step in lesson.steps}


@every_lesson
def test_numbers_that_would_spoil_it_are_refused(number):
    assert second_calculation(number).UNSUITABLE
    for others in second_calculation(number).UNSUITABLE:
        with pytest.raises(ShutboxError):
            run(number, others)


@pytest.mark.parametrize(
    "text",
    ["So 3 + 4 = 8.", "1/6 × 1/6 = 1/12", "1, 2 and 4 make 8.", "9 − 2 = 7 = 3 + 5", "1/3 = 0.5"],
)
def test_a_false_statement_is_noticed(text):
    assert false_statements(text)


def test_a_true_or_open_statement_passes():
    text = "1 + 5 + 3 = 9. 5/9 × 4/8 = 20/72. 7 = 3 + ?. ? + 3 = 7. 1/6 = 0.17. 6 and 4 make 10."
    assert not false_statements(text)
