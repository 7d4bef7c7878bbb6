"""All that the board saves. Its field names are stored format."""

from dataclasses import dataclass, field
from typing import Literal

from shutbox_edu.activities.board import chalkboard
from shutbox_edu.activities.board.rules_form import GAMES, AnyGame
from shutbox_edu.activities.board.seats import PERSON, own_seat
from shutbox_edu.odds.possible import playable_dice
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.match import Match
from shutbox_edu.rules.turn import Turn

# With the chalkboard, a turn's end is looked at ("add-up") and then added ("score").
Phase = Literal["roll-off", "roll", "pick", "add-up", "score", "handover", "over"]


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
    chalkboard: bool = False


@dataclass
class Moment:
    """What has gone on since the game last changed."""

    seen: bool = False  # The players have gone on from the roll-off, or from a turn's end.
    slips: int = 0
    wrong_tiles: list[int] = field(default_factory=list)  # The slip that is on show.
    hints: int = 0
    plan: list[int] = field(default_factory=list)  # The move that the computer is showing.
    withdrawn: list[int] = field(default_factory=list)  # Real dice that were just taken back.
    told: bool = False  # Before they were, a slip or a hint had given their total away.
    chalked: int | None = None  # How many of the chalkboard's sums are done, once it is out.
    wrong_number: int | None = None  # The slip that is on it.
    picked: list[int] = field(default_factory=list)  # Tiles under a finger, for other devices.


@dataclass
class Scene:
    opening: Opening
    game: AnyGame
    seats: list[str]
    helps: Helps = field(default_factory=Helps)
    moment: Moment = field(default_factory=Moment)
    own: int | None = None  # The learner's seat as the game began, which outlasts a new name.
    noted: int | None = None  # Which event is the latest real roll in the learner's records.
    helped: bool = False  # The latest roll has had a slip or a hint.
    settled: int = 0  # So many events stand for good, or Undo could unpick a whole match.
    starter: int = 0  # Which of the device's children rolls first at solitaire.

    def own_seat(self, label: str) -> int | None:
        """The seat whose sums and rolls are the learner's."""
        if isinstance(self.game, Game):
            return 0
        return own_seat(self.game.players, self.seats, label) if self.own is None else self.own

    @property
    def phase(self) -> Phase:
        game = self.game
        if (self.moment.chalked or 0) < len(self.sums):
            return "add-up" if self.moment.chalked is None else "score"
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
        passed_on = self._ended is not None and not self.game.over
        return (self.game.state.seat - passed_on) % len(self.seats)

    @property
    def turn(self) -> Turn:
        return self._ended or self.game.state.turn

    @property
    def sums(self) -> list[chalkboard.Sum]:
        """Those that the turn on show leaves its player to do."""
        game, turn = self.game, self._ended
        if not (self.helps.chalkboard and isinstance(game, Match) and turn) or self.computer:
            return []
        return chalkboard.sums(game.state.counted(turn), game.state.totals[self.seat])

    @property
    def _ended(self) -> Turn | None:
        return None if isinstance(self.game, Game) or self.moment.seen else self.game.state.ended

    @property
    def dice_offered(self) -> tuple[int, ...]:
        """How many dice Roll throws, then any other choice. A sure loss is never a choice."""
        turn = self.turn
        return playable_dice(turn.options, turn.left) or turn.dice_allowed[:1]

    def needs_odds(self, mine: bool) -> bool:
        """For the odds panel, the hard computer, or a hint to whoever has the box."""
        hinted = mine and self.moment.hints > 0
        wanted = self.helps.odds or hinted or self.seats[self.seat] == "hard"
        return wanted and self.phase in ("roll", "pick")

    @property
    def undoable_move(self) -> bool:
        game = self.game
        return isinstance(game, Game) and game.state.before is not None and not game.over

    @property
    def mistypable(self) -> int | None:
        """Which event is the latest roll, if it was of real dice and can still be taken back."""
        events = self.game.events
        for place in reversed(range(self.settled, len(events))):
            if events[place].kind in ("real", "roll"):
                return place if events[place].kind == "real" else None
        return None

    @property
    def under_way(self) -> bool:
        """Whether a new game would cost the players anything."""
        return not self.game.over and any(event.kind == "move" for event in self.game.events)

    @property
    def computer(self) -> bool:
        return self.seats[self.seat] != PERSON
