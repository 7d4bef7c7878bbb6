"""Things that a notebook gives to be sorted or counted, and the named tests that they may pass."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from typing import Any

from shutbox_edu.language import listed
from shutbox_edu.lessons.notebook_words import translatable
from shutbox_edu.pictures.pieces import Piece
from shutbox_edu.rules.errors import ShutboxError, shown, whole

Test = Callable[..., object]
Events = Mapping[str, Test | Collection[Any]]  # Each is a test, or a list of what passes it.


def as_things(things: Iterable[object]) -> list[Piece]:
    """A number is a tile, a tuple is dice, and text is itself."""
    return [_piece(thing) for thing in things]


def as_events(events: object, fewest: int, most: int) -> dict[str, Test]:
    if not isinstance(events, Mapping) or not fewest <= len(events) <= most:
        count = f"{fewest} to {most}" if fewest < most else most
        raise ShutboxError(
            f'Name {count} events, each with its test, like {{"Odd": is_odd}}, not {shown(events)}.'
        )
    return {translatable(str(name)): _test(name, test) for name, test in events.items()}


def region_of(thing: Piece, events: Mapping[str, Test]) -> int:
    """Of two events: 0 for neither, 1 for the first only, 2 for the second only, 3 for both."""
    one, other = events.values()
    return bool(one(thing)) + 2 * bool(other(thing))


def tried(function: Test, what: str, *things: object) -> Any:
    """Call a notebook's function. It is tried as the step is made, so no pupil meets its fault."""
    try:
        return function(*things)
    except ShutboxError:
        raise
    except Exception as fault:
        given = listed(map(shown, things))
        cause = f"{type(fault).__name__}: {fault}"
        raise ShutboxError(f"{what} fails when it is given {given}. {cause}") from None


def _test(name: object, test: object) -> Test:
    if callable(test):
        return partial(tried, test, f"The test for {shown(name)}")
    if isinstance(test, Collection) and not isinstance(test, str):
        members = set(map(_as_tuples, test))
        return lambda *things: (things[0] if len(things) == 1 else things) in members
    raise ShutboxError(f"{shown(name)} needs a function, or a list of what belongs to it.")


def _as_tuples(thing: object) -> object:
    """[2, 5] is the same throw as (2, 5)."""
    return tuple(map(_as_tuples, thing)) if isinstance(thing, list | tuple) else thing


def _piece(thing: object) -> Piece:
    if isinstance(thing, tuple | list):
        return tuple(whole(face, "The number on a die", 1, 12) for face in thing)
    return translatable(thing) if isinstance(thing, str) else whole(thing, "A tile", 0, 99)
