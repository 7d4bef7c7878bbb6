"""Three dice, counted out."""

from itertools import combinations, product

from tests.lessons.numbers.checking import Expect, choices
from tests.lessons.numbers.counters import DOTS, on_the_sheet, together, yes_and_no

OTHERS = [
    {"middle_die": 5, "twin": 6, "other_die": 1, "last_tiles": [1, 2, 9]},
    {"to_sort": [[5, 5, 5], [3, 3, 4], [6, 6, 4]], "last_tiles": [8, 9, 2]},
]
UNSUITABLE = [{"to_sort": [[1, 2, 3]]}, {"twin": 5}, {"last_tiles": [7, 3, 5]}, {"middle_die": 7}]
THROWS = list(product(DOTS, DOTS, DOTS))


def has_ten(dice):
    return any(together(*pair) == 10 for pair in combinations(dice, 2))


def expected(middle_die, to_sort, twin, other_die, last_tiles):
    tens = [together(*dice) for dice in THROWS if has_ten(dice)]
    doubles = [together(a, b, c) for a, b, c in THROWS if a in (b, c) or b == c]
    total = together(twin, other_die, twin)
    twin_slips = [together(twin, twin), together(total, twin)]
    made, slips = together(*last_tiles), [together(*last_tiles[::2]), together(*last_tiles[:2])]
    return {
        "spotting": Expect([4, 5, 6, 10], yes_and_no([*map(has_ten, {*map(tuple, to_sort)})])),
        "tens": Expect([], on_the_sheet(tens)),
        "each_once": Expect([*choices(total, *twin_slips), twin, other_die], [total], twin_slips),
        "doubles": Expect([], on_the_sheet([each for each in doubles if each <= 12])),
        "ours": Expect(set(range(1, 13)) - set(doubles)),
        "any_order": Expect([together(4, middle_die, 6)]),
        "last": Expect([*choices(made, made - 1, *slips), *last_tiles], [made], slips),
    }
