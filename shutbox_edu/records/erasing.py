"""Deleting for good: from the file at once, then from its backups and its unused pages.

The first step is all or nothing. The second needs room and time, so it is owed until it is done.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from shutbox_edu.engine.journal import StoreError
from shutbox_edu.records import files
from shutbox_edu.records.database import Database

_DELETES = {  # The keys are stored format.
    "learner": "DELETE FROM learners WHERE id = ?",
    "class": "DELETE FROM classes WHERE id = ?",
}


def erase(db: Database, what: str, *ids: str) -> None:
    try:
        with db.transaction():
            for which in ids:
                db.write(_DELETES[what], which)
                db.write("INSERT INTO erasures VALUES (?, ?)", what, which)
    except StoreError as fault:
        raise StoreError(f"Nothing was deleted. {fault}") from fault
    with suppress(StoreError):  # The dashboard says that it is owed, and the server tries again.
        finish(db)


def owed(db: Database) -> bool:
    """Whether something that was deleted may still be on the disk."""
    return bool(db.read("SELECT 1 FROM erasures LIMIT 1"))


def finish(db: Database) -> None:
    """Clear the traces of all that has been deleted, or raise with what stands in the way."""
    erasures = [tuple(row) for row in db.read("SELECT what, id FROM erasures")]
    if not erasures:
        return
    with files.explained(db.path):
        for partial in db.path.parent.glob("backups/*.partial*") if db.path else ():
            partial.unlink(missing_ok=True)
    faults = []
    for backup in db.backups():  # One that cannot be changed must not shield the rest.
        try:
            _scrub(backup, erasures)
        except StoreError as fault:
            faults.append(fault)
    db.write("VACUUM")
    if db.value("PRAGMA wal_checkpoint(TRUNCATE)") == 1:
        raise StoreError(f"Another program has {db.path} open. Close it.")
    if faults:
        raise faults[0]
    with db.transaction():
        for erasure in erasures:
            db.write("DELETE FROM erasures WHERE what = ? AND id = ?", *erasure)
    db.value("PRAGMA wal_checkpoint(TRUNCATE)")  # The ids go too.


def _scrub(backup: Path, erasures: list[tuple[str, str]]) -> None:
    try:
        with closing(files.connect(files.address(backup, "rw"))) as file:
            file.execute("BEGIN IMMEDIATE")
            for what, which in erasures:
                file.execute(_DELETES[what], [which])
            file.commit()
            file.execute("VACUUM")
    except sqlite3.Error as fault:
        if "FULL" in getattr(fault, "sqlite_errorname", ""):
            raise StoreError(files.DISK_FULL) from fault
        raise StoreError(f"The backup {backup} cannot be changed. Delete it.") from fault
