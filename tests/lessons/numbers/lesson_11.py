"""See it, counted out."""

from tests.lessons.numbers.checking import Expect, choices
from tests.lessons.numbers.counters import DOTS, on_the_sheet, together, yes_and_no

OTHERS = [
    {"close_row": 5, "throws": [[2, 2], [6, 5]], "two_dice": [1, 2], "last_dice": [1, 5]},
    {"new_shape": 3, "last_dice": [2, 2]},
]
UNSUITABLE = [{"two_dice": [3, 3]}, {"throws": [[5, 2]]}, {"last_dice": [4, 4]}, {"close_row": 2}]


def expected(close_row, throws, two_dice, new_shape, last_dice):
    total = together(*last_dice)
    slips = [max(last_dice), together(total, 1)]
    return {
        "warm_up": Expect([], on_the_sheet([1, 2, 3])),
        "game": Expect([6], on_the_sheet(DOTS)),
        "more": Expect([], yes_and_no([blue in range(red) for red, blue in {*map(tuple, throws)}])),
        "fewer": Expect(two_dice, [min(two_dice)], [max(two_dice)]),
        "same": Expect([new_shape], ["Yes"], ["No"]),
        "last": Expect([*choices(total, *slips), *last_dice], [total], slips),
    }
