"""Play many games with a strategy."""

import random
import sys
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from time import monotonic
from typing import Any

from shutbox_edu.odds.masks import Mask, mask_of, tiles_of
from shutbox_edu.odds.results import Comparison, Run
from shutbox_edu.odds.strategies import Player, Strategy
from shutbox_edu.rules.dice import generator
from shutbox_edu.rules.errors import ShutboxError, no_others, whole
from shutbox_edu.rules.options import position
from shutbox_edu.rules.tiles import full_box

MOST_GAMES = 100_000_000
MOST_STRATEGIES = 40
QUIET_SECONDS = 3.0  # A shorter run prints nothing.
BATCH_SECONDS = 0.2
OPTIONS = ["games", "seed", "one_die", "dice", "tiles", "open_tiles"]


def simulate(
    strategy: Strategy,
    games: int = 10_000,
    seed: int | None = None,
    one_die: str = "last-tile",
    dice: int = 2,
    tiles: int | None = None,
    open_tiles: Iterable[int] | None = None,
    **unknown: object,
) -> Run:
    """Play many games of solitaire. The same seed gives the same games."""
    no_others(unknown, OPTIONS)
    options, left = position(open_tiles, tiles, one_die, dice)
    return _run(Player(strategy, options), mask_of(left), games, seed)


def compare(
    *strategies: Strategy,
    games: int = 10_000,
    seed: int | None = None,
    one_die: str = "last-tile",
    dice: int = 2,
    tiles: int | None = None,
    open_tiles: Iterable[int] | None = None,
    **unknown: object,
) -> Comparison:
    """Simulate each strategy, and say whether the games can tell them apart."""
    no_others(unknown, OPTIONS)
    given: tuple[Any, ...] = strategies
    if len(given) == 1 and isinstance(given[0], list | tuple):
        given = tuple(given[0])
    if not 2 <= len(given) <= MOST_STRATEGIES:
        raise ShutboxError(
            f"Compare from 2 to {MOST_STRATEGIES} strategies, like compare(my_way, sb.best), "
            f"not {len(given)}."
        )
    options, left = position(open_tiles, tiles, one_die, dice)
    players = [Player(strategy, options) for strategy in given]
    names = [player.name for player in players]
    for place, player in enumerate(players, 1):
        if names.count(player.name) > 1:
            player.name += f" ({place})"
    return Comparison(_run(player, mask_of(left), games, seed) for player in players)


def _run(player: Player, start: Mask, games: int, seed: int | None) -> Run:
    games = whole(games, "The number of games", 1, MOST_GAMES)
    dice = generator(seed)
    endings: Counter[Mask] = Counter()
    with player.playing(), _seeded(seed), closing(_batches(games, player.name)) as batches:
        for batch in batches:
            endings.update(_endings(player, start, batch, dice))
    top = sum(full_box(player.options.tiles))
    scores: Counter[int] = Counter()
    for mask, times in endings.items():
        scores[top - sum(tiles_of(mask))] += times
    return Run(player.name, dict(sorted(scores.items())), top)


def _endings(player: Player, start: Mask, games: int, dice: random.Random) -> Iterator[Mask]:
    """The position in which each game ends. The dice fall just as `rules.dice.throw` has them."""
    draw, dice_at, after = dice.random, player.dice, player.after
    for _ in range(games):
        mask = start
        while mask:
            total = int(draw() * 6) + 1
            if dice_at(mask) == 2:
                total += int(draw() * 6) + 1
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
