"""Stuck or not?"""

from fractions import Fraction
from math import sqrt

from tests.lessons.numbers.checking import THROWS, Expect, sets

OTHERS = [
    {"two_tiles": [3, 7], "rolls": 25, "three_tiles": [1, 2, 9], "last_tiles": [4, 8]},
    {"two_tiles": [9, 2], "rolls": 10, "three_tiles": [9, 3, 2], "last_tiles": [2, 3]},
]
UNSUITABLE = [
    {"two_tiles": [4, 4]},
    {"two_tiles": [1, 8]},
    {"two_tiles": [5, 2]},
    {"last_tiles": [7, 8]},
    {"rolls": 3},
    {"three_tiles": [1, 3]},
    {"three_tiles": [1, 2, 4]},
]


def moving(tiles):
    """The total of each throw that has a move."""
    return [sum(throw) for throw in THROWS if sets(tiles, sum(throw))]


def cells(count):
    return Fraction(count, 36)


def expected(two_tiles, rolls, three_tiles, last_tiles):
    two, three, last = map(moving, (two_tiles, three_tiles, last_tiles))
    stuck = 36 - len(two)
    usual = round(rolls * cells(stuck))
    friend = usual - round(1.5 * sqrt(rolls * len(two) * stuck) / 36)
    assert 0 < friend < usual and len(set(three)) > 11 / 2 and len(three) < 36 / 2
    one_tile = sum(total in last_tiles for total in last)
    return {
        "guess": Expect([*two_tiles, rolls, rolls // 4, rolls // 2, usual, rolls - 1]),
        "trial": Expect(two_tiles),
        "shade": Expect(answers=sorted(set(two))),
        "move": Expect(
            [*two_tiles, *map(two.count, two), len(two), 36],
            [cells(len(two))],
            [cells(len(set(two)))],
        ),
        "stuck": Expect(
            [*two_tiles, 36, len(two), stuck, cells(stuck)], [cells(stuck)], [cells(len(two))]
        ),
        "missing": Expect([usual, rolls, friend]),
        "complement": Expect([1, cells(stuck), usual, rolls]),
        "three": Expect(answers=sorted(set(three))),
        "totals_or_cells": Expect(
            [*three_tiles, len(set(three)), 11, 18, len(three), 36, 36 - len(three)],
            ["Stick"],
            ["Move"],
        ),
        "trap": Expect(three_tiles),
        "certain": Expect(
            [0, 1, 2, 10, 11, 12],
            [36 - len(moving(range(1, 10)))],
            [1, cells(sum(sum(throw) > 9 for throw in THROWS))],
        ),
        "last": Expect(
            [*last, *map(last.count, last), len(last), 36, 36 - len(last)],
            [cells(36 - len(last))],
            [*map(cells, (len(last), 36 - one_tile, one_tile, 36 - len(set(last))))],
        ),
    }
