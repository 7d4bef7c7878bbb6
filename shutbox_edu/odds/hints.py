"""Hints in three steps, and the outlook that a board's odds panel shows."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from shutbox_edu.language import listed
from shutbox_edu.odds import duels
from shutbox_edu.odds.chances import Chance
from shutbox_edu.odds.masks import mask_of
from shutbox_edu.odds.positions import MoveOdds, Odds, ThrowOdds
from shutbox_edu.odds.solver import GOALS
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.errors import ShutboxError, one_of, shown
from shutbox_edu.rules.table import Table
from shutbox_edu.rules.tiles import Move
from shutbox_edu.rules.turn import Turn

AIMS = {"shut": "To shut the box", "score": "For a high score", "win": "To win the duel"}
DICE = {1: "one die", 2: "two dice"}

Value = Fraction | float


class Clue(NamedTuple):
    words: str
    tiles: Move = ()  # The tiles to light up.


@dataclass(frozen=True, repr=False)
class Hint:
    """Advice: a `move` when there is a roll to play, or else how many `dice` to throw."""

    goal: str
    steps: tuple[Clue, Clue, Clue]
    move: Move = ()
    dice: int | None = None

    def __repr__(self) -> str:
        return self.steps[-1].words


class Outlook(NamedTuple):
    to_shut: Chance
    stuck_next: Chance | None  # None when no roll comes next.


def hint(table: Table[Any], goal: str = "shut") -> Hint:
    """The best move for the goal, "shut" or "score", and why. In a duel the goal is to win."""
    turn, goal = _turn(table), _goal(table, goal)
    if table.over:
        raise ShutboxError("This game is over, so there is nothing to hint at. Start a new one.")
    odds, total = Odds(turn.options, turn.left), sum(turn.faces)
    if not turn.faces:
        if len(turn.dice_allowed) == 1:
            raise ShutboxError("Roll the dice first.")
        return _dice_hint(odds, goal)
    values: dict[Move, Value]
    if goal == "win":
        size, mask = turn.options.tiles, mask_of(turn.left)
        ranked = duels.ranked_moves(size, mask, turn.moves)
        values = {move: duels.chance_after(size, mask, move) for move in ranked}
    else:
        values = {move.tiles: _value(move, goal) for move in odds.moves(total, goal)}
    move = next(iter(values))
    # Show a real sum if there is one, and a short one.
    way = min(values, key=lambda move: (len(move) == 1, len(move)))
    answer = f"{AIMS[goal]}, the best move is {listed(move)}. {_why(turn, values, goal)}"
    steps = (Clue(_nudge(turn)), Clue(_way(way), way), Clue(answer, move))
    return Hint(goal, steps, move)


def outlook(table: Table[Any], goal: str = "shut") -> Outlook:
    """The chance of finishing this turn with best play, and of being stuck on the next roll.

    The goal decides only how many dice that roll has, where there is a choice.
    """
    turn, goal = _turn(table), _goal(table, goal)
    odds = Odds(turn.options, turn.left)
    if turn.over:
        return Outlook(Chance(int(not turn.left), 1), None)
    if turn.faces:
        return Outlook(odds.moves(sum(turn.faces))[0].chance_to_shut, None)
    throw = odds.throws("shut" if goal == "win" else goal)[0]
    return Outlook(odds.chance_to_shut, throw.chance_stuck)


def _turn(table: Table[Any]) -> Turn:
    if not isinstance(table, Table):
        raise ShutboxError(f"Give a Game, a Duel or a Match, not {shown(table)}.")
    turn: Turn = table.state.turn
    return turn


def _goal(table: Table[Any], goal: str) -> str:
    if isinstance(table, Duel):
        one_of(goal, "a goal", AIMS)
        return "win"
    return one_of(goal, "a goal", GOALS)


def _value(choice: MoveOdds | ThrowOdds, goal: str) -> Fraction:
    return choice.chance_to_shut if goal == "shut" else choice.mean_score


def _nudge(turn: Turn) -> str:
    if len(turn.faces) == 1:
        return "Count the dots. Which tiles make that number?"
    return f"Start at {max(turn.faces)} and count on {min(turn.faces)}. Which tiles make that?"


def _way(move: Move) -> str:
    if len(move) == 1:
        return f"Tile {move[0]} makes {move[0]} all by itself."
    return f"Here is one way: {' + '.join(map(str, move))} = {sum(move)}."


def _why(turn: Turn, values: dict[Move, Value], goal: str) -> str:
    (move, value), *others = values.items()
    if len(move) == len(turn.left):
        return "That wins!" if goal == "win" else "That shuts them all!"
    if not others:
        return "It is the only move."
    if value == 0:
        return "No move can shut it now, but this is best for your score."
    if value == others[0][1]:
        return f"Another move is just as good: {_prospect(value, goal)}."
    risks = [Odds(turn.options, turn.left.difference(each)).chance_stuck for each in values]
    if risks[0] < min(risks[1:]):
        return f"You are least likely to get stuck next, and {_prospect(value, goal)}."
    return f"It leaves the best tiles for later: {_prospect(value, goal)}."


def _prospect(value: Value, goal: str) -> str:
    if goal == "score":
        return f"you score about {round(value)} on average"
    verb = "win" if goal == "win" else "shut it"
    if value < Fraction(1, 10):
        return f"you {verb} about 1 time in {round(1 / value):,}"
    return f"you {verb} about {min(round(value * 100), 99)} times in 100"


def _dice_hint(odds: Odds, goal: str) -> Hint:
    first, second = odds.throws(goal)
    value, left = _value(first, goal), tuple(sorted(odds.open_tiles))
    if value == _value(second, goal):
        why = f"{DICE[second.dice].capitalize()} would be just as good."
    else:
        why = f"Then {_prospect(value, goal)}."
    have = f"Your tiles add up to {sum(left)}" if left[1:] else f"You need a {left[0]}"
    steps = (
        Clue("Look at your tiles. Do you need a big roll or a small one?"),
        Clue(f"{have}. One die makes 1 to 6. Two dice make 2 to 12.", left),
        Clue(f"{AIMS[goal]}, it is best to roll {DICE[first.dice]}. {why}"),
    )
    return Hint(goal, steps, dice=first.dice)
