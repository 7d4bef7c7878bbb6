"""What a teacher reads about a whole class. Only summaries are read, never the events.

A `class_id` of None stands for the children who play at home.
"""

from collections import defaultdict
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from shutbox_edu.records import summary_tables
from shutbox_edu.records.database import Database
from shutbox_edu.records.events import is_lesson
from shutbox_edu.records.mark_versions import HOMEWORK
from shutbox_edu.records.python_work import NOTEBOOK
from shutbox_edu.records.stored_json import unsealed, unsealed_memory
from shutbox_edu.sums.facts import Fact
from shutbox_edu.sums.memory import Memory

_MEMBERS = "SELECT id FROM learners WHERE class_id IS ? AND kind != 'guest'"


class WeekRow(NamedTuple):
    learner: str
    number: int  # From 0. Week -1 carries only what was secure before the first.
    asked: int
    unaided: int
    secure: int  # At every level.


class AtHome(NamedTuple):
    sums: int  # First tries.
    right: int  # Those that were right with no hint.
    days: int
    last: date
    lessons: list[str]
    level: int | None


class Overview:
    def __init__(self, database: Database) -> None:
        self.db = database

    def version(self) -> tuple[int, int]:
        """Changes whenever anyone writes to the file."""
        return self.db.value("PRAGMA data_version"), self.db.connection.total_changes

    def is_empty(self) -> bool:
        return not self.db.read("SELECT 1 FROM classes UNION ALL SELECT 1 FROM learners LIMIT 1")

    def has_work(self) -> bool:
        return bool(self.db.read("SELECT 1 FROM places LIMIT 1"))

    def memories(self, class_id: str | None) -> dict[str, dict[Fact, Memory]]:
        found: dict[str, dict[Fact, Memory]] = defaultdict(dict)
        sql = f"SELECT learner, a, b, memory, checksum FROM facts WHERE learner IN ({_MEMBERS})"
        for row, memory in summary_tables.read(self.db, unsealed_memory, sql, class_id):
            found[row[0]][row[1], row[2]] = memory
        return found

    def last_active(self, class_id: str | None) -> dict[str, date]:
        """The last press in order is not the latest by date, if this clock once ran ahead."""
        sql = f"""SELECT learner, max(day, ifnull(
                      (SELECT max(day) FROM home_days WHERE learner = last.learner), ''))
                  FROM last_days last WHERE learner IN ({_MEMBERS})"""
        return {who: date.fromisoformat(day) for who, day in self.db.read(sql, class_id)}

    def from_home(self, class_id: str | None) -> dict[str, AtHome]:
        """For those whose homework has been collected."""
        sql = f"""SELECT learner, sum(asked), sum(unaided), count(DISTINCT day), max(day),
                         group_concat(DISTINCT activity)
                  FROM home_days WHERE learner IN ({_MEMBERS}) GROUP BY learner"""
        found, marked = {}, self.marks(class_id, HOMEWORK)
        for who, sums, right, days, last, activities in self.db.read(sql, class_id):
            lessons = sorted(filter(is_lesson, activities.split(",")))
            level = marked.get(who, {}).get("level")
            found[who] = AtHome(sums, right, days, date.fromisoformat(last), lessons, level)
        return found

    def weeks(self, class_id: str | None, first: date, count: int) -> list[WeekRow]:
        """Each learner's practice in `count` weeks from `first`, oldest first."""
        last = date.fromordinal(first.toordinal() + 7 * count - 1)
        before = self.db.read(
            f"""SELECT id, (SELECT secure_in_all FROM days WHERE learner = m.id AND day < ?
                            ORDER BY day DESC LIMIT 1) FROM ({_MEMBERS}) m""",
            *(first.isoformat(), class_id),
        )
        # Beside max(day), SQLite takes `secure_in_all` from that last day of the week.
        during = self.db.read(
            f"""SELECT learner, CAST((julianday(day) - julianday(?)) / 7 AS INTEGER) AS week,
                       sum(asked), sum(unaided), secure_in_all, max(day)
                FROM days WHERE learner IN ({_MEMBERS}) AND day BETWEEN ? AND ?
                GROUP BY week, learner ORDER BY week""",
            *(first.isoformat(), class_id, first.isoformat(), last.isoformat()),
        )
        earlier = [WeekRow(who, -1, 0, 0, secure) for who, secure in before if secure is not None]
        return earlier + [WeekRow(*row[:5]) for row in during]

    def fair_rolls(self, class_id: str | None) -> list[tuple[str, int, int]]:
        """How often each learner has thrown each total, with two fair dice."""
        sql = f"""SELECT learner, total, count FROM rolls
                  WHERE learner IN ({_MEMBERS}) AND source = 'fair' AND dice = 2"""
        return [tuple(row) for row in self.db.read(sql, class_id)]

    def marks(self, class_id: str | None, activity: str) -> dict[str, dict[str, Any]]:
        """Each learner's marks in one activity, by name."""
        found: dict[str, dict[str, Any]] = defaultdict(dict)
        sql = f"""SELECT learner, name, value, checksum FROM marks
                  WHERE learner IN ({_MEMBERS}) AND activity = ?"""
        for row, value in summary_tables.read(self.db, unsealed, sql, class_id, activity):
            found[row["learner"]][row["name"]] = value
        return dict(found)

    def changes(self, class_id: str | None, activity: str) -> dict[str, tuple[int, float]]:
        """The number and time of each learner's latest change in one activity."""
        sql = f"""SELECT learner, max(revision), max(at) FROM places
                  WHERE learner IN ({_MEMBERS}) AND activity = ? GROUP BY learner"""
        return {row[0]: (row[1], row[2]) for row in self.db.read(sql, class_id, activity)}

    def states(self, class_id: str | None, activity: str) -> dict[str, Any]:
        """Each learner's latest saved state in one activity, unless it is damaged."""
        found = {}
        sql = f"""SELECT learner, state, checksum FROM places
                  WHERE learner IN ({_MEMBERS}) AND activity = ? ORDER BY at"""
        for learner, state, checksum in self.db.read(sql, class_id, activity):
            with suppress(ValueError):
                found[learner] = unsealed(state, checksum)
        return found

    def has_notebooks(self, class_id: str | None) -> bool:
        sql = f"SELECT 1 FROM places WHERE learner IN ({_MEMBERS}) AND activity GLOB ? LIMIT 1"
        return bool(self.db.read(sql, class_id, f"{NOTEBOOK}*"))

    def marked(self, class_id: str | None, name: str) -> dict[str, dict[str, Any]]:
        """One mark wherever it has been made: by activity, the latest first, then by learner."""
        found: dict[str, dict[str, Any]] = defaultdict(dict)
        sql = f"""SELECT learner, activity, value, checksum FROM marks
                  WHERE learner IN ({_MEMBERS}) AND name = ? ORDER BY at DESC"""
        for row, value in summary_tables.read(self.db, unsealed, sql, class_id, name):
            found[row["activity"]][row["learner"]] = value
        return dict(found)

    def guests(self) -> int:
        """How many browsers have saved work with nobody signed in."""
        sql = """SELECT count(*) FROM learners l WHERE class_id IS NULL AND kind = 'guest'
                 AND EXISTS (SELECT 1 FROM places WHERE learner = l.id)"""
        return int(self.db.value(sql))
