"""Noticing whose screens the latest writes may have changed, whichever program made them."""

import threading
from dataclasses import dataclass, field

from shutbox_edu.records.database import Database

_SET_BY_TEACHERS = ("learners", "classes", "paces", "class_games")


@dataclass
class Changes:
    everyone: bool = False  # A teacher has changed something.
    learners: set[str] = field(
        default_factory=set
    )  # Those with new work, or a move at their table.
    reseated: bool = False  # Someone has sat down at a table, or left one.
    marked: set[tuple[str, str]] = field(default_factory=set)  # A class, and a page with new marks.
    classes: dict[str, str] = field(default_factory=dict)  # Each pupil's.

    def has_news_for(self, learner: str, address: str) -> bool:
        """Whether anyone in their class has a new result on that page."""
        return (self.classes.get(learner), address) in self.marked

    def __bool__(self) -> bool:
        return self.everyone or self.reseated or bool(self.learners)


class ChangeWatch:
    """For a program whose own connection writes only pupils' work."""

    def __init__(self, database: Database) -> None:
        self.db = database
        self._lock = threading.Lock()
        self._version: object = None
        self._settings: list[list[tuple[object, ...]]] = []
        self._classes: dict[str, str] = {}
        self._latest = 0
        self._written: object = None
        self._seats: dict[str, tuple[str, int]] = {}  # Each child's table, and its revision.

    def since_last_look(self) -> Changes:
        with self._lock:
            if self._settings_changed():
                # Deleting a pupil frees the numbers of their events, which are then used again.
                self._latest = self.db.value("SELECT coalesce(max(seq), 0) FROM events")
                return Changes(everyone=True)
            found = Changes(classes=self._classes)
            sql = """SELECT seq, learner, activity, instr(records, '"mark"') FROM events
                     WHERE seq > ? ORDER BY seq"""
            for seq, learner, activity, has_marks in self.db.read(sql, self._latest):
                self._latest = seq
                found.learners.add(learner)
                if has_marks and learner in self._classes:
                    found.marked.add((self._classes[learner], activity.partition("#")[0]))
            self._note_tables(found)
            return found

    def _note_tables(self, found: Changes) -> None:
        if (written := (self._version, self.db.connection.total_changes)) == self._written:
            return
        sql = "SELECT learner, id, revision FROM seats JOIN game_tables ON id = table_id"
        before, self._written = self._seats, written
        self._seats = {child: (table, revision) for child, table, revision in self.db.read(sql)}
        found.learners.update(child for child, _ in before.items() ^ self._seats.items())
        found.reseated = before.keys() != self._seats.keys()

    def _settings_changed(self) -> bool:
        """SQLite changes a connection's data_version only for a commit by some other."""
        version = (self.db.connection, self.db.value("PRAGMA data_version"))
        if version == self._version:
            return False
        tables = [self.db.read(f"SELECT * FROM {table}") for table in _SET_BY_TEACHERS]
        before, self._settings = self._settings, [list(map(tuple, rows)) for rows in tables]
        self._classes = {row["id"]: row["class_id"] for row in tables[0] if row["class_id"]}
        self._version = version
        return self._settings != before
