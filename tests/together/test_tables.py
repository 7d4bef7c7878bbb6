import json
import sqlite3
from contextlib import closing

import pytest

from shutbox_edu.engine.journal import Roll, StoreError
from shutbox_edu.records import moving_pupils
from shutbox_edu.records.changes import ChangeWatch
from shutbox_edu.records.sqlite_journal import SqliteJournal
from shutbox_edu.sums.memory import Attempt
from shutbox_edu.together.table import PATIENCE
from tests.harness.practice import DAY
from tests.harness.pupils import enrol
from tests.harness.together import records
from tests.harness.widgets import press


def begin(room, game="duel", **rules):
    """Ana asks Ben, who is on another device. In a duel she has the box first."""
    ana, ben = (room.open(each) for each in room.pupils[:2])
    room.press(ana, "rules", **ana.view["form"] | rules)
    room.press(ana, "start", game=game, others=[{"who": room.pupils[1]}])
    return ana, ben


def names(screen):
    return [player["name"] for player in screen.view["players"]]


def test_the_door_offers_only_classmates_who_are_waiting(room, store):
    ana, ben, cleo, dev, *_ = room.pupils
    _, stranger = enrol(store, "Zed", called="3A")
    door, guest = room.open(ana), room.open("guest-a")
    room.open(ben, cleo), room.open(stranger)
    room.press(room.open(dev), "start", game="duel", others=[{"who": "computer"}])
    assert [[face["name"] for face in each] for each in door.view["waiting"]] == [["Ben", "Cleo"]]
    assert not (guest.view["waiting"] or guest.view["family"] or door.view["family"])
    for who in (stranger, dev, cleo):
        view = room.press(door, "start", game="match", others=[{"who": who}])
        assert "not waiting" in view["page"]["refusal"]


def test_a_guest_plays_a_friend_on_one_device_and_only_their_own_turns_count(room, store):
    guest = room.open("guest-a")
    room.press(guest, "start", game="duel", others=[{"who": "friend"}])
    for faces, tiles in (([1, 1], [2]), ([1, 1], None)):
        room.press(guest, "roll", faces=faces), tiles and room.press(guest, "move", tiles=tiles)
    room.press(guest, "next"), room.press(guest, "roll", faces=[1, 1])
    assert room.press(guest, "move", tiles=[2])["headline"] == "Blue wins!"
    assert len(records(store, "guest-a", Roll)) == 2


def test_the_other_device_watches_each_roll_and_tile_but_cannot_move(room):
    ana, ben = begin(room)
    assert names(ana) == names(ben) == ["Ana", "Ben"]
    assert "Wait for Ana" in room.press(ben, "roll")["page"]["refusal"]
    room.press(ana, "roll", faces=[3, 5]), room.press(ana, "pick", tiles=[6])
    assert (ben.view["faces"], ben.view["plan"], ben.view["choosable"]) == ([3, 5], [6], [])
    for intent in ("move", "pick", "hint", "undo", "score", "add_up"):
        assert "Wait for Ana" in room.press(ben, intent, tiles=[8], number=8)["page"]["refusal"]
    for intent in ("computer", "cover", "again", "next", "start", "helps"):
        room.press(ben, intent, how="skip")
    assert ana.view["phase"] == "pick" and ana.view["mine"]
    room.press(ana, "move", tiles=[2, 6])
    assert ben.view["open"] == [2, 6] and ben.view["plan"] == []


def test_a_slip_and_a_hint_stay_on_the_movers_screen(room):
    ana, ben = begin(room)
    room.press(ana, "roll", faces=[3, 5])
    for intent in ("move", "move", "hint", "hint"):
        room.press(ana, intent, tiles=[7])
        assert ben.view["headline"] == "Ana is thinking…" and not ben.view["lit"]


def test_a_move_is_not_kept_without_its_evidence(room, store, monkeypatch):
    ana, ben = begin(room)
    room.press(ana, "roll", faces=[3, 5])

    def full(*_):
        raise StoreError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(SqliteJournal, "save", full)
        assert room.press(ana, "move", tiles=[2, 6])["page"]["refusal"] == "The disk is full."
    assert ana.view["open"] == ben.view["open"] == []
    room.press(ana, "move", tiles=[2, 6])
    assert [each.fact for each in records(store, room.pupils[0], Attempt)] == [(2, 6)]


def test_real_dice_are_taken_back_only_by_their_roller_and_until_the_box_moves_on(room, store):
    ana, ben = begin(room)
    room.press(ana, "roll", faces=[1, 1]), room.press(ana, "move", tiles=[2])
    room.press(ana, "roll", faces=[1, 1])
    assert ana.view["canUndo"] and not ben.view["canUndo"]
    assert room.press(ana, "undo")["phase"] == "roll"
    assert len(records(store, room.pupils[0], Roll)) == 1
    room.press(ana, "roll", faces=[1, 1]), room.press(ben, "next")
    assert room.press(ben, "undo")["page"]["refusal"] and ben.view["mine"]


@pytest.mark.parametrize(
    ("game", "how"), [("duel", "computer"), ("match", "computer"), ("match", "skip")]
)
def test_a_table_finishes_without_a_child_whose_lid_is_shut(room, store, game, how):
    _, ben = begin(room, game)
    room.close(room.pupils[0])
    room.play_until(lambda: ben.view["awaited"])
    assert ben.view["awaited"]["away"]
    room.press(ben, "cover", how=how)
    room.play_until(lambda: ben.view["phase"] == "over")
    assert not records(store, room.pupils[0], Roll) and records(store, room.pupils[1], Roll)
    skipped = any(event.kind == "skip" for event in room.game(room.pupils[1]).events)
    assert skipped == (how == "skip")


def test_nobody_is_skipped_in_a_duel_since_the_other_could_be_left_with_only_the_1(room):
    _, ben = begin(room)
    room.close(room.pupils[0])
    assert room.press(ben, "cover", how="skip")["page"]["refusal"] and ben.view["awaited"]


def test_a_latecomer_inherits_neither_a_skip_nor_credit_for_the_computers_move(room, store):
    ana, ben, cleo, *_ = room.pupils
    screen, _ = room.open(ana), room.open(ben)
    room.teacher("seat", game="match"), room.close(ben)
    room.play_until(lambda: screen.view["awaited"])
    room.press(screen, "cover", how="skip"), store.people.delete_learner(ben)
    room.play_until(lambda: screen.view["auto"] and len(screen.view["plan"]) == 2)
    plan, late = screen.view["plan"], room.open(cleo)
    assert not (late.view["covered"] or late.view["plan"])
    assert not room.press(late, "move", tiles=plan)["slip"] and not records(store, cleo, Attempt)


def test_a_finished_turn_is_passed_on_by_its_player_or_the_next_unless_both_are_away(room):
    screens = {each: room.open(each) for each in room.pupils[:3]}
    room.teacher("seat", game="match")
    room.play_until(lambda: room.mover().view["phase"] == "handover")
    (third,) = (each for each, screen in screens.items() if not screen.view["next"])
    assert room.press(screens[third], "next")["phase"] == "handover"
    for each in screens.keys() - {third}:
        room.close(each)
    assert room.press(screens[third], "next")["phase"] == "roll"


def test_a_chalked_sum_is_not_a_first_try_again_after_the_computer_has_stood_in(room, store):
    ana, ben = begin(room, "match", chalkboard=True)
    room.play_until(lambda: ana.view["chalk"] and ana.view["mine"])
    room.press(ana, "score", number=0)
    assert not (ben.view["chalk"]["help"] or "Not" in ben.view["headline"])
    before = records(store, room.pupils[0], Attempt)
    room.close(room.pupils[0]), room.press(ben, "cover", how="computer")
    ana = room.open(room.pupils[0])
    room.press(ana, "score", number=sum(room.press(ana, "back")["chalk"]["sum"]))
    assert records(store, room.pupils[0], Attempt) == before


def test_a_child_who_comes_back_has_their_turns_again(room):
    _, ben = begin(room)
    room.close(room.pupils[0])
    room.press(ben, "cover", how="computer"), room.press(ben, "computer")
    ana = room.open(room.pupils[0])
    assert ana.view["covered"] == ["Ana"] and not ana.view["mine"]
    assert room.press(ana, "back")["choosable"] and not ben.view["auto"]


def test_coming_back_is_not_lost_when_the_computer_moves_at_the_same_moment(room):
    _, ben = begin(room)
    room.close(room.pupils[0])
    room.press(ben, "cover", how="computer")
    ana = room.open(room.pupils[0])
    seen = ana.view["page"]["revision"]
    room.press(ben, "computer")
    assert ana.view["page"]["revision"] != seen
    assert room.press(ana, "back", revision=seen)["choosable"]


def test_a_child_who_is_there_is_given_time_and_a_pause_does_not_use_it_up(room, store):
    _, ben = begin(room)
    for paused in (True, False):
        store.people.pause(room.class_id, paused)
        room.ahead += PATIENCE + 1
        room.push()
    assert ben.view["awaited"] is None
    room.ahead += PATIENCE + 1
    room.push()
    assert ben.view["awaited"]["away"] is False


def test_a_child_whose_tablet_has_died_plays_on_from_a_neighbours(room):
    begin(room)
    room.close(room.pupils[0]), room.close(room.pupils[1])
    assert room.open(room.pupils[1], room.pupils[0]).view["mine"]


@pytest.mark.parametrize("how", ["deleted", "moved", "left"])
def test_the_computer_takes_the_seat_of_a_child_who_has_gone(room, store, how):
    ana, ben = begin(room)
    if how == "deleted":
        store.people.delete_learner(room.pupils[0])
    elif how == "moved":
        moving_pupils.move(store.people, room.class_id, "3A", room.pupils[:1])
    else:
        assert room.press(ana, "leave", table=ana.view["id"])["mode"] == "door"
    room.close(room.pupils[0])
    assert names(ben) == ["Computer", "Ben"]
    room.play_until(lambda: ben.view["phase"] == "over")


def test_a_table_holds_no_name_and_deleting_reaches_it_in_backups_too(room, store):
    begin(room, "match")
    state = store.database.value("SELECT state FROM game_tables")
    assert not any(each in state for each in ("Ana", "Ben", *room.pupils))
    backup = store.database.back_up()
    for left, pupil in zip((1, 0), room.pupils, strict=False):
        store.people.delete_learner(pupil)
        for path in (store.database.path, backup):
            assert pupil.encode() not in path.read_bytes()
            with closing(sqlite3.connect(path)) as file:
                assert len(file.execute("SELECT * FROM game_tables").fetchall()) == left


def test_a_damaged_table_is_cleared(room, store):
    ana, ben = begin(room)
    state = json.dumps({"game": 3})
    store.database.write("UPDATE game_tables SET state = ?, revision = revision + 1", state)
    assert not room.teacher()["body"]["tables"]
    room.push()
    assert ana.view["mode"] == ben.view["mode"] == "door"


def test_only_an_unfinished_game_of_the_childrens_own_is_there_the_next_day(room):
    ana, _ = begin(room)
    room.ahead += DAY
    ana = room.open(room.pupils[0])
    room.play_until(lambda: ana.view["phase"] == "over")
    room.ahead += DAY
    assert room.open(room.pupils[0]).view["mode"] == "door"


def test_a_press_made_on_one_screen_does_not_reach_the_next(room):
    ana, _ = begin(room)
    stale, table = ana.view["page"]["revision"], ana.view["id"]
    room.teacher("seat", game="duel")
    mover = room.mover()
    assert press(mover, "roll", revision=stale)["faces"] == []
    room.ahead += DAY / 24
    assert room.press(ana, "leave", table=table)["mode"] == "table"


def test_a_move_calls_for_a_redraw_at_its_own_table_only(room, store):
    watch = ChangeWatch(store.database)
    watch.since_last_look()
    ana, _ = begin(room)
    assert watch.since_last_look().reseated
    room.press(ana, "roll"), watch.since_last_look(), room.press(ana, "pick", tiles=[1])
    changes = watch.since_last_look()
    assert (changes.learners, changes.reseated) == (set(room.pupils[:2]), False)
    assert not watch.since_last_look()
