"""And, or, not."""

from collections import Counter
from fractions import Fraction

from tests.lessons.numbers.checking import THROWS, Expect, choices

OTHERS = [
    {"big": 8, "rolls": 30, "small": 5, "lucky_red": 3},
    {"big": 11, "rolls": 10, "small": 6, "lucky_red": 2},
]
UNSUITABLE = [{"big": 12}, {"big": 3}, {"rolls": 1}, {"small": 2}, {"lucky_red": 4}]


def regions(one, other):
    """Neither, the first only, the second only, and both."""
    counts = Counter((one(red, blue), other(red, blue)) for red, blue in THROWS)
    return counts[False, False], counts[True, False], counts[False, True], counts[True, True]


def cells(*counts):
    return [Fraction(count, 36) for count in counts]


def listing(second, counts):
    names = ("Neither", "Double only", f"{second} only", "Both")
    return [f"{name}: {count}" for name, count in zip(names, counts, strict=True)]


def expected(big, rolls, small, lucky_red):
    _, a, b, ab = venn = regions(lambda r, b: r == b, lambda r, b: r + b >= big)
    _, c, d, cd = table = regions(lambda r, b: r == b, lambda r, b: (r + b) % 2 == 1)
    _, e, f, ef = regions(lambda r, b: r == lucky_red, lambda r, b: r + b <= small)
    wins, twice = a + b + ab, a + b + 2 * ab
    assert ab and ef and not cd
    return {
        "guess": Expect([36, a + ab, b + ab, big, *choices(wins, twice, ab, a + b)]),
        "trial": Expect([big]),
        "venn": Expect([36], listing(f"{big} or more", venn)),
        "overlap": Expect([big, 36, ab], cells(ab), cells(wins, twice)),
        "union": Expect([big, a, ab, b, wins], cells(wins), cells(twice, a + b)),
        "rule": Expect([1, *cells(a + ab, b + ab, ab, wins)]),
        "outside": Expect([big, b + ab, ab, b, 36], cells(b), cells(b + ab, 36 - wins)),
        "table": Expect(answers=listing("Odd total", table)),
        "apart": Expect([c, d, cd, c + d, 36], cells(c + d), [0]),
        "last": Expect(
            [lucky_red, small, e + ef, f + ef, ef, e + f + ef, 36],
            cells(e + f + ef),
            cells(e + f + 2 * ef, ef, e + f),
        ),
    }
