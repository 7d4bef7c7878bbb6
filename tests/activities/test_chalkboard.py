import json
from itertools import product

import pytest

import shutbox_edu as sb
from shutbox_edu.activities.board import chalkboard
from shutbox_edu.engine.journal import Mark
from shutbox_edu.sums.evidence import score_evidence
from shutbox_edu.sums.explanations import explain_score
from shutbox_edu.sums.memory import Attempt
from tests.harness.board_widget import start, turn
from tests.harness.pupils import enrol, work
from tests.harness.together import records
from tests.harness.widgets import press


@pytest.fixture
def kit(sit, store):
    _, kit = enrol(store, "Kit")
    sit(learner=kit)
    return kit


def match(**options):
    board = sb.play()
    start(board, "match", ("Kit", "person"), starter=0, **options)
    press(board, "helps", **board.view["helps"] | {"chalkboard": True})
    return board


def add_up(board):
    asked = []
    press(board, "add_up")
    while chalk := board.view["chalk"]:
        asked.append(tuple(chalk["sum"]))
        press(board, "score", number=sum(chalk["sum"]))
    return asked


def test_a_player_adds_their_tiles_and_then_their_total_before_either_is_shown(kit, store):
    board = match(target=40)
    turn(board, 9, 8, 6)
    assert board.view["players"][0]["score"] == 0 and "25" not in board.view["detail"]
    assert add_up(board) == [(9, 8), (17, 6), (23, 2)] and board.view["detail"] == "Kit scores 25."
    turn(board, 9, 7)
    shown = json.dumps([board.view[key] for key in ("players", "headline", "detail", "spoken")])
    assert board.game.over and "43" not in shown and not board.view["celebrate"]
    assert press(board, "again")["phase"] == press(board, "next")["phase"] == "add-up"
    assert add_up(board) == [(9, 7), (16, 2), (25, 18)] and board.view["headline"] == "Kit wins!"
    sums = [(each.numbers or each.fact, each.correct) for each in records(store, kit, Attempt)]
    assert sums == [((8, 9), True), ((2, 23), True), ((7, 9), True), ((8, 35), True)]


def test_golf_adds_the_open_tiles(kit):
    board = match(ending="golf", tiles=5)
    turn(board, 5)
    assert add_up(board) == [(4, 3), (7, 1)]


def test_a_slip_brings_the_help_and_only_the_first_try_counts(kit, sit, store):
    board = match()
    turn(board, 9), press(board, "add_up")
    assert board.view["chalk"]["help"] is None
    press(board, "score", number=12), press(board, "score", number=10)
    sit(learner=kit)
    board = sb.play()
    assert board.view["headline"].startswith("Not 10.")
    assert board.view["chalk"]["help"]["stages"][-1][1] == 11
    assert press(board, "score", number=11)["phase"] == "handover"
    assert records(store, kit, Attempt) == [Attempt((2, 9), False, given=12)]


def test_a_sum_beyond_a_childs_level_comes_with_help_and_is_not_held_against_them(kit, store):
    work(store, kit, Mark("level", 4))
    board = match()
    turn(board, 9, 8, 4), press(board, "add_up")
    assert press(board, "score", number=17)["chalk"]["help"]["told"] is None
    press(board, "score", number=21), press(board, "score", number=22)
    assert [each.fact for each in records(store, kit, Attempt)] == [(8, 9)]


def test_the_computer_keeps_its_own_score():
    board = sb.play()
    start(board, "match", ("Red", "hard"), ("Blue", "easy"), target=50)
    press(board, "helps", **board.view["helps"] | {"chalkboard": True})
    while board.view["auto"]:
        press(board, "computer")
    assert board.view["phase"] == "over"


def test_every_sum_that_can_be_chalked_has_true_help_that_a_hint_does_not_give_away():
    for parts in product([*range(1, 80), 99, 100, 178, 9_999], range(1, 79)):
        hinted = explain_score(parts, tell=False)
        sums = [line for line in hinted.lines if isinstance(line, tuple)]
        assert all(min(line) > 0 and sum(line) != sum(parts) for line in sums), parts
        assert not hinted.stops or (hinted.stops[0], hinted.stops[-1]) == (max(parts), sum(parts))
        shown = chalkboard.chalked((), [parts], 0, helped=True)
        assert shown.help.stages[-1][1] == sum(parts)
        assert shown.digits >= len(str(sum(parts)))
        for attempt in score_evidence(parts, sum(parts)):
            assert attempt.given == sum(attempt.numbers or attempt.fact)


@pytest.mark.parametrize(
    ("parts", "given", "shown"),
    [
        ((45, 27), 72, ["65 + 7 = 72"]),
        ((145, 27), 162, ["65 + 7 = 62"]),  # The ten was not carried.
        ((45, 27), 52, []),
        ((45, 27), None, []),
        ((30, 27), 57, []),
        ((45, 7), None, ["45 + 7 = ?"]),
    ],
)
def test_a_sum_that_no_level_asks_stands_for_its_last_step_right_or_wrong(parts, given, shown):
    attempts = score_evidence(parts, given)
    assert [*map(str, attempts)] == shown
    assert all(each.correct == (given == sum(parts)) for each in attempts)
