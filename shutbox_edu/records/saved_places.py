"""Where a learner is in each activity.

An activity that was carried on in two places has a place from each, until its next press.
"""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple
from zlib import crc32

from shutbox_edu.records.database import Database

DAMAGED = ""  # In place of a state.


class Place(NamedTuple):
    activity: str
    event: str  # The id of the press that left it.
    at: float
    revision: int  # How an open page knows of a change.
    state: str  # JSON.
    from_home: bool = False


_COLUMNS = f"{', '.join(Place._fields)}, checksum"


def of(db: Database, learner: str) -> list[Place]:
    sql = f"SELECT {_COLUMNS} FROM places WHERE learner = ? ORDER BY activity, event"
    return [_checked(row) for row in db.read(sql, learner)]


def starting(db: Database, learner: str, prefix: str) -> list[Place]:
    """In each activity whose name begins so."""
    sql = f"SELECT {_COLUMNS} FROM places WHERE learner = ? AND activity GLOB ?"
    return [_checked(row) for row in db.read(sql, learner, f"{prefix}*")]


def within(db: Database, learner: str, activity: str) -> list[Place]:
    """Those from school before those from home, and otherwise the earliest first."""
    sql = f"""SELECT {_COLUMNS} FROM places WHERE learner = ? AND activity = ?
              ORDER BY from_home, at, event"""
    return [_checked(row) for row in db.read(sql, learner, activity)]


def keep(db: Database, learner: str, activity: str, found: Iterable[Place]) -> None:
    """In place of all that the activity had."""
    db.write("DELETE FROM places WHERE learner = ? AND activity = ?", learner, activity)
    sql = f"INSERT INTO places (learner, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    for place in found:
        db.write(sql, learner, *place, crc32(place.state.encode()))


def _checked(row: sqlite3.Row) -> Place:
    activity, event, at, revision, state, from_home, checksum = row
    sound = isinstance(state, str) and crc32(state.encode()) == checksum
    return Place(activity, event, at, revision, state if sound else DAMAGED, bool(from_home))
