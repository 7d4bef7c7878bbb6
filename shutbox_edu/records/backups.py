"""The backups folder: making a copy, and keeping the last few days'."""

import shutil
import time
from contextlib import closing
from pathlib import Path

from shutbox_edu.engine.journal import StoreError
from shutbox_edu.records import files

DAYS_KEPT = 5
SPARE = 50 * 2**20  # Bytes that an automatic copy leaves free for the class's work.


def listed(path: Path) -> list[Path]:
    """The backups of the data file at `path`, oldest first."""
    return sorted(path.parent.glob("backups/*.db"))


def newest_first(path: Path, now: float) -> list[Path]:
    """One from the future was made by a wrong clock. Its age is unknown, so it comes last."""
    tomorrow = stamp(now + 24 * 60 * 60)
    return sorted(listed(path), key=lambda each: (each.name < tomorrow, each.name), reverse=True)


def stamp(now: float) -> str:
    return time.strftime("%Y-%m-%d-%H%M%S", time.localtime(now))


def make(path: Path, why: str, now: float) -> Path:
    """Copy the file into the backups folder, even while a class is writing to it."""
    target = path.parent / "backups" / f"{stamp(now)}-{why}.db"
    partial = target.with_suffix(".partial")
    with files.explained(path):
        target.parent.mkdir(mode=0o700, exist_ok=True)
        try:
            copy(path, partial)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    return target


def copy(path: Path, target: Path) -> None:
    """One file, complete in itself. A damaged copy is refused, so it pushes no sound one out."""
    with files.looking_at(path) as source, closing(files.connect(target)) as copied:
        source.backup(copied)
        copied.execute("PRAGMA journal_mode = DELETE")
        if not files.is_sound(copied):
            raise files.Damaged(f"{path} is damaged, so it was not copied. {files.RESTORE}")


def keep_daily(path: Path, now: float) -> None:
    """Make today's copy if there is none yet, and drop the oldest. Others are never dropped."""
    today = stamp(now)[:10]
    older = [backup for backup in newest_first(path, now) if backup.stem.endswith("-daily")]
    if any(backup.name.startswith(today) for backup in older):
        return
    with files.explained(path):
        if shutil.disk_usage(path.parent).free < path.stat().st_size + SPARE:
            raise StoreError("The disk is nearly full. Free some space.")
        make(path, "daily", now)
        for backup in older[DAYS_KEPT - 1 :]:
            backup.unlink(missing_ok=True)
