"""The games that a pupil can invent, their codes, and their exact and simulated chances."""

import re
from fractions import Fraction
from functools import cache
from itertools import product

from shutbox_edu.language import phrase, plural, sentences
from shutbox_edu.odds import chances
from shutbox_edu.odds.solver import Solution, solution
from shutbox_edu.rules.dice import FEWEST_SIDES, MOST_DICE, MOST_SIDES
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.rules.options import Options
from shutbox_edu.rules.tiles import FEWEST_TILES, MOST_TILES

RANGES = {
    "tiles": range(FEWEST_TILES, MOST_TILES + 1),
    "dice": range(1, MOST_DICE + 1),
    "sides": range(FEWEST_SIDES, MOST_SIDES + 1),
}
ONE_DIE = "total-6"  # The one-die rule that a pupil may switch on.
SMALL = range(FEWEST_TILES, 8)  # Boxes that are solved in a moment. They can meet every goal.
CLOSE = Fraction(1, 10)  # A goal is met by a chance that is within this share of it.

_CODE = re.compile(rf"(\d\d?) (\d) (\d\d?) (never|{ONE_DIE})", re.ASCII)


def code_of(game: Options) -> str:
    """Stored format. With one die, a one-die rule makes no other game."""
    return f"{game.tiles} {game.dice} {game.sides} {game.one_die if game.dice > 1 else 'never'}"


def game_of(code: object) -> Options | None:
    """A code may have come in a file, so it can be anything."""
    if not isinstance(code, str) or not (parts := _CODE.fullmatch(code)):
        return None
    try:
        return Options(int(parts[1]), parts[4], int(parts[2]), sides=int(parts[3]))
    except ShutboxError:
        return None


def in_words(game: Options) -> str:
    tiles = plural("{count} tile", "{count} tiles", game.tiles)
    # Translators: {tiles} is "6 tiles". A die has from 4 to 12 sides.
    kit = plural(
        "{tiles}, {count} die with {sides} sides.",
        "{tiles}, {count} dice with {sides} sides.",
        game.dice,
        tiles=tiles,
        sides=game.sides,
    )
    return kit if game.one_die == "never" else sentences(kit, phrase("One die near the end."))


def one_in(goal: int) -> str:
    return phrase("1 time in {games}", games=goal)


def percent(share: Fraction | float) -> str:
    return chances.percent(share, places=1)


def meets(chance: Fraction, goal: int) -> bool:
    return abs(chance * goal - 1) <= CLOSE


def exact_chance(game: Options) -> Fraction:
    solved = solution(game, "shut")
    return Fraction(solved.values[-1], solved.scale)


@cache
def small_games() -> dict[Options, Fraction]:
    """Each with its chance. They are solved apart, to push nobody's work out of the cache."""
    found = {}
    for tiles, dice, sides in product(SMALL, RANGES["dice"], RANGES["sides"]):
        for rule in ("never", ONE_DIE) if dice > 1 else ("never",):
            solved = Solution(Options(tiles, rule, dice, sides=sides), "shut")
            found[solved.options] = Fraction(solved.values[-1], solved.scale)
    return found


def nearest_game(goal: int) -> Options:
    games = small_games()
    return min(games, key=lambda game: abs(games[game] * goal - 1))
