"""A model solution to each exercise. None calls a notebook's code, which a pupil may change."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise

from shutbox_edu.odds.chances import chance, totals
from shutbox_edu.odds.positions import chance_to_shut
from shutbox_edu.odds.strategies import highest_tile
from shutbox_edu.rules.tiles import Move, Tiles, full_box, moves

FULL_BOX = full_box(9)
TOTALS = range(2, 13)
_CHANCES = {total: Fraction(chance(total)) for total in TOTALS}


def cells(total: int) -> int:
    return totals(2)[total]


def chance_of(total: int) -> Fraction:
    return Fraction(cells(total), 36)


def cells_of_three(total: int) -> int:
    return totals(3)[total]


def tens(sides: int) -> int:
    return totals(2, sides)[10]


def best_box(one_in: int) -> int:
    def gap(size: int) -> Fraction:
        return abs(chance_to_shut(tiles=size, one_die="never") * one_in - 1)

    return min(range(4, 13), key=gap)


def share_of_sevens(rolls: Sequence[int]) -> Fraction:
    return Fraction(rolls.count(7), len(rolls))


def after_a_seven(rolls: Sequence[int]) -> list[int]:
    return [later for earlier, later in pairwise(rolls) if earlier == 7]


def chance_of_no_seven(times: int) -> Fraction:
    return Fraction(5, 6) ** times


def playable(tiles: Iterable[int]) -> list[int]:
    position = frozenset(tiles)
    return [total for total in TOTALS if moves(position, total)]


def chance_stuck(tiles: Iterable[int]) -> Fraction:
    return Fraction(36 - sum(map(cells, playable(tiles))), 36)


def least_risk(count: int) -> Fraction:
    return min(map(chance_stuck, combinations(FULL_BOX, count)))


def shortest_moves(choices: Sequence[Move]) -> list[Move]:
    fewest = min(map(len, choices))
    return [move for move in choices if len(move) == fewest]


def deviation(scores: Sequence[int]) -> float:
    mean = sum(scores) / len(scores)
    return sum(abs(score - mean) for score in scores) / len(scores)


def expected(table: Iterable[tuple[float, float]]) -> float:
    return sum(value * weight for value, weight in table)


def worth(tile: int) -> Fraction:
    return tile * chance_of(tile)


def worth_of_pair(pair: Sequence[int]) -> Fraction:
    return points_to_come(frozenset(pair))


@cache
def chance_by_rule(tiles: Tiles) -> Fraction:
    if not tiles:
        return Fraction(1)
    result = Fraction(0)
    for total in playable(tiles):
        left = tiles.difference(highest_tile(moves(tiles, total)))
        result += _CHANCES[total] * chance_by_rule(left)
    return result


@cache
def points_to_come(tiles: Tiles) -> Fraction:
    result = Fraction(0)
    for total in playable(tiles):
        best = max(points_to_come(tiles.difference(move)) for move in moves(tiles, total))
        result += _CHANCES[total] * (total + best)
    return result


def can_shut(rolls: Sequence[int], tiles: Tiles = FULL_BOX) -> bool:
    if not rolls:
        return not tiles
    return any(can_shut(rolls[1:], tiles.difference(move)) for move in moves(tiles, rolls[0]))


def planned_moves(rolls: Sequence[int], tiles: Tiles) -> list[Move]:
    """In a hopeless deal, any move will do."""
    choices = moves(tiles, rolls[0])
    return [move for move in choices if can_shut(rolls[1:], tiles.difference(move))] or choices
