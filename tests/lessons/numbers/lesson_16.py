"""Doubles and near doubles, counted out."""

from tests.lessons.numbers.checking import Expect
from tests.lessons.numbers.counters import DOTS, on_the_sheet, together, without

OTHERS = [{"odd_tile": 3, "to_halve": 6, "last_double": 8}, {"odd_tile": 11, "last_double": 6}]
UNSUITABLE = [{"odd_tile": 8}, {"to_halve": 4}, {"to_halve": 9}, {"last_double": 5}]


def expected(odd_tile, to_halve, last_double):
    (low,) = [each for each in DOTS if together(each, each, 1) == odd_tile]
    (half,) = [each for each in DOTS if together(each, each) == to_halve]
    half_slips = [without(to_halve, 2), to_halve, together(to_halve, to_halve)]
    neighbours = [together(a, b) for a in DOTS for b in DOTS if a - b in (1, -1)]
    next_up, double = together(last_double, 1), together(last_double, last_double)
    total, slips = together(last_double, next_up), [double - 1, double, together(next_up, next_up)]
    return {
        "guess": Expect([odd_tile]),
        "doubles": Expect([], on_the_sheet([together(each, each) for each in DOTS])),
        "between": Expect([odd_tile, low, 1]),
        "near_doubles": Expect([1], on_the_sheet(neighbours)),
        "halving": Expect([2, half, *half_slips], [half], half_slips),
        "halves": Expect([], on_the_sheet(DOTS)),
        "last": Expect([1, last_double, next_up, total, *slips], [total], slips),
    }
