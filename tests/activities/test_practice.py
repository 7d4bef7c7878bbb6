import json

import pytest

import shutbox_edu as sb
from shutbox_edu.engine.journal import Change, StoreError
from shutbox_edu.sums import tuning
from shutbox_edu.sums.facts import LEVELS
from shutbox_edu.sums.memory import Attempt
from shutbox_edu.sums.puzzles import Puzzle
from shutbox_edu.sums.questions import Question
from tests.harness.practice import asked, cell, give, pose, shown, solve
from tests.harness.widgets import poll, press


def numbers(view):
    return [thing["number"] for thing in view["things"][::2]]


def level_mark(store):
    return store.database.value("SELECT value FROM marks WHERE name = 'level'")


def test_a_sitting_ends_on_what_was_done_and_adds_no_rolls(visit, store, child):
    widget = visit(5)
    view = solve(widget, tuning.SITTING)
    assert view["phase"] == "end" and view["helped"] == []
    assert view["detail"] == "You made 20 sums and shut the box. You did 20 by yourself."
    sums = [sorted(map(int, each["sum"].split(" = ")[0].split(" + "))) for each in view["made"]]
    made = {tuple(parts) for parts in sums if len(parts) == 2}  # Three tiles are not a fact.
    assert made == set(store.journal(child).memories())
    assert {(a, b) for a, b in made if cell(view, b, a) == ["learning", False]} == made
    assert store.database.value("SELECT count(*) FROM rolls") == 0
    assert give(widget, 4)["page"]["refusal"]
    assert (press(widget, "again")["phase"], widget.view["done"]) == ("ask", 0)


def test_a_slip_teaches_and_the_retry_is_not_counted_as_known(visit, store, child):
    widget = visit()
    pose(widget, Question("add", (8, 5)))
    view = give(widget, 12)
    assert view["headline"] == "Not 12. Tap the picture." and view["done"] == 0
    assert view["help"]["steps"][0] == "8 + 2 = 10" and "13" not in view["say"]
    assert [count for _, count in view["help"]["stages"]] == [8, 9, 10, 11, 12, 13]
    assert press(widget, "next")["slipped"]
    again = give(widget, 14)["help"]  # The help was not enough, so it is shown done.
    assert (len(again["stages"]), again["steps"][-1]) == (1, "8 + 5 = 13")
    view = give(widget, 13)
    assert (view["phase"], numbers(view)) == ("praise", [8, 5, 13])
    memory = store.journal(child).memories()[5, 8]
    assert (memory.tries, memory.right, str(memory.wrong[0])) == (1, 0, "8 + 5 = 12")


def test_a_hint_is_recorded_once_and_leaves_the_last_step(visit, store, child):
    widget = visit()
    pose(widget, Question("add", (8, 5)))
    press(widget, "hint"), press(widget, "hint")
    assert widget.view["help"] and "13" not in widget.view["say"]
    give(widget, 13)
    memory = store.journal(child).memories()[5, 8]
    assert (memory.tries, memory.hints, memory.right, memory.days) == (1, 1, 0, 0)


def test_the_page_is_never_told_the_answer(visit):
    widget = visit()
    dialogs = {name: widget.view[name] for name in ("levels", "boxes")}

    def own(question):
        """All but the dialogs, which are the same for every question."""
        view = pose(widget, question)
        assert {name: view.pop(name) for name in dialogs} == dialogs
        return view

    assert "17" not in json.dumps(own(Question("add", (9, 8))))
    view = own(Question("missing", (9, 7)))
    assert "7" not in json.dumps(view) and numbers(view) == [9, None, 16]
    for kind in ("tiles", "puzzle"):
        one, other = (pose(widget, Question(kind, p, (1, 2, 3, 4))) for p in ((1, 4), (2, 3)))
        assert one == other


def test_a_puzzles_dead_end_is_taken_back_and_is_no_slip(visit, store, child):
    widget = visit(2)
    view = pose(widget, puzzle=Puzzle((1, 2, 3, 4, 5), (5, 3, 7)))
    assert "rolls were chosen" in view["chosen"] and view["rolls"] == [5, 3, 7]
    view = give(widget, [2, 3])
    assert (view["phase"], view["open"], view["done"]) == ("stuck", [1, 4, 5], 0)
    assert shown(visit(2)) == shown(widget)
    assert press(widget, "back")["open"] == [1, 2, 3, 4, 5]
    for move in ([5], [1, 2], [3, 4]):
        press(widget, "next")
        view = give(widget, move)
    assert view["celebrate"] and view["open"] == [] and view["done"] == 3
    assert not any(memory.slips for memory in store.journal(child).memories().values())


def test_every_moment_of_a_sitting_survives_a_reload(visit):
    widget = visit()
    while widget.view["phase"] != "end":
        assert shown(visit()) == shown(widget)
        question = asked(widget)
        give(widget, list(question.tiles) if question.tiles else 19)
        assert shown(visit()) == shown(widget)
        give(widget, list(question.solution) if question.tiles else question.solution)
        assert shown(visit()) == shown(widget)
        press(widget, "next")
    assert shown(visit()) == shown(widget)


def test_only_a_finished_sitting_is_replaced_on_a_later_day(visit):
    widget = visit()
    press(widget, "aloud", on=True)
    assert solve(widget, 5)["done"] == visit(days_on=1).view["done"] == 5
    solve(widget, 15)
    later = visit(days_on=1)
    assert (later.view["phase"], later.view["done"], later.view["aloud"]) == ("ask", 0, True)
    assert later.view["title"] == "Pairs to 100" and solve(later)["done"] == 1


def test_sums_made_in_games_reach_an_open_page(visit, store, child):
    widget = visit(4)
    solve(widget, tuning.SITTING)
    unseen = next(f for f in LEVELS[1].facts if f not in store.journal(child).memories())
    store.journal(child).save(Change("a", "play", 0, {}, {}, [Attempt(unseen, True, kind="game")]))
    assert cell(press(widget, "again"), *unseen) == ["learning", False]


def test_the_level_is_noted_once_it_is_settled_and_when_it_changes(visit, store):
    widget = visit()
    solve(widget, 11)
    assert level_mark(store) is None
    solve(widget)
    assert level_mark(store) == "13"
    assert press(widget, "level", level=2)["title"] == "Sums to 10" and level_mark(store) == "2"
    assert asked(widget).total <= 10 and widget.view["done"] == 12


def test_a_teachers_level_is_taken_up_once(visit, store, child):
    store.people.set_level(child, 4)
    widget = visit()
    assert widget.view["level"] == 4 and asked(widget).total > 10
    solve(widget)
    assert level_mark(store) == "4"
    press(widget, "level", level=2)
    assert visit().view["level"] == 2
    store.people.set_level(child, 3)
    question = asked(widget)
    poll(widget)
    assert asked(widget) == question  # It does not change under the child's finger.
    assert solve(widget)["level"] == 3
    store.people.set_level(child, None)
    assert (visit().view["level"], visit().view["title"]) == (None, "Sums")


def test_choosing_a_level_does_not_wipe_out_a_slip(visit):
    widget = visit(1)
    question = asked(widget)
    give(widget, list(question.tiles) if question.tiles else 19)
    assert press(widget, "level", level=1)["slipped"]
    assert not press(widget, "level", level=2)["slipped"]
    assert widget._scene.sums._at.schedule.asked[-1] == question.fact


def test_a_notebook_that_names_a_level_gets_it(visit, store, child):
    solve(visit(2))
    store.people.set_level(child, 5)
    assert visit(3).view["level"] == 3


@pytest.mark.parametrize(
    "damage",
    [{"sums": {"sums": 99}}, {"praise": {"words": 1}}, {"made": 3}, {"slip": "x"}, {"sums": None}],
)
def test_a_state_that_no_longer_fits_starts_a_new_sitting(visit, store, child, damage):
    widget = visit()
    solve(widget)
    store.journal(child).save(Change("a", "practice", 2, {}, widget.dump() | damage))
    widget = visit()
    assert widget.view["done"] == 0 and solve(widget)["done"] == 1


@pytest.mark.parametrize(
    ("intent", "fields"),
    [
        ("answer", {}),
        ("answer", {"number": "4"}),
        ("answer", {"tiles": [1]}),
        ("level", {"level": 14}),
        ("aloud", {"on": 1}),
        ("back", {}),
    ],
)
def test_a_bad_press_changes_nothing(visit, intent, fields):
    widget = visit()
    before = shown(widget)
    assert press(widget, intent, **fields)["page"]["refusal"]
    assert shown(widget) == before


def test_an_answer_that_cannot_be_saved_is_not_confirmed(visit, monkeypatch):
    def full(_step):
        raise StoreError("The disk is full.")

    widget = visit()
    before = shown(widget)
    monkeypatch.setattr(widget.journal, "save", full)
    assert give(widget, asked(widget).solution)["page"]["refusal"] == "The disk is full."
    assert shown(widget) == before


def test_in_a_notebook_it_keeps_nothing(data):
    widget = sb.practice(level=4)
    assert solve(widget.screen)["done"] == 1 and repr(widget) == "<Practice: level 4>"
    assert not data.exists()
    with pytest.raises(sb.ShutboxError, match="from 0 to 13"):
        sb.practice(14)
