"""The duel: two players pull one box in opposite ways."""

from collections.abc import Iterable
from dataclasses import dataclass

from shutbox_edu.rules.errors import ShutboxError, no_others, whole
from shutbox_edu.rules.names import as_players
from shutbox_edu.rules.options import Options
from shutbox_edu.rules.table import Event, Table, stepped
from shutbox_edu.rules.tiles import LARGE_BOX, Tiles, full_box
from shutbox_edu.rules.turn import Turn


@dataclass(frozen=True)
class DuelState:
    players: tuple[str, ...]
    turn: Turn
    seat: int = 0
    ended: Turn | None = None  # The turn that the last event ended.

    @property
    def over(self) -> bool:
        return not self.turn.left

    @property
    def open_tiles(self) -> Tiles:
        return self.turn.left if self.seat else full_box(self.turn.options.tiles) - self.turn.left

    def after(self, event: Event) -> "DuelState":
        if self.over:
            raise ShutboxError(f"This duel is over: {self.players[self.seat]} won.")
        turn = stepped(self.turn, event)
        if not turn.stuck:
            return DuelState(self.players, turn, self.seat)
        other, theirs = 1 - self.seat, full_box(turn.options.tiles) - turn.left
        return DuelState(self.players, Turn(turn.options, theirs, raising=other == 0), other, turn)


class Duel(Table[DuelState]):
    """The first player wins with every tile up, the second with every tile down."""

    kind = "duel"
    _fewest_tiles = 5  # So that every opening roll can be played.
    _most_tiles = LARGE_BOX  # So that its two dice can raise every tile.

    def __init__(
        self,
        players: Iterable[str] = ("Red", "Blue"),
        tiles: int = 9,
        seed: int | None = None,
        **unknown: object,
    ) -> None:
        no_others(unknown, ["players", "tiles", "seed"])
        names = as_players(players)
        if len(names) != 2:
            raise ShutboxError(f"A duel is for two players, not {len(names)}. Try a match.")
        size = whole(tiles, "In a duel, the number of tiles", self._fewest_tiles, self._most_tiles)
        turn = Turn(Options(size, "never"), full_box(size), raising=True)
        super().__init__(DuelState(names, turn), {"players": [*names], "tiles": size, "seed": seed})

    @property
    def players(self) -> tuple[str, ...]:
        return self.state.players

    @property
    def player(self) -> str:
        """Whose turn it is."""
        return self.players[self.state.seat]

    @property
    def open_tiles(self) -> Tiles:
        """The tiles that are up."""
        return self.state.open_tiles

    @property
    def winner(self) -> str | None:
        """The winner's name, or None until there is one."""
        return self.player if self.over else None

    def flip(self, *tiles: int) -> None:
        """Raise (first player) or shut (second player) tiles that add up to the roll."""
        self._move(tiles)

    def _caption(self) -> str:
        if self.over:
            return f"{self.player} wins!"
        return f"{self.player} to {'shut' if self.state.seat else 'raise'} tiles."
