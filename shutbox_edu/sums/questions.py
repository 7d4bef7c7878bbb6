"""The kinds of question. Each is a whole and its parts, with one of them to be found."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from shutbox_edu.language import listed, phrase, sentences
from shutbox_edu.rules.tiles import Move
from shutbox_edu.sums.facts import COUNTING_KINDS, Fact, fact_of, tracked_as

T = TypeVar("T")


@dataclass(frozen=True)
class Clue:
    """A puzzle's roll that has to be worked out first, such as 9 − 4."""

    kind: str  # "add", "missing", "take" or "half", with parts as a question has them.
    parts: tuple[int, int]

    @property
    def answer(self) -> int:
        return sum(self.parts) if self.kind == "add" else self.parts[1]

    @property
    def words(self) -> str:
        shown, total = self.parts[0], sum(self.parts)
        return {
            "add": phrase("Shut tiles that make {parts} together.", parts=listed(self.parts)),
            "missing": phrase(
                "Shut tiles that take the score from {start} to {end}.", start=shown, end=total
            ),
            "take": phrase(
                "Shut tiles that make {total} take away {part}.", total=total, part=shown
            ),
            "half": phrase("Shut tiles that make half of {total}.", total=total),
        }[self.kind]


@dataclass(frozen=True)
class Question:
    """One thing to answer: with a number, or with a list of tiles if it offers `tiles`.

    "add" asks for the total of the parts. "missing", "take" and "half" ask for the second part.
    "tiles" and "puzzle" ask for tiles that make the total. The kinds before adding ("glance",
    "count", "match", "more" and "fewer") have one part, which is the answer.
    """

    kind: str
    parts: tuple[int, ...]  # What makes the total, in the order shown.
    tiles: Move = ()  # The open tiles to choose from.
    dots: bool = False  # Whether to draw the numbers as dots.
    level: int = 0  # From 6, the level whose toy it is asked with.
    clue: Clue | None = None
    choices: tuple[int, ...] = ()  # The numbers to choose between, in the level before adding.

    @property
    def is_counting(self) -> bool:
        return self.kind in COUNTING_KINDS

    @property
    def numbers(self) -> Fact | None:
        """The sum asked, in the form of a fact. Only a puzzle's move can have none."""
        if self.is_counting:
            return -1 - COUNTING_KINDS.index(self.kind), self.total
        if self.kind == "take":
            return self.total, -self.parts[0]
        if self.kind == "half":
            return self.total, 2
        return fact_of(*self.parts) if len(self.parts) == 2 else None

    @property
    def fact(self) -> Fact | None:
        """The fact practised."""
        return self.numbers and tracked_as(self.numbers)

    @property
    def total(self) -> int:
        return sum(self.parts)

    @property
    def target(self) -> int:
        """What the number, or the tiles, must come to."""
        return self.parts[1] if self.kind in ("missing", "take", "half") else self.total

    @property
    def solution(self) -> int | Move:
        """A right answer: a number, or tiles."""
        if self.kind in ("tiles", "puzzle"):
            return tuple(sorted(self.parts))
        return (self.target,) if self.tiles else self.target

    @property
    def words(self) -> str:
        """The whole question as text, with any dots that it is about."""
        groups = {"glance": self.parts, "count": ()}.get(self.kind, self.choices)
        dots = " | ".join("●" * each for each in groups)
        return sentences(self.prompt, dots) if dots else self.prompt

    @property
    def prompt(self) -> str:
        """To be shown beside its pictures, or read aloud."""
        if not self.parts:
            return phrase("Now the box cannot be shut. Take that move back.")
        slots = {"part": self.parts[0], "total": self.total}
        if self.is_counting:
            return {
                "glance": phrase("How many dots?"),
                "count": phrase("Count out {total}.", total=self.total),
                "match": phrase("Which has {total}?", total=self.total),
                "more": phrase("Which has more?"),
                "fewer": phrase("Which has fewer?"),
            }[self.kind]
        if self.kind == "add":
            return phrase("What do {parts} make?", parts=listed(self.parts))
        if self.kind == "missing":
            return phrase("{part} and what make {total}?", **slots)
        if self.kind == "half":
            return phrase("What is half of {total}?", **slots)
        if self.kind == "take" and self.tiles:
            return phrase("Shut the tile that is {total} take away {part}.", **slots)
        if self.kind == "take":
            return phrase("What is {total} take away {part}?", **slots)
        return self.clue.words if self.clue else phrase("Shut tiles that make {total}.", **slots)

    def solved_by(self, move: Move) -> "Question":
        """With the tiles that the child chose as its parts, where they had the choice."""
        return replace(self, parts=move) if self.kind in ("tiles", "puzzle") else self

    def __repr__(self) -> str:
        return f"<Question: {self.words}" + (
            f" Open: {listed(self.tiles)}.>" if self.tiles else ">"
        )


def shuffled(things: Iterable[T], random: Random) -> list[T]:
    # Python keeps only random() the same across versions.
    return sorted(things, key=lambda _: random.random())
