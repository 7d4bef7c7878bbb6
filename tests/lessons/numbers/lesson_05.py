"""The race of totals."""

from tests.lessons.numbers.checking import THROWS, Expect

OTHERS = [
    {"finish": 5, "compared_lanes": [5, 8], "made_up_moves": [10, 25, 20, 30, 15]},
    {"friends_lane": 3, "counted_lane": 9},
    {"friends_lane": 2, "counted_lane": 6},
]
UNSUITABLE = [
    {"finish": 1},
    {"made_up_moves": [14, 20]},
    {"made_up_moves": [14, 20, 24, 17, 26]},
    {"compared_lanes": [4, 7]},
    {"friends_lane": 7},
    {"counted_lane": 12},
]


def throws(lane):
    return [throw for throw in THROWS if sum(throw) == lane]


def expected(finish, made_up_moves, compared_lanes, friends_lane, counted_lane):
    taller, shorter = (made_up_moves[lane - 4] for lane in compared_lanes)
    found = throws(counted_lane)
    reds = [red for red, _ in found]
    off_the_die = [max(reds) + 1, 0] if counted_lane < 7 else [min(reds) - 1, 7]
    assert sum(off_the_die) == counted_lane
    smallest = min(map(sum, THROWS))
    return {
        "guess": Expect(range(1, 13)),
        "reading": Expect(
            [*compared_lanes, taller, shorter, taller - shorter],
            [taller - shorter],
            [taller, taller + shorter, max(compared_lanes) - min(compared_lanes)],
        ),
        "why": Expect([7, len(throws(7)), friends_lane, len(throws(friends_lane))]),
        "counting": Expect(
            [counted_lane, *range(1, len(found) + 2), *reds, *off_the_die],
            [len(found)],
            [1, len({*map(frozenset, found)}), len(found) + 1],
        ),
        "friend": Expect([7, friends_lane]),
        "last": Expect(
            [1, smallest, 6],
            [f"The smallest total is {smallest}"],
            ["It was just unlucky", "A 1 is hard to roll", "We did not roll for long enough"],
        ),
    }
