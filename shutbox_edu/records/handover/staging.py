"""Merged work waits in TEMP tables, so that the class is held up only while it is copied in."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from shutbox_edu.records import events, tables
from shutbox_edu.records.database import Database
from shutbox_edu.records.handover import layout
from shutbox_edu.records.handover.layout import Row, Work
from shutbox_edu.records.handover.merging import Merged, merge
from shutbox_edu.records.handover.writing import work_of
from shutbox_edu.records.summaries import summarise
from shutbox_edu.records.work import Work as Journal
from shutbox_edu.rules.errors import ShutboxError

CHANGED = "The class changed while the file was being read, so nothing was taken in. Try again."


@dataclass
class Staged:
    kept: int  # So many of the pupil's events stay where they are,
    seen: int  # out of those that were merged,
    last: Row | None  # of which this was the latest.


class Stage:
    """A connection has room for one at a time. Closing the connection clears it too."""

    def __init__(
        self, db: Database, merging: Callable[[Work, Work], Merged | None] = merge
    ) -> None:
        self.db, self._merging = db, merging
        self.pupils: dict[str, Staged] = {}
        db.write("PRAGMA cache_size = -64000")  # Kilobytes. It keeps the events' index in memory.
        for table in layout.TABLES:
            copied = f"SELECT learner, {layout.columns(table)} FROM {table} WHERE 0"
            db.write(f"CREATE TEMP TABLE new_{table} AS {copied}")
            db.write(f"CREATE INDEX new_{table}_by_learner ON new_{table} (learner)")

    def add(self, pupil: str, theirs: Work) -> None:
        with self.db.snapshot():
            ours = work_of(self.db, pupil)
        if not (merged := self._merging(ours, theirs)):
            return
        last = ours["events"][-1] if ours["events"] else None
        self.pupils[pupil] = Staged(merged.kept, len(ours["events"]), last)
        with self.db.snapshot():
            for table, rows in merged.work.items():
                sql = f"INSERT INTO new_{table} VALUES (?{', ?' * len(layout.TABLES[table])})"
                self.db.write_many(sql, ((pupil, *row) for row in rows))

    def apply(self) -> None:
        """Inside the transaction that adds the pupils."""
        self.db.write(  # A pupil who is at work may have overtaken their place in the file.
            """DELETE FROM new_places AS new WHERE revision <= (SELECT revision FROM places
               WHERE learner = new.learner AND activity = new.activity)"""
        )
        for pupil, staged in self.pupils.items():
            late = self._set_aside(pupil, staged)
            for table in tables.SUMMARIES:
                self.db.write(f"DELETE FROM {table} WHERE learner = ?", pupil)
            for table in layout.TABLES:
                names = f"learner, {layout.columns(table)}"
                rows = f"SELECT {names} FROM new_{table} WHERE learner = ? ORDER BY rowid"
                self.db.write(f"REPLACE INTO {table} ({names}) {rows}", pupil)
            if late:
                self._put_back(pupil, late)

    def close(self) -> None:
        for table in layout.TABLES:
            self.db.write(f"DROP TABLE new_{table}")

    def _set_aside(self, pupil: str, staged: Staged) -> list[Row]:
        """Remove the events that are to be put in order. Gives those made since the merging."""
        sql = "SELECT seq FROM events WHERE learner = ? ORDER BY seq"
        seqs = [seq for (seq,) in self.db.read(sql, pupil)]
        if len(seqs) < staged.seen:
            raise ShutboxError(CHANGED)
        sql = f"SELECT {layout.columns('events')} FROM events WHERE seq = ?"
        rows = [tuple(self.db.read(sql, seq)[0]) for seq in seqs[max(staged.seen - 1, 0) :]]
        if staged.last and rows.pop(0) != staged.last:  # Another file has been taken in.
            raise ShutboxError(CHANGED)
        self.db.write_many("DELETE FROM events WHERE seq = ?", zip(seqs[staged.kept :]))
        return rows

    def _put_back(self, pupil: str, late: list[Row]) -> None:
        db, sql = self.db, "INSERT OR IGNORE INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?)"
        for event in late:
            if not db.write(sql, pupil, *event):
                raise ShutboxError(CHANGED)
        if any('"record":"withdrawal"' in records for *_, records in late):
            tables.rebuild(db, pupil)
            return
        for _, at, activity, _, records in late:
            with suppress(ValueError, LookupError, TypeError):  # Damage costs only that press.
                summary = summarise(events.parsed(records), Journal(db, pupil).memories, at)
                tables.add(db, pupil, summary, activity, at)
