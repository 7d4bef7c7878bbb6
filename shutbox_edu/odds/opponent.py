"""The computer as a player. It only chooses: the game's own dice are thrown as for anyone."""

from random import Random
from typing import Any

from shutbox_edu.odds import duels
from shutbox_edu.odds.masks import mask_of
from shutbox_edu.odds.solver import ranked_dice, ranked_moves
from shutbox_edu.odds.strategies import highest_tile, plain_dice
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.errors import ShutboxError, one_of
from shutbox_edu.rules.table import Table
from shutbox_edu.rules.tiles import Move
from shutbox_edu.rules.turn import Turn

STRENGTHS = ("easy", "medium", "hard")

# How often a move is left to luck. The highest tile alone would be nearly as strong as hard.
CARELESSNESS = {"easy": 1.0, "medium": 0.4}


def choose_move(table: Table[Any], strength: str, random: Random) -> Move:
    """The computer's move. Give it a generator of its own, not the one behind the dice."""
    turn = _turn(table, strength)
    moves, mask = turn.moves, mask_of(turn.left)
    if not moves:
        raise ShutboxError("Roll the dice first.")
    if strength != "hard":
        careless = random.random() < CARELESSNESS[strength]
        return moves[int(random.random() * len(moves))] if careless else highest_tile(moves)
    if isinstance(table, Duel):
        return duels.ranked_moves(turn.options.tiles, mask, moves)[0]
    return ranked_moves(turn.options, mask, moves, "score")[0]


def choose_dice(table: Table[Any], strength: str) -> int:
    """How many dice the computer throws."""
    turn = _turn(table, strength)
    if strength == "hard" and len(turn.dice_allowed) > 1:
        return ranked_dice(turn.options, mask_of(turn.left), "score")[0]
    return plain_dice(turn.options, turn.left)


def _turn(table: Table[Any], strength: str) -> Turn:
    one_of(strength, "a strength", STRENGTHS)
    if table.over:
        raise ShutboxError("This game is over. Start a new one.")
    turn: Turn = table.state.turn
    return turn
