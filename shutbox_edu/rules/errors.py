"""Refusals, and the small checks that they share."""

import reprlib
from collections.abc import Collection, Iterable
from numbers import Integral
from typing import TypeVar

from shutbox_edu.language import listed, phrase, plural, sentences

T = TypeVar("T")


class ShutboxError(ValueError):
    """Something was refused, and nothing has changed. The message says why."""

    def _render_traceback_(self) -> list[str]:
        """In a notebook, show the message without a traceback."""
        return [f"ShutboxError: {self}"]


class WrongSum(ShutboxError):
    """The chosen tiles do not add up to the roll, or to a total that was set instead."""

    def __init__(self, tiles: tuple[int, ...], total: int, rolled: bool = True) -> None:
        super().__init__(tiles, total, rolled)
        self.tiles, self.total, self.rolled = tiles, total, rolled

    def __str__(self) -> str:
        made = sum(self.tiles)
        if (gap := self.total - made) > 0:
            out_by = plural("You need {count} more.", "You need {count} more.", gap)
        else:
            out_by = plural("That is {count} too many.", "That is {count} too many.", -gap)
        return sentences(self._contrast(made), out_by)

    def _contrast(self, made: int) -> str:
        slots = {"tiles": listed(self.tiles), "made": made, "total": self.total}
        if len(self.tiles) > 1 and self.rolled:
            return phrase("{tiles} make {made}, but you rolled {total}.", **slots)
        if len(self.tiles) > 1:
            return phrase("{tiles} make {made}, but we want {total}.", **slots)
        if self.rolled:
            return phrase("You chose {made}, but you rolled {total}.", **slots)
        return phrase("You chose {made}, but we want {total}.", **slots)


def counted(number: int, thing: str) -> str:
    """For the teacher's side, which is in English. What a pupil reads uses `plural`."""
    return f"{number:,} {thing}" + ("" if number == 1 else "s")


def shown(value: object) -> str:
    """A refused value, short enough to quote."""
    return reprlib.repr(value)


def whole(value: object, what: str, least: int, most: int) -> int:
    """The value, if it is a whole number in range."""
    if isinstance(value, Integral) and not isinstance(value, bool) and least <= int(value) <= most:
        return int(value)
    raise ShutboxError(
        f"{what} must be a whole number from {least:,} to {most:,}, not {shown(value)}."
    )


def one_of(value: object, what: str, choices: Collection[T]) -> T:
    """The value, if it is one of the choices."""
    for choice in choices:
        if isinstance(value, type(choice)) and value == choice:
            return choice
    raise ShutboxError(f"{shown(value)} is not {what}. Choose {listed(map(repr, choices), 'or')}.")


def no_others(given: Iterable[str], known: Collection[str]) -> None:
    """Refuse options that do not exist, naming those that do."""
    if unknown := [name for name in given if name not in known]:
        raise ShutboxError(
            f"There is no option called {listed(unknown, 'or')}. The options are {listed(known)}."
        )
