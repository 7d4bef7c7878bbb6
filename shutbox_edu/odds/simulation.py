"""Play many games with a strategy."""

import random
import sys
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import cache
from time import monotonic
from typing import Any

from shutbox_edu.odds.masks import Mask, mask_of, tiles_of
from shutbox_edu.odds.results import MOST_ROWS, Comparison, Run
from shutbox_edu.odds.strategies import Player, Strategy
from shutbox_edu.rules.dice import SIDES, generator
from shutbox_edu.rules.errors import ShutboxError, no_others, shown, whole
from shutbox_edu.rules.options import position
from shutbox_edu.rules.tiles import full_box

MOST_GAMES = 100_000_000
MOST_STRATEGIES = 40
QUIET_SECONDS = 3.0  # A shorter run prints nothing.
BATCH_SECONDS = 0.2
OPTIONS = ["games", "seed", "one_die", "dice", "tiles", "open_tiles", "sides"]


def simulate(
    strategy: Strategy,
    games: int = 10_000,
    seed: int | None = None,
    one_die: str = "last-tile",
    dice: int = 2,
    tiles: int | None = None,
    open_tiles: Iterable[int] | None = None,
    sides: int = SIDES,
    **unknown: object,
) -> Run:
    """Play many games of solitaire. The same seed gives the same games."""
    no_others(unknown, OPTIONS)
    options, left = position(open_tiles, tiles, one_die, dice, sides=sides)
    return _run(Player(strategy, options), mask_of(left), games, seed)


def compare(
    *strategies: Strategy | Sequence[Strategy] | Mapping[str, Strategy],
    games: int = 10_000,
    seed: int | None = None,
    one_die: str = "last-tile",
    dice: int = 2,
    tiles: int | None = None,
    open_tiles: Iterable[int] | None = None,
    sides: int = SIDES,
    **unknown: object,
) -> Comparison:
    """Simulate each strategy, and say whether the games can tell them apart.

    To choose their names, give one dict: compare({"Red": one, "Blue": other}).
    """
    no_others(unknown, OPTIONS)
    given = _named(strategies)
    if not 2 <= len(given) <= MOST_STRATEGIES:
        raise ShutboxError(
            f"Compare from 2 to {MOST_STRATEGIES} strategies, like compare(my_way, sb.best), "
            f"not {len(given)}."
        )
    options, left = position(open_tiles, tiles, one_die, dice, sides=sides)
    players = [Player(strategy, options, name) for name, strategy in given]
    names = [player.name for player in players]
    for place, player in enumerate(players, 1):
        if names.count(player.name) > 1:
            player.name += f" ({place})"
    return Comparison(_run(player, mask_of(left), games, seed) for player in players)


def _named(given: tuple[Any, ...]) -> list[tuple[str, Any]]:
    """Each strategy, after the name that it was given, which may be empty."""
    if len(given) == 1 and isinstance(given[0], list | tuple):
        given = tuple(given[0])
    if not any(isinstance(each, Mapping) for each in given):
        return [("", strategy) for strategy in given]
    example = 'like compare({"Red": my_way, "Blue": sb.best})'
    if len(given) > 1:
        raise ShutboxError(f"To name the strategies, put them all in one dict, {example}.")
    for name in given[0]:
        if not isinstance(name, str) or not name.strip():
            raise ShutboxError(
                f"A strategy's name must be some text in quotes, {example}, not {shown(name)}."
            )
    return list(given[0].items())


def _run(player: Player, start: Mask, games: int, seed: int | None) -> Run:
    games = whole(games, "The number of games", 1, MOST_GAMES)
    dice = generator(seed)
    top = sum(full_box(player.options.tiles))
    score = cache(lambda mask: top - sum(tiles_of(mask)))
    endings: Counter[Mask] = Counter()
    # Noted as they are played: a strategy with a memory or luck of its own cannot be replayed.
    in_order = bytearray()
    with player.playing(), _seeded(seed), closing(_batches(games, player.name)) as batches:
        for batch in batches:
            if games <= MOST_ROWS:
                in_order.extend(map(score, _endings(player, start, batch, dice)))
            else:
                endings.update(_endings(player, start, batch, dice))
    scores = Counter(in_order)
    for mask, times in endings.items():
        scores[score(mask)] += times
    return Run(player.name, dict(sorted(scores.items())), top, bytes(in_order))


def _endings(player: Player, start: Mask, games: int, dice: random.Random) -> Iterator[Mask]:
    """The position in which each game ends. The dice fall just as `rules.dice.throw` has them."""
    draw, dice_at, after, sides = dice.random, player.dice, player.after, player.options.sides
    for _ in range(games):
        mask = start
        while mask:
            count = dice_at(mask)
            total = count + int(draw() * sides)
            if count > 1:  # Written out, since this is the innermost loop.
                total += int(draw() * sides)
                if count > 2:
                    total += int(draw() * sides)
            left = after(mask, total)
            if left is None:
                break
            mask = left
        yield mask


@contextmanager
def _seeded(seed: int | None) -> Iterator[None]:
    """Make a strategy that uses the `random` module repeatable, then put the module back."""
    if seed is None:
        yield
        return
    before = random.getstate()
    random.seed(f"moves {seed}")  # Not the dice's stream, or moves would follow the dice.
    try:
        yield
    finally:
        random.setstate(before)


def _batches(games: int, name: str) -> Generator[int, None, None]:
    """Split a run into batches, and show how far it has got once it has taken a while."""
    done, batch, began, showing = 0, 1, monotonic(), False
    try:
        while done < games:
            batch, batch_began = min(batch, games - done), monotonic()
            yield batch
            done += batch
            now = monotonic()
            if now - batch_began < BATCH_SECONDS:
                batch *= 2
            if now - began >= QUIET_SECONDS:
                showing = True
                print(f"\r{name}: {done:,} of {games:,} games", end="", file=sys.stderr, flush=True)
    finally:
        if showing:
            print(file=sys.stderr)
