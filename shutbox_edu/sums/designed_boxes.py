"""Puzzle boxes that pupils design: what is wrong with one, mending it, and every way through it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from random import Random

from shutbox_edu.language import phrase
from shutbox_edu.rules.tiles import moves
from shutbox_edu.sums.puzzles import Puzzle
from shutbox_edu.sums.questions import shuffled

FEWEST_TILES, MOST_TILES = 2, 9
MOST_ROLLS, HIGHEST_ROLL = 5, 12

_CODE = re.compile(r"([1-9](?: [1-9]){1,8})/((?:[1-9]|1[0-2])(?: (?:[1-9]|1[0-2])){0,4})")


def code_of(box: Puzzle) -> str:
    """How a box is stored and sent, such as "1 2 4/3 4". Boxes that are alike have one code."""
    return " ".join(map(str, box.tiles)) + "/" + " ".join(map(str, box.rolls))


def box_of(code: object) -> Puzzle | None:
    """None unless it is the code of a box that can be shut."""
    return _box_of(code) if isinstance(code, str) and _CODE.fullmatch(code) else None


@lru_cache(maxsize=1000)
def _box_of(code: str) -> Puzzle | None:
    tiles, rolls = (tuple(map(int, part.split())) for part in code.split("/"))
    box = Puzzle(tiles, rolls)
    return box if list(tiles) == sorted(set(tiles)) and not box.dead_end else None


def endings(box: Puzzle) -> Iterator[Puzzle]:
    """Every way to play on until the rolls run out, or no tiles make the next one."""
    ahead = box.rolls[len(box.played) :]
    options = moves(box.open_tiles, ahead[0]) if ahead else []
    if not options:
        yield box
    for move in options:
        yield from endings(box.after(move))


def fault(box: Puzzle) -> str:
    """Why a design cannot be shut, in words for its maker. Empty if it can."""
    if not box.dead_end:
        return ""
    for roll in box.rolls:
        if not moves(box.open_tiles, roll):
            return phrase("Nearly! No tiles here make {roll}.", roll=roll)
    tiles, rolls = sum(box.tiles), sum(box.rolls)
    if rolls < tiles:
        return phrase("Nearly! The rolls need {number} more.", number=tiles - rolls)
    if rolls > tiles:
        return phrase("Nearly! The rolls have {number} too many.", number=rolls - tiles)
    return phrase("Nearly! Two rolls need the same tile.")


def mended(box: Puzzle) -> Puzzle:
    """The same tiles, with as many of the same rolls as can stay, and new ones for the rest."""
    for count in range(len(box.rolls), 0, -1):
        for kept in combinations(box.rolls, count):
            for ending in endings(Puzzle(box.tiles, kept)):
                rolls = (*kept, *_rolls_for(sorted(ending.open_tiles, reverse=True)))
                if len(ending.played) == count and len(rolls) <= MOST_ROLLS:
                    return Puzzle(box.tiles, rolls)
    return Puzzle(box.tiles, tuple(_rolls_for(box.tiles[::-1])))


def invented(size: int, highest: int, random: Random) -> Puzzle:
    """A box of `size` tiles, none above `highest`. A small box has small numbers."""
    tiles = shuffled(range(1, min(size + 2, highest) + 1), random)[:size]
    rolls = _rolls_for(tiles, min(max(tiles) + size // 2, HIGHEST_ROLL))
    return mended(Puzzle(tuple(sorted(tiles)), tuple(shuffled(rolls, random)[:MOST_ROLLS])))


def _rolls_for(tiles: Iterable[int], highest: int = HIGHEST_ROLL) -> Sequence[int]:
    """Rolls that shut these tiles. Each tile joins the first roll that has room for it."""
    rolls: list[int] = []
    for tile in tiles:
        place = next((n for n, roll in enumerate(rolls) if roll + tile <= highest), None)
        if place is None:
            rolls.append(tile)
        else:
            rolls[place] += tile
    return rolls
