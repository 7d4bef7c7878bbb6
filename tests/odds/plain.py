"""The slow, obvious way to solve the game: the solver's second opinion and its baseline."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from shutbox_edu.rules.tiles import full_box, moves


@cache
def rolls(dice, sides=6):
    """The chance of each total."""
    ways = Counter(map(sum, product(range(1, sides + 1), repeat=dice)))
    return {total: Fraction(count, sides**dice) for total, count in ways.items()}


def positions(size):
    found = [frozenset()]
    for tile in range(1, size + 1):
        found += [tiles | {tile} for tiles in found]
    return found


def solver(options, goal):
    """A function from a set of open tiles to its value with best play."""
    top = sum(full_box(options.tiles))

    @cache
    def value(tiles):
        ending = Fraction(not tiles) if goal == "shut" else Fraction(top - sum(tiles))
        if not tiles:
            return ending
        return max(
            sum(
                chance
                * max(
                    (value(tiles.difference(move)) for move in moves(tiles, total)), default=ending
                )
                for total, chance in rolls(dice, options.sides).items()
            )
            for dice in options.dice_allowed(tiles)
        )

    return value
