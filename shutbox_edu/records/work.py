"""One learner's journal in SQLite: each change, and the summaries that it changes."""

import json
from dataclasses import asdict
from datetime import date
from typing import Any

from shutbox_edu.engine.journal import Change, Json, Standing, StoreError
from shutbox_edu.records.database import Database
from shutbox_edu.records.people import GUEST
from shutbox_edu.records.summaries import Summary, summarise
from shutbox_edu.sums.facts import Fact
from shutbox_edu.sums.memory import Memory

_ADD_TO_DAY = """INSERT INTO days VALUES (?, ?, ?, ?, ?) ON CONFLICT (learner, day) DO UPDATE SET
    asked = asked + excluded.asked, unaided = unaided + excluded.unaided,
    secure = excluded.secure"""
_ADD_ROLLS = """INSERT INTO rolls VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (learner, source, dice, total) DO UPDATE SET count = count + excluded.count"""


def _packed(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


class Work:
    def __init__(self, database: Database, learner: str) -> None:
        self.db, self.learner = database, learner

    def revision(self, activity: str) -> int:
        sql = "SELECT revision FROM places WHERE learner = ? AND activity = ?"
        return int(self.db.value(sql, self.learner, activity) or 0)

    def load(self, activity: str) -> tuple[int, Json | None]:
        sql = "SELECT revision, state FROM places WHERE learner = ? AND activity = ?"
        for revision, state in self.db.read(sql, self.learner, activity):
            return revision, json.loads(state)
        return 0, None

    def save(self, change: Change) -> bool:
        now = self.db.clock()
        records = [
            {"record": type(each).__name__.lower(), **asdict(each)} for each in change.records
        ]
        event = (
            self.learner,
            change.id,
            now,
            change.activity,
            _packed(change.intent),
            _packed(records),
        )
        place = (self.learner, change.activity, change.revision + 1, now, _packed(change.state))
        with self.db.transaction():
            self._enrol()
            if self.revision(change.activity) != change.revision or not self.db.write(
                "INSERT OR IGNORE INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?)", *event
            ):
                return False
            self.db.write("REPLACE INTO places VALUES (?, ?, ?, ?, ?)", *place)
            self._add(summarise(change.records, self.memories, now), change.activity, now)
        return True

    def memories(self) -> dict[Fact, Memory]:
        rows = self.db.read("SELECT a, b, memory FROM facts WHERE learner = ?", self.learner)
        return {(a, b): Memory.from_dict(json.loads(memory)) for a, b, memory in rows}

    def standing(self) -> Standing | None:
        for row in self.db.read(
            """SELECT l.name, picture, c.id IS NOT NULL, level, level_set_at,
                      ifnull(paused, 0), ifnull(sent_to, ''), ifnull(sent_at, 0), resets
               FROM learners l LEFT JOIN classes c ON c.id = class_id WHERE l.id = ?""",
            self.learner,
        ):
            name, picture, in_class, level, level_set_at, paused, *rest = row
            return Standing(name, picture, bool(in_class), level, level_set_at, bool(paused), *rest)
        return Standing() if self.learner.startswith(GUEST) else None

    def classmates(self, activity: str, name: str) -> list[Any] | None:
        group = self.db.value("SELECT class_id FROM learners WHERE id = ?", self.learner)
        if group is None:
            return None
        rows = self.db.read(
            """SELECT value FROM learners l JOIN marks m ON m.learner = l.id
               WHERE class_id = ? AND l.id != ? AND activity = ? AND m.name = ?
               ORDER BY value""",  # Not in the order of the list, which would give names away.
            *(group, self.learner, activity, name),
        )
        return [json.loads(value) for (value,) in rows]

    def _enrol(self) -> None:
        """A guest is known from their first change. Anyone else must be on a list still."""
        if self.db.value("SELECT 1 FROM learners WHERE id = ?", self.learner):
            return
        if not self.learner.startswith(GUEST):
            raise StoreError("Your name is no longer on the list. Ask a grown-up.")
        self.db.write("INSERT INTO learners (id, kind) VALUES (?, 'guest')", self.learner)

    def _add(self, summary: Summary, activity: str, now: float) -> None:
        write, learner = self.db.write, self.learner
        for fact, memory in summary.memories.items():
            saved = _packed(memory.to_dict())
            write("REPLACE INTO facts VALUES (?, ?, ?, ?)", learner, *fact, saved)
        if summary.memories:
            today = date.fromtimestamp(now).isoformat()
            write(_ADD_TO_DAY, learner, today, summary.asked, summary.unaided, summary.secure)
        for kind, count in summary.rolls.items():
            write(_ADD_ROLLS, learner, *kind, count)
        for name, value in summary.marks.items():
            mark = (learner, activity, name, _packed(value), now)
            write("REPLACE INTO marks VALUES (?, ?, ?, ?, ?)", *mark)
