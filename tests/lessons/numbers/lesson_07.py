"""The long run."""

from collections import Counter
from fractions import Fraction
from functools import cache
from math import factorial
from random import Random

from tests.lessons.numbers.checking import THROWS, Expect, share

OTHERS = [
    {"my_rolls": 25, "real_rolls": 5, "long_rolls": 5000, "forecast_rolls": 120, "misses": 8},
    {"my_rolls": 50, "forecast_rolls": 6000, "misses": 20},
]
UNSUITABLE = [
    {"my_rolls": 100},
    {"real_rolls": 0},
    {"long_rolls": (10, 0)},  # As Python reads 10,000.
    {"forecast_rolls": 500},
    {"misses": 6},
]
TOTALS = [*map(sum, THROWS)]


@cache
def seven_wins(rolls):
    """The chance that 7 comes up more than any other total, by counting every sequence."""
    others = [cells for total, cells in Counter(TOTALS).items() if total != 7]
    sequences = 0
    for sevens in range(1, rolls + 1):
        weights = {sevens: TOTALS.count(7) ** sevens / factorial(sevens)}  # By the rolls used.
        for cells in others:
            before, weights = weights, Counter()
            for used, weight in before.items():
                for times in range(min(sevens, rolls - used + 1)):
                    weights[used + times] += weight * cells**times / factorial(times)
        sequences += weights[rolls] * factorial(rolls)
    return sequences / 36**rolls


@cache
def seven_wins_in_900():
    """Too many to count, so it is simulated."""
    dice = Random(1)
    samples = [Counter(dice.choices(TOTALS, k=900)) for _ in range(1000)]
    return share(samples, lambda counts: counts.pop(7) > max(counts.values()))


def expected(my_rolls, real_rolls, long_rolls, forecast_rolls, misses):
    seven = share(TOTALS, lambda total: total == 7)
    sevens = forecast_rolls * seven
    in_ten = [round(10 * chance) for chance in (seven_wins(my_rolls), seven_wins_in_900())]
    return {
        "small": Expect([7, my_rolls]),
        "due": Expect([7]),
        "mine": Expect([my_rolls]),
        "ours": Expect([36, 7]),
        "real": Expect([real_rolls]),
        "settling": Expect([my_rolls, 7, 900, 10, *in_ten]),
        "waits": Expect([long_rolls, 7, round(100 * seven)]),
        "reply": Expect([7]),
        "expected": Expect(
            [forecast_rolls, sevens, seven, 7, 6, 36, len(set(TOTALS))],
            [sevens],
            [round(forecast_rolls / len(set(TOTALS))), TOTALS.count(7)],
        ),
        "last": Expect(
            [7, 11, seven, *([misses] if misses > 10 else [])],
            [seven],
            [0, 1, Fraction(1, 2), Fraction(1, misses), Fraction(1, 11)],
        ),
    }
