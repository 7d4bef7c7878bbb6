"""A pupil takes a pooled chart's data away."""

import pytest

from shutbox_edu.hosts.open_screens import alone
from shutbox_edu.lessons import Lesson, Pool, Rolls, chart_data
from tests.harness.files import frame
from tests.harness.pupils import enrol
from tests.harness.widgets import press
from tests.lessons.pupil import PAGES, act, build, finish_step, work_until


def at_pool(**options):
    rolls = Rolls("Roll.", 10, **options)
    lesson = Lesson("Dice", rolls, Pool("Ours.", rolls, models={"Sevens": {7: 0.25}}))
    work_until(lesson, Pool)
    return lesson


def test_alone_the_classmates_are_labelled_as_simulated():
    lesson = at_pool()
    results, counts = (frame(press(lesson, "data", each=each)) for each in (True, False))
    assert results["Source"].value_counts().to_dict() == {"Simulated classmates": 290, "You": 10}
    assert list(results) == ["Source", "Total"] and results["Total"].dtype == "int64"
    assert list(counts) == ["Source", "Total", "Count", "Expected: Sevens"]
    rolled = counts[counts["Count"] > 0].set_index(["Source", "Total"])["Count"]
    assert rolled.to_dict() == results.value_counts().to_dict()
    mine = counts[counts["Source"] == "You"].set_index("Total")
    assert list(mine["Count"]) == list(lesson.step.source.counts().values())
    assert mine["Expected: Sevens"][7] == mine["Expected: Sevens"].sum() == 2.5


def test_real_dice_get_no_simulated_rows():
    assert set(frame(press(at_pool(real=True), "data", each=False))["Source"]) == {"You"}


def test_classmates_are_one_sorted_heap_with_no_names(store, sit):
    _, *pupils = enrol(store, "Ada", "Bo", "Cy")
    lessons = []
    for pupil in pupils:
        sit(page="lessons/7", learner=pupil)
        lessons.append(at_pool())
    results = frame(press(lessons[0], "data", each=True))
    assert list(results) == ["Source", "Total"]
    theirs = results[results["Source"] != "You"]
    assert set(theirs["Source"]) == {"Classmates"} and len(theirs) == 20
    assert theirs["Total"].is_monotonic_increasing


def test_a_file_is_in_only_the_view_that_answers_for_it():
    lesson = at_pool()
    assert lesson.view["has_data"] and lesson.view["page"]["file"] is None
    assert press(lesson, "data", each=True)["page"]["file"]["name"].endswith("-results.csv")
    view = press(lesson, "back")
    assert view["page"]["file"] is None and not view["has_data"]
    assert "not understood" in press(lesson, "data", each=True)["page"]["refusal"]


def test_too_many_rows_are_refused_but_their_counts_are_not(monkeypatch):
    monkeypatch.setattr(chart_data, "MOST_ROWS", 299)
    lesson = at_pool()
    assert "Save the counts instead" in press(lesson, "data", each=True)["page"]["refusal"]
    assert frame(press(lesson, "data", each=False))["Count"].sum() == 300


def test_a_pool_under_its_own_cell_has_data_too():
    rolls = Rolls("Roll.", 5)
    act(alone(rolls), "roll", times=5)
    assert len(frame(press(alone(Pool("Ours.", rolls)), "data", each=True))) == 150


@pytest.mark.slow
@pytest.mark.parametrize("number", PAGES)
def test_every_pool_in_the_kit_loads_in_pandas(number):
    lesson = build(PAGES[number].path)
    while (view := work_until(lesson, Pool)) and lesson.step:
        assert view["has_data"] == (not lesson.infants)  # Infants have no use for a file.
        if view["has_data"]:
            counts = frame(press(lesson, "data", each=False))
            assert {str(label) for label in counts.iloc[:, 1]} == {
                *map(lesson.step.source.name_of, lesson.step.source.counts())
            }
            assert len(frame(press(lesson, "data", each=True))) == counts["Count"].sum() > 0
        finish_step(lesson)
        press(lesson, "next")
