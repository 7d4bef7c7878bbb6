"""Taking away, counted out."""

from tests.lessons.numbers.checking import Expect, choices
from tests.lessons.numbers.counters import DOTS, on_the_sheet, together, without

OTHERS = [
    {"red": 2, "blue": 1, "counters": 10, "taken": 9, "twin": 1},
    {"hops_back": [[5, 4]], "last_big": 7, "last_small": 2},
]
UNSUITABLE = [{"blue": 5}, {"counters": 6}, {"hops_back": [[9, 6]]}, {"last_small": 9}]


def expected(red, blue, counters, taken, hops_back, twin, last_big, last_small):
    extra, kept = without(red, blue), without(counters, taken)
    rolled = [without(max(a, b), min(a, b)) for a in DOTS for b in DOTS if a != b]
    never_shut = set(DOTS) - set(rolled)
    twin_slips = [twin, together(twin, twin)]
    gap = without(last_big, last_small)
    slips = [last_big, last_small, together(last_big, last_small)]
    return {
        "guess": Expect(choices(extra, red, together(red, blue))),
        "take": Expect(choices(kept, taken, counters), [kept], [taken, counters]),
        "hop": Expect([], [without(*pair) for pair in hops_back]),
        "extra": Expect([extra]),
        "game": Expect([], on_the_sheet(rolled)),
        "ours": Expect(never_shut),
        "none": Expect(choices(0, *twin_slips), [without(twin, twin)], twin_slips),
        "last": Expect(choices(gap, gap + 1, *slips), [gap], slips),
    }
