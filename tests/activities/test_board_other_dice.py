"""The board with more tiles, more dice or more sides."""

import gc

import pytest

import shutbox_edu as sb
from shutbox_edu.engine.journal import Roll
from shutbox_edu.odds import solver
from shutbox_edu.odds.possible import can_shut
from shutbox_edu.records import events
from shutbox_edu.records.value_checks import records_fit
from shutbox_edu.rules.options import Options
from shutbox_edu.rules.tiles import full_box
from shutbox_edu.sums.evidence import evidence
from shutbox_edu.together.table_rules import TableRules
from tests.harness.board_widget import start
from tests.harness.widgets import press

LARGE = {"tiles": 14, "dice": 3, "sides": 8}


@pytest.fixture
def board(sit, child):
    solver.solution.cache_clear()
    gc.collect()
    sit(page="play", learner=child)
    return sb.play()


def work(board):
    """Ask for slices as the page does, and give the progress that was shown."""
    shown, revision = [], board.view["page"]["revision"]
    while (done := board.view["working"]) is not None:
        shown.append(done)
        assert press(board, "work")["page"]["revision"] == revision
    return shown


def test_a_hint_waits_for_slices_and_play_goes_on_meanwhile(board):
    start(board, "solitaire", **LARGE)
    assert press(board, "roll", faces=[8, 7, 1])["working"] is None
    assert press(board, "hint")["working"] == 0
    assert press(board, "work")["working"] > 0 and "Start at" not in board.view["detail"]
    assert press(board, "move", tiles=[14, 2])["working"] is None
    press(board, "roll", faces=[2, 3, 8]), press(board, "hint")
    shown = work(board)
    assert len(shown) > 10 and shown == sorted(shown) and shown[0] > 0
    assert board.view["detail"].startswith("Start at 8, add 3, then add 2.")


def test_the_odds_and_the_hard_computer_wait_too(board):
    rules = LARGE | {"sides": 7}  # Another test's board may still hold a solution.
    start(board, "match", ("Ada", "person"), ("Bot", "hard"), starter=1, **rules)
    view = press(board, "helps", **board.view["helps"] | {"odds": True})
    assert view["auto"] is None and [gauge["text"] for gauge in view["odds"]] == ["–", "–"]
    assert press(board, "computer")["faces"] == [] and work(board)
    assert board.view["odds"][0]["share"] == float(sb.chance_to_shut(**rules))
    assert board.view["auto"] and len(press(board, "computer")["faces"]) == 3


def test_the_rules_are_saved_and_real_dice_are_held_to_them(board, sit, child):
    start(board, "solitaire", **LARGE)
    assert "from 1 to 8" in press(board, "roll", faces=[9, 1, 1])["page"]["refusal"]
    assert "three dice" in press(board, "roll", faces=[1, 1])["page"]["refusal"]
    press(board, "roll", faces=[8, 8, 8])
    sit(page="play", learner=child)
    again = sb.play()
    assert (again.view["faces"], again.view["sides"], again.view["size"]) == ([8, 8, 8], 8, 14)
    assert press(again, "undo")["faces"] == []


@pytest.mark.parametrize(
    ("dice", "sides", "counted"), [(2, 6, 1), (2, 4, 0), (2, 8, 0), (3, 6, 0), (3, 12, 0)]
)
def test_only_two_six_sided_dice_reach_the_class_chart(board, store, child, dice, sides, counted):
    start(board, "solitaire", dice=dice, sides=sides)
    assert len(press(board, "roll")["faces"]) == dice
    assert len(store.overview.fair_rolls(store.people.learner(child).class_id)) == counted


def test_a_file_cannot_pass_other_dice_off_as_fair():
    def fits(faces, source):
        return records_fit(events.encoded([Roll(faces, source)]))

    assert fits((12, 7, 9), "other") and fits((12, 7), "real") and fits((6, 1), "fair")
    assert not fits((7, 1), "fair") and not fits((0, 1), "fair")


def test_three_dice_blame_no_fact_and_large_tiles_prove_none():
    assert evidence([2, 3, 4], [8]) == evidence([2, 3, 4], [3, 5]) == []
    assert evidence([12, 12, 4], [13, 15]) == []
    assert [each.fact for each in evidence([8, 7], [14])] == [(7, 8)]


def test_the_settings_warn_of_exactly_the_boxes_that_cannot_be_shut(board):
    warned = {
        (each["rules"]["dice"], each["rules"]["sides"], size)
        for each in board.view["form"]["hopeless"]
        for size in each["sizes"]
    }
    every = [(d, s, t) for d in (1, 2, 3) for s in range(4, 13) for t in range(4, 16)]
    for rule in ("never", "top-shut"):
        assert warned == {
            (d, s, t) for d, s, t in every if not can_shut(Options(t, rule, d, s), full_box(t))
        }


def test_a_table_follows_the_rules_but_its_duel_keeps_two_ordinary_dice():
    rules = TableRules(dict(LARGE))
    assert rules.game("match", 3).options == Options(**LARGE)
    assert rules.game("duel", 2).options == Options(12, "never")


def test_a_still_shows_numerals_on_dice_with_over_six_sides():
    game = sb.Game(4, dice=3, sides=12)
    game.roll(12, 11, 10)
    assert ">12</text>" in game._repr_svg_() and "<circle" not in game._repr_svg_()
