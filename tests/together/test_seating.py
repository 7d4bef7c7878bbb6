import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutbox_edu.engine.journal import GO_TO_LASTS, Mark
from shutbox_edu.together.seating import grouped
from tests.harness.pupils import work


@given(st.lists(st.integers(1, 4), max_size=30), st.integers(2, 4))
def test_everyone_has_one_seat_beside_those_on_their_device(counts, size):
    devices = [tuple(f"{n}.{child}" for child in range(count)) for n, count in enumerate(counts)]
    tables = grouped(devices, size)
    assert sorted(sum(tables, ())) == sorted(sum(devices, ()))
    assert all(any(set(device) <= set(table) for table in tables) for device in devices)
    sizes = [len(table) for table in tables]
    assert max(sizes, default=0) <= 4 and (1 not in sizes or set(sizes) <= {1, 4})


def test_a_duel_pairs_the_class_and_the_odd_child_plays_the_computer_until_someone_comes(room):
    screens = [room.open(each) for each in room.pupils[:5]]
    room.teacher("seat", game="duel")
    assert sorted(map(len, room.tables())) == [1, 2, 2]
    assert all(each.view["game"] == "duel" and not each.view["mayLeave"] for each in screens)
    assert room.press(screens[0], "leave", table=screens[0].view["id"])["mode"] == "table"
    room.open(room.pupils[5])
    assert [*map(len, room.tables())] == [2, 2, 2]
    assert room.open(room.pupils[6]).view["number"] == 4


def test_seating_by_level_puts_like_with_like(room, store):
    for pupil, level in zip(room.pupils, (1, 12, 6, 13, 2, 7), strict=False):
        work(store, pupil, Mark("level", level))
        room.open(pupil)
    room.teacher("seat", game="match", by="level", size=2)
    ana, ben, cleo, dev, eli, fay, _ = room.pupils
    assert room.tables() == [{ana, eli}, {cleo, fay}, {ben, dev}]


@pytest.mark.parametrize(("game", "refusal"), [("match", ""), ("duel", "Table 1 has 3 pupils.")])
def test_seating_by_hand(room, game, refusal):
    chosen = [{"id": each, "table": 1 if n < 3 else 5} for n, each in enumerate(room.pupils[:5])]
    view = room.teacher("seat", game=game, by="hand", pupils=chosen)
    assert view["page"]["refusal"].startswith(refusal)
    assert room.tables() == ([] if refusal else [set(room.pupils[:3]), set(room.pupils[3:5])])


def test_the_teachers_rules_reach_every_table_and_a_mistake_changes_nothing(room):
    screen = room.open(*room.pupils[:3])
    room.teacher("seat", game="match", ending="golf", rounds="2", tiles=6, stake=1)
    assert (screen.view["aim"]["title"], screen.view["size"]) == ("Golf: Round 1 of 2", 6)
    assert "number of rounds" in room.teacher("seat", ending="golf", rounds="x")["page"]["refusal"]
    assert screen.view["aim"]["pool"] == 3


def test_three_on_a_tablet_play_a_match_while_the_class_duels(room):
    screen = room.open(*room.pupils[:3])
    room.teacher("seat", game="duel")
    assert screen.view["game"] == "match"


def test_a_sleeping_tablet_takes_no_seat(room):
    asleep = room.open(room.pupils[0])
    room.close(room.pupils[0]), room.open(room.pupils[1])
    room.teacher("seat", game="duel")
    asleep.catch_up()
    assert room.tables() == [{room.pupils[1]}]


def test_a_partner_who_signs_in_later_gets_the_computers_seat_or_can_start_again(room):
    ana, ben, cleo, *_ = room.pupils
    room.open(ana), room.teacher("seat", game="duel"), room.close(ana)
    assert not room.open(ana, ben).view["unseated"]
    room.close(ana, ben)
    screen = room.open(ana, ben, cleo)
    assert screen.view["unseated"] == room.teacher()["body"]["unseated"] == ["Cleo"]
    assert len(room.press(screen, "leave", table=screen.view["id"])["players"]) == 3


def test_the_teacher_sees_names_and_the_wall_only_colours(room, store):
    for pupil in room.pupils[:4]:
        room.open(pupil)
    cards = room.teacher("seat", game="duel")["body"]["tables"]
    assert {each["label"] for card in cards for each in card["pupils"]} == {
        *["Ana", "Ben", "Cleo", "Dev"]
    }
    room.teacher("show", lesson="together", detail=cards[1]["shown"]["id"])
    wall = room.teacher(tab="wall")
    assert [each["title"] for each in wall["body"]["games"]["tables"]] == ["Table 2"]
    assert not any(each in json.dumps(wall) for each in ("Ana", "Cleo", *room.pupils))


def test_the_games_end_when_the_teacher_says_and_a_forgotten_seating_traps_nobody(room):
    screen = room.open(room.pupils[0])
    room.teacher("seat", game="duel")
    room.ahead = GO_TO_LASTS - 60
    room.press(screen, "roll")
    room.ahead += 120
    room.push()
    assert not screen.view["mayLeave"]
    room.ahead += GO_TO_LASTS
    room.push()
    assert screen.view["mayLeave"] and room.open(room.pupils[1]).view["mode"] == "door"
    room.teacher("end_games")
    assert screen.view["mode"] == "door"
