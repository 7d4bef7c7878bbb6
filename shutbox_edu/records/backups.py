"""The backups folder: making a copy, and keeping the last few."""

import shutil
import time
from contextlib import closing
from pathlib import Path

from shutbox_edu.engine.journal import StoreError
from shutbox_edu.records import data_file

KEPT = {"daily": 5, "stopped": 2, "restored": 1}  # By why they were made. Others are never dropped.
REPLACED = "before-restore"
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


def to_fall_back_on(path: Path, now: float) -> list[Path]:
    """The newest first, less copies of the work that a teacher chose to replace."""
    return [each for each in newest_first(path, now) if not each.stem.endswith(REPLACED)]


def make(path: Path, why: str, now: float) -> Path:
    """Copy the file into the backups folder, even while a class is writing to it."""
    taken = {each.name[: len(stamp(now))] for each in listed(path)}
    while stamp(now) in taken:  # Their names must tell which is the later.
        now += 1
    target = path.parent / "backups" / f"{stamp(now)}-{why}.db"
    partial = target.with_suffix(".partial")
    with data_file.explained(path):
        target.parent.mkdir(mode=0o700, exist_ok=True)
        try:
            copy(path, partial)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    return target


def copy(path: Path, target: Path) -> None:
    """One file, complete in itself. A damaged copy is refused, so it pushes no sound one out."""
    with data_file.looking_at(path) as source, closing(data_file.connect(target)) as copied:
        source.backup(copied)
        copied.execute("PRAGMA journal_mode = DELETE")
        if not data_file.is_sound(copied):
            raise data_file.Damaged(f"{path} is damaged, so it was not copied. {data_file.RESTORE}")


def has_room(path: Path) -> bool:
    return shutil.disk_usage(path.parent).free >= path.stat().st_size + SPARE


def keep_daily(path: Path, now: float) -> None:
    """Make today's copy if there is none yet."""
    if not any(each.name.startswith(stamp(now)[:10]) for each in _made_for(path, "daily", now)):
        keep(path, "daily", now)


def keep(path: Path, why: str, now: float, spare: bool = True) -> None:
    """Make a copy that nobody asked for, and drop the oldest of its kind."""
    older = _made_for(path, why, now)
    with data_file.explained(path):
        if spare and not has_room(path):
            raise StoreError("The disk is nearly full. Free some space.")
        make(path, why, now)
        for backup in older[KEPT[why] - 1 :]:
            backup.unlink(missing_ok=True)


def keep_before_upgrade(path: Path, version: int, now: float) -> None:
    """An earlier try's copy goes first, as the disk may have no room for two."""
    why = f"version-{version}"
    with data_file.explained(path):
        if earlier := [each for each in newest_first(path, now)[:1] if each.stem.endswith(why)]:
            with data_file.looking_at(path) as look:
                data_file.check(look, path, thorough=True)
        for backup in earlier:
            backup.unlink(missing_ok=True)
    make(path, why, now)


def _made_for(path: Path, why: str, now: float) -> list[Path]:
    return [backup for backup in newest_first(path, now) if backup.stem.endswith(f"-{why}")]
