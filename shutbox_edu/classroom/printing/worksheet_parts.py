"""How a worksheet's sums are set out as its four parts.

Old answer keys must go on fitting, so sheet 1 of any of the 45 additions may never change.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from math import ceil
from random import Random
from typing import NamedTuple

from shutbox_edu.classroom.printing.worksheet_sums import (
    DOUBLES_LEVEL,
    SCORE_LEVEL,
    more_of_their_kinds,
)
from shutbox_edu.rules.tiles import Move
from shutbox_edu.sums import tuning
from shutbox_edu.sums.explanations import Explanation, explain, explain_fact
from shutbox_edu.sums.facts import FACTS, KINDS, ONES, Fact, written
from shutbox_edu.sums.posing import BOXES, offered
from shutbox_edu.sums.questions import Question, shuffled

PICTURED, TILED, BARE = 4, 3, 12  # Exercises in a part, where there are sums enough.
FIRST, SECOND, RESULT = range(3)


@dataclass(frozen=True)
class Exercise:
    sum: Question  # An "add", a "take" or a "half".
    gaps: tuple[int, ...]  # Which of its terms the child finds.
    tiles: Move = ()  # To ring, in place of writing.

    @property
    def terms(self) -> tuple[int, int, int]:
        """As they are written: (13, 5, 8) for 13 − 5 = 8. A half's second is not shown."""
        first, second = self.sum.parts
        if self.sum.kind == "add":
            return first, second, self.sum.total
        return self.sum.total, first, second

    @property
    def known_first(self) -> tuple[int, ...]:
        """Its parts, turned round if it is the first that is missing."""
        return self.sum.parts[::-1] if FIRST in self.gaps else self.sum.parts

    @property
    def name(self) -> str:
        """What the key calls it, beside its method."""
        if is_pair(self.sum):
            return f"{self.known_first[0]} + ? = {self.sum.total}"
        return written(self._numbers)

    @property
    def method(self) -> Explanation:
        """As practice teaches it. A double is in several levels, and each has its own way."""
        if is_pair(self.sum):
            return explain(Question("missing", self.known_first), tell=True)
        if self.sum.level == DOUBLES_LEVEL:
            return explain(self.sum, tell=True)
        return explain_fact(self._numbers)

    @property
    def _numbers(self) -> Fact:
        assert self.sum.numbers  # Only a puzzle's move has none.
        return self.sum.numbers


class Parts(NamedTuple):
    pictured: list[Exercise]
    finding: list[Exercise]  # Pictured too, with the gap inside the sum.
    ringing: list[Exercise]
    bare: list[Exercise]


def only_the_45(sums: Sequence[Question]) -> bool:
    return all(asked.numbers in FACTS for asked in sums)


def columns(sums: Sequence[Question]) -> int:
    """Of exercises with no picture. Sums with larger numbers are longer."""
    return 4 if only_the_45(sums) else 3


def is_pair(asked: Question) -> bool:
    """A pair's total is known beforehand, so it is always a part that is asked for."""
    return asked.kind == "add" and (asked.total == 100 or asked.level == 10)


def set_out(sums: Sequence[Question], number: int) -> Parts:
    """Every sum is asked at least once. The same sums and sheet number give the same parts."""
    facts = [asked.numbers for asked in sums]
    random = Random(str(facts) if number == 1 else f"{facts}, sheet {number}")
    chosen = [_larger_first(asked) if asked.numbers in FACTS else asked for asked in sums]
    if number != 1:
        chosen = [_either_way(asked, random) for asked in shuffled(chosen, random)]
    chosen += more_of_their_kinds(chosen, random)
    both_ways = list(dict.fromkeys([*chosen, *map(_turned, chosen)]))
    finding = both_ways[PICTURED:] + both_ways[:PICTURED]
    # Sums that get no picture go first, so that none is left out. Rows are filled up.
    rest = both_ways[2 * PICTURED :] + both_ways[: 2 * PICTURED]
    row = columns(sums)
    wanted = max(BARE, ceil((len(chosen) - 2 * PICTURED) / row) * row)
    bare = [
        ways[place % 3 == 2](asked)
        for ways in ((_forwards, _backwards), (_backwards, _forwards))
        for place, asked in enumerate(rest)
    ]
    return Parts(
        [_forwards(asked) for asked in both_ways[:PICTURED]],
        [_backwards(asked) for asked in finding[:PICTURED]],
        _ringing(chosen, random),
        shuffled(bare[:wanted], random),
    )


def _larger_first(asked: Question) -> Question:
    return replace(asked, parts=(max(asked.parts), min(asked.parts)))


def _turned(asked: Question) -> Question:
    turns = asked.kind == "add" and asked.level != SCORE_LEVEL
    return replace(asked, parts=asked.parts[::-1]) if turns else asked


def _either_way(asked: Question, random: Random) -> Question:
    return _turned(asked) if random.random() < 0.5 and asked.fact not in KINDS else asked


def _forwards(asked: Question) -> Exercise:
    return Exercise(asked, (SECOND if is_pair(asked) else RESULT,))


def _backwards(asked: Question) -> Exercise:
    if is_pair(asked):
        return Exercise(_turned(asked), (FIRST,))
    if asked.kind == "add" and asked.level == SCORE_LEVEL:  # So that the gap is the ones.
        asked = _larger_first(asked)
    return Exercise(asked, (FIRST if asked.kind == "half" else SECOND,))


def _ringing(sums: Sequence[Question], random: Random) -> list[Exercise]:
    """Two tiles that make a total, or else the one tile that is an answer: whichever suits more."""
    if not only_the_45(sums):  # The first sums have just been answered, with pictures.
        sums = sums[::-1]
    pairs = [asked for asked in sums if _has_two_tiles(asked)]
    singles = [asked for asked in sums if asked not in pairs and not is_pair(asked)]
    if only_the_45(sums) or len(pairs) >= min(TILED, len(singles)):
        return [_two_tiles(asked, random) for asked in pairs[:TILED]]
    return [_one_tile(asked, random) for asked in singles[:TILED]]


def _has_two_tiles(asked: Question) -> bool:
    """A box has one of each tile, and no zero."""
    first, second = asked.parts
    in_a_box = asked.level != SCORE_LEVEL and first != second and 0 not in asked.parts
    return asked.kind == "add" and in_a_box


def _two_tiles(asked: Question, random: Random) -> Exercise:
    move = tuple(sorted(asked.parts))
    box: Collection[int] = BOXES.get(asked.level, ONES)
    if asked.fact in KINDS:  # Near misses, such as 35 and 75.
        near = {part + step for part in move for step in (-20, -10, -1, 1, 10, 20)}
        box = sorted(near.intersection(box))
    return Exercise(replace(asked, parts=move), (FIRST, SECOND), offered(move, box, random))


def _one_tile(asked: Question, random: Random) -> Exercise:
    """The answer among its neighbours."""
    step = 10 if asked.level == 11 else 1
    near = [asked.target + steps * step for steps in (-4, -3, -2, -1, 1, 2, 3, 4)]
    spares = shuffled([tile for tile in near if 0 < tile < 100], random)[: tuning.SPARE_TILES + 1]
    return Exercise(asked, (RESULT,), tuple(sorted([asked.target, *spares])))
