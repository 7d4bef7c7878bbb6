"""How a fact is dressed as a question, with the toy of its level."""

from collections.abc import Collection, Iterable
from itertools import combinations
from random import Random

from shutbox_edu.rules.tiles import Move
from shutbox_edu.sums import tuning
from shutbox_edu.sums.counting import counting_question
from shutbox_edu.sums.facts import (
    COUNTING,
    FACTS,
    LEVELS,
    ONES,
    TENS,
    Fact,
    home_level,
    is_half,
    is_taking,
    parts_of,
    sums_of,
)
from shutbox_edu.sums.questions import Question, shuffled

# The tiles in each level's box, where they are not 1 to 9.
BOXES: dict[int, Collection[int]] = {
    1: range(1, 7),
    7: range(1, 11),
    10: range(1, 20),
    11: TENS,
    13: range(1, 100),
}


def pose(fact: Fact, level: int, random: Random, boxes: bool) -> Question:
    """A question on the fact, of a kind that suits the level."""
    if fact in COUNTING:
        return counting_question(fact, random)
    if level > 5:
        return _with_own_toy(fact, level, random, boxes)
    parts, dots = tuple(shuffled(fact, random)), level <= 2
    # A box has one of each tile, so a double is never asked with tiles.
    if boxes and fact[0] != fact[1] and random.random() < tuning.TILES_SHARE:
        return Question("tiles", parts, offered(fact, BOXES.get(level, ONES), random), dots)
    if random.random() < tuning.MISSING_SHARE.get(level, 0):
        return Question("missing", parts, dots=dots)
    return Question("add", parts, dots=dots or max(fact) <= 6)


def toy_for(fact: Fact, level: int) -> int:
    """The level to ask a fact as. One that is not the level's own keeps the toy that it had."""
    if fact in LEVELS[level].facts or (fact in FACTS and 0 < level <= 5):
        return level
    if fact in FACTS:
        return 2 if level <= 8 and sum(fact) <= 10 else 5
    return home_level(fact)


def offered(move: Move, box: Iterable[int], random: Random) -> Move:
    """The move's tiles among spare ones that give no other way to make its total."""
    tiles = frozenset(move)
    for spare in shuffled(box, random):
        if len(tiles) == 2 + tuning.SPARE_TILES:
            break
        if sets_making(tiles | {spare}, sum(move)) == [move]:
            tiles |= {spare}
    return tuple(sorted(tiles))


def sets_making(tiles: Collection[int], total: int) -> list[Move]:
    """Every set of these few tiles that makes the total. They may be beyond the game's twelve."""
    sizes = range(1, len(tiles) + 1)
    sets = (move for size in sizes for move in combinations(sorted(tiles), size))
    return [move for move in sets if sum(move) == total]


def _with_own_toy(fact: Fact, level: int, random: Random, boxes: bool) -> Question:
    numbers = shuffled(sums_of(fact), random)[0]
    parts, box = parts_of(numbers), BOXES.get(level, ONES)
    tiled = boxes and level not in (8, 12) and random.random() < tuning.TILES_SHARE
    dots = level <= 8
    if is_half(numbers):
        return Question("half", parts, (), dots, level)
    if is_taking(numbers):
        tiles = offered(parts[1:], box, random) if tiled else ()
        return Question("take", parts, tiles, dots, level)
    if level == 12:  # The score comes first, then the die.
        return Question("add", parts[::-1], (), dots, level)
    either_way = tuple(shuffled(parts, random))
    if tiled and parts[0] != parts[1] and parts[0] in box:
        return Question("tiles", either_way, offered(parts, box, random), dots, level)
    # The total of a pair to 20 or 100 is known beforehand, so it is a part that is asked for.
    pair = level in (10, 13) or sum(parts) == 100
    return Question("missing" if pair else "add", either_way, (), dots, level)
