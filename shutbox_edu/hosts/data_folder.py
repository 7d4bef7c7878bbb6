"""Where this computer keeps its saved work."""

import os
import shutil
import sys
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

from shutbox_edu.records import data_file

_NOT_WORK = shutil.ignore_patterns("Cache")  # The static site's downloads stay where they are.


def data_folder() -> Path:
    if chosen := os.environ.get("SHUTBOX_DATA"):
        return Path(chosen).expanduser().absolute()
    usual = user_data_path("shutbox", False)
    return on_windows(Path.home(), usual) if sys.platform == "win32" else usual


def lessons_folder() -> Path:
    """For the teacher's own notebooks, unless they name another."""
    return data_folder() / "lessons"


def on_windows(home: Path, former: Path) -> Path:
    """Not under AppData\\Local, which roaming profiles leave out. The Microsoft Store's Python
    also redirects it into its own package, which goes when that Python is removed.
    """
    folder = home / "shutbox-data"
    if not folder.exists():
        redirected = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/shutbox"
        used = [each for each in (former, *former.parent.glob(redirected)) if _size(each)]
        if used:
            with FileLock(home / "shutbox-data.lock"):  # The icon may be clicked twice.
                if not folder.exists():
                    _carry_over(max(used, key=_size), folder)
    return folder


def _size(folder: Path) -> int:
    """Another Python may have begun an empty store since. The fullest is the teacher's."""
    saved = (*folder.glob(f"{data_file.FILE_NAME}*"), *folder.glob("backups/*.db"))
    return sum(path.stat().st_size for path in saved)


def _carry_over(former: Path, folder: Path) -> None:
    """The old files go only once the new folder is whole."""
    partial = folder.with_name(f"{folder.name}.partial")
    with data_file.explained(folder / data_file.FILE_NAME):
        with data_file.alone(former / data_file.FILE_NAME):
            shutil.rmtree(partial, ignore_errors=True)
            try:
                shutil.copytree(former, partial, ignore=_NOT_WORK, copy_function=_copy)
                partial.rename(folder)
            finally:
                shutil.rmtree(partial, ignore_errors=True)
        for old in (former / each.name for each in folder.iterdir()):
            if old.is_dir():
                shutil.rmtree(old)
            else:
                old.unlink()


def _copy(source: str, target: str) -> None:
    """Right onto the disk, since the original is about to go."""
    with Path(source).open("rb") as old, Path(target).open("wb") as new:
        shutil.copyfileobj(old, new)
        new.flush()
        os.fsync(new.fileno())
