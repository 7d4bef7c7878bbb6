"""Play together. It shows the class's game if there is one, else a table, else the door."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypedDict

from shutbox_edu.engine.activity import Activity
from shutbox_edu.engine.company import companions
from shutbox_edu.engine.context import Context
from shutbox_edu.engine.press import Press
from shutbox_edu.engine.screen import Surround
from shutbox_edu.engine.switch import Switch
from shutbox_edu.language import phrase
from shutbox_edu.pictures import stills
from shutbox_edu.pictures.box import box
from shutbox_edu.records.games import SavedTable
from shutbox_edu.together import class_games, own_box, seating
from shutbox_edu.together.class_games import ClassRoll, Seating
from shutbox_edu.together.door import Door
from shutbox_edu.together.own_box import OwnBox
from shutbox_edu.together.room import Room
from shutbox_edu.together.table import TableBoard
from shutbox_edu.together.table_scene import TableScene


class Shared(TypedDict):
    """In the view, whatever is on show."""

    aloud: bool
    passTo: str  # In Everyone's box, a child on this device who has yet to play the roll.


class Together(Switch):
    script = "together"

    def __init__(self, context: Context, room: Room) -> None:
        super().__init__(context.home, context.language)
        self._context, self._room, self._games = context, room, room.store.games
        self._door = Door(context, room)
        self._table: TableBoard | None = None
        self._boxes: dict[str, OwnBox] = {}
        self.poll()

    def due(self) -> Activity:
        door = self._door
        door.poll()
        class_id = self._room.class_of(self._context.learner)
        game = class_games.running(self._room.store, class_id)
        if isinstance(game, ClassRoll) and not door.removed:
            return self._box_due(game)
        self._boxes = {}
        if class_id and isinstance(game, Seating) and self._attended:
            self._seat_with_the_class(class_id, game)
        if table := self._table_due(held=game is not None):
            return table
        door.refresh()
        return door

    def every(self) -> Sequence[Activity]:
        return [self._door, *self._boxes.values(), *filter(None, [self._table])]

    def draw(self) -> Mapping[str, object]:
        waiting = [each for each in self._boxes.values() if each.to_move and each is not self.shown]
        passing = waiting and isinstance(self.shown, OwnBox) and self.shown.admiring
        shared = Shared(
            aloud=self._door.choices.aloud, passTo=waiting[0].standing.name if passing else ""
        )
        return {**super().draw(), **shared}

    def still(self) -> str:
        parts = [
            box(9, range(1, 10), (3, 5)),
            stills.keys([phrase("Duel"), phrase("Match")], main=True),
        ]
        return stills.card(phrase("Play together"), phrase("Play together"), parts)

    @property
    def _attended(self) -> bool:
        """A tablet whose lid is shut still has its page here, and must not take a seat."""
        here = any(self._context.learner in device for device in self._room.gathered())
        return (here or not self.view) and not self._door.removed

    def _seat_with_the_class(self, class_id: str, game: Seating) -> None:
        if not self._games.table_of(self._door.children):
            seating.seat_latecomers(self._room.store, class_id, game, self._door.children)

    def _table_due(self, held: bool) -> TableBoard | None:
        table_id = self._games.table_of(self._door.children)
        if not (self._table and self._table.table.id == table_id):
            saved = self._games.table(table_id)
            self._table = self._opened(saved) if saved else None
        if table := self._table:
            table.poll()
            if table.held_by_teacher != held:
                table.held_by_teacher = held
                table.refresh()
        return self._table

    def _opened(self, table: SavedTable) -> TableBoard | None:
        scene = TableScene.of(table)
        if not scene or scene.is_stale(table, self._context.clock()):
            self._games.clear(table.id)
            return None
        if any(not self._games.table_of([child]) for child in self._door.children):
            self._seat_partners(table)
        return TableBoard(self._context, self._room, table, scene)

    def _seat_partners(self, table: SavedTable) -> None:
        """One who has just signed in takes over from the computer, if it has a seat."""
        with self._room.store.database.transaction():
            for child in self._door.children:
                if not self._games.table_of([child]) and (now := self._games.table(table.id)):
                    seating.take_free_seats(self._room.store, now, (child,))

    def _box_due(self, class_roll: ClassRoll) -> OwnBox:
        """On a shared device they play each roll in turn."""
        boxes, self._boxes, self._table = self._boxes, {}, None
        for child in self._door.company:
            context = replace(child.context, activity=own_box.ACTIVITY, partners=())
            own = self._boxes[child.id] = boxes.get(child.id) or OwnBox(context, class_roll)
            own.class_roll = class_roll
            own.poll()
        every = list(self._boxes.values())
        if not any(each.to_move for each in every):
            return every[-1]
        return next(each for each in every if each.to_move or each.admiring)

    def _perform(self, press: Press) -> None:
        intent = press.sent.get("do")
        if intent == "aloud":
            self._pass_to(self._door, press)
        elif intent == "leave":
            self.shown = self.due()
            self._leave()
        else:
            super()._perform(press)

    def _leave(self) -> None:
        table = self._table
        if table and table.drawn["mayLeave"] and not table.standing.paused and not table.removed:
            seated = table.table.children.values()
            self._games.leave(child for child in self._door.children if child in seated)
            self.shown = self.due()

    def _surround(self) -> Surround:
        page, children = super()._surround(), self._door.company
        if isinstance(self.shown, OwnBox):
            turn = next(each for each in children if each.id == self.shown.context.learner)
            page.company = companions(
                children, turn if self.shown.to_move or self.shown.admiring else None
            )
        return page

    def __repr__(self) -> str:
        return "<Play together>"
