"""Games that belong to a class or a family, and to no one child. Only `seats` says who plays."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from shutbox_edu.engine.journal import GO_TO_LASTS, Json
from shutbox_edu.records.database import Database
from shutbox_edu.records.people import new_id
from shutbox_edu.records.stored_json import sealed, unsealed


@dataclass(frozen=True)
class SavedTable:
    id: str
    number: int  # As the teacher seated it. It is 0 if children began it themselves.
    revision: int
    at: float  # Of its latest change.
    state: Json | None  # None if it is damaged.
    children: dict[int, str]  # By seat.


class Games:
    def __init__(self, database: Database) -> None:
        self.db = database

    def table_of(self, children: Iterable[str]) -> str:
        """The id of the table that a device shows: that of its first child who has a seat."""
        sql = "SELECT table_id FROM seats WHERE learner = ?"
        return next(filter(None, (self.db.value(sql, child) for child in children)), "")

    def seated(self) -> set[str]:
        return {learner for (learner,) in self.db.read("SELECT learner FROM seats")}

    def revision(self, table_id: str) -> int:
        return self.db.value("SELECT revision FROM game_tables WHERE id = ?", table_id) or 0

    def table(self, table_id: str) -> SavedTable | None:
        return next(iter(self._tables("id = ?", table_id)), None)

    def tables(self, class_id: str | None) -> list[SavedTable]:
        """The teacher's first, in their order."""
        return self._tables("class_id IS ?", class_id)

    def add(self, class_id: str | None, number: int, state: Json, seats: Mapping[int, str]) -> None:
        row = (table_id := new_id(), class_id, number, self.db.clock(), *sealed(state))
        with self.db.transaction():
            self.db.write("INSERT INTO game_tables VALUES (?, ?, ?, 0, ?, ?, ?)", *row)
            self.sit(table_id, seats)

    def sit(self, table_id: str, seats: Mapping[int, str]) -> None:
        """They leave any other table."""
        with self.db.transaction():
            self.leave(seats.values())
            for seat, child in seats.items():
                self.db.write("INSERT INTO seats VALUES (?, ?, ?)", child, seat, table_id)
            self.db.write("UPDATE game_tables SET revision = revision + 1 WHERE id = ?", table_id)

    def leave(self, children: Iterable[str]) -> None:
        """The trigger `a_seat_is_left` removes a table with its last child."""
        with self.db.transaction():
            for child in children:
                self.db.write("DELETE FROM seats WHERE learner = ?", child)

    def save(self, table_id: str, revision: int, state: Json) -> bool:
        """False if the table has changed since that revision."""
        sql = """UPDATE game_tables SET revision = revision + 1, at = ?, state = ?, checksum = ?
                 WHERE id = ? AND revision = ?"""
        return bool(self.db.write(sql, self.db.clock(), *sealed(state), table_id, revision))

    def clear(self, table_id: str) -> None:
        self.db.write("DELETE FROM game_tables WHERE id = ?", table_id)

    def clear_class(self, class_id: str) -> None:
        self.db.write("DELETE FROM game_tables WHERE class_id = ?", class_id)

    def class_game(self, class_id: str | None) -> Json | None:
        """What the teacher is running. It lapses if neither they nor their tables press."""
        sql = """SELECT state, checksum FROM class_games WHERE class_id = ? AND (
                     abs(at - ?) < ? OR EXISTS (SELECT 1 FROM game_tables
                         WHERE class_id = ? AND number > 0 AND abs(at - ?) < ?))"""
        lately = (class_id, self.db.clock(), GO_TO_LASTS)
        for state, checksum in self.db.read(sql, *lately, *lately):
            return _state(state, checksum)
        return None

    def run(self, class_id: str, state: Json | None) -> None:
        if state is None:
            self.db.write("DELETE FROM class_games WHERE class_id = ?", class_id)
        else:
            row = (class_id, self.db.clock(), *sealed(state))
            self.db.write("REPLACE INTO class_games VALUES (?, ?, ?, ?)", *row)

    def _tables(self, which: str, value: str | None) -> list[SavedTable]:
        """In one query, so that the seats are those of the revision."""
        sql = f"""SELECT id, number, revision, at, state, checksum, seat, learner
                  FROM game_tables JOIN seats ON table_id = id WHERE {which}
                  ORDER BY number = 0, number, game_tables.rowid"""
        found: dict[str, SavedTable] = {}
        for table_id, number, revision, at, state, checksum, seat, child in self.db.read(
            sql, value
        ):
            if table_id not in found:
                saved = _state(state, checksum)
                found[table_id] = SavedTable(table_id, number, revision, at, saved, {})
            found[table_id].children[seat] = child
        return list(found.values())


def _state(text: object, checksum: object) -> Json | None:
    with suppress(ValueError):
        return dict(unsealed(text, checksum))
    return None
