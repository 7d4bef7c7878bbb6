"""Robots for nine tiles and two dice, as data with no code: two rules, or a table of moves."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import product
from math import lcm
from random import Random
from string import hexdigits
from typing import NamedTuple

from shutbox_edu.odds.chances import THROWS, Distribution, weights
from shutbox_edu.odds.masks import HIGHEST_ROLL, Mask, mask_of, plays, tiles_of
from shutbox_edu.odds.strategies import Player
from shutbox_edu.rules.tiles import Move, full_box, moves, ways

SIZE = 9
TOP = sum(full_box(SIZE))


class Rule(NamedTuple):
    label: str
    liking: Callable[[Move], int]  # The robot takes the moves that this is highest for.


RULES = {
    "highest": Rule("Highest tile", max),
    "lowest": Rule("Lowest tile", lambda move: -min(move)),
    "fewest": Rule("Fewest tiles", lambda move: -len(move)),
    "most": Rule("Most tiles", len),
    "save-1": Rule("Save the 1", lambda move: 1 not in move),
    "closest": Rule("Closest tiles", lambda move: min(move) - max(move)),
}


class Design(NamedTuple):
    """The names of two rules. The second breaks ties, and any tie left goes by chance."""

    first: str
    second: str

    @property
    def label(self) -> str:
        """Stored format, as are the rules' labels: a pupil's tests are saved under it."""
        return ", then ".join(RULES[name].label for name in self)

    @cache  # noqa: B019 (there are only 36)
    def liking(self, move: Move) -> tuple[int, int]:
        return RULES[self.first].liking(move), RULES[self.second].liking(move)

    def liked(self, options: list[Move], _open: Mask = 0) -> list[Move]:
        top = max(map(self.liking, options))
        return [move for move in options if self.liking(move) == top]


DESIGNS = [Design(*names) for names in product(RULES, repeat=2)]


class Written(NamedTuple):
    """What a strategy does wherever it has a choice. Each digit is its move's place in the list."""

    table: str

    @classmethod
    def of(cls, player: Player) -> "Written":
        digits = []
        with player.playing():
            for (mask, total), options in _choices().items():
                made = tiles_of(mask ^ (player.after(mask, total) or 0))
                digits.append(f"{options.index(made):x}")
        return cls("".join(digits))

    @property
    def is_sound(self) -> bool:
        every = _choices().values()
        return len(self.table) == len(every) and all(
            digit in hexdigits[: len(options)]
            for digit, options in zip(self.table, every, strict=True)
        )

    def liked(self, options: list[Move], open_tiles: Mask) -> list[Move]:
        place = _places().get((open_tiles, sum(options[0])))
        return options if place is None else [sorted(options)[int(self.table[place], 16)]]


AnyRobot = Design | Written


@cache
def _options() -> list[dict[int, list[Move]]]:
    """For each position, the moves of each total that has any."""
    found: list[dict[int, list[Move]]] = []
    for possible in plays(SIZE):
        found.append({})
        for total, move in sorted((total, tiles_of(move)) for total, move in possible if total > 1):
            found[-1].setdefault(total, []).append(move)
    return found


@cache
def _choices() -> dict[tuple[Mask, int], list[Move]]:
    """Their order is stored format."""
    return {
        (mask, total): options
        for mask, by_total in enumerate(_options())
        for total, options in by_total.items()
        if len(options) > 1
    }


@cache
def _places() -> dict[tuple[Mask, int], int]:
    return {choice: place for place, choice in enumerate(_choices())}


@lru_cache(maxsize=2000)
def exact_scores(robot: AnyRobot) -> Distribution:
    """As `scores.distribution`, but ties share the weight."""
    splits = THROWS * lcm(*range(1, len(ways(HIGHEST_ROLL, SIZE)) + 1))
    start = mask_of(full_box(SIZE))
    reaching = [0] * start + [splits**SIZE]
    scores: Counter[int] = Counter()
    for mask in range(start, -1, -1):
        stuck = reaching[mask]
        for total, options in _options()[mask].items() if stuck else ():
            flow = reaching[mask] * weights(2)[total] // THROWS
            stuck -= flow
            chosen = robot.liked(options, mask) if len(options) > 1 else options
            for move in chosen:
                reaching[mask ^ mask_of(move)] += flow // len(chosen)
        scores[TOP - sum(tiles_of(mask))] += stuck
    return Distribution(+scores)


def game(robot: AnyRobot, rolls: Iterable[int], random: Random) -> list[Move]:
    """Its moves for these rolls, until it is stuck or has shut the box."""
    left, made = full_box(SIZE), []
    for roll in rolls:
        options = moves(left, roll)
        if not options:
            break
        made.append(random.choice(robot.liked(options, mask_of(left))))
        left = left.difference(made[-1])
    return made
