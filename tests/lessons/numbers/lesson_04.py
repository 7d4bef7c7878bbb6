"""Crossing ten."""

from tests.lessons.numbers.checking import Expect

OTHERS = [
    {"beside_nine": 2, "frame_sums": [[4, 7], [8, 8]], "head_sum": [9, 4], "last_sum": [6, 5]},
    {"target_totals": [16, 20], "head_sum": [8, 7], "last_sum": [9, 7]},
]
UNSUITABLE = [
    {"beside_nine": 9},
    {"frame_sums": [[4, 5]]},
    {"target_totals": [30]},
    {"head_sum": [5, 7]},
    {"head_sum": [8, 4]},
    {"last_sum": [8, 6]},
]


def fill_the_frame(frame, spare):
    """How many counters move, one at a time, and how many stay."""
    moved = 0
    while frame < 10:
        frame, spare, moved = frame + 1, spare - 1, moved + 1
    return moved, spare


def expected(beside_nine, frame_sums, target_totals, head_sum, last_sum):
    moved, left = fill_the_frame(*head_sum)
    others = {left - 1, moved, head_sum[1]}
    fourth = [min({left + 1, left + 2} - others)] if len(others) < 3 else []
    split = Expect(
        [*head_sum, 10, left, sum(head_sum), *others, *fourth], [left], [moved, head_sum[1]]
    )
    moved, left = fill_the_frame(*last_sum)
    slips = [moved, last_sum[1], last_sum[1] + moved, sum(last_sum)]
    return {
        "guess": Expect([beside_nine, 9]),
        "tens": Expect([10], [*map(sum, frame_sums)]),
        "ours": Expect([10]),
        "same": Expect([10 + fill_the_frame(9, beside_nine)[1]]),
        "split": split,
        "last": Expect([*last_sum, 10, left, left + 1, *slips], [left], slips),
    }
