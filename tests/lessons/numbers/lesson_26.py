"""Change the rules."""

from fractions import Fraction
from functools import cache
from itertools import product

from tests.lessons.numbers.checking import Expect, sets

OTHERS = [
    {"goals": [5, 20], "tries": 1, "games": 500, "fewer_tiles": 5, "sides": 10, "tile": 9},
    {"goals": [7], "tries": 3, "sides": 12, "tile": 2, "exit_sides": 4, "exit_tile": 5},
]
UNSUITABLE = [
    {"goals": [2]},
    {"fewer_tiles": 9},
    {"sides": 6},
    {"tile": 1},
    {"exit_sides": 8},
    {"exit_sides": 4, "exit_tile": 9},
    {"tries": 0},
]


def throws(dice, sides):
    return [sum(faces) for faces in product(range(1, sides + 1), repeat=dice)]


@cache
def chance_to_shut(tiles, dice, sides, one_die):
    if not tiles:
        return Fraction(1)

    def throwing(count):
        totals, worth = throws(count, sides), 0
        for total in set(totals):
            leaves = [tuple(t for t in tiles if t not in move) for move in sets(tiles, total)]
            best = max((chance_to_shut(each, dice, sides, one_die) for each in leaves), default=0)
            worth += best * totals.count(total)
        return Fraction(worth, len(totals))

    return max(throwing(dice), throwing(1) if one_die and sum(tiles) <= 6 else 0)


def model_answer(goal):
    """The game of up to seven tiles that comes nearest."""
    chances = {
        (size, dice, sides, one_die): chance_to_shut(
            tuple(range(1, size + 1)), dice, sides, one_die
        )
        for size, dice, sides, one_die in product(range(4, 8), (1, 2, 3), range(4, 13), (0, 1))
    }
    size, dice, sides, one_die = game = min(chances, key=lambda g: abs(chances[g] * goal - 1))
    assert abs(chances[game] * goal - 1) < 0.1
    return f"1 in {goal}: {size} tiles, {dice} × {sides} sides" + ", one die on" * one_die


def expected(goals, tries, games, fewer_tiles, sides, tile, exit_sides, exit_tile):
    totals, last = throws(2, sides), throws(2, exit_sides)
    ways, last_ways, goal = totals.count(tile), last.count(exit_tile), min(goals)
    rolls = last * 4
    wins = rolls.count(exit_tile)
    return {
        "guess": Expect([9, 6, fewer_tiles, sides]),
        "other_dice": Expect(
            [sides, tile, 36, 6, len(totals), ways, len(set(totals))],
            [Fraction(ways, len(totals))],
            [Fraction(ways, 36), Fraction(1, len(set(totals)))],
        ),
        "invent": Expect(answers=[model_answer(each) for each in sorted(goals)]),
        "unlucky": Expect(
            [1, goal],
            ["No, that can happen"],
            ["Yes, it should be shut once", "No, and the next game must be shut"],
        ),
        "last": Expect(
            [exit_sides, exit_tile, len(rolls), len(last), last_ways, wins],
            [wins],
            [last_ways, len(rolls) - wins],
        ),
    }
