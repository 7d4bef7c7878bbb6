"""The tables that summarise the events: adding to them, reading them, and making them again."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from itertools import groupby

from shutbox_edu.engine.journal import Roll
from shutbox_edu.records import events, repairs
from shutbox_edu.records.database import Database
from shutbox_edu.records.packing import sealed, unsealed_memory
from shutbox_edu.records.summaries import Summary
from shutbox_edu.rules.errors import T
from shutbox_edu.sums.facts import Fact
from shutbox_edu.sums.memory import Memory, day

SUMMARIES = ("facts", "days", "rolls", "marks")
_ADD_TO_DAY = """INSERT INTO days VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (learner, day) DO UPDATE SET
    asked = asked + excluded.asked, unaided = unaided + excluded.unaided,
    secure = excluded.secure, secure_in_all = excluded.secure_in_all"""
_ADD_ROLLS = """INSERT INTO rolls VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (learner, source, dice, total) DO UPDATE SET count = count + excluded.count"""


def add(db: Database, learner: str, summary: Summary, activity: str, now: float) -> None:
    for fact, memory in summary.memories.items():
        row = (learner, *fact, *sealed(memory.to_dict()))
        db.write("REPLACE INTO facts VALUES (?, ?, ?, ?, ?)", *row)
    if summary.memories:
        today = date.fromtimestamp(now).isoformat()
        counts = (summary.asked, summary.unaided, summary.secure, summary.secure_in_all)
        db.write(_ADD_TO_DAY, learner, today, *counts)
    for kind, count in summary.rolls.items():
        db.write(_ADD_ROLLS, learner, *kind, count)
    for name, value in summary.marks.items():
        text, checksum = sealed(value)
        mark = (learner, activity, name, text, now, checksum)
        db.write("REPLACE INTO marks VALUES (?, ?, ?, ?, ?, ?)", *mark)


def take_away(db: Database, learner: str, withdrawn: list[events.Event]) -> None:
    """A roll is just counted off. What an attempt did to a memory cannot be undone like that."""
    if len(withdrawn) > 1:
        rebuild(db, learner)
        return
    for roll in withdrawn[0].records:
        if isinstance(roll, Roll):
            db.write(_ADD_ROLLS, learner, roll.source, len(roll.faces), sum(roll.faces), -1)
    db.write("DELETE FROM rolls WHERE learner = ? AND count < 1", learner)


def rebuild(db: Database, learner: str) -> None:
    """Classmates wait while this runs, so a day's work in an activity is written as one."""
    with db.transaction():
        known = _won_before_today(db, learner)
        for table in SUMMARIES:
            db.write(f"DELETE FROM {table} WHERE learner = ?", learner)
        history = reversed(list(events.standing(db, learner)))
        for _, run in groupby(history, lambda event: (day(event.at), event.activity)):
            total = Summary()
            for event in run:
                total.note(event.records, known, event.at)
                if total.marks:  # Each keeps its own time.
                    add(db, learner, Summary(marks=total.marks), event.activity, event.at)
                    total.marks = {}
            total.count_secure(known)
            add(db, learner, total, event.activity, event.at)


def _won_before_today(db: Database, learner: str) -> dict[Fact, Memory]:
    """A fact that was won on another laptop may not be, once the two histories are interleaved."""
    won, today = {}, day(db.clock())
    sql = "SELECT a, b, memory, checksum FROM facts WHERE learner = ?"
    for a, b, *saved in db.read(sql, learner):
        with suppress(ValueError):
            if 0 < (when := unsealed_memory(*saved).won) < today:
                won[a, b] = Memory(won=when)
    return won


def read(
    db: Database, unseal: Callable[[object, object], T], sql: str, *values: object
) -> list[tuple[sqlite3.Row, T]]:
    """For a query whose columns begin with the learner, and end with JSON and its checksum.

    Gives each row with the value that it holds. Damaged summaries are first made again.
    """
    rows = db.read(sql, *values)
    with suppress(ValueError):
        return [(row, unseal(row[-2], row[-1])) for row in rows]
    for learner in {row[0] for row in rows if _is_damaged(unseal, row)}:
        with db.transaction():
            rebuild(db, learner)
            repairs.note(db, learner, repairs.SUMMARIES)
    return [(row, unseal(row[-2], row[-1])) for row in db.read(sql, *values)]


def _is_damaged(unseal: Callable[[object, object], object], row: sqlite3.Row) -> bool:
    try:
        unseal(row[-2], row[-1])
    except ValueError:
        return True
    return False
