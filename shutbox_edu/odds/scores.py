"""The exact distribution of scores under a strategy."""

import random
from collections import Counter
from math import lcm

from shutbox_edu.language import listed
from shutbox_edu.odds.chances import Distribution, throws, weights
from shutbox_edu.odds.masks import Mask, tiles_of
from shutbox_edu.odds.strategies import STEADY, Player, random_move
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.rules.tiles import full_box, ways

Answers = dict[tuple[Mask, int], Mask | None]


def distribution(player: Player, start: Mask) -> Distribution:
    """Pour weight into the start and let it flow down to where games end."""
    options, out_of = player.options, throws(player.options)
    size, sides = options.tiles, options.sides
    top = sum(full_box(size))
    # Enough weight that it stays whole when split among the throws and the moves of every roll.
    most_moves = max(len(ways(total + 1, size)) for total in range(options.highest_roll))
    splits = out_of * (lcm(*range(1, most_moves + 1)) if player.strategy is random_move else 1)
    reaching = [0] * start + [splits ** start.bit_count()]
    scores: Counter[int] = Counter()
    answers: Answers = {}
    with player.playing():
        chance_before = random.getstate()
        for mask in range(start, 0, -1):
            if not reaching[mask]:
                continue
            for total, weight in enumerate(weights(player.dice(mask), sides, out_of)):
                if not weight:
                    continue
                flow = reaching[mask] * weight // out_of
                leaves = [*player.choices(mask, total).values()]
                if not leaves:
                    scores[top - sum(tiles_of(mask))] += flow
                    continue
                if player.strategy is not random_move:
                    answer = player.after(mask, total)
                    if player.strategy not in STEADY:
                        answers[mask, total] = answer
                    leaves = [leaf for leaf in leaves if leaf == answer]
                for leaf in leaves:
                    reaching[leaf] += flow // len(leaves)
        _check_steady(player, answers, chance_before)
    scores[top] += reaching[0]
    return Distribution(+scores)


def _check_steady(player: Player, answers: Answers, chance_before: object) -> None:
    """Ask again, backwards and twice over, to catch a strategy that uses chance or memory."""
    cure = "so its scores cannot be worked out exactly. Use simulate instead."
    for (mask, total), answer in reversed(answers.items()):
        if any(player.after(mask, total) != answer for _ in range(2)):
            raise ShutboxError(
                f"With {listed(tiles_of(mask))} open and a roll of {total}, "
                f"{player.name} does not always make the same move, {cure}"
            )
    if random.getstate() != chance_before:
        raise ShutboxError(f"Chance plays a part in {player.name}, {cure}")
