"""Two children on one device, in practice and on the board."""

from functools import partial

import pytest

import shutbox_edu as sb
from shutbox_edu.engine.journal import Mark
from shutbox_edu.records import moving_pupils
from shutbox_edu.sums.facts import LEVELS
from shutbox_edu.sums.memory import Attempt
from tests.harness.practice import asked, give, right, wrong
from tests.harness.pupils import enrol, work
from tests.harness.together import opened, records
from tests.harness.widgets import poll, press


@pytest.fixture
def pair(store):
    return enrol(store, "Ana", "Ben")[1:]


def whose(screen):
    return next(each["name"] for each in screen.view["page"]["company"] if each["turn"])


def solve(screen):
    give(screen, right(asked(screen.shown)))
    return press(screen, "next")


def facts(store, child):
    return [each.fact for each in records(store, child, Attempt)]


def test_they_take_a_sum_each_at_their_own_levels_and_each_sees_their_own_ending(store, pair):
    for child, level in zip(pair, (1, 11), strict=True):
        store.people.set_level(child, level)
    turns = []
    for _ in range(39):
        screen = opened(store, "practice", sb.practice, *pair)  # As after a reload.
        turns.append((whose(screen), screen.view["title"], screen.view["timed"]))
        solve(screen)
    assert turns == ([("Ana", "Sums to 5", False), ("Ben", "Tens", False)] * 20)[:39]
    assert (whose(screen), screen.view["phase"]) == ("Ana", "end")
    assert press(screen, "again")["done"] == 19 and solve(screen)["phase"] == "end"
    assert set(facts(store, pair[0])[:17]) <= set(LEVELS[1].facts)
    assert set(facts(store, pair[1])[:17]) <= set(LEVELS[11].facts)


def test_a_slip_keeps_the_turn_and_a_late_press_reaches_nobody(store, pair):
    screen = opened(store, "practice", sb.practice, *pair)
    stale = screen.view["page"]["revision"]
    give(screen, wrong(asked(screen.shown)))
    assert whose(screen) == "Ana" and solve(screen) and whose(screen) == "Ben"
    press(screen, "answer", number=1, revision=stale)
    assert not facts(store, pair[1])


@pytest.mark.parametrize("gone", [0, 1])
def test_one_who_is_signed_out_by_the_teacher_loses_their_turns(store, pair, gone):
    screen = opened(store, "practice", sb.practice, *pair)
    store.people.reset_secret(pair[gone])
    poll(screen), solve(screen), solve(screen)
    assert (len(facts(store, pair[gone])), len(facts(store, pair[1 - gone]))) == (0, 2)


def test_each_shuts_their_own_daily_puzzle(store, pair):
    screen = opened(store, "puzzle", partial(sb.practice, daily=True), *pair)
    for name in ("Ana", "Ben"):
        for _ in range(3):
            assert whose(screen) == name
            solve(screen)
        assert screen.view["headline"] == "Puzzle shut!"
        press(screen, "again")
    assert all(store.journal(child).mark("puzzle", "shut") for child in pair)


def test_at_solitaire_they_take_a_roll_each_with_dots_for_the_one_who_counts(store, pair):
    work(store, pair[1], Mark("level", 1))
    own = opened(store, "play", sb.play, pair[1])
    press(own, "roll", faces=[6, 6])
    board, seen = opened(store, "play", sb.play, *pair), []
    for faces, tiles in (([3, 5], [2, 6]), ([4, 4], [1, 7])):
        seen.append((whose(board), board.view["dots"]))
        press(board, "roll", faces=faces), press(board, "move", tiles=tiles)
    assert seen == [("Ana", False), ("Ben", True)]
    assert [facts(store, child) for child in pair] == [[(2, 6)], [(1, 7)]]
    press(board, "undo"), press(board, "undo")
    assert [facts(store, child) for child in pair] == [[(2, 6)], []]
    assert poll(own)["faces"] == [6, 6]


def test_a_partner_who_is_moved_to_another_class_takes_no_more_turns(store, pair):
    board = opened(store, "play", sb.play, *pair)
    moving_pupils.move(store.people, board.standing.class_id, "3A", pair[1:])
    assert not poll(board)["page"]["company"]
