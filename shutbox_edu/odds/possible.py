"""What can happen at all. That is far quicker to find than how likely it is."""

from functools import lru_cache

from shutbox_edu.odds.chances import totals
from shutbox_edu.odds.masks import Mask, mask_of
from shutbox_edu.rules.options import Options
from shutbox_edu.rules.tiles import Tiles, moves, totals_made


def playable_dice(options: Options, left: Tiles) -> tuple[int, ...]:
    """The numbers of dice that are allowed and could give a move, the usual number first."""
    return tuple(
        dice
        for dice in options.dice_allowed(left)
        if not totals_made(left).isdisjoint(totals(dice, options.sides))
    )


@lru_cache(maxsize=32)
def can_shut(options: Options, left: Tiles) -> bool:
    """Whether any run of rolls would shut all of these tiles."""
    failed: set[Mask] = set()  # Not a lasting cache, which cost every kernel over a megabyte.

    def shuts(tiles: Tiles) -> bool:
        if not tiles:
            return True
        if mask_of(tiles) in failed:
            return False
        for dice in options.dice_allowed(tiles):
            for total in totals(dice, options.sides):
                if any(shuts(tiles.difference(move)) for move in moves(tiles, total)):
                    return True
        failed.add(mask_of(tiles))
        return False

    return max(left, default=0) <= options.highest_roll and shuts(left)
