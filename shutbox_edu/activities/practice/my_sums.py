"""The pages of "My sums". They hold no totals, which would answer the question behind them."""

from dataclasses import dataclass

from shutbox_edu.language import phrase
from shutbox_edu.sums.facts import (
    ADDING_LEVELS,
    COUNTING,
    FACTS,
    KINDS,
    LEVELS,
    ONES,
    PATH,
    SUMS,
    Fact,
    fact_of,
    written_briefly,
)
from shutbox_edu.sums.memory import RIGHT, Memories, Memory, Status, is_secure, is_weak, status

SumStatus = tuple[str, Status, bool]  # A sum, its status, and whether it was tricky.

HOW = phrase("Get a sum right on three days to win its star.")
FULL = phrase("This box is full! You know every sum in it.")
ALL_FULL = phrase("Every box is full! You know all the sums. Come back to keep them strong.")


@dataclass
class Page:
    """The levels of adding share one grid, and each other level lists its own sums."""

    name: str
    stars: int
    size: int
    words: str
    grid: list[list[tuple[Status, bool]]]
    met: list[SumStatus]


def pages(level: int, memories: Memories, now: float) -> list[Page]:
    """In the order of the path, but starting from the page that has this level."""
    everything = all(is_secure(memories[fact]) for fact in SUMS)

    def page(name: str, facts: tuple[Fact, ...]) -> Page:
        stars = sum(is_secure(memories[fact]) for fact in facts)
        words = ALL_FULL if everything else FULL if stars == len(facts) else HOW
        if facts == FACTS:
            return Page(name, stars, len(facts), words, _grid(memories, now), [])
        return Page(name, stars, len(facts), words, [], _met(facts, memories, now))

    counts = level == 0 or any(memories[fact].tries for fact in COUNTING)
    others = [number for number in (*PATH[1:], *PATH[:counts]) if number not in ADDING_LEVELS]
    every = [
        page(phrase("Adding to 9 + 9"), FACTS),
        *(page(LEVELS[each].name, LEVELS[each].facts) for each in others),
    ]
    first = 0 if level in ADDING_LEVELS else 1 + others.index(level)
    return every[first:] + every[:first]


def was_tricky(memory: Memory) -> bool:
    """One miss is forgotten once it is made good. More are marked while any is a recent try."""
    misses = len(memory.recent) - memory.recent.count(RIGHT)
    return is_weak(memory) or misses > 1 or (misses == 1 and len(memory.wrong) > 1)


def _grid(memories: Memories, now: float) -> list[list[tuple[Status, bool]]]:
    rows = ([memories[fact_of(one, other)] for other in ONES] for one in ONES)
    return [[(status(memory, now), was_tricky(memory)) for memory in row] for row in rows]


def _met(facts: tuple[Fact, ...], memories: Memories, now: float) -> list[SumStatus]:
    """The tricky ones come first."""
    met = [fact for fact in facts if status(memories[fact], now) != "unseen"]
    met.sort(key=lambda fact: not was_tricky(memories[fact]))
    pairs = facts in (LEVELS[10].facts, LEVELS[13].facts)
    return [
        (_asked(fact, pairs), status(memories[fact], now), was_tricky(memories[fact]))
        for fact in met
    ]


def _asked(fact: Fact, pair: bool) -> str:
    """As it is asked: in a pair to 20 or 100, the answer is one of the parts."""
    text = f"{fact[1]} + ? = {sum(fact)}" if pair else written_briefly(fact)
    # Translators: a kind of sum, by an example, as in "like 38 + 5".
    return phrase("like {sum}", sum=text) if fact in KINDS else text
