"""All that the board saves. Its field names are stored format."""

from dataclasses import dataclass, field

from shutbox_edu.activities.board.setup import GAMES, PERSON, AnyGame
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.turn import Turn


@dataclass
class Opening:
    """The game that the notebook opens on."""

    game: str
    options: dict[str, object]

    @classmethod
    def of(cls, game: AnyGame) -> "Opening":
        return cls(game.kind, game.to_dict()["options"])

    def today(self) -> "Opening":
        """The same, with the usual value of any option that is new since it was saved."""
        return self.of(GAMES[self.game].from_dict(vars(self) | {"events": []}))


@dataclass
class Helps:
    dots: bool = False
    real_dice: bool = False
    odds: bool = False
    goal: str = "shut"
    aloud: bool = False


@dataclass
class Moment:
    """What has gone on since the game last changed."""

    seen: bool = False  # The players have gone on from the roll-off, or from a turn's end.
    slips: int = 0
    slip: str = ""
    picked: int = 0  # What the tiles came to in the last slip.
    hints: int = 0
    plan: list[int] = field(default_factory=list)  # The move that the computer is showing.


@dataclass
class Scene:
    opening: Opening
    game: AnyGame
    seats: list[str]
    helps: Helps = field(default_factory=Helps)
    moment: Moment = field(default_factory=Moment)

    @property
    def phase(self) -> str:
        game = self.game
        if game.over:
            return "over"
        if not isinstance(game, Game) and not self.moment.seen:
            if game.state.ended:
                return "handover"
            if game.events and game.events[-1].kind == "roll-off":
                return "roll-off"
        return "pick" if game.faces else "roll"

    @property
    def seat(self) -> int:
        """Whose box is on show: a finished turn stays until the players go on."""
        if isinstance(self.game, Game):
            return 0
        return (self.game.state.seat - (self.phase == "handover")) % len(self.seats)

    @property
    def turn(self) -> Turn:
        if self.phase == "handover" and not isinstance(self.game, Game) and self.game.state.ended:
            return self.game.state.ended
        return self.game.state.turn

    @property
    def player(self) -> str:
        return "" if isinstance(self.game, Game) else self.game.players[self.seat]

    @property
    def mistypable(self) -> bool:
        """Whether the last thing done was a person's entering real dice."""
        events = self.game.events
        on_show = self.phase in ("pick", "handover", "over") and not self.computer
        return on_show and bool(events) and events[-1].kind == "real"

    @property
    def computer(self) -> bool:
        return self.seats[self.seat] != PERSON
