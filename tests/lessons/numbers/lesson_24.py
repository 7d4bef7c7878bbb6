"""Tiles from a bag."""

from fractions import Fraction
from itertools import permutations, product

from tests.lessons.numbers.checking import Expect, share

OTHERS = [
    {
        "tiles": [*range(1, 13)],
        "few_tiles": [1, 2, 3, 4],
        "goes": 10,
        "last_tiles": [2, 3, 4, 5, 6],
    },
    {"tiles": [2, 3, 3, 4, 5, 6, 8], "few_tiles": [7, 8, 9], "last_tiles": [*range(1, 11)]},
]
UNSUITABLE = [
    {"tiles": [1, 2, 3, 5, 7, 9]},
    {"tiles": [*range(1, 20)]},
    {"few_tiles": [1, 2]},
    {"last_tiles": [1, 2, 3]},
    {"goes": 1000},
]


def kinds(pairs):
    """1 for an odd tile, and 0 for an even one."""
    return [(one % 2, other % 2) for one, other in pairs]


def expected(tiles, few_tiles, goes, last_tiles):
    kept, back = kinds(permutations(tiles, 2)), kinds(product(tiles, tiles))
    order = [(1, 1), (1, 0), (0, 1), (0, 0)]
    paths = [share(kept, path.__eq__) for path in order]
    seconds = [share([p for p in kept if p[0] == path[0]], path.__eq__) for path in order]
    odd, size = sum(tile % 2 for tile in tiles), len(tiles)
    first, replaced = Fraction(odd, size), share(back, (1, 1).__eq__)
    odd_total = share(kept, lambda pair: sum(pair) == 1)
    last, n = kinds(permutations(last_tiles, 2)), len(last_tiles)
    evens, both_even = sum(tile % 2 == 0 for tile in last_tiles), share(last, (0, 0).__eq__)
    assert paths[0] < replaced
    return {
        "second": Expect(
            [next(tile for tile in tiles if tile % 2), odd - 1, size - 1],
            [seconds[0]],
            [first, Fraction(odd - 1, size), Fraction(odd, size - 1)],
        ),
        "tree": Expect([odd, size - odd], [first, 1 - first, *seconds, *paths]),
        "put_back": Expect([first, replaced], [replaced], [paths[0], 2 * first, first]),
        "dependent": Expect([paths[0], replaced]),
        "odd_total": Expect([paths[1], paths[2], odd_total], [odd_total], [paths[1], paths[0]]),
        "last": Expect(
            [Fraction(evens, n), both_even / Fraction(evens, n), both_even],
            [both_even],
            [Fraction(evens, n) ** 2, both_even * (n - 1) / n, both_even * evens / (evens - 1)],
        ),
    }
