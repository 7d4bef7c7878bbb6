"""Choosing who to play with, and what, by pictures."""

from dataclasses import dataclass, field
from typing import Literal, TypedDict

from shutbox_edu.engine.activity import Activity
from shutbox_edu.engine.company import MOST_ON_A_DEVICE, Children
from shutbox_edu.engine.context import Context
from shutbox_edu.engine.journal import Change, Json
from shutbox_edu.engine.press import UNCLEAR, Press
from shutbox_edu.language import phrase, sentences
from shutbox_edu.pictures.badges import ANIMALS
from shutbox_edu.records.learners import Learner
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.rules.names import name_order
from shutbox_edu.rules.saved import plain, rebuilt
from shutbox_edu.together.room import Room
from shutbox_edu.together.table_rules import MOST_AT_A_TABLE, TABLE_GAMES, TableForm, TableRules
from shutbox_edu.together.table_scene import TableScene

GONE = phrase("They are not waiting any more. Choose again.")


@dataclass
class Choices:
    """What the door saves. Its field names are stored format."""

    rules: TableRules = field(default_factory=TableRules)
    aloud: bool = False


@dataclass
class Face:
    id: str
    name: str
    picture: str

    @classmethod
    def of(cls, learner: Learner) -> "Face":
        return cls(learner.id, learner.label, ANIMALS.get(learner.picture, ""))


class DoorView(TypedDict):
    mode: Literal["door"]
    here: list[Face]  # A guest has no name or picture.
    waiting: list[list[Face]]  # On each other device that is at the door.
    family: list[Face]  # At home, those who could be brought to this device by a tap.
    mostPlayers: int
    form: TableForm


class Door(Activity):
    script = "together"

    def __init__(self, context: Context, room: Room) -> None:
        super().__init__(context)
        self._room, self.choices = room, Choices()
        self._laid: tuple[TableScene, dict[int, str]] | None = None  # By the press under way.
        self.resume()

    @property
    def children(self) -> Children:
        return tuple(each.id for each in self.company)

    def draw(self) -> DoorView:
        known = self._known()
        waiting = self._waiting(known)
        busy = {*self.children, *(child for device in self._room.gathered() for child in device)}
        brings = not self.standing.in_class and len(self.company) < MOST_ON_A_DEVICE
        return {
            "mode": "door",
            "here": [Face(each.id, each.standing.name, each.animal) for each in self.company],
            "waiting": [[Face.of(known[child]) for child in device] for device in waiting],
            "family": [Face.of(each) for each in known.values() if brings and each.id not in busy],
            "mostPlayers": MOST_AT_A_TABLE,
            "form": self.choices.rules.form(),
        }

    def line(self) -> str:
        return sentences(phrase("Who will you play with?"), phrase("Which game?"))

    def dump(self) -> Json:
        return dict(plain(self.choices))

    def load(self, state: Json) -> None:
        self.choices = rebuilt(Choices, state)

    def on_rules(self, press: Press) -> None:
        self.choices.rules = TableRules.chosen(press)

    def on_aloud(self, press: Press) -> None:
        self.choices.aloud = press.flag("on")

    def on_start(self, press: Press) -> None:
        """Each of the `others` is the computer, a friend with no name, or another device."""
        kind, hosts = press.choice("game", TABLE_GAMES), {}
        players: list[str | None] = [*self.children]
        waiting = {device[0]: device for device in self._waiting(self._known())}
        for other in press.parts("others", MOST_AT_A_TABLE):
            who = other.text("who")
            if who == "friend":
                hosts[len(players)] = 0
            if who not in ("friend", "computer", *waiting):
                raise ShutboxError(GONE)
            players += waiting.pop(who, [None])
        if not 2 <= len(players) <= MOST_AT_A_TABLE:
            raise ShutboxError(UNCLEAR)
        seats = {seat: child for seat, child in enumerate(players) if child}
        self._laid = TableScene.laid(self.choices.rules, kind, len(players), hosts), seats

    def _known(self) -> dict[str, Learner]:
        """The class, or the family. A guest is shown nobody."""
        people, class_id = self._room.store.people, self.standing.class_id
        if class_id:
            return {each.id: each for each in people.pupils(class_id)}
        at_home = self.context.at_home and self.standing.name
        return {each.id: each for each in people.profiles()} if at_home else {}

    def _waiting(self, known: dict[str, Learner]) -> list[Children]:
        free = known.keys() - self._room.store.games.seated() - set(self.children)
        devices = (each for each in self._room.gathered() if free.issuperset(each))
        return sorted(devices, key=lambda device: name_order(known[device[0]].label))

    def _keep(self, change: Change) -> bool:
        """The press is kept first, since a guest is known only from their first."""
        laid, self._laid, games = self._laid, None, self._room.store.games
        with self.journal.as_one():
            if (saved := super()._keep(change)) and laid:
                scene, seats = laid
                if games.table_of(seats.values()):  # Two devices chose each other at once.
                    raise ShutboxError(GONE)
                games.add(self.standing.class_id, 0, plain(scene), seats)
        return saved
