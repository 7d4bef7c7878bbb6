"""Pictures from other libraries, and picture functions that fail."""

import re
import struct
from base64 import b64decode, b64encode
from functools import partial
from types import SimpleNamespace

import pytest

import shutbox_edu as sb
from shutbox_edu.hosts import seat
from shutbox_edu.lessons import Lesson, Rolls, Talk, draw
from shutbox_edu.lessons.step_pictures import MISSING
from tests.harness.widgets import press
from tests.lessons import pupil

PNG = b"\x89PNG\r\n\x1a\n" + bytes(8) + struct.pack(">II", 20, 10)
SCRIPTED = '<svg width="20" height="10"><script>alert(1)</script></svg>'


def markup(picture):
    return Lesson("A", Talk("Look.", picture=picture)).view["blocks"][0]["markup"]


@pytest.mark.parametrize(
    "methods",
    [
        {"_repr_svg_": lambda: SCRIPTED},
        {"_repr_svg_": lambda: None, "_repr_png_": lambda: PNG},
        {"_repr_png_": lambda: (b64encode(PNG).decode(), {"width": 20})},
        {"_repr_mimebundle_": lambda include, exclude: {"image/png": PNG}},
    ],
)
def test_whatever_draws_itself_is_an_image_of_the_same_shape(methods):
    drawn = markup(SimpleNamespace(**methods))
    assert 'viewBox="0 0 400 200"' in drawn and "<image" in drawn and "script" not in drawn


def test_the_kits_own_games_and_runs_are_pictures():
    for thing in (sb.Game(), sb.simulate(sb.highest_tile, games=10)):
        assert "<image" in markup([thing])


@pytest.mark.slow
def test_a_matplotlib_figure_is_drawn_once_and_alike_each_time():
    pyplot = pytest.importorskip("matplotlib.pyplot")

    def plotted():
        figure, axes = pyplot.subplots()
        axes.bar([2, 3], [1, 2])
        axes.set_title("Totals")
        return figure

    drawn = markup(plotted())
    assert drawn == markup(plotted) == markup(plotted().axes[0])
    plotted()
    assert markup(pyplot) == drawn
    bars = Lesson("A", Talk("Look.", picture=pyplot.bar([2, 3, 4], [1, 2, 3])))
    assert len(bars.view["blocks"]) == 1
    assert 'aria-label="Totals"' in drawn and not pyplot.get_fignums()
    assert b"<svg" in b64decode(re.search(r"base64,([^\"]+)", drawn)[1])


def test_a_huge_picture_is_refused():
    with pytest.raises(sb.ShutboxError, match="over 2 MB"):
        markup(SimpleNamespace(_repr_png_=lambda: PNG + bytes(2_000_000)))


def mistyped():
    return Lesson("A", Talk("One."), Talk("Two.", picture=lambda: draw.rwo(1)), Talk("Three."))


def test_a_mistyped_function_is_refused_in_a_notebook(monkeypatch):
    monkeypatch.setattr(seat, "in_notebook", lambda: True)
    with pytest.raises(sb.ShutboxError, match=r"picture= function of <Talk: Two.>.*rwo"):
        mistyped()


def test_a_function_that_returns_nothing_is_refused_but_one_that_awaits_rolls_is_not(monkeypatch):
    monkeypatch.setattr(seat, "in_notebook", lambda: True)
    with pytest.raises(sb.ShutboxError, match="End it with `return`"):
        Lesson("A", Talk("Look.", picture=lambda: None))

    def share(rolls):
        return draw.row(f"{rolls.counts()['7'] / sum(rolls.counts().values()):.0%}")

    rolls = Rolls("Roll.", 5)
    lesson = Lesson("B", rolls, Talk("Look.", picture=partial(share, rolls)))
    assert "%" in pupil.work_until(lesson, Talk)["blocks"][0]["markup"]


def test_served_its_step_says_so_and_the_lesson_goes_on(sit):
    sit(page="mine/typo")
    press(mistyped(), "next")
    sit(page="mine/typo")
    lesson = mistyped()
    assert MISSING in lesson.view["blocks"][0]["markup"]
    assert [press(lesson, way)["at"] for way in ("back", "next", "next")] == [0, 1, 2]
