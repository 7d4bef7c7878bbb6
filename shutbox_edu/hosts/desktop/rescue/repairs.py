"""What the teacher can do to the saved work while nothing has it open. Each says what it did."""

import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from shutbox_edu.records import backups, data_file, restoring
from shutbox_edu.rules.errors import ShutboxError

_WHY = {
    "daily": "The day’s backup",
    "stopped": "When you stopped",
    "backup": "When you pressed Back up",
    "restored": "Just after a restore",
    backups.REPLACED: "Just before a restore",
}


@dataclass(frozen=True)
class Backup:
    name: str
    when: str
    why: str

    @classmethod
    def at(cls, path: Path) -> "Backup":
        with suppress(ValueError):  # A file that was put there by hand may have any name.
            made = datetime.strptime(path.stem[:17], "%Y-%m-%d-%H%M%S")
            why = _WHY.get(path.stem[18:], "Before an upgrade")
            return cls(path.name, f"{made:%A} {made.day} {made:%B %Y at %H:%M}", why)
        return cls(path.name, path.name, "")


class Repairs:
    def __init__(self, folder: Path) -> None:
        self._path = folder / data_file.FILE_NAME

    def backups(self) -> list[Backup]:
        return [Backup.at(each) for each in backups.newest_first(self._path, time.time())]

    def best(self) -> Backup | None:
        sound = restoring.newest_sound(self._path, time.time())
        return Backup.at(sound) if sound else None

    def restore_named(self, name: str) -> str:
        for backup in backups.listed(self._path):
            if backup.name == name:
                return self.restore(backup, f"The backup of {Backup.at(backup).when}")
        raise ShutboxError("That backup is no longer there. Choose another.")

    def restore(self, backup: Path, called: str) -> str:
        restoring.check_backup(backup, called)
        restored = restoring.restore(self._path, backup, time.time())
        done = f"{called} has been restored."
        if restored.kept and restored.damaged:
            return f"{done} {_kept_in(restored.kept)}"
        if restored.kept:
            return f"{done} To undo this, restore the one that says “{_WHY[backups.REPLACED]}”."
        return done

    def finish_by_hand(self) -> str:
        kept = restoring.drop_stray_log(self._path, time.time())
        return f"The backup that you put in place is ready. {_kept_in(kept)}"

    def start_afresh(self) -> str:
        kept = restoring.start_afresh(self._path, time.time())
        return f"Shut the Box has started with no classes. {_kept_in(kept)}"


def _kept_in(folder: Path | None) -> str:
    words = f"The damaged files are in {folder}. They hold names, so delete them when you are sure."
    return words if folder else ""
