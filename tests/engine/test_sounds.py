import pytest

import shutbox_edu as sb
from shutbox_edu.sums.puzzles import Puzzle
from tests.harness.practice import asked, give, lay_out
from tests.harness.pupils import enrol
from tests.harness.widgets import poll, press


def cues(view):
    return view["page"]["cues"]


@pytest.mark.parametrize("at_home", [False, True])
def test_they_start_on_only_at_home_and_outside_a_class(sit, store, at_home):
    assert not sb.play().view["page"]["sounds"]
    profile, pupil = store.people.add_profile("Ada", "fox"), enrol(store, "Ben")[1]
    for learner, on in (("guest-a", at_home), (profile, at_home), (pupil, False)):
        sit(learner=learner, at_home=at_home)
        view = press(sb.play(), "roll")
        assert (view["page"]["sounds"], cues(view)) == (on, ["dice"] if on else [])


def test_the_choice_follows_the_child_to_every_screen(sit, store):
    _, ada, ben = enrol(store, "Ada", "Ben")
    sit(learner=ada)
    board = sb.play()
    sit(learner=ada, page="practice")
    assert cues(press(sb.practice(), "sounds", on=True)) == ["right"]
    assert poll(board)["page"]["sounds"] and not store.journal(ada).revision("practice")
    for learner in (ada, ben):
        sit(learner=learner, page="puzzle")
        assert sb.practice(daily=True).view["page"]["sounds"] == (learner == ada)
    view = press(board, "sounds", on="no")
    assert view["page"]["refusal"] and view["page"]["sounds"] and not cues(view)
    assert not press(board, "sounds", on=False)["page"]["sounds"]


def test_a_damaged_choice_is_the_usual_one(sit, store):
    sit()
    press(sb.play(), "sounds", on=True)
    store.database.write("UPDATE places SET state = '{'")
    sit()
    assert not (board := sb.play()).view["page"]["sounds"]
    assert press(board, "sounds", on=True)["page"]["sounds"]


def test_the_boards_cues():
    board = sb.play(sb.Game(open_tiles=[2, 3, 4]))
    press(board, "sounds", on=True)
    assert cues(press(board, "roll", faces=[1, 3])) == []  # Real dice have made their own.
    assert cues(press(board, "roll")) == []  # Refused.
    assert cues(press(board, "move", tiles=[2])) == ["slip"]
    assert cues(press(board, "move", tiles=[4])) == ["tile"]
    press(board, "roll", faces=[1, 4])
    assert cues(press(board, "move", tiles=[2, 3])) == ["tile", "shut"]


def test_the_cues_of_practice_and_a_puzzle():
    widget = sb.practice(8).screen
    press(widget, "sounds", on=True)
    assert cues(give(widget, 99)) == ["slip"]
    assert cues(give(widget, asked(widget).solution)) == ["right"]
    assert cues(press(widget, "next")) == ["dice"]
    widget = sb.practice(daily=True).screen
    press(widget, "sounds", on=True)
    lay_out(widget, Puzzle((1, 2, 3, 4, 5), (5, 3, 7)))
    assert cues(give(widget, [2, 3])) == ["tile"]  # A dead end is no wrong sum.
    press(widget, "back")
    for move, last in (([5], "right"), ([1, 2], "right"), ([3, 4], "shut")):
        assert cues(give(widget, move)) == ["tile", last]
        assert cues(press(widget, "next")) == []
