"""Robots made of two rules, for nine tiles and two dice. A design is data: it holds no code."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from itertools import product
from math import lcm
from random import Random
from typing import NamedTuple

from shutbox_edu.odds.chances import THROWS, Distribution, weights
from shutbox_edu.odds.masks import HIGHEST_ROLL, mask_of, plays, tiles_of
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

    def liking(self, move: Move) -> tuple[int, int]:
        return RULES[self.first].liking(move), RULES[self.second].liking(move)

    def liked(self, options: list[Move]) -> list[Move]:
        top = max(map(self.liking, options))
        return [move for move in options if self.liking(move) == top]


DESIGNS = [Design(*names) for names in product(RULES, repeat=2)]


@cache
def exact_scores(design: Design) -> Distribution:
    """As `scores.distribution`, but ties share the weight, and each move is judged only once."""
    every = [move for total in range(1, HIGHEST_ROLL + 1) for move in ways(total, SIZE)]
    liking = {mask_of(move): design.liking(move) for move in every}
    splits = THROWS * lcm(*range(1, len(ways(HIGHEST_ROLL, SIZE)) + 1))
    start = mask_of(full_box(SIZE))
    reaching = [0] * start + [splits**SIZE]
    scores: Counter[int] = Counter()
    for mask in range(start, -1, -1):
        if not reaching[mask]:
            continue
        liked: dict[int, list[int]] = {}
        for total, move in plays(SIZE)[mask]:
            if total not in liked or liking[move] > liking[liked[total][0]]:
                liked[total] = [move]
            elif liking[move] == liking[liked[total][0]]:
                liked[total].append(move)
        stuck = reaching[mask]
        for total, chosen in liked.items():
            flow = reaching[mask] * weights(2)[total] // THROWS
            stuck -= flow
            for move in chosen:
                reaching[mask ^ move] += flow // len(chosen)
        scores[TOP - sum(tiles_of(mask))] += stuck
    return Distribution(+scores)


def game(design: Design, rolls: Iterable[int], random: Random) -> list[Move]:
    """Its moves for these rolls, until it is stuck or has shut the box."""
    left, made = full_box(SIZE), []
    for roll in rolls:
        options = moves(left, roll)
        if not options:
            break
        made.append(random.choice(design.liked(options)))
        left = left.difference(made[-1])
    return made
