"""The best move."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from statistics import mean

from tests.lessons.numbers.checking import THROWS, Expect, sets

OTHERS = [
    {"small_tiles": [4, 3], "replays": 100, "die_points": [6, 18], "last_tiles": [2, 4, 5, 7]},
    {"small_tiles": [2, 6], "duels_each": 11, "stake": 3, "last_tiles": [7, 6, 5, 4]},
]
UNSUITABLE = [
    {"small_tiles": [1, 5]},
    {"small_tiles": [5, 6]},
    {"replays": 1},
    {"die_points": [10, 5]},
    {"duels_each": 200},
    {"stake": 0},
    {"last_tiles": [1, 3, 4]},
    {"last_tiles": [1, 3, 4, 7]},
    {"last_tiles": [1, 2, 8, 9]},
]
TOTALS = [*map(sum, THROWS)]
BOX = frozenset(range(1, 10))


def chance(total):
    return Fraction(TOTALS.count(total), 36)


def gains(*tiles):
    """How many of the 1296 pairs of throws give each gain. One or two tiles leave no choice."""
    counts = Counter()
    for rolls in product(TOTALS, repeat=2):
        left = set(tiles)
        for total in rolls:
            if not sets(left, total):
                break
            left -= set(sets(left, total)[0])
        counts[sum(tiles) - sum(left)] += 1
    return counts


def worth(*tiles):
    return Fraction(sum(gains(*tiles).elements()), 1296)


@cache
def first_player_wins():
    """A position is the tiles that the player to roll has still to turn over."""
    positions = [frozenset(each) for n in range(1, 10) for each in combinations(BOX, n)]
    leaves = {
        tiles: [
            (throws / 36, [tiles - set(move) for move in sets(tiles, total)])
            for total, throws in Counter(TOTALS).items()
        ]
        for tiles in positions
    }
    wins = dict.fromkeys(positions, 0.5) | {frozenset(): 1}
    change = 1
    while change > 1e-7:
        change = 0
        for tiles in positions:
            stuck = 1 - wins[BOX - tiles]
            now = sum(p * max(map(wins.get, rests), default=stuck) for p, rests in leaves[tiles])
            change, wins[tiles] = max(change, abs(now - wins[tiles])), now
    return wins[BOX]


def choosing(low, high):
    big = low + high
    one, two, table = worth(big), worth(low, high), gains(low, high)
    assert two > one and one not in gains(big)
    unlucky = next(total for total in (7, 6) if not sets([low, high], total) and total != big)
    both = chance(low) * chance(high)
    plain_mean = Fraction(sum(table), len(table))
    working = [n for points, count in table.items() if points for n in (points, count)]
    return {
        "guess": Expect([low, high, big]),
        "tree": Expect(answers=[chance(big), chance(high), chance(low), both, both]),
        "one_left": Expect(
            [big, chance(big), one, 0], [one], [big, 0, Fraction(big, 2), chance(big)]
        ),
        "two_left": Expect(
            [*working, 1296, two, f"{float(two):.2f}", f"{float(one):.2f}"], [two], [plain_mean]
        ),
        "luck": Expect([big, table[0] // 36, 36, unlucky]),
        "defence": Expect([big, unlucky]),
    }


def fairness(duels, stake):
    wins = round(duels * first_player_wins())
    pool = stake + stake + stake
    even = mean(map(Fraction, [pool - stake, -stake, -stake]))
    strong = mean(map(Fraction, [pool - stake, -stake]))
    half, third, collects = Fraction(1, 2), Fraction(1, 3), Fraction(pool, 2)
    spread = round((duels * half * half) ** 0.5)
    return {
        "edge": Expect([f"{100 * first_player_wins():.1f}", wins - duels // 2, duels, spread]),
        "equals": Expect(
            [stake, pool, pool - stake, 1, 3, third, 1 - third, even],
            [even],
            [pool * third, pool - stake, -stake],
        ),
        "stronger": Expect([stake, pool, half, collects, strong], [strong], [collects, even]),
    }


def last_question(tiles):
    roll = sum(tiles) // 2
    one, other = sets(tiles, roll)
    leaves = {one: other, other: one}
    for_box = max(leaves, key=lambda move: gains(*leaves[move])[roll])
    for_points = max(leaves, key=lambda move: worth(*leaves[move]))
    assert (for_box, for_points) == (one, other)
    moves = [f"Shut {low} and {high}" for low, high in leaves]
    return Expect([*tiles, roll], ["It depends on your goal"], [*moves, "They are equally good"])


def expected(small_tiles, replays, die_points, duels_each, stake, last_tiles):
    for_six, for_other = die_points
    per_roll = mean(for_six if face == 6 else for_other for face in range(1, 7))
    return {
        **choosing(*sorted(small_tiles)),
        "method": Expect([per_roll, *die_points]),
        **fairness(30 * duels_each, stake),
        "last": last_question(last_tiles),
    }
