"""Back across ten, counted out."""

from tests.lessons.numbers.checking import Expect, choices
from tests.lessons.numbers.counters import digits, on_the_sheet, together, without

OTHERS = [
    {"start": 17, "taken": 8, "seen": 3, "whole": 11, "last_start": 14, "last_taken": 9},
    {"hops_back": [[15, 9], [11, 2]], "last_start": 16, "last_taken": 9},
]
UNSUITABLE = [
    {"taken": 3},
    {"taken": 6},
    {"hops_back": [[17, 8]]},
    {"last_start": 14, "last_taken": 5},
]


def two_hops(start, taken):
    """The counters that go from the second frame, and those that go from the first."""
    gone = range(start, 0, -1)[:taken]
    return len([each for each in gone if each > 10]), len([each for each in gone if each <= 10])


def expected(start, taken, hops_back, seen, whole, last_start, last_taken):
    left, (ones, rest) = without(start, taken), two_hops(start, taken)
    swapped = f"1{without(taken, digits(start)[1])}"
    part = without(whole, seen)
    part_slips = [*two_hops(whole, part), together(whole, seen)]
    answer, hops = without(last_start, last_taken), two_hops(last_start, last_taken)
    slips = [without(10, last_taken), together(answer, 1), 10, together(10, hops[1])]
    return {
        "guess": Expect([*choices(left, left + 1, int(swapped)), start, taken]),
        "to_ten": Expect([10], on_the_sheet([without(teen, 10) for teen in range(11, 19)])),
        "split": Expect([*choices(rest, ones, taken), start], [rest], [ones, taken]),
        "hop": Expect([10], [without(*pair) for pair in hops_back]),
        "two_hops": Expect([ones, 10, rest, left, swapped]),
        "hidden": Expect([part, *part_slips, seen, whole, 10], [part], part_slips),
        "last": Expect([answer, *slips, *hops, last_start, last_taken], [answer], slips),
    }
