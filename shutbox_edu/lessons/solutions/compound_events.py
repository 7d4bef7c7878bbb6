"""Models and inputs for the exercises on two events at once, or one after another."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, count, product
from math import prod

from shutbox_edu.lessons.solutions.inputs import Calls
from shutbox_edu.lessons.solutions.models import TOTALS, chance_of
from shutbox_edu.rules.dice import FACES

THROWS = list(product(FACES, FACES))


def chance_of_either(some: Sequence[int], others: Sequence[int]) -> Fraction:
    return sum(map(chance_of, {*some} | {*others}), Fraction())


def chance_of_just_one(some: Sequence[int], others: Sequence[int]) -> Fraction:
    return sum(map(chance_of, {*some} ^ {*others}), Fraction())


def chance_of_path(totals: Sequence[int]) -> Fraction:
    return prod(map(chance_of, totals), start=Fraction(1))


def rolls_needed(total: int) -> int:
    return next(rolls for rolls in count(1) if (1 - chance_of(total)) ** rolls < Fraction(1, 2))


def chance_both_odd(bag: Sequence[int]) -> Fraction:
    odd = sum(tile % 2 for tile in bag)
    return Fraction(odd * (odd - 1), len(bag) * (len(bag) - 1))


def chance_second_odd(bag: Sequence[int]) -> Fraction:
    return Fraction(sum(tile % 2 for tile in bag), len(bag))


def chance_after_peep(total: int, face: int) -> Fraction:
    fits = [sum(throw) for throw in THROWS if face in throw]
    return Fraction(fits.count(total), len(fits))


def chance_of_face(face: int, total: int) -> Fraction:
    fits = [face in throw for throw in THROWS if sum(throw) == total]
    return Fraction(sum(fits), len(fits))


def two_events() -> Calls:
    events = [[*each] for size in (1, 2, 3) for each in combinations((2, 5, 7, 10), size)]
    return list(product(events, events))


def paths() -> Calls:
    longer = [[*each] for size in (2, 3, 4) for each in product((2, 7, 9), repeat=size)]
    return [([total],) for total in TOTALS] + [(each,) for each in longer]


def bags() -> Calls:
    return [([*each],) for size in range(2, 10) for each in combinations(range(1, 10), size)]


def totals_and_faces() -> Calls:
    return list(product(TOTALS, FACES))


def faces_and_totals() -> Calls:
    return list(product(FACES, TOTALS))
