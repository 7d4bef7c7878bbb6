"""The one kit that is running on a data folder, so that its icon can find it again."""

import os
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout


class Instance:
    """The system lets go of the lock however its holder ends, so a crash leaves nothing stale."""

    def __init__(self, folder: Path) -> None:
        self._lock, self._link = FileLock(folder / "running.lock"), folder / "running.txt"

    def claim(self) -> bool:
        """False if another process is running the kit here."""
        try:
            if not self._lock.is_locked:
                self._link.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._lock.acquire(blocking=False)
                self._link.unlink(missing_ok=True)
        except Timeout:
            return False
        except OSError:
            pass  # Opening the saved work will say what is wrong with the folder.
        return True

    def link(self) -> str:
        """To the teacher's page of the one that is running. Empty while it has none."""
        with suppress(OSError):
            return self._link.read_text(encoding="utf-8")
        return ""

    def publish(self, link: str) -> None:
        if self._lock.is_locked:
            with (
                suppress(OSError),
                open(self._link, "w", encoding="utf-8", opener=_privately) as file,
            ):
                file.write(link)

    def close(self) -> None:
        if self._lock.is_locked:
            with suppress(OSError):
                self._link.unlink()
            self._lock.release()


def _privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
