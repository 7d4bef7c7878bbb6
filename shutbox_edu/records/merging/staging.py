"""Merging many learners as one change, while a class is at work.

The slow part is done first, holding nobody up. The events wait in a TEMP table.
"""

from dataclasses import dataclass

from shutbox_edu.records import events, summary_tables
from shutbox_edu.records.database import Database
from shutbox_edu.records.events import Event
from shutbox_edu.records.history import History
from shutbox_edu.records.merging import merge
from shutbox_edu.records.saved_places import Place


@dataclass
class Staged:
    places: dict[str, list[Place]]
    update: summary_tables.Update
    log: tuple[int, int] | None  # Changes whenever the learner's events do.
    anchors: History  # With the events that wait, enough to merge again.


class Stage:
    """A connection has room for one at a time. Closing the connection clears it."""

    def __init__(self, db: Database) -> None:
        self.db = db
        self.learners: dict[str, Staged] = {}  # Those whose work changes.
        db.write("PRAGMA cache_size = -64000")  # Kilobytes. It keeps the events' indexes in memory.
        db.write(
            f"CREATE TEMP TABLE waiting AS SELECT learner, {events.COLUMNS} FROM events WHERE 0"
        )
        db.write("CREATE INDEX waiting_by_learner ON waiting (learner)")

    def add(self, learner: str, theirs: History) -> None:
        db = self.db
        with db.snapshot():
            if not (found := merge.difference(db, learner, theirs)):
                return
            if earlier := self.learners.get(learner):  # The other laptop has them twice.
                earlier.log = None
                earlier.anchors.events.extend(found.anchors.events)
                earlier.anchors.places.extend(found.anchors.places)
            else:
                update = summary_tables.update_for(db, learner, found.events)
                self.learners[learner] = Staged(
                    found.places, update, self._log(learner), found.anchors
                )
            sql = f"INSERT INTO waiting VALUES (?, {events.SLOTS})"
            db.write_many(sql, ((learner, *event) for event in found.events))

    def apply(self) -> None:
        """Inside the transaction that adds the learners."""
        db, waiting = self.db, f"{events.COLUMNS} FROM waiting WHERE learner = ?"
        for learner, staged in self.learners.items():
            if self._log(learner) == staged.log:
                sql = f"REPLACE INTO events (learner, {events.COLUMNS}) SELECT learner, {waiting}"
                db.write(sql, learner)
                merge.write(db, learner, staged.places, staged.update)
            else:  # They have pressed since, or another window has merged.
                arriving = map(Event._make, db.read(f"SELECT {waiting}", learner))
                theirs = History([*staged.anchors.events, *arriving], staged.anchors.places)
                merge.merge(db, learner, merge.difference(db, learner, theirs))

    def _log(self, learner: str) -> tuple[int, int]:
        sql = "SELECT count(*), max(seq) FROM events WHERE learner = ?"
        ((count, last),) = self.db.read(sql, learner)
        return count, last
