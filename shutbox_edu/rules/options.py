"""The size of the box and the house rules."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from shutbox_edu.language import Phrase
from shutbox_edu.rules.dice import FEWEST_SIDES, MOST_SIDES, SIDES, as_dice
from shutbox_edu.rules.errors import one_of, whole
from shutbox_edu.rules.tiles import FEWEST_TILES, LARGE_BOX, MOST_TILES, Tiles, as_tiles, full_box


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


def house_rule(usual: object, label: str, choices: Mapping[Any, str], **needs: object) -> Any:
    """An option of Game and Match, which the board offers while the others are as it `needs`.

    A need is one value, or a list of those that will do.
    Its label and the words of its choices go into the catalogue, to be translated.
    """
    words = {
        "label": Phrase(label),
        "choices": {key: Phrase(each) for key, each in choices.items()},
    }
    wanted = {name: each if isinstance(each, list) else [each] for name, each in needs.items()}
    return field(default=usual, metadata={**words, "needs": wanted})


@dataclass(frozen=True)
class Options:
    tiles: int = 9
    one_die: str = house_rule(
        "last-tile",
        "One die is allowed",
        {n: r.when for n, r in ONE_DIE_RULES.items()},
        dice=[2, 3],
    )
    dice: int = house_rule(2, "Dice", {2: "Two dice", 3: "Three dice", 1: "One die all the way"})
    sides: int = house_rule(
        SIDES, "Sides on each die", {n: str(n) for n in range(FEWEST_SIDES, MOST_SIDES + 1)}
    )

    def __post_init__(self) -> None:
        whole(self.tiles, "The number of tiles", FEWEST_TILES, MOST_TILES)
        one_of(self.one_die, "a one-die rule", ONE_DIE_RULES)
        as_dice(self.dice, self.sides)
        for name in HOUSE_RULES.keys() - {"one_die", "dice", "sides"}:  # Those were just checked.
            one_of(getattr(self, name), f"a choice for {name}", HOUSE_RULES[name]["choices"])

    @property
    def highest_roll(self) -> int:
        return self.dice * self.sides

    def dice_allowed(self, open_tiles: Tiles) -> tuple[int, ...]:
        """How many dice may be thrown at these tiles, the usual number first."""
        if self.dice > 1 and open_tiles and ONE_DIE_RULES[self.one_die].allows(open_tiles):
            return (self.dice, 1)
        return (self.dice,)


HOUSE_RULES = {each.name: each.metadata for each in fields(Options) if each.metadata}


def position(
    open_tiles: object, tiles: int | None, one_die: str, dice: int, **house: Any
) -> tuple[Options, Tiles]:
    """Checked options and open tiles. An unsized box has 9 tiles, or 12 or 15 if need be."""
    if open_tiles is None:
        options = Options(9 if tiles is None else tiles, one_die, dice, **house)
        return options, full_box(options.tiles)
    chosen = as_tiles(open_tiles, MOST_TILES)
    if tiles is None:
        tiles = next(size for size in (9, LARGE_BOX, MOST_TILES) if size >= max(chosen, default=0))
    options = Options(tiles, one_die, dice, **house)
    return options, frozenset(as_tiles(chosen, options.tiles))
