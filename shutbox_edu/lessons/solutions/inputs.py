"""What the exercises are tried on: every small input, then seeded larger ones.

Each function gives the arguments of many calls, smallest first, and the same ones every time.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, combinations, permutations, product
from random import Random
from typing import Any

from shutbox_edu.lessons.solutions.models import FULL_BOX, TOTALS
from shutbox_edu.rules.tiles import Move, moves

Calls = list[tuple[Any, ...]]
Deal = tuple[int, ...]

LONGEST = 12  # A message quotes a list of this length in full.


class Position(frozenset[int]):
    """Written as the solver notebook writes it, so that a pupil can try a quoted call."""

    def __repr__(self) -> str:
        return f"box({', '.join(map(str, sorted(self)))})"


def numbers(least: int, most: int) -> Calls:
    return [(number,) for number in range(least, most + 1)]


def totals(dice: int) -> Calls:
    """Those that can be rolled, then those either side, which a later exercise may ask about."""
    outside = [total for gap in range(1, 9) for total in (dice - gap, 6 * dice + gap)]
    return numbers(dice, 6 * dice) + [(total,) for total in outside]


def rolls() -> Calls:
    random = Random(1)
    short = [each for length in range(1, 5) for each in product((2, 7, 9), repeat=length)]
    with_more_sevens = [*TOTALS, 7, 7, 7]
    longer = [random.choices(with_more_sevens, k=random.randint(2, LONGEST)) for _ in range(200)]
    return _lists([*short, *combinations(TOTALS, 1), *longer])


def scores() -> Calls:
    random = Random(1)
    short = [each for length in range(1, 4) for each in product((10, 20, 45), repeat=length)]
    longer = [random.choices(range(46), k=random.randint(2, LONGEST)) for _ in range(200)]
    return _lists([*short, *longer])


def tables() -> Calls:
    """As in the lesson's own table, rows that gain nothing may be left out."""
    random, made = Random(1), []
    for _ in range(200):
        cuts = [0, *sorted(random.sample(range(1, 8), random.randint(0, 5))), 8]
        rows = [(random.randint(-4, 12), (cuts[n] - cuts[n - 1]) / 8) for n in range(1, len(cuts))]
        made += [rows, [row for row in rows if row[0]] or rows]
    return _lists(made)


def tile_lists() -> Calls:
    every = _subsets(FULL_BOX)[1:]
    return _lists([*every, *(tiles[::-1] for tiles in every if len(tiles) <= 3)])


def pairs() -> Calls:
    return _lists(permutations(FULL_BOX, 2))


def move_lists() -> Calls:
    """Every choice that a robot can meet: in every order if it is short, or else in several."""
    random = Random(1)
    positions = map(frozenset, _subsets(FULL_BOX))
    choices = {tuple(moves(tiles, total)) for tiles in positions for total in TOTALS} - {()}
    orders: list[Sequence[Move]] = []
    for each in sorted(choices):
        if len(each) <= 3:
            orders += permutations(each)
        else:
            orders += [each, each[::-1], *(random.sample(each, len(each)) for _ in range(3))]
    return _lists(orders)


def positions() -> Calls:
    return [(Position(tiles),) for tiles in _subsets(FULL_BOX)]


def deals() -> Calls:
    """With the open tiles, except that a full box is left to the function's default."""
    return [
        (list(deal),) if len(tiles) == len(FULL_BOX) else (list(deal), Position(tiles))
        for tiles, deal in _games()
    ]


def turns() -> Calls:
    """The referee asks a player only when there is a move, in a deal that adds up."""
    return [
        (list(deal), Position(tiles))
        for tiles, deal in _games()
        if deal and sum(deal) == sum(tiles) and moves(frozenset(tiles), deal[0])
    ]


def _games() -> list[tuple[Move, Deal]]:
    random = Random(1)
    short = [deal for length in range(4) for deal in product(TOTALS, repeat=length)]
    games = set(product(_subsets(range(1, 4)), (deal for deal in short if sum(deal) <= 8)))
    for tiles in _subsets(FULL_BOX):
        points = sum(tiles)
        if len(tiles) <= 2:
            games |= {(tiles, deal) for deal in short if sum(deal) == points}
        exact = [points] * (150 if len(tiles) == len(FULL_BOX) else 3)
        for aim in (*exact, points - random.randint(1, 6), points + random.randint(1, 6)):
            games.add((tiles, _deal(random, aim)))
    # The exercise can be read either way if the box is shut with rolls to spare.
    fair = [(tiles, deal) for tiles, deal in games if sum(tiles) not in _before_each(deal)]
    return sorted(fair, key=lambda game: (len(game[0]), len(game[1]), game))


def _deal(random: Random, points: int) -> Deal:
    """Rolls that add up to the points. Fewer than 2 points get no rolls."""
    deal: list[int] = []
    while fitting := [total for total in TOTALS if total == points or total < points - 1]:
        deal += random.choices(fitting, weights=fitting)  # Large totals give more choice.
        points -= deal[-1]
    random.shuffle(deal)
    return tuple(deal)


def _before_each(deal: Deal) -> list[int]:
    return list(accumulate(deal, initial=0))[:-1]


def _subsets(tiles: Iterable[int]) -> list[Move]:
    rising = sorted(tiles)
    return [each for size in range(len(rising) + 1) for each in combinations(rising, size)]


def _lists(made: Iterable[Sequence[Any]]) -> Calls:
    distinct = sorted(set(map(tuple, made)), key=lambda each: (len(each), each))
    return [(list(each),) for each in distinct]
