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


class InEveryView(TypedDict):
    aloud: bool
    passTo: str  # In Everyone's box, a child on this device who has yet to play the roll.


class Together(Switch):
    script = "together"
    never_stale = Switch.never_stale | {"back"}  # It may cross the computer's own move.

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
        class_id = door.standing.class_id
        game = class_games.running(self._room.store, class_id)
        if isinstance(game, ClassRoll) and not door.removed:
            return self._box_due(game)
        self._boxes = {}
        if class_id and isinstance(game, Seating) and self._wants_a_seat:
            seating.seat_latecomers(self._room.store, class_id, game, door.children)
        if table := self._table_due(held=game is not None):
            return table
        door.refresh()
        return door

    def every(self) -> Sequence[Activity]:
        return [self._door, *self._boxes.values(), *filter(None, [self._table])]

    def draw(self) -> Mapping[str, object]:
        waiting = [each for each in self._boxes.values() if each.to_move and each is not self.shown]
        passing = waiting and isinstance(self.shown, OwnBox) and self.shown.yet_to_pass_on
        shared = InEveryView(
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
    def _wants_a_seat(self) -> bool:
        """A tablet whose lid is shut still has its page here, and must not take a seat."""
        here = any(self._context.learner in device for device in self._room.gathered())
        return (here or not self.view) and not self._door.removed

    def _table_due(self, held: bool) -> TableBoard | None:
        table_id = self._games.table_of(self._door.children)
        if not (self._table and self._table.table.id == table_id):
            saved = self._games.table(table_id)
            self._table = self._opened(saved) if saved else None
        if table := self._table:
            table.held_by_teacher = held
            table.poll()
        return self._table

    def _opened(self, table: SavedTable) -> TableBoard | None:
        scene = TableScene.of(table)
        if not scene or scene.is_stale(table, self._context.clock()):
            self._games.clear(table.id)
            return None
        seating.seat_partners(self._room.store, table.id, self._door.children)
        return TableBoard(self._context, self._room, table, scene)

    def _box_due(self, class_roll: ClassRoll) -> OwnBox:
        """On a shared device they play each roll in turn."""
        boxes, self._boxes, self._table = self._boxes, {}, None
        for child in self._door.company:
            context = replace(child.context, activity=own_box.ACTIVITY, partners=())
            own = boxes.get(child.id) or OwnBox(context, class_roll)
            own.follow(class_roll, seen=[each.move for each in self._boxes.values()])
            self._boxes[child.id] = own
        every = list(self._boxes.values())
        if not any(each.to_move for each in every):
            return every[-1]
        return next(each for each in every if each.to_move or each.yet_to_pass_on)

    def _perform(self, press: Press) -> None:
        intent = press.sent.get("do")
        if intent == "aloud":
            self._pass_to(self._door, press)
        elif intent == "leave":
            self.shown = self.due()
            self._leave(press.text("table"))
        else:
            super()._perform(press)

    def _leave(self, table_id: str) -> None:
        table, door = self._table, self._door
        if (
            table
            and table.subject == table_id
            and table.may_leave
            and not (door.standing.paused or door.removed)
        ):
            seated = table.table.children.values()
            self._games.leave(child for child in self._door.children if child in seated)
            self.shown = self.due()

    def _surround(self) -> Surround:
        page, children = super()._surround(), self._door.company
        if isinstance(self.shown, OwnBox):
            busy = self.shown.to_move or self.shown.yet_to_pass_on
            turn = (each for each in children if busy and each.id == self.shown.context.learner)
            page.company = companions(children, next(turn, None))
        return page

    def __repr__(self) -> str:
        return "<Play together>"
