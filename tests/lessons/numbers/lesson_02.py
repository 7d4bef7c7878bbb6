"""All the ways."""

from tests.lessons.numbers.checking import Expect, sets

OTHERS = [
    {"warm_up_total": 4, "total": 9, "pattern_total": 10, "last_total": 7},
    {"warm_up_total": 3, "total": 5, "pattern_total": 7, "last_total": 9},
]
UNSUITABLE = [{"warm_up_total": 2}, {"total": 12}, {"total": 8}, {"pattern_total": 6}]


def ways(total):
    return [" + ".join(map(str, way)) for way in sets(range(1, 10), total)]


def expected(warm_up_total, total, pattern_total, last_total):
    count = len(ways(total))
    partner = dict(way for way in sets(range(1, 10), pattern_total) if len(way) == 2)
    (with_2,) = (tile for tile in range(3, 10) if 2 + tile == total)
    too_few = partner[3] - 1
    slips = [too_few, partner[2], partner[1]]
    return {
        "guess": Expect([total, *range(1, 7), *range(1, count + 2)]),
        "warm_up": Expect([warm_up_total], ways(warm_up_total)),
        "every_way": Expect([total], ways(total)),
        "in_order": Expect([count]),
        "swap": Expect([2, with_2], ["No"], ["Yes"]),
        "pattern": Expect(
            [pattern_total, partner[3], *slips, 2, 3, 3 + too_few], [partner[3]], slips
        ),
        "last": Expect([last_total], ways(last_total)),
    }
