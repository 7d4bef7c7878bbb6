"""How likely?"""

from fractions import Fraction

from tests.lessons.numbers.checking import Expect, sets

OTHERS = [
    {"good_tiles": [1, 3, 6], "rolls": 18, "poor_tiles": [4, 9], "lucky": 1, "last_tiles": [5, 6]},
    {"good_tiles": [2, 3, 4], "poor_tiles": [3, 5, 7], "lucky": 5, "last_tiles": [1, 4, 6]},
]
UNSUITABLE = [
    {"good_tiles": [1, 2, 3]},
    {"poor_tiles": [7, 8]},
    {"poor_tiles": [2, 2]},
    {"last_tiles": [3, 4]},
    {"lucky": 6},
    {"rolls": 0},
]
ARROWS = {1: "A", 2: "B", 3: "C", 4: "D", 5: "E"}


def sixths(*counts):
    return [Fraction(count, 6) for count in counts]


def expected(good_tiles, rolls, poor_tiles, lucky, last_tiles):
    good, poor, last = (
        [face for face in range(1, 7) if sets(tiles, face)]
        for tiles in (good_tiles, poor_tiles, last_tiles)
    )
    assert len(poor) < 3 < len(good) < 6
    last_slips = {6 - len(last), sum(face in last_tiles for face in last)} - {0, len(last)}
    bands = ("Certain", "Likely", "Even chance", "Unlikely", "Impossible")
    return {
        "guess": Expect(good_tiles),
        "trial": Expect(good_tiles),
        "faces": Expect(
            [*good_tiles, *good], [f"Can move: {len(good)}", f"Stuck: {6 - len(good)}"]
        ),
        "sixths": Expect(
            [*good_tiles, *sixths(1, 2, 3, 4, 5, 6), len(good), 6],
            sixths(len(good)),
            sixths(3, 6, 6 - len(good)),
        ),
        "scale": Expect([0, 1, *sixths(len(good))]),
        "placing": Expect(answers=[f"{band}: 1" for band in bands]),
        "six": Expect([6, lucky, 1], ["The same"], [6, lucky]),
        "arrow": Expect(
            [*poor_tiles, 0, *poor, *sixths(len(poor))],
            [ARROWS[len(poor)]],
            [ARROWS[3], ARROWS[6 - len(poor)]],
        ),
        "last": Expect(
            [*last_tiles, 0, *last, *sixths(len(last))],
            [ARROWS[len(last)]],
            [ARROWS[count] for count in last_slips],
        ),
    }
