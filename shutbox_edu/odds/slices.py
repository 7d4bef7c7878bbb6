"""Solving and simulating a slice at a time, so that a page can show progress and nobody waits."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Self

from shutbox_edu.odds.masks import Mask, mask_of, tiles_of
from shutbox_edu.odds.solver import GOALS, solution
from shutbox_edu.rules.options import Options
from shutbox_edu.rules.tiles import moves

# Work is counted, not timed, so that a slow tablet makes no more round trips than a laptop.
SLICE = 25_000
QUICK = 100_000  # So much is done on the spot. It covers twelve tiles with two ordinary dice.
EACH_POSITION = 12  # The work that a position takes, beside 1 for each total that can be rolled.


def is_quick(options: Options) -> bool:
    return _work(options) << options.tiles <= QUICK


def _work(options: Options) -> int:
    return EACH_POSITION + options.highest_roll


class Solving:
    """While this is held, so are its solutions, however many other boxes are being solved."""

    def __init__(self, options: Options, goals: Sequence[str] = GOALS) -> None:
        self.options = options
        self._solutions = [solution(options, goal) for goal in goals]

    @property
    def progress(self) -> float | None:
        """The share that is done. None once the odds can be had with no wait."""
        unsolved = sum(each.unsolved for each in self._solutions)
        if not unsolved or is_quick(self.options):
            return None
        return 1 - unsolved / (len(self._solutions) << self.options.tiles)

    def advance(self) -> None:
        positions = SLICE // _work(self.options)
        for each in self._solutions:
            while each.unsolved and positions > 0:
                positions -= each.advance()

    def __deepcopy__(self, memo: object) -> Self:
        return self


def boxes_shut(game: Options, games: int, random: Random) -> int:
    """In so many games of best play. Unlike `simulate`, this takes no lock and only one solve."""
    solved = solution(game, "shut")
    values, draw = solved.values, random.random

    @cache
    def dice(mask: Mask) -> int:
        allowed = game.dice_allowed(frozenset(tiles_of(mask)))
        return max(allowed, key=lambda count: solved.throwing(mask, count))

    @cache
    def after(mask: Mask, total: int) -> Mask | None:
        leaves = (mask ^ mask_of(move) for move in moves(frozenset(tiles_of(mask)), total))
        return max(leaves, key=values.__getitem__, default=None)

    def shuts() -> bool:
        mask: Mask | None = len(values) - 1
        while mask:
            mask = after(mask, sum([int(draw() * game.sides) + 1 for _ in range(dice(mask))]))
        return mask == 0

    return sum(shuts() for _ in range(games))
