"""A worksheet on chosen facts, and its answer key."""

import re
from collections.abc import Iterable, Sequence
from itertools import count
from math import ceil
from random import Random

from shutbox_edu.classroom.printing.documents import filled
from shutbox_edu.rules.errors import ShutboxError, shown, whole
from shutbox_edu.sums.explanations import explain
from shutbox_edu.sums.facts import Fact, fact_of
from shutbox_edu.sums.posing import offered
from shutbox_edu.sums.questions import Question, shuffled

PICTURED, TILED, BARE = 4, 3, 12  # Questions in a part, where there are facts enough.
BARE_ON_FIRST_PAGE = 20
LONGEST_TITLE = 120

_SUM = r"(\d{1,9})\s*(?:\+|plus)\s*(\d{1,9})(?:\s*=\s*(\d{1,9}|\?)?)?(?!\s*\+|\d)"


def worksheet(facts: Iterable[Sequence[int]], title: str = "") -> str:
    """Every fact is asked at least once, the first ones with ten frames."""
    chosen = _checked(facts)
    title = title.strip() or "My sums"
    if len(title) > LONGEST_TITLE:
        title = title[: LONGEST_TITLE - 1] + "…"
    numbers = count(1)
    parts = [[(next(numbers), question) for question in part] for part in questions(chosen)]
    helps = [
        (large, small, explain(Question("add", (large, small)), tell=True).words)
        for small, large in chosen[: 2 * PICTURED]
    ]
    overflows = len(parts[-1]) > BARE_ON_FIRST_PAGE
    return filled("worksheet", title, parts=parts, helps=helps, overflows=overflows)


def questions(facts: list[Fact]) -> list[list[Question]]:
    """The four parts: adding in frames, a missing part in frames, tiles, and no pictures."""
    random = Random(str(facts))  # The same facts give the same sheet, so an old key still fits.
    both_ways = list(dict.fromkeys([fact[::-1] for fact in facts] + facts))
    turned = both_ways[PICTURED:] + both_ways[:PICTURED]
    pairs = [fact for fact in facts if fact[0] != fact[1]]  # A box has one of each tile.
    # Facts that get no picture go first, so that none is left out. Rows of four are filled up.
    rest = both_ways[2 * PICTURED :] + both_ways[: 2 * PICTURED]
    wanted = max(BARE, ceil((len(facts) - 2 * PICTURED) / 4) * 4)
    bare = [
        Question(kinds[place % 3 == 2], parts)
        for kinds in (("add", "missing"), ("missing", "add"))
        for place, parts in enumerate(rest)
    ]
    return [
        [Question("add", parts) for parts in both_ways[:PICTURED]],
        [Question("missing", parts) for parts in turned[:PICTURED]],
        [Question("tiles", fact, offered(fact, range(1, 10), random)) for fact in pairs[:TILED]],
        shuffled(bare[:wanted], random),
    ]


def typed_facts(text: str) -> list[Fact]:
    """Facts as people type them: "8+5,7+6", "8 + 5 and 7 + 6", "8+5=13; 7 plus 6"."""
    found = []
    rest = text.lower().replace("\N{FULLWIDTH PLUS SIGN}", "+")
    while rest := re.sub(r"^(?:[\s,;.&]|and\b)+", "", rest):
        if not (match := re.match(_SUM, rest)):
            raise ShutboxError(
                f"{shown(rest)} is not a sum of two numbers. Write them like 8+5,7+6."
            )
        one, other = int(match[1]), int(match[2])
        if match[3] not in (None, "?") and int(match[3]) != one + other:
            raise ShutboxError(f"{one}+{other} is {one + other}, not {match[3]}. Check that sum.")
        found.append((one, other))
        rest = rest[match.end() :]
    return _checked(found)


def _checked(facts: Iterable[Sequence[int]]) -> list[Fact]:
    checked: dict[Fact, None] = {}
    for fact in facts:
        if not isinstance(fact, tuple | list) or len(fact) != 2:
            raise ShutboxError(f"{shown(fact)} is not a fact. Give two numbers, like (5, 8).")
        one, other = (whole(part, "Each part of a sum", 1, 9) for part in fact)
        checked[fact_of(one, other)] = None
    if not checked:
        raise ShutboxError("A worksheet needs at least one sum, such as 8+5.")
    return list(checked)
