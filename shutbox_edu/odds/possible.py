"""What can happen at all. That is far quicker to find than how likely it is."""

from functools import cache

from shutbox_edu.odds.chances import totals
from shutbox_edu.rules.options import Options
from shutbox_edu.rules.tiles import Tiles, moves


def playable_dice(options: Options, left: Tiles) -> tuple[int, ...]:
    """The numbers of dice that are allowed and could give a move, the usual number first."""
    return tuple(
        dice
        for dice in options.dice_allowed(left)
        if any(moves(left, total) for total in totals(dice))
    )


@cache
def can_shut(options: Options, left: Tiles) -> bool:
    """Whether any run of rolls would shut all of these tiles."""
    if not left:
        return True
    for dice in options.dice_allowed(left):
        for total in totals(dice):
            if any(can_shut(options, left.difference(move)) for move in moves(left, total)):
                return True
    return False
