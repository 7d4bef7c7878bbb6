"""What the three games share: dice, a list of events, and saving by replay."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar
from weakref import WeakMethod

from shutbox_edu.rules.dice import MOST_DICE, Faces, as_faces, generator, throw
from shutbox_edu.rules.errors import ShutboxError, whole
from shutbox_edu.rules.options import Options
from shutbox_edu.rules.tiles import FEWEST_TILES, MOST_TILES, Move, Tiles, as_tiles
from shutbox_edu.rules.turn import Turn


class Event(NamedTuple):
    kind: str  # "roll" (thrown here), "real" (real dice), "move", "undo", "skip" or "roll-off"
    numbers: tuple[int, ...] = ()


class State(Protocol):
    @property
    def turn(self) -> Turn: ...
    @property
    def over(self) -> bool: ...
    def after(self, event: Event) -> Self: ...


S = TypeVar("S", bound=State)


def stepped(turn: Turn, event: Event) -> Turn:
    """The turn after a roll or a move."""
    if event.kind in ("roll", "real"):
        return turn.rolled(as_faces(event.numbers, turn.options.sides))
    if event.kind == "move":
        return turn.played(event.numbers)
    raise ShutboxError(f"This game has no {event.kind}.")


class Table(Generic[S]):
    """A game in play. Its state changes only by an event that the rules accept."""

    kind: ClassVar[str]
    _fewest_tiles: ClassVar[int] = FEWEST_TILES
    _most_tiles: ClassVar[int] = MOST_TILES

    def __init__(self, start: S, settings: dict[str, Any]) -> None:
        self._state = start
        self._settings = settings
        self._events: list[Event] = []
        self._random = generator(settings["seed"])
        self._watchers: list[WeakMethod[Callable[[], None]]] = []

    @property
    def state(self) -> S:
        return self._state

    @property
    def options(self) -> Options:
        return self._state.turn.options

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(self._events)

    @property
    def open_tiles(self) -> Tiles:
        """The tiles that are still open."""
        return self._state.turn.left

    @property
    def faces(self) -> Faces:
        """The roll on the table, or () when it is time to roll."""
        return self._state.turn.faces

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._state.over

    def moves(self) -> list[Move]:
        """Every way to play the roll, fewest tiles first."""
        return self._state.turn.moves

    def roll(self, *faces: int, dice: int | None = None) -> Faces:
        """Throw the dice, or give real ones' faces: `roll()`, `roll(dice=1)`, `roll(3, 5)`."""
        usual, sides = self.options.dice, self.options.sides
        count = usual if dice is None else whole(dice, "The number of dice", 1, MOST_DICE)
        if faces:
            if dice is not None and count != len(faces):
                raise ShutboxError("Give the faces of real dice, or how many to throw, not both.")
            event = Event("real", as_faces(_unpacked(faces), sides))
        else:
            self._state.after(Event("roll", (1,) * count))  # A refusal must use up no throw.
            event = Event("roll", throw(self._random, count, sides))
        self._apply(event)
        return event.numbers

    def to_dict(self) -> dict[str, Any]:
        """The game as plain data, ready for JSON: its options and its events."""
        events = [[event.kind, *event.numbers] for event in self._events]
        return {"game": self.kind, "options": dict(self._settings), "events": events}

    @classmethod
    def from_dict(cls, saved: dict[str, Any]) -> Self:
        """Replay a saved game. Seeded dice go on from where they were."""
        try:
            if saved["game"] != cls.kind:
                raise ShutboxError(f"That is a saved {saved['game']}, not a {cls.kind}.")
            table = cls(**saved["options"])
            table._replay(Event(kind, tuple(numbers)) for kind, *numbers in saved["events"])
        except ShutboxError:
            raise
        except (KeyError, TypeError, ValueError):
            raise ShutboxError("That is not a saved game. Save one with to_dict().") from None
        return table

    def _replay(self, events: Iterable[Event]) -> None:
        for event in events:
            self._apply(event)
            if event.kind in ("roll", "roll-off"):
                throw(self._random, len(event.numbers))

    def _move(self, tiles: tuple[object, ...]) -> None:
        self._apply(Event("move", as_tiles(_unpacked(tiles), self.options.tiles)))

    def _apply(self, event: Event) -> None:
        self._state = self._state.after(event)
        self._events.append(event)
        for reference in self._watchers:
            if watcher := reference():
                watcher()

    def _watch(self, method: Callable[[], None]) -> None:
        """Tell a board whenever the game changes, without keeping the board alive."""
        self._watchers.append(WeakMethod(method))

    def _unwatch(self, method: Callable[[], None]) -> None:
        self._watchers = [each for each in self._watchers if each() not in (None, method)]

    def _become(self, other: "Table[Any]") -> None:
        """Take over another game's position and dice, as when a board resumes."""
        vars(self).update(vars(other), _watchers=self._watchers)

    def _rewind(self, count: int) -> None:
        """Keep only the first events, as if the rest had never happened."""
        saved = self.to_dict()
        self._become(self.from_dict(saved | {"events": saved["events"][:count]}))

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_watchers": [], "_events": list(self._events)}

    def _repr_svg_(self) -> str:
        from shutbox_edu.pictures.box import box

        options = self.options
        return box(options.tiles, self.open_tiles, self.faces, self._caption(), options.sides)

    def _caption(self) -> str:
        raise NotImplementedError

    def __repr__(self) -> str:
        roll = f", roll {self.faces}" if self.faces else ""
        return f"<{type(self).__name__}: open {sorted(self.open_tiles)}{roll}. {self._caption()}>"


def _unpacked(values: tuple[object, ...]) -> Iterable[object]:
    """Let `shut(move)` mean `shut(*move)`."""
    if len(values) == 1 and isinstance(values[0], tuple | list | set | frozenset):
        return values[0]
    return values
