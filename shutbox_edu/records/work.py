"""One learner's journal in SQLite: each step, and the summaries that it changes."""

import json
from dataclasses import asdict
from datetime import date
from typing import Any

from shutbox_edu.engine.journal import Change, Json, Mark, Roll, Standing, StoreError
from shutbox_edu.records.database import Database
from shutbox_edu.records.people import GUEST
from shutbox_edu.sums.facts import Fact
from shutbox_edu.sums.memory import Attempt, Memory, remember, status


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

    def save(self, step: Change) -> bool:
        now = self.db.clock()
        records = [{"record": type(each).__name__.lower(), **asdict(each)} for each in step.records]
        event = (self.learner, step.id, now, step.activity, _packed(step.intent), _packed(records))
        place = (self.learner, step.activity, step.revision + 1, now, _packed(step.state))
        with self.db.transaction():
            self._enrol()
            if self.revision(step.activity) != step.revision or not self.db.write(
                "INSERT OR IGNORE INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?)", *event
            ):
                return False
            self.db.write("REPLACE INTO places VALUES (?, ?, ?, ?, ?)", *place)
            self._count_attempts([each for each in step.records if isinstance(each, Attempt)], now)
            for record in step.records:
                if isinstance(record, Roll):
                    self._count_roll(record)
                elif isinstance(record, Mark):
                    mark = (self.learner, step.activity, record.name, _packed(record.value), now)
                    self.db.write("REPLACE INTO marks VALUES (?, ?, ?, ?, ?)", *mark)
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
        """A guest is known from their first step. Anyone else must be on a list still."""
        if self.db.value("SELECT 1 FROM learners WHERE id = ?", self.learner):
            return
        if not self.learner.startswith(GUEST):
            raise StoreError("Your name is no longer on the list. Ask a grown-up.")
        self.db.write("INSERT INTO learners (id, kind) VALUES (?, 'guest')", self.learner)

    def _count_attempts(self, attempts: list[Attempt], now: float) -> None:
        if not attempts:
            return
        memories = self.memories()
        for attempt in attempts:
            memory = remember(memories.get(attempt.fact, Memory()), attempt, now)
            memories[attempt.fact] = memory
            row = (self.learner, *attempt.fact, _packed(memory.to_dict()))
            self.db.write("REPLACE INTO facts VALUES (?, ?, ?, ?)", *row)
        firsts = [attempt for attempt in attempts if not attempt.retry]
        self.db.write(
            """INSERT INTO days VALUES (?, ?, ?, ?, ?) ON CONFLICT (learner, day) DO UPDATE SET
               asked = asked + excluded.asked, unaided = unaided + excluded.unaided,
               secure = excluded.secure""",
            self.learner,
            date.fromtimestamp(now).isoformat(),
            len(firsts),
            sum(attempt.correct and not attempt.hinted for attempt in firsts),
            sum(status(memory, now) in ("secure", "due") for memory in memories.values()),
        )

    def _count_roll(self, roll: Roll) -> None:
        self.db.write(
            """INSERT INTO rolls VALUES (?, ?, ?, ?, 1)
               ON CONFLICT (learner, source, dice, total) DO UPDATE SET count = count + 1""",
            *(self.learner, roll.source, len(roll.faces), sum(roll.faces)),
        )
