"""The board: each game played to its end, with every kind of help, slip and refusal."""

import shutbox_edu as sb
from shutbox_edu.activities.board.board import Board
from tests.harness.board_widget import start
from tests.harness.widgets import press

NAMES = {"Ada", "Ben", "Red", "Blue"}  # The form sends a spare name back as it is saved.


def helped(board, **helps):
    press(board, "helps", **board.view["helps"] | helps)


def all_hints(board):
    for _ in range(3 if board.view["canHint"] else 0):
        press(board, "hint")


def play_on(board, hints=False, most=60):
    for _ in range(most):
        if hints:
            all_hints(board)
        if board.over:
            return
        if board.view["auto"]:
            press(board, "computer")
        elif board.view["phase"] == "pick":
            press(board, "move", tiles=[*board.game.moves()[0]])
        else:
            press(board, "roll" if board.view["phase"] == "roll" else "next")


def slips_with_real_dice(board):
    helped(board, real_dice=True, dots=True, aloud=True)
    press(board, "move", tiles=[1])
    for tiles in ([1], [9]):
        press(board, "roll", faces=[3, 5])
        for wrong in (tiles, [2, 5], [9], []):
            press(board, "move", tiles=wrong)
        press(board, "undo")
    press(board, "undo")


def hints_and_odds(goal):
    def play(board):
        helped(board, odds=True, goal=goal)
        play_on(board, hints=True)
        press(board, "hint")
        press(board, "again")

    return play


def shut_with_one_die(board):
    helped(board, odds=True)
    for faces in ([1, 2], [2], [1]):
        all_hints(board)
        press(board, "roll", faces=faces)
        all_hints(board)
        press(board, "move", tiles=[sum(faces)])
    assert board.won


def duel_with_the_computer(board):
    helped(board, odds=True)
    start(board, "duel", ("Red", "person"), ("Blue", "hard"), tiles=5)
    play_on(board, hints=True)
    start(board, "duel", ("Blue", "easy"), ("Ada", "person"), tiles=5)
    press(board, "roll")
    press(board, "undo")
    play_on(board)


def match_for_counters(board):
    seats = [("Ada", "person"), ("Ben", "person"), ("Red", "medium")]
    start(board, "match", *seats, tiles=6, target=15, stake=2, equalTurns=True)
    press(board, "roll")
    play_on(board, most=100)
    assert board.over


def refused_settings(board):
    two = [("Ada", "person"), ("Ben", "person")]
    for fields in ({"target": ""}, {"target": "1.5"}, {"stake": "-1"}):
        start(board, "match", *two, **fields)
    for name in ("Ada", " ", "7" * 61):
        start(board, "duel", two[0], (name, "person"))
    start(board, "solitaire", tiles=12, dice=1)


def sitting(play, **options):
    return {
        "open_screen": lambda context: Board(context, sb.Game(**options)),
        "play": play,
        "prepare": lambda store: store.people.add_profile("Ada", "fox"),
    }


SITTINGS = {
    "slips with real dice": sitting(slips_with_real_dice),
    "hints to shut the box": sitting(hints_and_odds("shut"), seed=1, one_die="top-shut"),
    "hints for a high score": sitting(hints_and_odds("score"), seed=4, one_die="top-shut"),
    "shut with one die": sitting(shut_with_one_die, open_tiles=[1, 2, 3], one_die="low-tiles"),
    "a duel with the computer": sitting(duel_with_the_computer),
    "a match for counters": sitting(match_for_counters),
    "refused settings": sitting(refused_settings),
}
