"""One learner's journal in SQLite: each change, and the summaries that it changes."""

from contextlib import suppress
from typing import Any

from shutbox_edu.engine.journal import FOLLOWED, Change, Json, Standing, StoreError, Unreadable
from shutbox_edu.records import events, repairs, tables
from shutbox_edu.records.database import Database
from shutbox_edu.records.paces import Paces
from shutbox_edu.records.packing import sealed, unsealed, unsealed_memory
from shutbox_edu.records.people import GUEST, People
from shutbox_edu.records.summaries import summarise
from shutbox_edu.sums.facts import Fact
from shutbox_edu.sums.memory import Memory


class Work:
    def __init__(self, database: Database, learner: str) -> None:
        self.db, self.learner = database, learner

    def revision(self, activity: str) -> int:
        sql = "SELECT revision FROM places WHERE learner = ? AND activity = ?"
        return int(self.db.value(sql, self.learner, activity) or 0)

    def load(self, activity: str) -> tuple[int, Json | None]:
        sql = "SELECT revision, state, checksum FROM places WHERE learner = ? AND activity = ?"
        for revision, state, checksum in self.db.read(sql, self.learner, activity):
            try:
                return revision, unsealed(state, checksum)
            except ValueError:
                raise Unreadable(activity) from None
        return 0, None

    def report_lost(self, activity: str) -> None:
        with suppress(StoreError):  # The page must still open. It is found again next time.
            repairs.note(self.db, self.learner, activity)

    def save(self, change: Change) -> bool:
        db, learner, now = self.db, self.learner, self.db.clock()
        place = (learner, change.activity, change.revision + 1, now, *sealed(change.state))
        with db.transaction():
            if self.revision(change.activity) != change.revision:
                return False
            self._enrol()
            # Before this event is in the log, as reading them may make them again from it.
            summary = summarise(change.records, self.memories, now)
            withdrawn = events.withdrawn_by(db, learner, change)
            if not events.append(db, learner, change, now, withdrawn):
                return False
            db.write("REPLACE INTO places VALUES (?, ?, ?, ?, ?, ?)", *place)
            tables.add(db, learner, summary, change.activity, now)
            if withdrawn:
                tables.take_away(db, learner, withdrawn)
        return True

    def mark(self, activity: str, name: str) -> Any:
        sql = """SELECT learner, value, checksum FROM marks
                 WHERE learner = ? AND activity = ? AND name = ?"""
        rows = tables.read(self.db, unsealed, sql, self.learner, activity, name)
        return rows[0][1] if rows else None

    def memories(self) -> dict[Fact, Memory]:
        sql = "SELECT learner, a, b, memory, checksum FROM facts WHERE learner = ?"
        rows = tables.read(self.db, unsealed_memory, sql, self.learner)
        return {(row[1], row[2]): memory for row, memory in rows}

    def standing(self) -> Standing | None:
        learner = People(self.db).learner(self.learner)
        if learner is None:
            return Standing() if self.learner.startswith(GUEST) else None
        sql = "SELECT paused, in_view, sent_to, sent_at FROM classes WHERE id = ?"
        rows = self.db.read(sql, learner.class_id)
        paused, in_view, sent_to, sent_at = rows[0] if rows else (0, 0, "", 0)
        pace = Paces(self.db).of(learner.class_id)
        followed = bool(pace.brought) and self.mark(pace.activity, FOLLOWED) == pace.brought_at
        if followed and sent_at == pace.brought_at:  # So there is no page to be fetched to.
            sent_to = ""
        return Standing(
            name=learner.label,
            picture=learner.picture,
            in_class=learner.class_id is not None,
            level=learner.level,
            level_set_at=learner.level_set_at,
            paused=bool(paused),
            in_view=bool(in_view),
            pace=pace,
            called=bool(pace.brought) and not followed,
            sent_to=sent_to,
            sent_at=sent_at,
            resets=learner.resets,
            line=learner.line,
            focus=learner.focus,
            level_climbs=learner.level_climbs,
            hands_in=learner.has_card,
        )

    def classmates(self, activity: str, name: str) -> list[Any] | None:
        group = self.db.value("SELECT class_id FROM learners WHERE id = ?", self.learner)
        if group is None:
            return None
        sql = """SELECT learner, value, checksum FROM learners l JOIN marks m ON m.learner = l.id
                 WHERE class_id = ? AND l.id != ? AND activity = ? AND m.name = ?
                 ORDER BY value"""  # Not in the order of the list, which would give names away.
        rows = tables.read(self.db, unsealed, sql, group, self.learner, activity, name)
        return [value for _, value in rows]

    def _enrol(self) -> None:
        """A guest is known from their first change. Anyone else must be on a list still."""
        if self.db.value("SELECT 1 FROM learners WHERE id = ?", self.learner):
            return
        if not self.learner.startswith(GUEST):
            raise StoreError("Your name is no longer on the list. Ask a grown-up.")
        self.db.write("INSERT INTO learners (id, kind) VALUES (?, 'guest')", self.learner)
