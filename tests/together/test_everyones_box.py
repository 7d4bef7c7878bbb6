import json

from shutbox_edu.engine.journal import Roll
from shutbox_edu.sums.memory import Attempt
from tests.harness.together import records
from tests.harness.widgets import press


def begin(room, *devices):
    screens = [room.open(*device) for device in devices]
    room.teacher("everyones_box", box="9"), room.teacher(tab="wall")
    return screens


def wall(room):
    return room.teacher()["body"]["games"]["roll"]


def roll(room, *faces):
    return room.teacher("roll_for_all", after=wall(room)["number"], faces=[*faces] or None)


def test_the_wall_counts_moves_and_turns_the_ways_over_when_all_have_moved(room, store):
    screens = begin(room, *zip(room.pupils[:3]))
    roll(room, 3, 5)
    room.press(screens[0], "move", tiles=[2, 6]), room.press(screens[1], "move", tiles=[2, 6])
    shown = wall(room)
    assert shown["moved"] == "2 of 3 have moved" and "8" not in shown["words"]
    assert shown["ways"] == [{"tiles": [None, None], "count": 2}]
    room.press(screens[2], "move", tiles=[8])
    shown = wall(room)
    assert [(way["tiles"], way["count"]) for way in shown["ways"]] == [([8], 1), ([2, 6], 2)]
    assert shown["towardsGoal"] == "5 of 60 tiles"
    assert not any(each in json.dumps(room.teacher()) for each in ("Ana", *room.pupils))
    assert [each.fact for each in records(store, room.pupils[0], Attempt)] == [(2, 6)]
    assert not records(store, room.pupils[0], Roll)


def test_a_child_plays_each_roll_once_and_cannot_roll(room):
    (ana,) = begin(room, room.pupils[:1])
    assert room.press(ana, "roll")["page"]["refusal"]
    roll(room, 3, 5), room.press(ana, "move", tiles=[8])
    assert room.press(ana, "move", tiles=[2, 6])["page"]["refusal"]
    assert wall(room)["shut"] == 1


def test_a_child_who_is_stuck_plays_that_roll_on_a_new_box(room):
    (ana,) = begin(room, room.pupils[:1])
    roll(room, 1, 1), room.press(ana, "move", tiles=[2]), roll(room, 1, 1)
    assert ana.view["headline"] == "Your box was stuck. Here is a new box!"
    room.press(room.open(room.pupils[0]), "move", tiles=[2])
    assert wall(room)["shut"] == 2


def test_a_move_for_the_last_roll_is_not_marked_against_this_one(room, store):
    (ana,) = begin(room, room.pupils[:1])
    roll(room, 3, 5)
    stale = ana.view["page"]["revision"]
    roll(room, 3, 4)
    assert not press(ana, "move", tiles=[8], revision=stale)["slip"]
    assert not records(store, room.pupils[0], Attempt)


def test_two_windows_roll_only_once(room):
    begin(room)
    for _ in range(2):
        room.teacher("roll_for_all", after=0)
    assert wall(room)["number"] == 1 and len(wall(room)["faces"]) == 2


def test_a_move_made_after_the_ways_are_shown_proves_nothing(room, store):
    (ana,) = begin(room, room.pupils[:1])
    roll(room, 3, 5), room.teacher("show_ways")
    assert 2 not in room.press(ana, "move", tiles=[2, 6])["open"]
    assert not records(store, room.pupils[0], Attempt)


def test_two_on_a_tablet_play_each_roll_in_turn_on_their_own_boxes(room, store):
    (tablet,) = begin(room, room.pupils[:2])
    roll(room, 3, 5)
    assert room.press(tablet, "move", tiles=[2, 6])["passTo"] == "Ben"
    view = room.press(tablet, "next")
    assert len(view["open"]) == 9 and [e["turn"] for e in view["page"]["company"]] == [False, True]
    room.press(tablet, "move", tiles=[1, 7])
    facts = [[each.fact for each in records(store, pupil, Attempt)] for pupil in room.pupils[:2]]
    assert facts == [[(2, 6)], [(1, 7)]] and wall(room)["moved"] == "2 of 2 have moved"


def test_copying_a_partners_move_proves_nothing(room, store):
    (tablet,) = begin(room, room.pupils[:2])
    roll(room, 3, 5)
    room.press(tablet, "move", tiles=[2, 6]), room.press(tablet, "next")
    assert 2 not in room.press(tablet, "move", tiles=[6, 2])["open"]
    assert [len(records(store, pupil, Attempt)) for pupil in room.pupils[:2]] == [1, 0]


def test_a_new_game_starts_from_nothing_and_ending_it_goes_back_to_the_tables(room):
    ana = room.open(room.pupils[0])
    room.press(ana, "start", game="duel", others=[{"who": "computer"}])
    begin(room), roll(room, 3, 5), room.press(ana, "move", tiles=[8]), begin(room)
    assert wall(room)["shut"] == 0 and len(ana.view["open"]) == 9
    room.teacher("end_everyones_box"), room.teacher("end_everyones_box")
    assert ana.view["mode"] == "table"
