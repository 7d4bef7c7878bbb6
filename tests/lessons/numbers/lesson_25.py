"""Given that."""

from fractions import Fraction

from tests.lessons.numbers.checking import THROWS, Expect, share

OTHERS = [
    {"tile": 5, "seen": 1, "goes": 10, "big": 11, "last_total": 4},
    {"tile": 9, "seen": 4, "goes": 20, "big": 7, "last_total": 6},
]
UNSUITABLE = [{"tile": 4}, {"tile": 8, "seen": 4}, {"big": 10}, {"last_total": 7}, {"goes": 2}]


def double(throw):
    return throw[0] == throw[1]


def expected(tile, seen, goes, big, last_total):
    def shuts(throw):
        return sum(throw) == tile

    def is_big(throw):
        return sum(throw) >= big

    reds, fits = [t for t in THROWS if t[0] == seen], [t for t in THROWS if seen in t]
    doubles, bigs = [*filter(double, THROWS)], [*filter(is_big, THROWS)]
    last = [throw for throw in THROWS if sum(throw) == last_total]
    by_red, by_any, wins = share(reds, shuts), share(fits, shuts), sum(map(shuts, fits))
    kinds = [(double(throw), is_big(throw)) for throw in THROWS]
    ends = [kinds.count((one, other)) for one in (True, False) for other in (True, False)]
    forwards, backwards, both = share(doubles, is_big), share(bigs, double), Fraction(ends[0], 36)
    assert by_red < by_any and forwards != backwards
    return {
        "guess": Expect([tile, seen]),
        "trial": Expect([tile, seen]),
        "red_clue": Expect([seen, tile, len(reds), tile - seen], [by_red], [by_red / 6, by_any]),
        "sorting": Expect([seen, tile], [f"Shut: {wins}", f"Stuck: {len(fits) - wins}"]),
        "any_clue": Expect(
            [seen, tile, len(reds), 1, len(fits), wins],
            [by_any],
            [by_red, Fraction(wins, 36), by_any / 2],
        ),
        "conditional": Expect([Fraction(wins, 36), Fraction(len(fits), 36), by_any, by_red]),
        "tree": Expect([36, len(bigs), big], [len(doubles), 36 - len(doubles), *ends]),
        "forwards": Expect([big, ends[0], len(doubles)], [forwards], [both, backwards]),
        "backwards": Expect([big, ends[0], len(bigs)], [backwards], [both, forwards]),
        "swapped": Expect([12]),
        "last": Expect(
            [last_total, len(last), sum(map(double, last))],
            [share(last, double)],
            ["1/36", share(doubles, last.__contains__), Fraction(len(last), 36)],
        ),
    }
