"""Positions as bit masks, for speed: tile n is bit n - 1, so a move leads to a smaller mask."""

from collections.abc import Iterable
from functools import cache
from itertools import cycle

from shutbox_edu.rules.tiles import MOST_TILES, Move, ways

Mask = int

HIGHEST_ROLL = 12  # Of two ordinary dice.


def mask_of(tiles: Iterable[int]) -> Mask:
    return sum(1 << (tile - 1) for tile in tiles)


def _every_set(tiles: range) -> list[Move]:
    found: list[Move] = [()]
    for tile in tiles:
        found += [(*lower, tile) for lower in found]
    return found


# By a mask's low byte and its high byte. One table of every mask would take megabytes.
_LOW, _HIGH = _every_set(range(1, 9)), _every_set(range(9, MOST_TILES + 1))


def tiles_of(mask: Mask) -> Move:
    return _LOW[mask & 255] + _HIGH[mask >> 8]


@cache
def plays(size: int) -> list[list[tuple[int, Mask]]]:
    """For each position of a box, every (total, move) that two ordinary dice allow."""
    every = [
        (total, mask_of(move)) for total in range(1, HIGHEST_ROLL + 1) for move in ways(total, size)
    ]
    found: list[list[tuple[int, Mask]]] = [[]]
    for tile in range(1, size + 1):
        # A position has the plays of its lower tiles, and those that use its top tile. Only
        # small tiles can join a big one in a move, so those repeat with the low bits.
        top, small = len(found), 1 << min(tile - 1, HIGHEST_ROLL - tile)
        new = [play for play in every if play[1].bit_length() == tile]
        with_top = [
            [play for play in new if play[1] & mask == play[1]] for mask in range(top, top + small)
        ]
        found += [lower + more for lower, more in zip(found, cycle(with_top))]
    return found
