"""A program written against a release keeps working, so its public names are all still here."""

import inspect
import json
from importlib import import_module
from pathlib import Path

import ipywidgets
import pytest

import shutbox_edu as sb
from shutbox_edu.lessons import Lesson, Talk

RELEASED = json.loads(
    (Path(__file__).parent / "version-1" / "signatures.json").read_text(encoding="utf-8")
)


def parameters(function):
    """Each as "name" or "name=default", after "*" if it can be given only by name."""
    found = []
    for each in inspect.signature(function).parameters.values():
        if each.kind is not each.VAR_KEYWORD:
            mark = {each.KEYWORD_ONLY: "*", each.VAR_POSITIONAL: "..."}.get(each.kind, "")
            default = "" if each.default is each.empty else f"={each.default!r}"
            found.append(mark + each.name + default)
    return found


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_name_takes_its_released_arguments(name):
    module, _, path = name.partition(":")
    thing = import_module(module)
    for part in path.split("."):
        thing = getattr(thing, part)
    # One that had to be named may now also go by position, after those that always could.
    now = [f"*{each}" if f"*{each}" in RELEASED[name] else each for each in parameters(thing)]
    assert [each for each in now if each in RELEASED[name]] == RELEASED[name]
    by_position = [each for each in RELEASED[name] if not each.startswith("*")]
    assert now[: len(by_position)] == by_position
    assert all("=" in each for each in now if each not in RELEASED[name])


def test_setting_an_attribute_reaches_the_screen_or_is_refused():
    lesson, board = Lesson("T", Talk("Hello.")), sb.play()
    lesson.title = "New"
    lesson.refresh()
    assert lesson.view["title"] == "New" and "game" in dir(board)
    with pytest.raises(AttributeError):
        lesson.step = 12


def test_what_users_hold_is_an_ipywidget():
    game, lesson = sb.Game(), Lesson("T", Talk("Hello."), infants=True)
    board = sb.play(game)
    box = ipywidgets.VBox([board, sb.practice(), sb.dashboard(), lesson])
    assert [repr(each) for each in box.children] == [
        "<Board: solitaire, 9 tiles>",
        "<Practice>",
        "<Dashboard>",
        "<Lesson: T, 1 step>",
    ]
    assert board.game is game and isinstance(lesson, Lesson)
    assert (lesson.title, lesson.infants, lesson.steps[0].words) == ("T", True, "Hello.")
