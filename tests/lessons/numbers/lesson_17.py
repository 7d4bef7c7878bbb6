"""Ten and some more, counted out."""

from tests.lessons.numbers.checking import Expect
from tests.lessons.numbers.counters import DOTS, digits, on_the_sheet, together, without

OTHERS = [
    {"guess_ones": 2, "frame_ones": 9, "teen": 12, "last_teen": 18},
    {"to_split": [11, 19, 13], "last_teen": 17},
]
UNSUITABLE = [{"guess_ones": 1}, {"teen": 11}, {"to_split": [12, 20, 13]}, {"last_teen": 17}]


def expected(guess_ones, frame_ones, teen, to_split, last_teen):
    made, shown = together(10, guess_ones), together(10, frame_ones)
    frame_slips = [frame_ones, f"{frame_ones}1", f"10{frame_ones}"]
    worth, worth_slips = without(teen, digits(teen)[1]), [*digits(teen), teen]
    gaps = [without(to_split[0], 10), 10, to_split[2]]
    left, slips = without(last_teen, 10), [10, without(last_teen, 1), together(last_teen, 10)]
    return {
        "guess": Expect(
            [10, guess_ones, together(1, guess_ones), made, f"{guess_ones}1", f"10{guess_ones}"]
        ),
        "frames": Expect([0, 10, shown, *frame_slips], [shown], frame_slips),
        "game": Expect([], on_the_sheet([together(10, dots) for dots in DOTS])),
        "turned": Expect([made, *digits(made), f"{guess_ones}1"]),
        "worth": Expect([worth, *worth_slips], [worth], worth_slips),
        "split": Expect([], gaps),
        "last": Expect([1, last_teen, left, *slips], [left], slips),
    }
