"""What the board says."""

from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.errors import WrongSum, counted, listed
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.match import Match
from shutbox_edu.rules.tiles import Move
from shutbox_edu.rules.turn import Turn


def slip(wrong: WrongSum, first: bool) -> str:
    """A first slip gives only the direction, so that the child still does the adding."""
    if not first:
        return str(wrong)
    return f"Not quite. That is too {'few' if sum(wrong.tiles) < wrong.total else 'many'}."


def the_sum(move: Move) -> str:
    return f"{' + '.join(map(str, move))} = {sum(move)}" if len(move) > 1 else f"Tile {move[0]}"


def ending(game: Game) -> tuple[str, str]:
    """Most games are lost, so end on what the child did."""
    kinds = [event.kind for event in game.events]
    sums = counted(kinds.count("move") - kinds.count("undo"), "sum")
    tiles = counted(len(game.to_dict()["options"]["open_tiles"]) - len(game.open_tiles), "tile")
    if game.won:
        return "You shut the box!", f"You made {sums} and scored {game.score}."
    if "move" not in kinds:
        return _no_move(game.state.turn), "That was unlucky. Have another go."
    return f"You shut {tiles} and made {sums}!", f"{_no_move(game.state.turn)} Score: {game.score}."


def handover(game: Duel | Match, player: str, turn: Turn) -> tuple[str, str]:
    if isinstance(game, Duel):
        return _no_move(
            turn
        ), f"Now {game.player} {'shuts' if game.state.seat else 'raises'} tiles."
    headline = _no_move(turn) if turn.left else f"{player} shut the box!"
    return headline, f"{player} scores {turn.score}."


def victory(game: Duel | Match) -> tuple[str, str]:
    if isinstance(game, Duel):
        detail = f"Every tile is {'down' if game.state.seat else 'up'}."
    else:
        points = counted(max(game.scores.values()), "point")
        detail = f"{points} in {counted(len(game.rounds), 'round')}."
    return f"{game.winner} wins!", detail


def rolled(player: str, faces: tuple[int, ...]) -> str:
    return f"{player or 'You'} rolled {listed(faces)}."


def _no_move(turn: Turn) -> str:
    return f"No tiles make {sum(turn.faces)}."
