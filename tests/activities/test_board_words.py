"""The board offers only what can be played, and says only what is so."""

from itertools import product

import pytest

import shutbox_edu as sb
from shutbox_edu.rules.options import ONE_DIE_RULES
from tests.harness.board_widget import start, turn
from tests.harness.widgets import press

TWO = [("Red", "person"), ("Blue", "person")]


def with_odds(game):
    board = sb.play(game)
    press(board, "helps", **board.view["helps"] | {"odds": True})
    return board


def gauges(board):
    return {gauge["label"]: gauge["text"] for gauge in board.view["odds"]}


def test_the_form_warns_of_just_the_boxes_that_the_solver_cannot_shut():
    hopeless = sb.play().view["form"]["hopeless"]
    warned = {
        (each["rules"]["sides"], each["rules"]["dice"], size)
        for each in hopeless
        for size in each["sizes"]
    }
    for rule, dice, sides, size in product(ONE_DIE_RULES, (1, 2), (4, 6), range(4, 10)):
        never = sb.chance_to_shut(tiles=size, one_die=rule, dice=dice, sides=sides) == 0
        assert ((sides, dice, size) in warned) == never
    assert (6, 1, 12) in warned and hopeless[0]["words"].endswith("1 to 8 can.")


@pytest.mark.parametrize(
    ("game", "warns"),
    [
        (lambda: sb.Game(dice=1), True),
        (lambda: sb.Match(first="Red", dice=1), True),
        (lambda: sb.Game(open_tiles=[1], one_die="never"), True),
        (lambda: sb.Game(tiles=6, dice=1), False),
        (lambda: sb.Duel(), False),
    ],
)
def test_a_box_that_can_never_be_shut_says_so(game, warns):
    assert ("can never be shut" in sb.play(game()).view["detail"]) == warns


@pytest.mark.parametrize("game", ["solitaire", "duel", "match"])
def test_each_game_is_offered_just_the_sizes_that_it_takes(game):
    board = sb.play()
    offered = board.view["form"]["sizes"][game]
    for size in range(3, 14):
        refusal = start(board, game, *TWO, tiles=size)["page"]["refusal"]
        assert (size in offered) == (not refusal)


def test_the_risk_shown_is_that_of_the_dice_that_roll_throws():
    board = with_odds(sb.Game(open_tiles=[1, 2], one_die="low-tiles"))
    assert gauges(board)["Stuck next roll"] == "91.67%"
    assert gauges(board)["Stuck, one die"] == "50.00%"
    assert len(press(board, "roll")["faces"]) == 2


def test_with_only_the_1_left_roll_throws_one_die():
    board = with_odds(sb.Game(open_tiles=[1]))
    assert (board.view["diceAllowed"], board.view["diceCount"]) == ([1], 1)
    assert gauges(board) == {"Shut the box": "16.67%", "Stuck next roll": "83.33%"}
    assert len(press(board, "roll")["faces"]) == 1


def test_a_roll_that_the_rules_make_hopeless_is_called_so():
    board = sb.play(sb.Game(open_tiles=[1, 8], one_die="never"))
    press(board, "roll", faces=[3, 5])
    assert press(board, "move", tiles=[8])["detail"].startswith("No roll can help")


def test_a_duel_says_which_tiles_cannot_make_the_roll():
    board = sb.play(sb.Duel(tiles=5))
    assert press(board, "roll", faces=[6, 6])["detail"].startswith("Pick shut tiles")
    press(board, "move", tiles=[3, 4, 5])
    view = press(board, "roll", faces=[6, 6])
    assert (view["open"], view["headline"]) == ([3, 4, 5], "No shut tiles make 12.")
    press(board, "next")
    assert press(board, "roll", faces=[1, 1])["headline"] == "No open tiles make 2."


def test_everyone_is_told_where_the_pool_went():
    board = sb.play(sb.Match(["Red", "Blue", "Gold"], first="Red", stake=1, target=20))
    assert [turn(board), turn(board, 3), turn(board)] == [
        "Red scores 2.",
        "Blue scores 5.",
        "Gold scores 2. Blue wins the pool: 3 counters.",
    ]
    turn(board, 4), turn(board, 4)
    assert turn(board) == "Gold scores 2. Red and Blue share the pool: 1 counter each."
    assert turn(board, 9, 8) == (
        "27 points in 3 rounds. This round's counters go back. Red takes the 1 counter left over."
    )
    assert board.game.counters == {"Red": 0, "Blue": 2, "Gold": -2}


@pytest.mark.parametrize(("stake", "more"), [(2, " Blue wins the pool: 4 counters."), (0, "")])
def test_the_last_rounds_pool_is_told_with_the_winner(stake, more):
    board = sb.play(sb.Match(first="Red", stake=stake, target=5))
    turn(board)
    assert turn(board, 3) == "5 points in 1 round." + more


@pytest.mark.parametrize(
    ("field", "typed", "words"),
    [
        ("target", "abc", "The target must be a whole number from 1 to 10,000, not 'abc'."),
        ("target", " ", "The target is missing. Type a whole number from 1 to 10,000."),
        ("target", "0", "The target must be a whole number from 1 to 10,000, not 0."),
        ("target", "2,5", "The target must be a whole number from 1 to 10,000, not '2,5'."),
        ("stake", "-1", "The number of counters must be a whole number from 0 to 1,000, not '-1'."),
    ],
)
def test_a_bad_number_is_quoted_as_it_was_typed(field, typed, words):
    assert start(sb.play(), "match", *TWO, **{field: typed})["page"]["refusal"] == words


def test_numbers_are_read_as_people_type_them():
    view = start(sb.play(), "match", *TWO, target=" 1,000 ", stake="")
    assert (view["aim"]["target"], view["aim"]["pool"]) == (1000, None)


def test_only_a_game_under_way_has_anything_to_lose():
    board = sb.play(sb.Match(target=2))
    press(board, "next")
    assert press(board, "roll", faces=[1, 1])["loses"] is None
    assert "scores will be lost" in press(board, "move", tiles=[2])["loses"]
    assert press(board, "roll", faces=[1, 1])["loses"] is None
