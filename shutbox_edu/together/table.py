"""A duel or match at a table, as one device plays it. Its other seats may be on other devices."""

from dataclasses import dataclass, replace
from typing import Literal

from shutbox_edu.activities.board import settings, words
from shutbox_edu.activities.board.play import OWN_PHASES, Play
from shutbox_edu.activities.board.scene import Moment
from shutbox_edu.activities.board.seats import PERSON, SPARE_NAMES, Sitter
from shutbox_edu.activities.board.view import PlayView
from shutbox_edu.engine.company import MOST_ON_A_DEVICE
from shutbox_edu.engine.context import Context
from shutbox_edu.engine.journal import Change, Json, Unreadable
from shutbox_edu.engine.press import UNCLEAR, Press
from shutbox_edu.language import phrase
from shutbox_edu.pictures.badges import ANIMALS
from shutbox_edu.records.games import SavedTable
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.match import Match
from shutbox_edu.rules.saved import rebuilt
from shutbox_edu.rules.tiles import MOST_TILES
from shutbox_edu.together.room import Room
from shutbox_edu.together.table_scene import SKIPPED, STOOD_IN, TableScene

PATIENCE = 120  # Seconds without a press, after which a child who is there may be passed over.
ROBOT, FRIEND, GUEST = "🤖", "🙂", "😀"
MOVES = ("roll", "move", "pick", "hint", "undo", "add_up", "score")  # Only the mover's to make.


@dataclass
class Awaited:
    """The child who is holding the table up."""

    id: str
    name: str
    picture: str
    away: bool  # If not, they are there but have done nothing for a long while.


class TableView(PlayView):
    mode: Literal["table"]
    id: str
    number: int
    watched: bool  # Picked tiles are to be sent as they are tapped.
    picked: list[int]
    awaited: Awaited | None
    covered: list[str]  # The children here whose turns are being skipped or played for them.
    unseated: list[str]  # And those who have no seat at this table.
    mayLeave: bool
    mayShare: bool  # A partner can sign in from here.
    loses: str | None


class TableBoard(Play[TableScene]):
    script = "together"

    def __init__(self, context: Context, room: Room, table: SavedTable, scene: TableScene) -> None:
        self._room, self._games, self.table = room, room.store.games, table
        self._faces: dict[int, tuple[str, str]] = {}  # The name and animal in each child's seat.
        self._still_since = context.clock()
        self._drawn_for: object = None
        self.held_by_teacher = False
        super().__init__(context, scene)
        self.resume()

    @property
    def subject(self) -> str:
        return self.table.id

    @property
    def may_leave(self) -> bool:
        return bool(self._unseated) or not self.held_by_teacher

    def draw(self) -> TableView:
        scene, own = self._scene, self._own_seats
        self._drawn_for = self._circumstances()
        shared = len(own) < len(self.table.children)
        view = self._play_view()
        view["canUndo"] &= self._mine
        view["next"] = view["next"] if self._may_pass_on else ""
        return {
            **view,
            "mode": "table",
            "id": self.table.id,
            "number": self.table.number,
            "watched": shared or self.standing.in_class,
            "picked": scene.moment.picked,
            "awaited": self._holding_up(),
            "covered": [self._faces[seat][0] for seat in own if scene.covered[seat]],
            "unseated": self._unseated,
            "mayLeave": self.may_leave,
            "mayShare": self.standing.in_class and len(self.company) < MOST_ON_A_DEVICE,
            "loses": _cost_of_leaving(scene, shared) if scene.under_way else None,
        }

    def load(self, state: Json) -> None:
        scene = rebuilt(TableScene, state)
        scene.settle(self.table.children)
        self._show(scene)

    def poll(self) -> None:
        super().poll()
        if self._circumstances() != self._drawn_for:
            self.refresh()

    def on_pick(self, press: Press) -> None:
        if self._scene.phase == "pick":
            picked = press.numbers("tiles", 1, MOST_TILES, longest=MOST_TILES)
            self._scene.moment.picked = sorted(self._scene.turn.left.intersection(picked))

    def on_next(self, press: Press) -> None:
        """Once the box has moved on, its last real dice stand."""
        super().on_next(press)
        if self._scene.moment.seen:
            self._scene.settled = len(self.game.events)

    def on_again(self, _press: Press) -> None:
        if (scene := self._scene).phase == "over":
            game = settings.rematch(scene.game)
            self._show(replace(scene, game=game, moment=Moment(), noted=None, settled=0))

    def on_cover(self, press: Press) -> None:
        """Go on without the missing child until they say that they are back.

        A duel cannot go on with one player, who might be left with only the 1 to make.
        """
        how = press.choice(
            "how", [STOOD_IN, SKIPPED] if isinstance(self.game, Match) else [STOOD_IN]
        )
        if self._holding_up():
            self._scene.covered[self._scene.played_from(self._scene.seat)] = how
            self._scene.moment.picked = []

    def on_back(self, _press: Press) -> None:
        for seat in self._own_seats:
            self._scene.covered[seat] = ""

    def _circumstances(self) -> object:
        """What the view depends on that can change with no press at this table."""
        return self._holding_up(), self._may_pass_on, self.may_leave

    @property
    def _unseated(self) -> list[str]:
        seated = self.table.children.values()
        return [each.standing.name for each in self.company if each.id not in seated]

    @property
    def _may_pass_on(self) -> bool:
        """A finished turn is for its player to give, or the next to take, if they are there."""
        scene = self._scene
        if scene.phase != "handover" or isinstance(scene.game, Game):
            return True
        people = [
            seat for seat in (scene.seat, scene.game.state.seat) if scene.seats[seat] == PERSON
        ]
        seats = set(map(scene.played_from, people))
        return not seats.isdisjoint(self._own_seats) or all(map(self._missing, seats))

    @property
    def _own_seats(self) -> list[int]:
        here = [each.id for each in self.company]
        return [seat for seat, child in self.table.children.items() if child in here]

    @property
    def _mine(self) -> bool:
        scene = self._scene
        return not scene.computer and scene.played_from(scene.seat) in self._own_seats

    def _sitters(self) -> list[Sitter]:
        return [self._sitter(seat) for seat in range(len(self._scene.seats))]

    def _sitter(self, seat: int) -> Sitter:
        scene, child = self._scene, self.table.children.get(seat)
        name, animal = self._faces.get(seat, ("", ""))
        name = name or [*SPARE_NAMES.values()][seat]
        if scene.covered[seat] == STOOD_IN:
            # Translators: the computer, while it plays for a child who is away.
            return Sitter(phrase("Robot {name}", name=name), ROBOT)
        if scene.free_seats(self.table.children) == [seat]:
            return Sitter(phrase("Computer"), ROBOT)
        if scene.seats[seat] != PERSON:
            return Sitter(name, animal or ROBOT)
        here = next((each for each in self.company if each.id == child), None)
        return Sitter(name, animal or (GUEST if child else FRIEND), here)

    def _holding_up(self) -> Awaited | None:
        scene = self._scene
        theirs = scene.phase in OWN_PHASES and not scene.computer
        if not theirs or self._mine or all(scene.covered[seat] for seat in self._own_seats):
            return None
        return self._missing(scene.played_from(scene.seat))

    def _missing(self, seat: int) -> Awaited | None:
        away = not self._room.is_at(self.table.id, child := self.table.children[seat])
        if away or self.context.clock() - self._still_since > PATIENCE:
            return Awaited(child, *self._faces[seat], away)
        return None

    def _handle(self, press: Press) -> None:
        intent = press.sent.get("do")
        if intent in MOVES:
            self._expect_the_mover()
        elif not self._own_seats or (intent == "next" and not self._may_pass_on):
            raise ShutboxError(UNCLEAR)
        super()._handle(press)
        self._scene.settle(self.table.children)
        self._pass_over_the_skipped()

    def _pass_over_the_skipped(self) -> None:
        scene, game = self._scene, self.game
        while scene.phase in ("roll", "pick") and isinstance(game, Match):
            if scene.covered[scene.played_from(scene.seat)] != SKIPPED:
                return
            game.skip()
            scene.moment, scene.settled = Moment(seen=True), len(game.events)

    def _catch_up(self) -> bool:
        changed = super()._catch_up()
        if changed or self.standing.paused:
            self._still_since = self.context.clock()
        return changed

    def _stored_revision(self) -> int:
        return self._games.revision(self.table.id)

    def _stored(self) -> tuple[int, Json | None]:
        if (table := self._games.table(self.table.id)) is None:  # The door is about to be shown.
            return 0, self.dump()
        if table.state is None:
            raise Unreadable(table.id)
        self.table, people = table, self._room.store.people
        learners = {seat: people.learner(child) for seat, child in table.children.items()}
        self._faces = {
            seat: (each.label, ANIMALS.get(each.picture, "")) if each else ("", "")
            for seat, each in learners.items()
        }
        return table.revision, table.state

    def _lost(self) -> None:
        self._games.clear(self.table.id)

    def _keep(self, change: Change) -> bool:
        """The move, and what it showed of the child who made it."""
        with self.journal.as_one():
            saved = self._games.save(self.table.id, change.revision, change.state or {})
            if saved and self._credited and change.records:
                self._credited.credit(change)
        self._still_since = self.context.clock()
        return saved


def _cost_of_leaving(scene: TableScene, shared: bool) -> str:
    if shared:
        return phrase("The others will play on, and the computer will take your place.")
    return words.loss(scene.game)
