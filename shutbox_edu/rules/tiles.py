"""Tiles, and the sets of them that make a total."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations

from shutbox_edu.rules.errors import ShutboxError, shown, whole

Tiles = frozenset[int]
Move = tuple[int, ...]

FEWEST_TILES = 4
MOST_TILES = 15
LARGE_BOX = 12  # The larger of the two that shops sell. Two ordinary dice can shut no more.


def full_box(size: int) -> Tiles:
    return frozenset(range(1, size + 1))


def ways(total: int, tiles: int = 9) -> list[Move]:
    """Every set of tiles from 1 to `tiles` that adds up to the total, fewest tiles first."""
    size = whole(tiles, "The number of tiles", 1, MOST_TILES)
    return list(_ways(whole(total, "The total", 1, sum(full_box(MOST_TILES))), size))


@cache
def _ways(total: int, size: int) -> tuple[Move, ...]:
    tiles = range(1, min(total, size) + 1)
    counts = [n for n in tiles if sum(tiles[:n]) <= total]
    return tuple(move for n in counts for move in combinations(tiles, n) if sum(move) == total)


def moves(open_tiles: Tiles, total: int) -> list[Move]:
    """Every set of open tiles that adds up to the total."""
    return [move for move in _ways(total, MOST_TILES) if open_tiles.issuperset(move)]


def totals_made(open_tiles: Iterable[int]) -> set[int]:
    """The totals that have a move. This is far quicker than finding the moves."""
    made = {0}
    for tile in open_tiles:
        made.update([total + tile for total in made])
    return made - {0}


def as_sum(move: Iterable[int]) -> str:
    """Numbers written as a sum: "1 + 3 + 8"."""
    return " + ".join(map(str, move))


def as_tiles(tiles: object, size: int = LARGE_BOX) -> Move:
    """Someone's list of tiles in rising order, if each is in the box and named once."""
    if not isinstance(tiles, Iterable) or isinstance(tiles, str | bytes):
        raise ShutboxError(f"Give the tiles as a list, like [1, 4, 6], not {shown(tiles)}.")
    seen: list[int] = []
    for value in tiles:
        try:
            tile = whole(value, "A tile", 1, size)
        except ShutboxError:
            raise ShutboxError(
                f"There is no tile {shown(value)}. The tiles go from 1 to {size}."
            ) from None
        if tile in seen:
            raise ShutboxError(f"There is only one tile {tile}, so you can use it only once.")
        seen.append(tile)
    return tuple(sorted(seen))
