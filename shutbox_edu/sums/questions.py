"""The kinds of question, and how a fact is dressed as one."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from shutbox_edu.rules.errors import listed
from shutbox_edu.rules.tiles import Move, moves
from shutbox_edu.sums import tuning
from shutbox_edu.sums.facts import Fact, fact_of

T = TypeVar("T")


@dataclass(frozen=True)
class Question:
    """One thing to answer: with a number, or with a list of tiles if it offers `tiles`."""

    kind: str  # "add", "missing", "tiles" or "puzzle"
    parts: tuple[int, ...]  # What makes the total, in the order shown. "missing" hides the second.
    tiles: Move = ()  # The open tiles to choose from.
    dots: bool = False  # Whether to draw the numbers as dots.

    @property
    def fact(self) -> Fact | None:
        """The fact practised. Only a puzzle's move, when it is not a pair, has none."""
        return fact_of(*self.parts) if len(self.parts) == 2 else None

    @property
    def total(self) -> int:
        return sum(self.parts)

    @property
    def solution(self) -> int | Move:
        if self.kind == "add":
            return self.total
        return self.parts[1] if self.kind == "missing" else tuple(sorted(self.parts))

    @property
    def words(self) -> str:
        """The question, to be shown or read aloud."""
        if self.kind == "add":
            return f"What do {listed(self.parts)} make?"
        if self.kind == "missing":
            return f"{self.parts[0]} and what make {self.total}?"
        if not self.parts:
            return "Now the box cannot be shut. Take that move back."
        return f"Shut tiles that make {self.total}."

    def __repr__(self) -> str:
        return f"<Question: {self.words}" + (
            f" Open: {listed(self.tiles)}.>" if self.tiles else ">"
        )


def shuffled(things: Iterable[T], random: Random) -> list[T]:
    # Python keeps only random() the same across versions.
    return sorted(things, key=lambda _: random.random())


def pose(fact: Fact, level: int, random: Random, boxes: bool) -> Question:
    """A question on the fact, of a kind that suits the level."""
    parts, dots = tuple(shuffled(fact, random)), level <= 2
    # A box has one of each tile, so a double is never asked with tiles.
    if boxes and fact[0] != fact[1] and random.random() < tuning.TILES_SHARE:
        return Question("tiles", parts, offered(fact, 6 if level == 1 else 9, random), dots)
    if random.random() < tuning.MISSING_SHARE.get(level, 0):
        return Question("missing", parts, dots=dots)
    return Question("add", parts, dots=dots or max(fact) <= 6)


def offered(fact: Fact, highest: int, random: Random) -> Move:
    """The fact's two tiles among spare ones that give no other way to make its total."""
    tiles = frozenset(fact)
    for spare in shuffled(range(1, highest + 1), random):
        if len(tiles) < 2 + tuning.SPARE_TILES and moves(tiles | {spare}, sum(fact)) == [fact]:
            tiles |= {spare}
    return tuple(sorted(tiles))
