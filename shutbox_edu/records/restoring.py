"""Putting a backup in the data file's place. Whatever was there is kept."""

import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from shutbox_edu.engine.journal import StoreError
from shutbox_edu.records import Store, backups, data_file, erasing
from shutbox_edu.records.database import Database

DAMAGED = "damaged"  # The folder, in the data folder, where damaged files are kept.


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
        data_file.inspect(path, thorough=True)
        with data_file.explained(path), data_file.looking_at(path) as look:
            look.execute("SELECT count(*) FROM learners")  # An empty file passes as a new one.
    except StoreError as fault:
        return fault
    return None


def check_backup(backup: Path, called: str) -> None:
    fault = fault_in(backup)
    if isinstance(fault, data_file.Damaged):
        raise StoreError(
            f"{called} is damaged, or is not a Shut the Box backup. Nothing was changed. "
            "Choose another."
        )
    if fault:
        raise fault


def newest_sound(path: Path, now: float) -> Path | None:
    return next((each for each in backups.to_fall_back_on(path, now) if not fault_in(each)), None)


def restore(path: Path, backup: Path, now: float) -> Restored:
    """Nothing is moved until a sound copy is ready beside it."""
    fault = fault_in(path) if path.exists() else None
    if fault and not isinstance(fault, data_file.Damaged):
        raise fault
    ready = path.parent / "backups" / "restoring.partial"  # Deleting clears any that is left.
    with data_file.explained(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        ready.parent.mkdir(mode=0o700, exist_ok=True)
        with data_file.alone(path):
            ready.unlink(missing_ok=True)
        owed = _asked(path, "SELECT what, id FROM erasures")
        deleted = _asked(path, "SELECT digest FROM deleted")
        try:
            backups.copy(backup, ready)
            sound = path.exists() and not fault
            kept = backups.make(path, backups.REPLACED, now) if sound else None
            with data_file.alone(path):
                if sound:
                    _remove(data_file.logs(path))
                else:
                    kept = _move_aside([path, *data_file.logs(path)], now)
                ready.replace(path)
        finally:
            ready.unlink(missing_ok=True)
    with closing(Store(path.parent)) as restored:
        _erase_again(restored.database, owed)
        restored.database.write_many("INSERT OR IGNORE INTO deleted VALUES (?)", deleted)
    with suppress(StoreError):  # So that it is now the newest.
        backups.keep(path, "restored", now, spare=False)
    return Restored(kept, damaged=not sound)


def drop_stray_log(path: Path, now: float) -> Path | None:
    """Finish a restoring that was begun by hand. Gives the folder where the log is kept."""
    with data_file.explained(path), data_file.alone(path):
        return _move_aside(data_file.logs(path), now)


def start_afresh(path: Path, now: float) -> Path | None:
    """For when no backup is sound. Gives the folder where they and the damaged file are kept."""
    with data_file.explained(path), data_file.alone(path):
        return _move_aside([path, *data_file.logs(path), *backups.listed(path)], now)


def _asked(path: Path, sql: str) -> list[Any]:
    """What has been deleted, if the file can still say. The backup may not know of it."""
    if not path.exists() or not path.stat().st_size:
        return []
    with suppress(sqlite3.Error, ValueError), data_file.looking_at(path) as look:
        return look.execute(sql).fetchall()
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
    first = paths[0].parent / DAMAGED / backups.stamp(now)
    folders = (Path(f"{first}-{number}") if number else first for number in count())
    folder = next(each for each in folders if not each.exists())
    folder.mkdir(mode=0o700, parents=True)
    for path in present:
        path.rename(folder / path.name)
    return folder
