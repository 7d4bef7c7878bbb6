"""Splitting numbers."""

from tests.lessons.numbers.checking import Expect, sets

OTHERS = [
    {"first_roll": 5, "moves": 5, "wall_roll": 4, "last_roll": 6},
    {"first_roll": 6, "wall_roll": 5, "last_roll": 3},
]
UNSUITABLE = [{"first_roll": 2}, {"wall_roll": 7}, {"last_roll": 4}, {"moves": 0}]


def splits(roll):
    return [" + ".join(map(str, way)) for way in sets({1, 2, 3, 4, 5, 6} - {roll}, roll)]


def expected(first_roll, moves, wall_roll, last_roll):
    return {
        "guess": Expect([first_roll]),
        "wall": Expect([wall_roll], splits(wall_roll)),
        "inside": Expect([*sets(range(1, first_roll), first_roll)[0], first_roll]),
        "swap": Expect([first_roll], ["Yes"], ["No"]),
        "last": Expect([last_roll], splits(last_roll)),
    }
