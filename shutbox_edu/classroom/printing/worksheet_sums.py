"""Which sums a worksheet asks: a level's share, and more of each kind."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from random import Random

from shutbox_edu.sums.facts import KINDS, LEVELS, Fact, is_half, is_taking, parts_of, sums_of
from shutbox_edu.sums.questions import Question, shuffled

ON_A_PAGE = 23  # Different sums, once any is beyond the 45 additions.
MORE_OF_A_KIND = 3  # Beside facts that cannot be varied, and must not be swamped.
DOUBLES_LEVEL = 8
SCORE_LEVEL = 12  # Its additions have the two-digit number first.


def from_level(level: int, number: int) -> list[Question]:
    """All of an adding level, or up to a page of a later one, with its sorts of sum in turn."""
    facts = LEVELS[level].facts
    if level <= 5:  # Shuffled so that the pictured ones are varied.
        return [Question("add", fact) for fact in shuffled(facts, Random(level))]
    random = Random(f"level {level}, sheet {number}")
    sorts: dict[tuple[str, bool], list[Question]] = {}
    for fact in shuffled(facts, random):
        asked = _posed(shuffled(sums_of(fact), random)[0], level, random)
        sorts.setdefault((asked.kind, 0 in fact), []).append(asked)
    return _in_turn(sorts[sort] for sort in sorted(sorts))[:ON_A_PAGE]


def more_of_their_kinds(sums: Sequence[Question], random: Random) -> list[Question]:
    """Other sums of each kind that is among these."""
    given = {asked.numbers for asked in sums}
    kinds = {asked.fact: asked.level for asked in sums if asked.fact and asked.fact in KINDS}
    others = []
    for kind, level in kinds.items():
        spare = [numbers for numbers in shuffled(sums_of(kind), random) if numbers not in given]
        others.append([_posed(numbers, level, random) for numbers in spare[:ON_A_PAGE]])
    wanted = MORE_OF_A_KIND * len(kinds)
    if all(asked.fact in KINDS for asked in sums):
        wanted = max(ON_A_PAGE - len(sums), len(kinds))
    return _in_turn(others)[:wanted]


def _posed(numbers: Fact, level: int, random: Random) -> Question:
    if is_taking(numbers) or is_half(numbers):
        return Question("half" if is_half(numbers) else "take", parts_of(numbers), level=level)
    parts = numbers[::-1] if level == SCORE_LEVEL else tuple(shuffled(numbers, random))
    return Question("add", parts, level=level)


def _in_turn(groups: Iterable[list[Question]]) -> list[Question]:
    return [asked for turn in zip_longest(*groups) for asked in turn if asked]
