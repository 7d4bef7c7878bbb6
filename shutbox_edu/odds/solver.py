"""Best play for one player, exactly.

A turn has at most one roll for each tile, so every value is a whole number over 36 ** tiles.
"""

from collections.abc import Iterable
from functools import cache
from operator import mul

from shutbox_edu.odds.chances import THROWS, weights
from shutbox_edu.odds.masks import HIGHEST_ROLL, Mask, mask_of, plays, positions, tiles_of
from shutbox_edu.rules.errors import one_of
from shutbox_edu.rules.options import Options
from shutbox_edu.rules.tiles import Move, full_box

GOALS = ("shut", "score")


def goals(first: str) -> tuple[str, ...]:
    """Both goals, in order: the second breaks ties."""
    return GOALS if one_of(first, "a goal", GOALS) == GOALS[0] else GOALS[::-1]


class Solution:
    """What each position is worth, over `scale`, to a player who aims at one goal."""

    def __init__(self, options: Options, goal: str) -> None:
        self.scale: int = THROWS**options.tiles
        self._plays = plays(options.tiles)
        # What each position is worth if the turn ends there.
        if goal == "shut":
            self._endings = [self.scale] + [0] * (len(self._plays) - 1)
        else:
            self._endings = [sum(full_box(options.tiles)) * self.scale]
            for tile in range(1, options.tiles + 1):
                lost = tile * self.scale
                self._endings += [ending - lost for ending in self._endings]
        self.values = [self._endings[0]]
        choices = map(options.dice_allowed, map(frozenset, positions()[1 : len(self._plays)]))
        for mask, allowed in enumerate(choices, 1):
            value = self.throwing(mask, allowed[0])
            if len(allowed) > 1:
                value = max(value, self.throwing(mask, allowed[1]))
            self.values.append(value)

    def throwing(self, mask: Mask, dice: int) -> int:
        """The value of throwing this many dice now, and playing best from then on."""
        values = self.values
        best = [self._endings[mask]] * (HIGHEST_ROLL + 1)  # Any move is as good as being stuck.
        for total, move in self._plays[mask]:
            if (value := values[mask ^ move]) > best[total]:
                best[total] = value
        weighted: int = sum(map(mul, weights(dice), best))
        return weighted // THROWS


@cache
def solution(options: Options, goal: str) -> Solution:
    return Solution(options, goal)


def ranked_moves(options: Options, mask: Mask, moves: Iterable[Move], goal: str) -> list[Move]:
    """The moves, best first. Equal moves keep their order."""
    tables = [solution(options, aim).values for aim in goals(goal)]
    return sorted(moves, key=lambda move: [-values[mask ^ mask_of(move)] for values in tables])


def ranked_dice(options: Options, mask: Mask, goal: str) -> list[int]:
    """The numbers of dice that may be thrown, best first."""
    solved = [solution(options, aim) for aim in goals(goal)]
    allowed = options.dice_allowed(frozenset(tiles_of(mask)))
    return sorted(allowed, key=lambda dice: [-each.throwing(mask, dice) for each in solved])
