"""A hand that shows what to do, with no words. web/hand.ts plays what is declared here."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal
from zlib import crc32

READING_AGE = 9  # From this age the hand comes only when it is asked for.

Look = Literal[
    "die",  # With 0, one that is yet to be thrown.
    "tile",
    "key",  # A number to tap.
    "number",  # One to look at.
    "card",  # So many dots.
    "sign",
    "blank",  # With a value, once it has been filled in.
    "icon",
    "picture-key",  # An icon to tap.
    "frame",  # A letter for each cell in use: r for red, b for blue, o for a ring.
    "counter",
    "button",  # Known by its icon.
]


@dataclass(frozen=True)
class Piece:
    look: Look
    value: int | str = ""


@dataclass(frozen=True)
class Tap:
    place: int  # Counted through what is `shown`, then the `choices`, then the `button`.
    then: Sequence[Piece] = ()  # What is shown after it, if that changes.
    cell: int | None = None  # Where in a frame, if that matters.


@dataclass(frozen=True)
class Demonstration:
    numbers: Sequence[int]  # Those of its question and its answer.
    shown: Sequence[Piece]
    choices: Sequence[Piece]
    button: Piece | None
    taps: Sequence[Tap]


Examples = tuple[Demonstration, Demonstration]  # Of one kind of question, with no number in common.


@dataclass(frozen=True)
class Asking:
    """What an activity is waiting for the child to do."""

    examples: Examples
    numbers: Collection[int] = ()  # Those on show, which the example is to avoid.
    question: object = ""  # Anything whose repr tells it from the question before.
    first: bool = False  # The child is meeting this kind for the first time.
    lingers: bool = False  # It is there to be looked at, so sitting still is not being stuck.


@dataclass(frozen=True)
class Hand:
    """What a page is told. Each id is also of the children, who may take turns on one page."""

    example: Demonstration
    kind: int
    question: int
    atOnce: bool
    whenIdle: bool


def hand_for(asking: Asking, ages: Mapping[str, int | None]) -> Hand:
    """`ages` has each child who is being asked, by their id."""
    unasked = any(age is None or age < READING_AGE for age in ages.values())
    example = min(asking.examples, key=lambda each: len({*each.numbers} & {*asking.numbers}))
    kind = crc32(repr(([*ages], asking.examples)).encode())
    question = crc32(repr(asking.question).encode(), kind)
    return Hand(example, kind, question, unasked and asking.first, unasked and not asking.lingers)
