"""Positions as bit masks, for speed: tile n is bit n - 1, so a move leads to a smaller mask."""

from collections.abc import Iterable
from functools import cache

from shutbox_edu.rules.tiles import MOST_TILES, Move, ways

Mask = int

HIGHEST_ROLL = 12


def mask_of(tiles: Iterable[int]) -> Mask:
    return sum(1 << (tile - 1) for tile in tiles)


def tiles_of(mask: Mask) -> Move:
    return _positions()[mask]


@cache
def _positions() -> list[Move]:
    positions: list[Move] = [()]
    for tile in range(1, MOST_TILES + 1):
        positions += [(*lower, tile) for lower in positions]
    return positions


@cache
def plays(size: int) -> list[list[tuple[int, Mask]]]:
    """For each position of a box, every (total, move) that its open tiles can make."""
    every = [
        (total, mask_of(move)) for total in range(1, HIGHEST_ROLL + 1) for move in ways(total, size)
    ]
    found: list[list[tuple[int, Mask]]] = [[]]
    for tile in range(1, size + 1):
        # A position has the plays of its lower tiles, and those that use its top tile.
        new = [play for play in every if play[1].bit_length() == tile]
        found += [
            lower + [play for play in new if play[1] & mask == play[1]]
            for mask, lower in enumerate(found, len(found))
        ]
    return found
