"""The size of the box and the house rules."""

from collections.abc import Callable
from dataclasses import dataclass

from shutbox_edu.rules.errors import one_of, whole
from shutbox_edu.rules.tiles import MOST_TILES, Tiles, as_tiles, full_box


@dataclass(frozen=True)
class OneDieRule:
    when: str
    allows: Callable[[Tiles], bool]


ONE_DIE_RULES = {
    "last-tile": OneDieRule(
        "when only the 1, the 2 or the 3 is left", lambda tiles: len(tiles) == 1 and max(tiles) <= 3
    ),
    "low-tiles": OneDieRule("when no tile above 3 is open", lambda tiles: max(tiles) <= 3),
    "total-6": OneDieRule("when the open tiles add up to 6 or less", lambda tiles: sum(tiles) <= 6),
    "top-shut": OneDieRule("when no tile above 6 is open", lambda tiles: max(tiles) <= 6),
    "never": OneDieRule("never", lambda tiles: False),
}


@dataclass(frozen=True)
class Options:
    tiles: int = 9
    one_die: str = "last-tile"
    dice: int = 2

    def __post_init__(self) -> None:
        whole(self.tiles, "The number of tiles", 4, MOST_TILES)
        one_of(self.one_die, "a one-die rule", ONE_DIE_RULES)
        whole(self.dice, "The number of dice", 1, 2)

    def dice_allowed(self, open_tiles: Tiles) -> tuple[int, ...]:
        """How many dice may be thrown at these tiles, the usual number first."""
        if self.dice == 2 and open_tiles and ONE_DIE_RULES[self.one_die].allows(open_tiles):
            return (2, 1)
        return (self.dice,)


def position(
    open_tiles: object, tiles: int | None, one_die: str, dice: int
) -> tuple[Options, Tiles]:
    """Checked options and open tiles. An unsized box has 9 tiles, or 12 if the tiles need it."""
    if open_tiles is None:
        options = Options(9 if tiles is None else tiles, one_die, dice)
        return options, full_box(options.tiles)
    chosen = as_tiles(open_tiles)
    if tiles is None:
        tiles = 9 if max(chosen, default=0) <= 9 else MOST_TILES
    options = Options(tiles, one_die, dice)
    return options, frozenset(as_tiles(chosen, options.tiles))
