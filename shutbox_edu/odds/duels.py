"""Best play in a duel. Positions repeat there, so the values are found by iteration.

Both seats face the same task, so a position is just the tiles that the mover has still to flip.
"""

import threading
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import count
from operator import mul, sub

from shutbox_edu.odds.chances import THROWS, weights
from shutbox_edu.odds.masks import HIGHEST_ROLL, Mask, mask_of, plays
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.tiles import Move

TOLERANCE = 1e-12  # Stop when a sweep changes no chance by more than this.
PLACES = 9  # Chances that agree to this many places count as equal.
LEAP_EVERY = 5

_solving = defaultdict[int, threading.Lock](threading.Lock)


def winning_chances(size: int) -> list[float]:
    """For each position, the chance that the player about to roll wins, when both play best."""
    with _solving[size]:  # Or a class that starts together would each work it out.
        return _solved(size)


@cache
def _solved(size: int) -> list[float]:
    legal = plays(size)
    full = len(legal) - 1
    rolls = [weight / THROWS for weight in weights(2)]
    stuck = [1 - sum(rolls[total] for total in dict(moves)) for moves in legal]
    wins = [1.0] + [0.5] * full
    last_step: list[float] = []
    for sweep in count(1):
        before = wins.copy()
        for mask in range(1, full + 1):
            best = [0.0] * (HIGHEST_ROLL + 1)
            for total, move in legal[mask]:
                if (value := wins[mask ^ move]) > best[total]:
                    best[total] = value
            wins[mask] = sum(map(mul, rolls, best)) + stuck[mask] * (1 - wins[full ^ mask])
        step = list(map(sub, wins, before))
        if max(map(abs, step)) <= TOLERANCE:
            break
        if sweep % LEAP_EVERY == 0:
            # Steps shrink by a steady ratio, so leap to where they are heading (Aitken's method).
            ratio = sum(map(mul, step, last_step)) / sum(map(mul, last_step, last_step))
            wins = [win + more * ratio / (1 - ratio) for win, more in zip(wins, step, strict=True)]
        last_step = step
    return wins


def first_player_wins(tiles: int = 9) -> float:
    """The chance that whoever starts a duel wins it."""
    return winning_chances(Duel(tiles=tiles).options.tiles)[-1]


def chance_after(size: int, mask: Mask, move: Move) -> float:
    """The mover's chance of winning after this move."""
    return round(winning_chances(size)[mask ^ mask_of(move)], PLACES)


def ranked_moves(size: int, mask: Mask, moves: Iterable[Move]) -> list[Move]:
    """The moves, best first. Equal moves keep their order."""
    return sorted(moves, key=lambda move: -chance_after(size, mask, move))
