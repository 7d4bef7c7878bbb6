"""Count on, counted out."""

from tests.lessons.numbers.checking import Expect, choices
from tests.lessons.numbers.counters import on_the_sheet, together, without

OTHERS = [
    {"small": 1, "big": 9, "warm_ups": [[2, 3]], "last_dots": 3, "last_tile": 8},
    {"small": 3, "big": 5, "numerals": [7, 5]},
]
UNSUITABLE = [{"big": 9}, {"warm_ups": [[1, 2]]}, {"numerals": [2]}, {"last_tile": 5}]


def expected(small, big, warm_ups, numerals, last_dots, last_tile):
    after, total = together(big, 1), together(last_dots, last_tile)
    tiles = [together(numeral, dots) for numeral in numerals for dots in (1, 2, 3)]
    slips = [together(last_dots, 1), without(total, 1)]
    said = [*choices(total, *slips), last_dots, last_tile, together(last_tile, 1)]
    return {
        "hop": Expect([], [together(*pair) for pair in warm_ups]),
        "next_one": Expect(choices(after, 1, big), [after], [1, big]),
        "game": Expect([], on_the_sheet(tiles)),
        "both_ways": Expect([], [together(small, big), together(big, small)]),
        "quicker": Expect([together(small, big)]),
        "swapped": Expect([], on_the_sheet(tiles[::-1])),
        "last": Expect(said, [total], slips),
    }
