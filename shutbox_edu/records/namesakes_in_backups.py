"""Pupils in backups who have a deleted pupil's name, but an id that is not in use.

A list that is imported again after a restoring gives the same children new ids. Only the teacher
can say whether they are the same, so they are told. No name is stored for this.
"""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from shutbox_edu.records import data_file
from shutbox_edu.records.database import Database


def names_of(db: Database, ids: Iterable[str]) -> set[str]:
    """Of these learners, or of the pupils in these classes."""
    sql = "SELECT name FROM learners WHERE (id = ? OR class_id = ?) AND kind != 'guest'"
    return {name.casefold() for which in ids for (name,) in db.read(sql, which, which)}


def note(db: Database, names: set[str]) -> None:
    """Call it once they have been deleted."""
    sql = "SELECT id FROM learners UNION SELECT id FROM aliases UNION SELECT id FROM erasures"
    known = {each for (each,) in db.read(sql)}
    for backup in db.backups() if names else ():
        there = []
        # One that cannot be read is named when the deleting is finished.
        with suppress(sqlite3.Error), data_file.looking_at(backup) as look:
            there = look.execute("SELECT id, name FROM learners").fetchall()
        for which, name in there:
            if which not in known and str(name).casefold() in names:
                db.write("INSERT OR IGNORE INTO lookalikes VALUES (?, ?)", backup.name, which)


class Namesake(NamedTuple):
    id: str
    name: str
    backup: str


def found(db: Database) -> list[Namesake]:
    """Those whose backups are still there."""
    sql = "SELECT backup, id FROM lookalikes WHERE id NOT IN (SELECT id FROM learners)"
    rows, people = db.read(sql), []
    there = {backup.name: backup for backup in db.backups()} if rows else {}
    for backup, which in rows:
        with suppress(KeyError, sqlite3.Error), data_file.looking_at(there[backup]) as look:
            names = look.execute("SELECT name FROM learners WHERE id = ?", [which])
            people += [Namesake(which, str(name), backup) for (name,) in names]
    return people


def dismiss(db: Database) -> None:
    db.write("DELETE FROM lookalikes")
