"""Solitaire."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass

from shutbox_edu.language import phrase
from shutbox_edu.rules.dice import SIDES
from shutbox_edu.rules.errors import ShutboxError, no_others
from shutbox_edu.rules.options import HOUSE_RULES, position
from shutbox_edu.rules.table import Event, Table, stepped
from shutbox_edu.rules.turn import Turn


@dataclass(frozen=True)
class GameState:
    turn: Turn
    before: Turn | None = None  # The turn before the last move, until the dice are thrown again.

    @property
    def over(self) -> bool:
        return self.turn.over

    def after(self, event: Event) -> "GameState":
        if event.kind == "undo":
            if self.before is None:
                raise ShutboxError(phrase("You can take back a move only until you roll again."))
            return GameState(self.before)
        if self.over:
            raise ShutboxError(phrase("This game is over. Start a new one."))
        return GameState(stepped(self.turn, event), self.turn if event.kind == "move" else None)


class Game(Table[GameState]):
    """One player tries to shut every tile.

    Unless you give `tiles`, the box has 9, or 12 or 15 if one of the `open_tiles` needs it.
    """

    kind = "solitaire"

    def __init__(
        self,
        tiles: int | None = None,
        one_die: str = "last-tile",
        dice: int = 2,
        seed: int | None = None,
        open_tiles: Iterable[int] | None = None,
        sides: int = SIDES,
        **house: object,
    ) -> None:
        no_others(house, ["tiles", *HOUSE_RULES, "seed", "open_tiles"])
        options, left = position(open_tiles, tiles, one_die, dice, sides=sides, **house)
        settings = asdict(options) | {"seed": seed, "open_tiles": sorted(left)}
        super().__init__(GameState(Turn(options, left)), settings)

    @property
    def score(self) -> int:
        """The sum of the shut tiles."""
        return self.state.turn.score

    @property
    def won(self) -> bool:
        """Whether every tile is shut."""
        return not self.open_tiles

    def shut(self, *tiles: int) -> None:
        """Shut tiles that add up to the roll."""
        self._move(tiles)

    def undo(self) -> None:
        """Take back the last move. Its roll stays, to be played another way."""
        self._apply(Event("undo"))

    def _caption(self) -> str:
        if self.won:
            return "The box is shut!"
        return f"No move. Score {self.score}." if self.over else f"Score {self.score}."
