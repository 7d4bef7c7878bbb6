"""The hidden tile."""

from tests.lessons.numbers.checking import Expect, sets

OTHERS = [
    {"seen": 3, "warm_ups": [[1, 4], [6, 9]], "tiles_to_ten": [5, 1], "last_tile": 8},
    {"seen": 8, "last_tile": 6},
]
UNSUITABLE = [
    {"seen": 5},
    {"seen": 10},
    {"last_tile": 4},
    {"warm_ups": [[4, 1]]},
    {"tiles_to_ten": [10]},
]


def count_on(start, end=10):
    return len(range(start, end))


def expected(seen, warm_ups, tiles_to_ten, last_tile):
    hidden, needed = count_on(seen), count_on(last_tile)
    pairs = [f"{way[0]} + {way[1]}" for way in sets(range(1, 10), 10) if len(way) == 2]
    slips = [last_tile, needed - 1, needed + 1, 10, 10 + last_tile]
    return {
        "guess": Expect([seen, hidden, hidden + 1, 10, 10 + seen]),
        "warm_up": Expect(answers=[count_on(*pair) for pair in warm_ups]),
        "to_ten": Expect([10], [*map(count_on, tiles_to_ten)]),
        "pairs": Expect([10], pairs),
        "ours": Expect([5, 10]),
        "parts": Expect([10, seen, hidden]),
        "take_away": Expect(
            [seen, hidden, 10, seen - 1, 10 + hidden], [10 - hidden], [hidden, 10 + hidden]
        ),
        "last": Expect([needed, *slips, last_tile + last_tile, 9], [needed], slips),
    }
