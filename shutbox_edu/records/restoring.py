"""Putting a backup in the data file's place. Whatever was there is kept."""

import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from shutbox_edu.engine.journal import StoreError
from shutbox_edu.records import backups, erasing, files
from shutbox_edu.records.database import Database

DAMAGED = "damaged"  # The folder, in the data folder, where damaged files are kept.
IN_USE = "Shut the Box is still using its data. Stop it, and any notebook, then try again."


@dataclass(frozen=True)
class Restored:
    kept: Path | None  # What was there before: a backup of it, or a folder if it was damaged.
    damaged: bool


def set_aside(folder: Path) -> Path | None:
    """The folder of damaged files, if it holds any. Deleting a pupil cannot reach into it."""
    return folder / DAMAGED if any(folder.glob(f"{DAMAGED}/*/*")) else None


def fault_in(path: Path) -> StoreError | None:
    """Why the file cannot be used as it is."""
    try:
        files.inspect(path, thorough=True)
        with files.explained(path), files.looking_at(path) as look:
            look.execute("SELECT count(*) FROM learners")  # An empty file passes as a new one.
    except StoreError as fault:
        return fault
    return None


def restore(path: Path, backup: Path, now: float) -> Restored:
    """Nothing is moved until a sound copy is ready beside it."""
    fault = fault_in(path) if path.exists() else None
    if fault and not isinstance(fault, files.Damaged):
        raise fault
    ready = path.parent / "backups" / "restoring.partial"  # Deleting clears any that is left.
    with files.explained(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        ready.parent.mkdir(mode=0o700, exist_ok=True)
        with _alone(path):
            ready.unlink(missing_ok=True)
        owed = _owed(path)
        try:
            backups.copy(backup, ready)
            sound = path.exists() and not fault
            kept = backups.make(path, "before-restore", now) if sound else None
            with _alone(path):
                if sound:
                    _remove(files.logs(path))
                else:
                    kept = _move_aside([path, *files.logs(path)], now)
                ready.replace(path)
        finally:
            ready.unlink(missing_ok=True)
    with closing(Database(path.parent, time.time, thorough=False)) as restored:
        _erase_again(restored, owed)
    return Restored(kept, damaged=not sound)


def drop_stray_log(path: Path, now: float) -> Path | None:
    """Finish a restoring that was begun by hand. Gives the folder where the log is kept."""
    with files.explained(path), _alone(path):
        return _move_aside(files.logs(path), now)


def _owed(path: Path) -> list[tuple[str, str]]:
    """What was deleted but not yet cleared from the backups, if the file can still say."""
    if not path.exists() or not path.stat().st_size:
        return []
    with suppress(sqlite3.Error, ValueError), files.looking_at(path) as look:
        return look.execute("SELECT what, id FROM erasures").fetchall()
    return []


def _erase_again(db: Database, owed: list[tuple[str, str]]) -> None:
    """The backup may still hold them. A class stays if it holds pupils who had since left it."""
    erasing.erase(db, "learner", *(which for what, which in owed if what == "learner"))
    in_use = {row[0] for row in db.read("SELECT class_id FROM learners")}
    classes = [which for what, which in owed if what == "class" and which not in in_use]
    erasing.erase(db, "class", *classes)


def _remove(paths: list[Path]) -> None:
    for path in paths:
        path.unlink(missing_ok=True)


def _move_aside(paths: list[Path], now: float) -> Path | None:
    present = [path for path in paths if path.exists()]
    if not present:
        return None
    first = present[0].parent / DAMAGED / backups.stamp(now)
    folders = (Path(f"{first}-{number}") if number else first for number in count())
    folder = next(each for each in folders if not each.exists())
    folder.mkdir(mode=0o700, parents=True)
    for path in present:
        path.rename(folder / path.name)
    return folder


@contextmanager
def _alone(path: Path) -> Iterator[None]:
    """Refuse while another process has the file open."""
    if not path.exists():
        yield
    elif sys.platform == "win32":
        try:
            path.rename(path)  # Windows refuses this for a file that SQLite has open.
        except PermissionError:
            raise StoreError(IN_USE) from None
        yield
    else:
        import fcntl

        with path.open("r+b") as file:
            try:  # A connection to a file that keeps a log holds a lock until it closes.
                fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except (BlockingIOError, PermissionError):
                raise StoreError(IN_USE) from None
            yield
