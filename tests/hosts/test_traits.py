"""A board among other ipywidgets."""

import ipywidgets
import pytest
import traitlets

import shutbox_edu as sb
from tests.harness.widgets import press


def test_traits_follow_presses_and_code_and_are_in_step_for_an_observer():
    board, label, seen = sb.play(sb.Game(tiles=9)), ipywidgets.Label(), []
    ipywidgets.dlink((board, "score"), (label, "value"), str)
    board.observe(lambda _: seen.append((board.score, board.faces)), "open_tiles")
    press(board, "roll", faces=[4, 5])
    assert board.faces == (4, 5) and label.value == "0"
    press(board, "move", tiles=[9])
    assert (label.value, seen, 9 in board.open_tiles) == ("9", [(9, ())], False)
    for faces, tiles in (([4, 4], [8]), ([3, 4], [7]), ([6, 6], [1, 5, 6]), ([4, 5], [2, 3, 4])):
        assert not board.over and not board.won
        board.game.roll(*faces)
        board.game.shut(*tiles)
    assert (board.over, board.won, label.value) == (True, True, "45")


def test_neither_a_page_nor_code_sets_a_trait():
    board = sb.play()
    board.set_state({"score": 999, "won": True})
    assert (board.score, board.won) == (0, False) and "score" not in board.get_state()
    with pytest.raises(traitlets.TraitError, match="read-only"):
        board.score = 999


def test_a_board_takes_another_game_and_lets_go_of_the_last():
    first = sb.Game()
    board = sb.play(first)
    board.game = sb.Game(tiles=12)
    first.roll(1, 1)
    assert len(board.open_tiles) == len(board.view["open"]) == 12 and board.faces == ()
    for game in (sb.Duel(["Ash", "Bo"]), sb.Match(["Ash", "Bo", "Cy"])):
        board.game = game
        assert board.game is game and not board.won and not board.view["page"]["refusal"]
    with pytest.raises(sb.ShutboxError, match="like Game"):
        board.game = 12


def test_an_observer_may_start_the_next_game():
    board = sb.play(sb.Game())
    board.observe(lambda change: change.new and setattr(board, "game", sb.Game()), "over")
    press(board, "roll", faces=[1, 1])
    press(board, "move", tiles=[2])
    press(board, "roll", faces=[1, 1])
    assert (board.over, board.score, board.view["phase"]) == (False, 0, "roll")
