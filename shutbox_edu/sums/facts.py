"""The number facts, and the levels that they are taught in.

A fact is two numbers, and is stored as them:

    (5, 8)    5 + 8: an addition has its smaller part first
    (13, -5)  13 − 5
    (14, 2)   half of 14
    (-1, 4)   4 at a glance: in the level before adding, the first number is the kind of question

Levels 12 and 13 have too many sums to learn one by one, so there a fact stands for every sum of
its kind: (5, 38) is any two digits and ones that cross a ten.
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement

from shutbox_edu.language import phrase

Fact = tuple[int, int]

ONES, TENS = range(1, 10), range(10, 100, 10)
FACTS: tuple[Fact, ...] = tuple(combinations_with_replacement(ONES, 2))  # The 45, to 9 + 9.
KINDS: dict[Fact, str] = {
    (5, 34): phrase("Adding inside a ten"),
    (47, -5): phrase("Taking away inside a ten"),
    (6, 34): phrase("Adding up to the next ten"),
    (40, -3): phrase("Taking away from a ten"),
    (5, 38): phrase("Adding across a ten"),
    (43, -5): phrase("Taking away across a ten"),
    (7, 93): phrase("Pairs to 100 with a part under 10"),
    (35, 65): phrase("Pairs to 100 that end in 5"),
    (38, 62): phrase("Other pairs to 100"),
}

MOST_COUNTED = 6
COUNTING_KINDS = ("glance", "count", "match", "more", "fewer")  # Their order is stored format.
COUNTING: dict[Fact, str] = (
    {  # Small numbers first. "Fewer" is the hardest word, so it is last.
        (-place, number): kind
        for number in range(1, MOST_COUNTED + 1)
        for place, kind in enumerate(COUNTING_KINDS[:-1], 1)
        if (kind, number) != ("more", 1)
    }
    | {(-len(COUNTING_KINDS), number): "fewer" for number in range(1, MOST_COUNTED)}
)


def fact_of(one: int, other: int) -> Fact:
    """The addition of two parts."""
    return (min(one, other), max(one, other))


def is_taking(fact: Fact) -> bool:
    return fact[1] < 0


def is_half(fact: Fact) -> bool:
    return fact[0] > fact[1] > 0


def parts_of(fact: Fact) -> tuple[int, int]:
    """The two parts of its whole. In taking away, the one that is taken comes first."""
    first, second = fact
    if is_taking(fact):
        return -second, first + second
    return (first // 2, first // 2) if is_half(fact) else fact


def answer_to(fact: Fact) -> int:
    if fact in COUNTING:
        return fact[1]
    return fact[0] // 2 if is_half(fact) else sum(fact)


def written(fact: Fact) -> str:
    """As a teacher would write it: "8 + 5", "13 − 5" or "half of 14"."""
    first, second = fact
    if fact in COUNTING:
        return {
            "glance": phrase("see {number} at a glance", number=second),
            "count": phrase("count out {number}", number=second),
            "match": phrase("match the numeral {number}", number=second),
            "more": phrase("pick {number} as more", number=second),
            "fewer": phrase("pick {number} as fewer", number=second),
        }[COUNTING[fact]]
    if is_taking(fact):
        return f"{first} − {-second}"
    return phrase("half of {number}", number=first) if is_half(fact) else f"{second} + {first}"


def written_briefly(fact: Fact) -> str:
    """The same, for a small space: "½ of 14"."""
    if fact in COUNTING:
        return {
            "glance": phrase("see {number}", number=fact[1]),
            "count": phrase("count {number}", number=fact[1]),
            "match": phrase("match {number}", number=fact[1]),
            "more": phrase("more: {number}", number=fact[1]),
            "fewer": phrase("fewer: {number}", number=fact[1]),
        }[COUNTING[fact]]
    return phrase("½ of {number}", number=fact[0]) if is_half(fact) else written(fact)


def with_answer(fact: Fact) -> str:
    """Such as "8 + 5 = 13", or "half of 14 = 7"."""
    if fact in COUNTING:
        return written(fact)
    return phrase("{sum} = {answer}", sum=written(fact), answer=answer_to(fact))


def named(fact: Fact) -> str:
    """As it is written, but a kind is not passed off as its example."""
    return phrase("sums like {sum}", sum=written(fact)) if fact in KINDS else written(fact)


def tracked_as(sum_asked: Fact) -> Fact | None:
    """The fact that a sum is remembered under: itself, its kind, or None if no level asks it."""
    if sum_asked in _HOMES and sum_asked not in KINDS:
        return sum_asked
    first, second = sum_asked
    if is_taking(sum_asked) and 20 < first < 100 and -second in ONES:
        if first % 10 == 0:
            return (40, -3)
        return (47, -5) if first % 10 >= -second else (43, -5)
    if 0 < first < second and first + second == 100:
        if first < 10:
            return (7, 93)
        return (35, 65) if first % 5 == 0 else (38, 62)
    if first in ONES and 20 < second < 100 - first:
        ones = first + second % 10
        return (5, 34) if ones < 10 else (6, 34) if ones == 10 else (5, 38)
    return None


@cache
def sums_of(fact: Fact) -> tuple[Fact, ...]:
    """Every sum that is asked for the fact."""
    if fact not in KINDS:
        return (fact,)
    adding = [(small, large) for small in range(1, 50) for large in range(21, 100)]
    taking = [(whole, -taken) for whole in range(21, 100) for taken in ONES]
    return tuple(each for each in adding + taking if tracked_as(each) == fact)


@dataclass(frozen=True)
class Level:
    number: int
    name: str
    example: str
    facts: tuple[Fact, ...]  # The harder ones last.


def _totalling(least: int, most: int) -> tuple[Fact, ...]:
    return tuple(fact for fact in FACTS if least <= sum(fact) <= most)


def _undoing(additions: tuple[Fact, ...]) -> tuple[Fact, ...]:
    """Both ways of taking a part from each total."""
    return tuple(sorted({(sum(fact), -part) for fact in additions for part in fact}))


_TEENS = (
    *((0, number) for number in range(1, 11)),
    *((number, 10) for number in ONES),
    *_undoing(tuple((number, 10) for number in ONES)),
)
_TWINS = (*((n, n) for n in range(1, 11)), *((2 * n, 2) for n in range(2, 11)))
_IN_TENS = tuple((10 * small, 10 * large) for small, large in _totalling(2, 10))
_KINDS = tuple(KINDS)

LEVELS = {
    level.number: level
    for level in (
        Level(0, phrase("How many?"), "1 2 3", tuple(COUNTING)),
        Level(1, phrase("Sums to 5"), "2 + 1", _totalling(2, 5)),
        Level(2, phrase("Sums to 10"), "4 + 3", _totalling(2, 10)),
        Level(3, phrase("Missing parts"), "6 + ? = 10", _totalling(2, 10)),
        Level(4, phrase("Crossing ten"), "8 + 5", _totalling(11, 18)),
        Level(5, phrase("All the sums"), "1 + 1 … 9 + 9", FACTS),
        Level(6, phrase("Taking away"), "7 − 3", _undoing(_totalling(2, 10))),
        Level(7, phrase("Zero, ten and teens"), "10 + 4", _TEENS),
        Level(8, phrase("Doubles and halves"), "7 + 7", _TWINS),
        Level(9, phrase("Back across ten"), "13 − 5", _undoing(_totalling(11, 18))),
        Level(10, phrase("Pairs to 20"), "12 + ? = 20", tuple((n, 20 - n) for n in (10, *ONES))),
        Level(11, phrase("Tens"), "30 + 40", (*_IN_TENS, *_undoing(_IN_TENS))),
        Level(12, phrase("Two digits and ones"), "38 + 5", _KINDS[:6]),
        Level(13, phrase("Pairs to 100"), "35 + ? = 100", _KINDS[6:]),
    )
}
TOP = max(LEVELS)
MISSING_PARTS = 3  # It has the facts of level 2, asked another way.
PATH = (0, 1, 2, 3, 6, 7, 8, 4, 9, 5, 10, 11, 12, 13)  # The order in which a child meets them.
DOTTED_LEVELS = (0, 1, 2, 6)  # A child at these still counts, so their tiles have dots.
ADDING_LEVELS = (1, 2, 3, 4, 5)  # The levels that share the 45 additions.

_HOMES = {fact: number for number in reversed(PATH) for fact in LEVELS[number].facts}
EVERY_FACT = tuple(dict.fromkeys(fact for number in PATH for fact in LEVELS[number].facts))
SUMS = tuple(fact for fact in EVERY_FACT if fact not in COUNTING)  # What totals are out of.


def home_level(fact: Fact) -> int:
    """The first level on the path that asks it."""
    return _HOMES[fact]


def furthest(*levels: int | None) -> int | None:
    """Along the path. None is no level, which is not level 0."""
    return max((level for level in levels if level is not None), key=PATH.index, default=None)


def level_name(level: int | None) -> str:
    return "" if level is None else LEVELS[level].name


def is_fact(fact: object) -> bool:
    return fact in EVERY_FACT
