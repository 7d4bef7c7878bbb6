"""One roll after another."""

from fractions import Fraction
from itertools import product

from tests.lessons.numbers.checking import THROWS, Expect, share

OTHERS = [
    {"tile": 5, "goes": 30, "pair": [8, 7], "last_tile": 7},
    {"tile": 3, "goes": 10, "pair": [4, 9], "last_tile": 9},
]
UNSUITABLE = [{"tile": 8}, {"tile": 4}, {"pair": [4, 5]}, {"pair": [7, 7]}, {"goes": 0}]
TOTALS = [sum(throw) for throw in THROWS]
TWO_ROLLS = list(product(TOTALS, TOTALS))


def chances(tile):
    """Of a hit in one roll, and then of no hits, one and two in two rolls."""
    hit = Fraction(TOTALS.count(tile), 36)
    return hit, *(share(TWO_ROLLS, lambda go, n=n: go.count(tile) == n) for n in range(3))


def expected(tile, goes, pair, last_tile):
    hit, none, one, two = chances(tile)
    last_hit, last_none, last_one, last_two = chances(last_tile)
    shut = share(TWO_ROLLS, lambda go: sorted(go) == sorted(pair))
    each = [Fraction(TOTALS.count(total), 36) for total in pair]
    assert one + two < 2 * hit and hit.numerator == 1
    return {
        "guess": Expect([tile, hit, 2 * hit]),
        "trial": Expect([tile]),
        "memory": Expect([], [hit], [2 * hit, one / 2]),
        "tree": Expect([hit, 1], [*[1 - hit, hit] * 2, 1 - hit, two, one / 2, one / 2, none]),
        "one_hit": Expect([one / 2, one], [one], [one / 2, "1/3", one * one / 4]),
        "at_least": Expect([1, none, one + two], [one + two], [2 * hit, one, none]),
        "rules": Expect([one + two, 2 * hit]),
        "certain": Expect([hit, 1 / hit]),
        "two_tiles": Expect([*pair, *each, shut / 2, shut], [shut], [shut / 2, sum(each)]),
        "last": Expect(
            [last_tile, last_hit, 1, 1 - last_hit, last_one + last_two],
            [last_one + last_two],
            [2 * last_hit, last_two, last_one, last_none],
        ),
    }
