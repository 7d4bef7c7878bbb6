"""Put a backup in place of the saved work. What was there is kept.

Examples:
  shutbox restore                             the newest sound backup, if the work is damaged
  shutbox restore 2026-09-14-085501-daily.db  one from the backups folder
  shutbox restore Downloads/shutbox-backup.db one that you kept elsewhere
"""

import argparse
import time
from pathlib import Path

from shutbox_edu.rules.errors import ShutboxError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="BACKUP", help="the backup to use")


def run(args: argparse.Namespace) -> None:
    from shutbox_edu.hosts.data_folder import data_folder
    from shutbox_edu.records import backups, data_file, restoring

    path, now = data_folder() / data_file.FILE_NAME, time.time()
    if args.file:
        _restore(path, _named(path, args.file), now)
        return
    fault = restoring.fault_in(path) if path.exists() else None
    found = backups.newest_first(path, now)
    if isinstance(fault, data_file.StrayLog):
        folder = restoring.drop_stray_log(path, now)
        print(f"The old file's log was moved to {folder}.")
        if fault := restoring.fault_in(path):
            raise fault
        print("The backup that you put in place is ready. Run: shutbox")
    elif fault and not isinstance(fault, data_file.Damaged):
        raise fault
    elif path.exists() and not fault:
        print(f"{path} is sound, so nothing was changed.")
        if found:
            print("To go back to a backup all the same, give its name:")
            print(*(f"  shutbox restore {backup.name}" for backup in found), sep="\n")
    else:
        _restore(path, _first_sound(path, now), now)


def _named(path: Path, given: Path) -> Path:
    from shutbox_edu.records import restoring

    places = (given.expanduser().absolute(), path.parent / "backups" / given)
    backup = next((each for each in places if each.is_file()), None)
    if backup is None:
        raise ShutboxError(f"There is no file called {given}. Look in {path.parent / 'backups'}.")
    if path.exists() and backup.samefile(path):
        raise ShutboxError(f"{given} is the saved work itself. Name a backup, or name nothing.")
    restoring.check_backup(backup, str(given))
    return backup


def _first_sound(path: Path, now: float) -> Path:
    from shutbox_edu.records import backups, restoring

    sound = restoring.newest_sound(path, now)
    for backup in backups.to_fall_back_on(path, now):
        if backup == sound:
            return backup
        print(f"{backup.name} cannot be used, so it was passed over.")
    words = f"There is no sound backup in {path.parent / 'backups'}. Nothing was changed. "
    words += "If you kept one elsewhere, run: shutbox restore FILE"
    if path.exists():
        words += f"\nTo start afresh, move everything out of {path.parent}."
    raise ShutboxError(words)


def _restore(path: Path, backup: Path, now: float) -> None:
    from shutbox_edu.records import restoring

    restored = restoring.restore(path, backup, now)
    print(f"Restored {backup.name}. Work done after that copy was made is not in it.")
    if restored.kept and restored.damaged:
        print(f"The damaged files are kept in {restored.kept}.")
        print("They hold pupils' names, so delete that folder once you are sure of the backup.")
    elif restored.kept:
        print(f"To undo this, run: shutbox restore {restored.kept.name}")
