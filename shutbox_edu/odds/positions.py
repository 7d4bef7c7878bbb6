"""Everything that can be asked about one position."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from shutbox_edu.odds.chances import Chance, Distribution, chance, percent, throws, totals
from shutbox_edu.odds.masks import Mask, mask_of
from shutbox_edu.odds.scores import distribution
from shutbox_edu.odds.solver import ranked_dice, ranked_moves, solution
from shutbox_edu.odds.strategies import Player, Strategy, best
from shutbox_edu.rules.dice import SIDES
from shutbox_edu.rules.errors import no_others, whole
from shutbox_edu.rules.options import Options, position
from shutbox_edu.rules.tiles import Move, Tiles, moves, totals_made


class MoveOdds(NamedTuple):
    """A move's `tiles`, the tiles it `leaves`, and then the `chance_to_shut` and `mean_score`."""

    tiles: Move
    leaves: Move
    chance_to_shut: Chance
    mean_score: Fraction


class ThrowOdds(NamedTuple):
    """A number of `dice`, with its `chance_to_shut`, `mean_score` and `chance_stuck`."""

    dice: int
    chance_to_shut: Chance
    mean_score: Fraction
    chance_stuck: Chance


@dataclass(frozen=True, repr=False)
class Odds:
    """The odds of a position, before the roll."""

    options: Options
    open_tiles: Tiles

    @property
    def chance_to_shut(self) -> Chance:
        """The chance of shutting the box, if you play for that as well as you can."""
        return self._chance(solution(self.options, "shut").values[self._mask])

    @property
    def mean_score(self) -> Fraction:
        """The best mean of the final score, which counts the tiles that are shut already."""
        solved = solution(self.options, "score")
        return Fraction(solved.values[self._mask], solved.scale)

    @property
    def chance_stuck(self) -> Chance:
        """The chance of no move on the next roll, with the dice that are best for shutting."""
        return self.throws()[0].chance_stuck

    def moves(self, roll: int, goal: str = "shut") -> list[MoveOdds]:
        """What each way to play this total is worth, best first for the goal."""
        allowed = self.options.dice_allowed(self.open_tiles)
        total = whole(roll, "With these dice, the roll", min(allowed), self.options.highest_roll)
        found = []
        for move in ranked_moves(self.options, self._mask, moves(self.open_tiles, total), goal):
            after = Odds(self.options, self.open_tiles.difference(move))
            leaves = tuple(sorted(after.open_tiles))
            found.append(MoveOdds(move, leaves, after.chance_to_shut, after.mean_score))
        return found

    def throws(self, goal: str = "shut") -> list[ThrowOdds]:
        """What each number of dice that may be thrown is worth, best first for the goal."""
        return [self._throw(dice) for dice in ranked_dice(self.options, self._mask, goal)]

    def scores(self, strategy: Strategy = best) -> Distribution:
        """The chance of each final score when this strategy plays on from here."""
        return distribution(Player(strategy, self.options), self._mask)

    @property
    def _mask(self) -> Mask:
        return mask_of(self.open_tiles)

    def _chance(self, value: int) -> Chance:
        """Counted over one roll for each open tile, which is the most that the game can take."""
        rolls, each = len(self.open_tiles), throws(self.options)
        return Chance(value // each ** (self.options.tiles - rolls), each**rolls)

    def _throw(self, dice: int) -> ThrowOdds:
        shut, score = solution(self.options, "shut"), solution(self.options, "score")
        sides, left = self.options.sides, self.open_tiles
        sticking = totals(dice, sides).keys() - totals_made(left) if left else ()
        return ThrowOdds(
            dice,
            self._chance(shut.throwing(self._mask, dice)),
            Fraction(score.throwing(self._mask, dice), score.scale),
            chance(sticking, dice, sides),
        )

    def __repr__(self) -> str:
        return (
            f"<Open {sorted(self.open_tiles)}: chance to shut {percent(self.chance_to_shut)}, "
            f"best mean score {float(self.mean_score):.2f}>"
        )


def solve(
    open_tiles: Iterable[int] | None = None,
    one_die: str = "last-tile",
    dice: int = 2,
    tiles: int | None = None,
    sides: int = SIDES,
    **unknown: object,
) -> Odds:
    """The exact odds of a position: `solve([1, 3, 4, 6]).moves(7)`. With no tiles, a full box."""
    no_others(unknown, ["open_tiles", "one_die", "dice", "tiles", "sides"])
    return Odds(*position(open_tiles, tiles, one_die, dice, sides=sides))


def chance_to_shut(
    open_tiles: Iterable[int] | None = None,
    one_die: str = "last-tile",
    dice: int = 2,
    tiles: int | None = None,
    sides: int = SIDES,
    **unknown: object,
) -> Chance:
    """The chance of shutting all of these tiles with best play."""
    return solve(open_tiles, one_die, dice, tiles, sides, **unknown).chance_to_shut
