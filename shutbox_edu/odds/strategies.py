"""The built-in strategies, and how any strategy is asked for its move.

A strategy is a plain function. It is given the moves, and the open tiles if it asks for them.
"""

import inspect
import random
import threading
import traceback
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache, lru_cache

from shutbox_edu.language import listed
from shutbox_edu.odds.masks import Mask, mask_of, tiles_of
from shutbox_edu.odds.solver import ranked_dice, ranked_moves
from shutbox_edu.rules import tiles as rules
from shutbox_edu.rules.errors import ShutboxError, shown
from shutbox_edu.rules.options import Options, position
from shutbox_edu.rules.tiles import MOST_TILES, Move, Tiles, as_tiles

Strategy = Callable[..., object]

REMEMBERED = 50_000  # Rolls at positions, in one run: all that twelve tiles and two dice have.

# Lets `best` know the run's options even when a pupil's own function calls it.
_running: ContextVar[Options | None] = ContextVar("options", default=None)
# A run seeds the `random` module, or watches it, and a class's pages share that module.
_one_run_at_a_time = threading.RLock()


def random_move(moves: list[Move]) -> Move:
    """Any move, each as likely as another."""
    return moves[int(random.random() * len(moves))]


def highest_tile(moves: list[Move]) -> Move:
    """The move with the highest tile; if there are several, the next highest decides."""
    return max(moves, key=lambda move: move[::-1])


def most_tiles(moves: list[Move]) -> Move:
    """The move that shuts most tiles; if there are several, the one with the highest tile."""
    return max(moves, key=lambda move: (len(move), move[::-1]))


def best(moves: list[Move], open_tiles: Iterable[int]) -> Move:
    """The move most likely to shut the box, under the run's options or else the usual ones."""
    left = as_tiles(open_tiles, MOST_TILES)
    options = _running.get() or position(left, None, Options.one_die, Options.dice)[0]
    return ranked_moves(options, mask_of(left), moves, "shut")[0]


STEADY = (highest_tile, most_tiles, best)  # Known to give one answer for a position and a roll.


def plain_dice(options: Options, open_tiles: Tiles) -> int:
    """One die if that is allowed and could shut the box."""
    allowed = options.dice_allowed(open_tiles)
    return min(allowed) if sum(open_tiles) <= options.sides else allowed[0]


class Player:
    """A strategy at a box with these options. Every answer that it gives is checked."""

    def __init__(self, strategy: Strategy, options: Options, name: str = "") -> None:
        if not callable(strategy):
            raise ShutboxError(
                f"A strategy must be a function, not {shown(strategy)}. "
                "Give its name with no quotes and no brackets, like sb.best."
            )
        self.strategy, self.options = strategy, options
        own = getattr(strategy, "__name__", type(strategy).__name__)
        self.name: str = name or ("your strategy" if own == "<lambda>" else own)
        self._call = _caller(strategy, self.name)
        self.dice = cache(self._dice)
        self.choices = lru_cache(REMEMBERED)(self._choices)
        self.after = lru_cache(REMEMBERED)(self._after) if strategy in STEADY else self._after

    @contextmanager
    def playing(self) -> Iterator[None]:
        token = _running.set(self.options)
        try:
            with _one_run_at_a_time:
                yield
        finally:
            _running.reset(token)

    def _dice(self, mask: Mask) -> int:
        if self.strategy is best:
            return ranked_dice(self.options, mask, "shut")[0]
        return plain_dice(self.options, _open_tiles(mask))

    def _choices(self, mask: Mask, total: int) -> dict[Move, Mask]:
        """Each move, and the position that it leaves."""
        return {move: mask ^ mask_of(move) for move in rules.moves(_open_tiles(mask), total)}

    def _after(self, mask: Mask, total: int) -> Mask | None:
        """The position after the strategy's move, or None if there is no move."""
        choices = self.choices(mask, total)
        if not choices:
            return None
        try:
            answer = self._call([*choices], mask)
        except Exception as error:
            raise self._refusal(mask, total, failure(error)) from error
        try:
            return choices[answer]  # type: ignore[index]
        except (KeyError, TypeError):
            if move := as_move(answer, choices):
                return choices[move]
        raise self._refusal(mask, total, not_a_move(answer))

    def _refusal(self, mask: Mask, total: int, fault: str) -> ShutboxError:
        return ShutboxError(
            f"With {listed(tiles_of(mask))} open and a roll of {total}, {self.name} {fault}\n"
            f"The moves were {[*self.choices(mask, total)]}."
        )


def as_move(answer: object, moves: Container[Move]) -> Move | None:
    """A list, a set or one tile will do too."""
    with suppress(ShutboxError):
        move = as_tiles(answer if isinstance(answer, Iterable) else [answer], MOST_TILES)
        return move if move in moves else None
    return None


def not_a_move(answer: object) -> str:
    cure = "Did you forget `return`?" if answer is None else "Return one of the moves."
    return f"returned {shown(answer)}, which is not a move. {cure}"


@lru_cache(maxsize=4096)
def _open_tiles(mask: Mask) -> Tiles:
    return frozenset(tiles_of(mask))


def _caller(strategy: Strategy, name: str) -> Callable[[list[Move], Mask], object]:
    """Call the strategy in the way that its parameters ask for."""
    try:
        signature = inspect.signature(strategy)
    except (TypeError, ValueError):  # Some built-in functions, such as max, have none.
        return lambda moves, mask: strategy(moves)

    def accepts(*args: None, **kwargs: None) -> bool:
        with suppress(TypeError):
            return bool(signature.bind(*args, **kwargs))
        return False

    if "open_tiles" in signature.parameters:
        if accepts(None, open_tiles=None):
            return lambda moves, mask: strategy(moves, open_tiles=_open_tiles(mask))
        if accepts(moves=None, open_tiles=None):
            return lambda moves, mask: strategy(moves=moves, open_tiles=_open_tiles(mask))
    if accepts(None):
        return lambda moves, mask: strategy(moves)
    if accepts(None, None):
        return lambda moves, mask: strategy(moves, _open_tiles(mask))
    raise ShutboxError(
        f"A strategy takes (moves) or (moves, open_tiles), but {name} takes {signature}."
    )


def failure(error: Exception) -> str:
    """What went wrong, with the pupil's line, since a notebook shows no traceback for ours."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames[1:] if frame.filename != __file__ and frame.line]
    where = f"\nIt was at line {theirs[0].lineno}: {theirs[0].line}" if theirs else ""
    return f"stopped with {type(error).__name__}: {error}{where}"
