"""Best play for one player, exactly.

A turn has at most one roll for each tile, so every value is a whole number over throws ** tiles.

Positions are solved in layers, by what their tiles add up to. A roll of 7 leads from layer 30 to
layer 23, and the best move leaves the best position there that needs no tile which is shut. So each
layer is ranked once, and no move is ever listed. The work can stop after any layer.
"""

import threading
from collections import deque
from collections.abc import Iterable
from functools import lru_cache
from weakref import WeakValueDictionary

from shutbox_edu.odds.chances import throws, weights
from shutbox_edu.odds.masks import Mask, mask_of, tiles_of
from shutbox_edu.rules.errors import one_of
from shutbox_edu.rules.options import Options
from shutbox_edu.rules.tiles import Move

GOALS = ("shut", "score")
KEPT = 16  # Solutions that outlast their use. The largest take 2 MB each.

# A solved layer: its values, worst first after a 0 for "no move", and a table for each half of a
# mask. Bit n of an entry says that, in that half, the nth position needs no other tiles.
Ranked = tuple[list[int], list[int], list[int]]


def goals(first: str) -> tuple[str, ...]:
    """Both goals, in order: the second breaks ties."""
    return GOALS if one_of(first, "a goal", GOALS) == GOALS[0] else GOALS[::-1]


class Solution:
    """What each position is worth, over `scale`, to a player who aims at one goal.

    Nothing is worked out until it is asked for. Threads may share one, and so share the work.
    """

    def __init__(self, options: Options, goal: str) -> None:
        self.options, self.goal = options, goal
        self.scale: int = throws(options) ** options.tiles
        self.unsolved = 1 << options.tiles  # How many positions are still to do.
        self._values = [0] * self.unsolved
        self._choices: dict[Mask, dict[int, int]] = {}  # By the number of dice, where it can vary.
        self._layers = _layers(options.tiles)
        self._next = 0
        self._below: deque[Ranked] = deque(maxlen=options.highest_roll)  # The nearest first.
        self._working = threading.Lock()

    @property
    def values(self) -> list[int]:
        """By mask."""
        while self.unsolved:
            self.advance()
        return self._values

    def throwing(self, mask: Mask, dice: int) -> int:
        """The value of throwing this many dice now, and playing best from then on."""
        value = self.values[mask]
        return self._choices[mask][dice] if mask in self._choices else value

    def advance(self) -> int:
        """Solve the next layer, and say how many positions that was."""
        with self._working:
            if not self.unsolved:
                return 0
            layer = self._layers[self._next]
            self._solve(layer)
            self._below.appendleft(self._ranked(layer))
            self._next += 1
            self.unsolved -= len(layer)
            if not self.unsolved:
                self._below.clear()
            return len(layer)

    def _solve(self, layer: list[Mask]) -> None:
        options, values = self.options, self._values
        for mask, value in zip(layer, self._throwing(layer, options.dice), strict=True):
            values[mask] = value
            if len(allowed := options.dice_allowed(frozenset(tiles_of(mask)))) > 1:
                self._choices[mask] = {dice: self._throwing([mask], dice)[0] for dice in allowed}
                values[mask] = max(self._choices[mask].values())

    def _throwing(self, masks: list[Mask], dice: int) -> list[int]:
        """The values of some positions in the next layer, if this many dice are thrown."""
        out_of, half = throws(self.options), 1 << self.options.tiles // 2
        score = len(self._layers) - 1 - self._next
        ending = self.scale * (score if self.goal == "score" else not self._next)
        each = weights(dice, self.options.sides, out_of)[1:]
        playable = [*zip(each, self._below, strict=False)][dice - 1 :]
        too_big = sum(each[len(self._below) :]) * ending
        found = []
        for mask in masks:
            worth, low, high = too_big, mask % half, mask // half
            for weight, (ranked, lows, highs) in playable:
                worth += weight * (ranked[(lows[low] & highs[high]).bit_length()] or ending)
            found.append(worth // out_of)
        return found

    def _ranked(self, layer: list[Mask]) -> Ranked:
        size, values = self.options.tiles, self._values
        masks = sorted(layer, key=values.__getitem__)
        # Written out one after another, best first, each tile's bits are a slice of the text.
        bits = "".join([bin(mask | 1 << size)[3:] for mask in reversed(masks)])
        everyone = (1 << len(masks)) - 1
        tables = [everyone], [everyone]
        for tile in range(1, size + 1):
            table, without = tables[tile > size // 2], everyone ^ int(bits[size - tile :: size], 2)
            table[:0] = [each & without for each in table]
        return [0, *map(values.__getitem__, masks)], *tables


@lru_cache(maxsize=4)
def _layers(size: int) -> list[list[Mask]]:
    """The positions of a box, by what their open tiles add up to."""
    sums = [0]
    for tile in range(1, size + 1):
        sums += [lower + tile for lower in sums]
    layers: list[list[Mask]] = [[] for _ in range(sums[-1] + 1)]
    for mask, total in enumerate(sums):
        layers[total].append(mask)
    return layers


_in_use = WeakValueDictionary[tuple[Options, str], Solution]()


@lru_cache(maxsize=KEPT)
def solution(options: Options, goal: str) -> Solution:
    """One that is still held is found again, so a busy class never loses work that is half done."""
    return _in_use.get((options, goal)) or _in_use.setdefault(
        (options, goal), Solution(options, goal)
    )


def ranked_moves(options: Options, mask: Mask, moves: Iterable[Move], goal: str) -> list[Move]:
    """The moves, best first. Equal moves keep their order."""
    tables = [solution(options, aim).values for aim in goals(goal)]
    return sorted(moves, key=lambda move: [-values[mask ^ mask_of(move)] for values in tables])


def ranked_dice(options: Options, mask: Mask, goal: str) -> list[int]:
    """The numbers of dice that may be thrown, best first."""
    solved = [solution(options, aim) for aim in goals(goal)]
    allowed = options.dice_allowed(frozenset(tiles_of(mask)))
    return sorted(allowed, key=lambda dice: [-each.throwing(mask, dice) for each in solved])
