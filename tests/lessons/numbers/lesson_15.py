"""Fact families, counted out."""

from tests.lessons.numbers.checking import Expect, choices
from tests.lessons.numbers.counters import (
    DOTS,
    on_the_sheet,
    together,
    without,
    yes_and_no,
)

OTHERS = [
    {"kept": 1, "raised": 9, "game_whole": 7, "to_sort": [1, 2]},
    {"game_whole": 10, "last_kept": 4, "last_raised": 9},
]
UNSUITABLE = [{"raised": 5}, {"to_sort": [9, 8]}, {"game_whole": 6}, {"last_kept": 2}]


def expected(kept, raised, game_whole, to_sort, last_kept, last_raised):
    whole, last_whole = together(kept, raised), together(last_kept, last_raised)
    undo_slips = [raised, together(whole, raised)]
    slips = [last_raised, together(last_whole, last_raised)]
    small, big, both = *sorted(to_sort), together(*to_sort)
    take_aways = [(both, small, big), (both, big, small), (small, both, big), (big, small, both)]
    verdicts = [together(gone, left) == start for start, gone, left in take_aways]
    return {
        "guess": Expect([*choices(kept, whole, together(whole, raised)), raised]),
        "undo": Expect([*choices(kept, *undo_slips), whole], [without(whole, raised)], undo_slips),
        "game": Expect([game_whole], on_the_sheet([without(game_whole, dots) for dots in DOTS])),
        "ours": Expect([game_whole]),
        "sorting": Expect([*to_sort, both], yes_and_no([*verdicts, both == together(small, big)])),
        "last": Expect(
            [*choices(last_kept, *slips), last_whole], [without(last_whole, last_raised)], slips
        ),
    }
