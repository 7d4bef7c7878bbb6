import time
from dataclasses import replace
from random import Random

import pytest

import shutbox_edu as sb
from shutbox_edu.activities.practice.daily import SHUT, DailyPuzzle, is_shut
from shutbox_edu.activities.practice.practice import Practice
from shutbox_edu.engine.journal import Change
from shutbox_edu.hosts import seat
from shutbox_edu.sums import puzzles, tuning
from shutbox_edu.sums.facts import PATH
from shutbox_edu.sums.focus import Focus
from shutbox_edu.sums.memory import day
from shutbox_edu.sums.posing import sets_making
from shutbox_edu.sums.puzzles import Puzzle
from tests.harness.practice import asked, give, lay_out, shown, solve
from tests.harness.pupils import enrol
from tests.harness.widgets import poll, press

DAY = 86_400


class Calendar:
    def __init__(self):
        self.now = time.time()

    def __call__(self):
        return self.now


@pytest.fixture
def clock(store):
    store.database.clock = Calendar()
    return store.database.clock


@pytest.fixture
def pupil(store):
    return enrol(store, "Ada")


@pytest.fixture
def visit(sit, pupil, clock):
    def visit(page="puzzle", level=None):
        sit(page=page, learner=pupil[1])
        seat.current().store.database.clock = clock
        context = replace(seat.current().context(), clock=clock)
        return (DailyPuzzle if page == "puzzle" else Practice)(context, level)

    return visit


def box(widget):
    return widget._scene.sums.puzzle


@pytest.mark.parametrize("level", PATH)
def test_every_days_box_can_be_shut_and_they_vary(level):
    boxes = [puzzles.daily(level, today, Random(today)) for today in range(30)]
    for today, puzzle in enumerate(boxes):
        assert puzzle not in boxes[max(today - 2, 0) : today]
        assert any(
            puzzle.after(move).dead_end for move in sets_making(puzzle.tiles, puzzle.rolls[0])
        )
        assert len(puzzle.rolls) == tuning.PUZZLE_ROLLS
        assert list(map(sum, puzzle.plan)) == list(puzzle.rolls)
        assert sorted(tile for move in puzzle.plan for tile in move) == list(puzzle.tiles)
    assert len(set(boxes)) > 5


@pytest.mark.parametrize("level", PATH)
def test_a_box_is_at_the_childs_level_and_can_be_shut_after_a_slip(visit, level, store, pupil):
    press(visit("practice"), "level", level=level)
    widget = visit()
    assert widget._scene.sums.level == level
    assert give(widget, widget.view["open"])["help"]
    view = solve(widget, tuning.PUZZLE_ROLLS)
    assert (view["phase"], view["headline"]) == ("end", SHUT)
    assert is_shut(store.journal(pupil[1]), view["daily"])


def test_it_is_the_same_all_day_and_resumes(visit):
    first = shown(visit())
    widget = visit()
    assert shown(widget) == first
    solve(widget)
    press(visit("practice"), "level", level=11)
    assert shown(visit()) == shown(widget) != first
    solve(widget, 2)
    assert shown(visit()) == shown(widget)
    assert "tomorrow" in give(widget, [1])["page"]["refusal"]
    for intent in ("hint", "back", "next", "again", "level"):
        assert press(widget, intent, level=3)["phase"] == "end"


def test_a_page_left_open_turns_over_and_a_missed_day_costs_nothing(visit, clock, store, pupil):
    press(visit("practice"), "level", level=5)
    widget, journal = visit(), store.journal(pupil[1])
    press(widget, "aloud", on=True)
    solve(widget, 3)
    known, revision, boxes = journal.memories(), journal.revision("puzzle"), set()
    for days in (1, 1, 9, 1):
        clock.now += days * DAY
        view = poll(widget)
        assert (view["phase"], view["done"], view["daily"]) == ("ask", 0, day(clock()))
        assert view["aloud"] and shown(visit()) == shown(widget)
        assert not is_shut(journal, day(clock()))
        boxes.add(box(widget))
    assert len(boxes) > 1
    assert (journal.memories(), journal.revision("puzzle")) == (known, revision)


@pytest.mark.parametrize("polled", [False, True])
def test_yesterdays_pick_is_no_answer_to_todays_box(visit, clock, store, pupil, polled):
    widget = visit()
    yesterday = widget.view["daily"]
    clock.now += DAY
    if polled:
        poll(widget)
    view = press(widget, "answer", tiles=[1, 2], daily=yesterday)
    assert "new day" in view["page"]["refusal"] and view["daily"] == day(clock())
    assert not store.journal(pupil[1]).revision("puzzle")


def test_it_leaves_the_sitting_and_the_level_alone(visit, store, pupil):
    sitting, journal = visit("practice"), store.journal(pupil[1])
    solve(sitting, 4)
    saved = journal.load("practice")
    widget = visit()
    assert PATH.index(widget._scene.sums.level) == 4  # The last that placement has passed.
    solve(widget, 3)
    assert journal.load("practice") == saved and asked(visit("practice")) == asked(sitting)
    assert [row[0] for row in store.database.read("SELECT name FROM marks")] == ["shut"]


def test_only_a_pair_that_the_child_chose_is_evidence(visit, store, pupil):
    widget = visit()
    lay_out(widget, Puzzle((1, 2, 3, 4, 9), (9, 5, 5)))
    press(widget, "answer", tiles=[9], ms=900)
    press(widget, "next")
    press(widget, "answer", tiles=[1, 4], ms=900)
    press(widget, "next")
    press(widget, "hint")
    give(widget, [2, 3])
    known = store.journal(pupil[1]).memories()
    assert {fact: (each.recent, each.times) for fact, each in known.items()} == {
        (1, 4): ("r", ()),
        (2, 3): ("h", ()),
    }
    assert not store.database.read("SELECT * FROM rolls")


def test_it_follows_the_teacher(visit, store, pupil, clock):
    group, child = pupil
    store.people.set_level(child, 4)
    assert visit()._scene.sums.level == 4
    store.people.set_focus([child], Focus(day(clock()) + 1, level=9))
    widget = visit()
    assert widget._scene.sums.level == 9
    store.people.pause(group, True)
    view = give(widget, list(asked(widget).solution))
    assert view["page"]["paused"] and view["done"] == 0
    store.people.send(group, "lessons/1")
    assert poll(widget)["page"]["go"] == "/lessons/1"


def test_a_damaged_box_is_put_out_afresh(visit, store, pupil):
    fresh = shown(visit())
    store.journal(pupil[1]).save(Change("x", "puzzle", 0, {}, {"sums": 3}))
    widget = visit()
    assert shown(widget) == fresh
    assert solve(widget, 3)["phase"] == "end"


def test_a_notebook_may_name_the_level():
    widget = sb.practice(11, daily=True)
    assert repr(widget) == "<Daily puzzle>" and min(widget.view["tiles"]) >= 10
    with pytest.raises(sb.ShutboxError, match="level"):
        sb.practice(14, daily=True)


@pytest.mark.slow
def test_a_sitting_ends_on_the_boxes_that_grew(visit, clock):
    endings = []
    for _ in range(tuning.SECURE_DAYS):
        endings.append(solve(visit("practice", level=1), tuning.SITTING))
        clock.now += DAY
    assert "0 of 6 tiles" in endings[0]["prizes"] and "sb-grew" not in endings[0]["shelf"]
    assert "The duck box, Sums to 5: filled today!" in endings[-1]["prizes"]
    assert "sb-grew" in endings[-1]["shelf"]
