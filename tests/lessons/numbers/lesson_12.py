"""Parts and wholes, counted out."""

from tests.lessons.numbers.checking import Expect, choices, sets
from tests.lessons.numbers.counters import together, without

OTHERS = [
    {"tiles": [8, 1], "other_tile": 2, "last_tiles": [5, 5], "last_seen": 9},
    {"tiles": [2, 3], "other_tile": 1, "last_tiles": [1, 6], "last_seen": 4},
    {"pairs": [[1, 1], [9, 1], [2, 7], [3, 3]]},
]
UNSUITABLE = [{"tiles": [3, 3]}, {"other_tile": 4}, {"last_seen": 5}, {"last_tiles": [6, 1]}]


def expected(tiles, other_tile, pairs, last_tiles, last_seen):
    whole, side = together(*tiles), together(*last_tiles)
    ways = [" + ".join(map(str, way)) for way in sets(range(1, 10), whole) if len(way) == 2]
    gaps = [together(*pairs[0]), together(*pairs[1]), pairs[2][1], pairs[3][0]]
    hidden, slips = without(side, last_seen), [side, together(*last_tiles, last_seen)]
    return {
        "parts": Expect([*tiles, whole]),
        "missing": Expect([], gaps),
        "wall": Expect([whole], ways),
        "both_sides": Expect([whole, together(whole, 1)], ["No"], ["Yes"]),
        "last": Expect([*choices(hidden, *slips), last_seen], [hidden], slips),
    }
