"""The contest in which all the rolls of a game, its deal, are shown before it starts."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import NamedTuple

from shutbox_edu.language import listed
from shutbox_edu.odds.robots import SIZE, TOP
from shutbox_edu.odds.strategies import as_move, failure, not_a_move
from shutbox_edu.rules.dice import FACES
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.rules.tiles import Move, Tiles, full_box, moves

DEALS = 1000
SHUTTABLE = 610  # Of those.

Deal = tuple[int, ...]
Planner = Callable[[list[int], Tiles], object]


class Result(NamedTuple):
    boxes: int  # That were shut.
    points: int  # In all the deals.


@cache
def deals() -> list[Deal]:
    """Each adds up to the whole box. They are the ones that the solver notebook makes."""
    dice, throws = Random(1), [red + blue for red in FACES for blue in FACES]
    found: list[Deal] = []
    while len(found) < DEALS:
        rolls: list[int] = []
        while sum(rolls) < TOP:
            rolls.append(dice.choice(throws))
        if sum(rolls) == TOP:
            found.append(tuple(rolls))
    return found


def played(planner: Planner, name: str) -> list[str]:
    """A game for each deal. Each digit is a move's place in the list of those that there were."""
    games = []
    for deal in deals():
        left, digits = full_box(SIZE), ""
        while (rolls := deal[len(digits) :]) and (options := sorted(moves(left, rolls[0]))):
            move = _asked(planner, name, rolls, left, options)
            left, digits = left.difference(move), f"{digits}{options.index(move):x}"
        games.append(digits)
    return games


def refereed(games: list[str]) -> Result:
    """Raises ValueError or LookupError unless every move could be made."""
    scores = []
    for deal, digits in zip(deals(), games, strict=True):
        left = full_box(SIZE)
        for turn, digit in enumerate(digits):
            left = left.difference(sorted(moves(left, deal[turn]))[int(digit, 16)])
        scores.append(TOP - sum(left))
    return Result(scores.count(TOP), sum(scores))


def _asked(planner: Planner, name: str, rolls: Deal, left: Tiles, options: list[Move]) -> Move:
    try:
        answer = planner(list(rolls), left)
    except Exception as error:
        fault = failure(error)
    else:
        if move := as_move(answer, options):
            return move
        fault = not_a_move(answer)
    raise ShutboxError(
        f"With {listed(sorted(left))} open and the rolls {list(rolls)} to come, {name} {fault}\n"
        f"The moves were {options}."
    )
