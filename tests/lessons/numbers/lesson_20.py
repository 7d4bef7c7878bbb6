"""Keeping score, counted out."""

from tests.lessons.numbers.checking import Expect, choices
from tests.lessons.numbers.counters import digits, together, without

OTHERS = [
    {"first": 19, "second": 19, "points": 45, "more_tens": 10, "leader": 21, "chaser": 19},
    {"held": 40, "rounds": [45, 45], "last_first": 39, "last_second": 12},
]
UNSUITABLE = [{"second": 21}, {"points": 33}, {"rounds": [45, 45, 45]}, {"leader": 59}]


def columns(*scores):
    """The rods in them all, and the loose cubes."""
    return [together(*column) for column in zip(*map(digits, scores), strict=True)]


def expected(
    first, second, points, held, more_tens, rounds, leader, chaser, last_first, last_second
):
    total, (rods, cubes) = together(first, second), columns(first, second)
    read_slips = [together(*digits(points)), int(str(points)[::-1])]
    read_says = [1, 10, without(points, digits(points)[1]), digits(points)[1]]
    added, as_ones = together(held, more_tens), together(held, digits(more_tens)[0])
    lead = without(leader, chaser)
    (ten,) = [each for each in range(chaser, leader) if digits(each)[1] == 0]
    swapped = int(
        "{}{}".format(*(abs(a - b) for a, b in zip(digits(leader), digits(chaser), strict=True)))
    )
    lead_says = [leader, chaser, ten, without(ten, chaser), without(leader, ten)]
    answer, (tens, ones) = together(last_first, last_second), columns(last_first, last_second)
    slips = [f"{tens}{digits(ones)[1]}", f"{tens}{ones}"]
    return {
        "guess": Expect([first, second, total - 10, total, total + 10, f"{rods}{cubes}"]),
        "read": Expect(
            [*choices(points, points + 10, *read_slips), *read_says], [points], read_slips
        ),
        "add_tens": Expect(
            [held, more_tens, as_ones, added - 10, added, added + 10], [added], [as_ones]
        ),
        "match": Expect([], [together(*rounds[: n + 1]) for n in range(1, len(rounds))]),
        "new_ten": Expect([10 * rods, cubes, total]),
        "ahead": Expect([*choices(lead, lead + 1, swapped), *lead_says], [lead], [swapped]),
        "last": Expect(
            [last_first, last_second, 10 * tens, ones, answer, answer + 10, *slips], [answer], slips
        ),
    }
