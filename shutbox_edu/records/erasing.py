"""Deleting for good: from the file at once, then from its backups and its unused pages.

The first step is all or nothing. The second needs room and time, so it is owed until it is done.
"""

import sqlite3
import time
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path

from shutbox_edu.engine.journal import StoreError
from shutbox_edu.records import data_file, namesakes_in_backups, schema
from shutbox_edu.records.database import Database

_DELETES = {  # The keys are stored format.
    "learner": "DELETE FROM learners WHERE id = ?",
    "class": "DELETE FROM classes WHERE id = ?",
}


def erase(db: Database, what: str, *ids: str) -> None:
    try:
        names = namesakes_in_backups.names_of(db, ids)
        with db.transaction():
            for which in ids:
                # A backup may have a class's pupils in the class that they were moved from.
                for member in _members(db, which) if what == "class" else ():
                    _delete(db, *member)
                _delete(db, what, which)
    except StoreError as fault:
        raise StoreError(f"Nothing was deleted. {fault}") from fault
    with suppress(StoreError):
        namesakes_in_backups.note(db, names)
    with suppress(StoreError):  # The dashboard says that it is owed, and the server tries again.
        finish(db)


def was_deleted(db: Database, pupil: str) -> bool:
    return bool(db.read("SELECT 1 FROM deleted WHERE digest = ?", _digest(pupil)))


def forgive(db: Database, which: str) -> None:
    """A pupil or class has been brought back, so nothing more is owed for them."""
    db.write("DELETE FROM deleted WHERE digest = ?", _digest(which))
    db.write("DELETE FROM erasures WHERE id = ?", which)


def owed(db: Database) -> bool:
    """Whether something that was deleted may still be on the disk."""
    return bool(db.read("SELECT 1 FROM erasures LIMIT 1"))


def finish(db: Database) -> None:
    """Clear the traces of all that has been deleted, or raise with what stands in the way."""
    erasures = [tuple(row) for row in db.read("SELECT what, id FROM erasures")]
    if not erasures:
        return
    with data_file.explained(db.path):
        for partial in db.path.parent.glob("backups/*.partial*") if db.path else ():
            partial.unlink(missing_ok=True)
    faults = []
    for backup in db.backups():  # One that cannot be changed must not shield the rest.
        try:
            _scrub(db, backup, erasures)
        except StoreError as fault:
            faults.append(fault)
    db.write("VACUUM")
    _empty_log(db)
    if faults:
        raise faults[0]
    with db.transaction():
        for erasure in erasures:
            db.write("DELETE FROM erasures WHERE what = ? AND id = ?", *erasure)
    _empty_log(db)  # The ids go too.


def _empty_log(db: Database) -> None:
    """A pupil's press may be copying the log into the file. SQLite does not wait for that."""
    deadline = time.monotonic() + data_file.PATIENCE
    while db.value("PRAGMA wal_checkpoint(TRUNCATE)") == 1:
        if time.monotonic() > deadline:
            raise StoreError(f"Another program has {db.path} open. Close it.")
        time.sleep(0.02)


def _members(db: Database, class_id: str) -> list[sqlite3.Row]:
    sql = """SELECT 'learner', id FROM learners WHERE class_id = ?
             UNION ALL SELECT 'class', id FROM former_classes WHERE class_id = ?"""
    return db.read(sql, class_id, class_id)


def _delete(db: Database, what: str, which: str) -> None:
    aliases = [alias for (alias,) in db.read("SELECT id FROM aliases WHERE learner = ?", which)]
    kind = db.value("SELECT kind FROM learners WHERE id = ?", which)  # None if only in a backup.
    db.write(_DELETES[what], which)
    for each in (which, *aliases):
        db.write("INSERT INTO erasures VALUES (?, ?)", what, each)
        if what == "learner" and kind in ("pupil", None):
            db.write("INSERT OR IGNORE INTO deleted VALUES (?)", _digest(each))


def _digest(pupil: str) -> str:
    """Enough to know a deleted pupil in a colleague's file. It gives back neither name nor id."""
    return sha256(pupil.encode()).hexdigest()


def _scrub(db: Database, backup: Path, erasures: list[tuple[str, str]]) -> None:
    try:
        with closing(data_file.connect(data_file.address(backup, "rw"))) as file:
            file.execute("BEGIN IMMEDIATE")
            for what, which in erasures:
                if what == "class":
                    _spare_leavers(db, file, which)
                file.execute(_DELETES[what], [which])
            file.execute(schema.DELETED)
            digests = db.read("SELECT digest FROM deleted")
            file.executemany("INSERT OR IGNORE INTO deleted VALUES (?)", digests)
            file.commit()
            file.execute("VACUUM")
    except sqlite3.Error as fault:
        if "FULL" in getattr(fault, "sqlite_errorname", ""):
            raise StoreError(data_file.DISK_FULL) from fault
        raise StoreError(f"The backup {backup} cannot be changed. Delete it.") from fault


def _spare_leavers(db: Database, backup: sqlite3.Connection, class_id: str) -> None:
    """Those who left before their class was deleted stay in the backup, in today's class."""
    sql = """SELECT c.id, c.name, code, nameless FROM classes c JOIN learners l ON class_id = c.id
             WHERE l.id = ?"""
    pupils = backup.execute("SELECT id FROM learners WHERE class_id = ?", [class_id]).fetchall()
    for (pupil,) in pupils:
        for group in db.read(sql, pupil):
            add = "INSERT OR IGNORE INTO classes (id, name, code, nameless) VALUES (?, ?, ?, ?)"
            backup.execute(add, group)
            backup.execute("UPDATE learners SET class_id = ? WHERE id = ?", [group["id"], pupil])
