"""Games for the whole class: seating it at tables, watching them, and Everyone's box."""

from dataclasses import dataclass
from random import Random

from shutbox_edu.classroom import presence
from shutbox_edu.classroom.dashboard.tab import ClassSnapshot, NamedPupil, Tab, named
from shutbox_edu.classroom.dashboard.tabs.games import everyones_box, wall
from shutbox_edu.classroom.dashboard.tabs.leading import projecting
from shutbox_edu.engine.company import Children
from shutbox_edu.engine.press import Press
from shutbox_edu.lessons.notebooks.catalogue import TOGETHER
from shutbox_edu.records.leading_state import Slide
from shutbox_edu.records.learners import Group
from shutbox_edu.records.people import MOST_PUPILS
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.sums.facts import PATH
from shutbox_edu.together import class_games, seating
from shutbox_edu.together.class_games import ClassRoll, Seating
from shutbox_edu.together.table_rules import MOST_AT_A_TABLE, TABLE_GAMES, TableForm, TableRules


@dataclass
class SeatedPupil(NamedPupil):
    away: bool


@dataclass
class TableCard:
    shown: wall.ShownTable
    pupils: list[SeatedPupil | None]  # By seat.
    underWay: bool
    projected: bool


@dataclass
class Device:
    """Those who share one are seated as one."""

    pupils: list[NamedPupil]
    here: bool


@dataclass
class GamesView:
    form: TableForm
    boxes: list[tuple[str, str]]
    devices: list[Device]
    tables: list[TableCard]
    unseated: list[str]  # They have joined a device whose game had no room.
    seated: bool  # Latecomers are being seated.
    roll: everyones_box.ClassRollView | None


class GamesTab(Tab):
    button = (2, "Games", "dice")

    def draw(self, snapshot: ClassSnapshot) -> GamesView:
        game = class_games.running(snapshot.store, snapshot.class_id)
        pupils = {each.id: each for each in snapshot.learners}
        on, seated = _devices(snapshot), snapshot.store.games.seated()
        absent = [(each,) for each in pupils if each not in snapshot.here]
        return GamesView(
            form=game.rules.form(game.game) if isinstance(game, Seating) else TableRules().form(),
            boxes=[(name, words) for name, (_, _, words) in everyones_box.BOXES.items()],
            devices=[
                Device([NamedPupil(*named(pupils[each])) for each in device], device in on)
                for device in (*on, *absent)
            ],
            tables=self._cards(snapshot),
            unseated=[
                pupils[each].label
                for device in on
                if not seated.isdisjoint(device)
                for each in device
                if each not in seated
            ],
            seated=isinstance(game, Seating),
            roll=everyones_box.draw(snapshot, game) if isinstance(game, ClassRoll) else None,
        )

    def on_seat(self, press: Press) -> None:
        """Whoever is not on yet is seated when they come."""
        group, game = self.desk.group(press), press.choice("game", TABLE_GAMES)
        store, rules = self.desk.store, TableRules.chosen(press)
        snapshot = ClassSnapshot(store, group, presence.read(self.desk.presence_file), 0)
        most = 2 if game == Duel.kind else MOST_AT_A_TABLE
        by = press.choice("by", ("random", "level", "hand"))
        if by == "hand":
            tables = _by_hand(press, snapshot, most)
        else:
            devices = _devices(snapshot)
            Random().shuffle(devices)
            if by == "level":
                steps = {each.learner.id: _step(each.working_at) for each in snapshot.pupils}
                devices.sort(key=lambda device: sum(map(steps.__getitem__, device)) / len(device))
            size = min(press.number("size", 2, MOST_AT_A_TABLE), most)
            tables = seating.grouped(devices, size, most)
        with store.database.transaction():
            seating.seat_class(store, group.id, Seating(game, rules), tables)
            self._gather(group)

    def on_everyones_box(self, press: Press) -> None:
        group, store = self.desk.group(press), self.desk.store
        game = everyones_box.new_game(press)
        with store.database.transaction():
            class_games.run(store, group.id, game)
            self._gather(group)

    def on_end_games(self, press: Press) -> None:
        group, store = self.desk.group(press), self.desk.store
        with store.database.transaction():
            store.games.clear_class(group.id)
            class_games.run(store, group.id, None)

    def _gather(self, group: Group) -> None:
        self.desk.store.people.send(group.id, TOGETHER)
        projecting.project(self.desk, group, Slide(TOGETHER))

    def _cards(self, snapshot: ClassSnapshot) -> list[TableCard]:
        slide, cards = projecting.current(self.desk, snapshot.group), []
        pupils = {
            each.id: SeatedPupil(*named(each), away=snapshot.here.get(each.id) != TOGETHER)
            for each in snapshot.learners
        }
        for table, scene, shown in wall.shown_tables(snapshot):
            seats = [pupils.get(table.children.get(n, "")) for n in range(len(scene.seats))]
            projected = (slide.lesson, slide.detail) == (TOGETHER, table.id)
            cards.append(TableCard(shown, seats, scene.under_way, projected))
        return cards


def _devices(snapshot: ClassSnapshot) -> list[Children]:
    """Those that the class is on."""
    pupils = {each.id: place for place, each in enumerate(snapshot.learners)}
    devices = (tuple(each for each in device if each in pupils) for device in snapshot.devices)
    return sorted(filter(None, devices), key=lambda device: pupils[device[0]])


def _step(level: int | None) -> int:
    return PATH.index(level) if level in PATH else 0


def _by_hand(press: Press, snapshot: ClassSnapshot, most: int) -> list[Children]:
    """Children who share a device may be too many for a duel. They play a match."""
    pupils, tables = {each.id for each in snapshot.learners}, dict[int, Children]()
    for part in press.parts("pupils", MOST_PUPILS):
        pupil, number = part.text("id"), part.number("table", 1, MOST_PUPILS)
        if pupil not in pupils:
            raise ShutboxError("A pupil has been removed. Look at the tables again.")
        pupils.remove(pupil)
        tables[number] = (*tables.get(number, ()), pupil)
    for number, table in tables.items():
        if len(table) > most and set(table) not in map(set, snapshot.devices):
            raise ShutboxError(f"Table {number} has {len(table)} pupils. It has room for {most}.")
    return [tables[number] for number in sorted(tables)]
