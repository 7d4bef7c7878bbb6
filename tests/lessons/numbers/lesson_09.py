"""Build a robot."""

from collections import Counter
from functools import cache
from statistics import mean

from tests.lessons.numbers.checking import THROWS, Expect, sets

OTHERS = [
    {"roll": 6, "games": 200, "test_games": 100, "last_scores": [30, 19]},
    {
        "test_games": 2000,
        "scores_of_c": [24, 24, 25, 25, 26, 26],
        "scores_of_d": [10, 15, 20, 30, 35, 40],
    },
]
UNSUITABLE = [
    {"roll": 3},
    {"games": 5},
    {"test_games": (1, 0)},
    {"scores_of_c": [28, 29, 30, 30, 31, 38]},
    {"scores_of_d": [30, 30, 30, 30, 30, 30]},
    {"last_scores": [26, 41]},
    {"last_scores": [60, 41]},
]


def high(moves):
    return max(moves, key=lambda move: move[::-1])


def many(moves):
    return max(moves, key=lambda move: (len(move), move[::-1]))


@cache
def scores(robot, tiles=frozenset(range(1, 10))):
    """The chance of each final score."""
    chances = Counter()
    for total, throws in Counter(map(sum, THROWS)).items():
        moves = sets(tiles, total)
        after = scores(robot, tiles - set(robot(moves))) if moves else {45 - sum(tiles): 1}
        for score, chance in after.items():
            chances[score] += chance * throws / 36
    return chances


def expected(roll, games, test_games, scores_of_c, scores_of_d, last_scores):
    highs, manys = scores(high).items(), scores(many).items()
    means = [f"{sum(score * p for score, p in each):.1f}" for each in (highs, manys)]
    upset = sum(p * q for one, p in highs for other, q in manys if other > one)
    range_of_c, range_of_d = (max(each) - min(each) for each in (scores_of_c, scores_of_d))
    assert range_of_d > range_of_c and mean(scores_of_c) == mean(scores_of_d)
    # The retest must differ, but by no more than luck often makes it.
    retest = round(33.2 + 11 / test_games**0.5, 1)
    variance = sum((score - float(means[0])) ** 2 * p for score, p in highs)
    assert 0 < retest - 33.2 < 1.5 * (2 * variance / test_games) ** 0.5
    return {
        "overlap": Expect([*means, 1, round(1 / upset)]),
        "spread": Expect(
            [mean(scores_of_c), range_of_c, range_of_d],
            ["D is more spread out"],
            ["D has a higher mean", "C is more spread out"],
        ),
        "wobble": Expect(
            [test_games, 33.2, retest],
            ["Samples vary by chance"],
            ["It learned from the first test", "One test went wrong"],
        ),
        "last": Expect(
            last_scores,
            ["We cannot tell yet"],
            ["Yes: it won by a long way", "No: it was just lucky"],
        ),
    }
