"""Playing the board with no browser."""

from tests.harness.widgets import press


def start(board, game, *players, **options):
    seats = [{"name": name, "seat": seat} for name, seat in players]
    return press(board, "start", **board.view["form"] | {"game": game, "players": seats} | options)


def turn(board, *tiles):
    """Shut the 2 and these tiles, one a roll, then be stuck on a double 1."""
    press(board, "next")
    for tile in (2, *tiles):
        press(board, "roll", faces=[tile // 2, tile - tile // 2])
        press(board, "move", tiles=[tile])
    return press(board, "roll", faces=[1, 1])["detail"]
