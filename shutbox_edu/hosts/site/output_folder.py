"""Writing the site to a folder, which may hold an earlier build and a teacher's own files."""

import json
from contextlib import suppress
from pathlib import Path

from shutbox_edu.hosts.site.site_files import Files
from shutbox_edu.records.data_file import FILE_NAME
from shutbox_edu.rules.errors import ShutboxError

RECORD = ".shutbox-site.json"  # The files that are ours to replace.
_PRIVATE = ("*.ipynb", "*/*.ipynb", FILE_NAME, "*.shutbox")


def check(folder: Path) -> None:
    """Before anything is downloaded."""
    if folder.exists() and not folder.is_dir():
        raise ShutboxError(f"{folder} is a file. Give --to a folder, such as my-site.")
    for pattern in _PRIVATE:
        if found := next(folder.glob(pattern), None):
            raise ShutboxError(
                f"{folder} holds {found.name}, which would be published with the site. "
                "Give --to a folder of its own, such as my-site."
            )


def write(folder: Path, files: Files) -> None:
    """If this is cut short, running it again finishes it."""
    try:
        earlier = _written(folder)
        for name in files.keys() - earlier:
            path = folder / name
            if path.exists() and path.read_bytes() != files[name]:
                raise ShutboxError(
                    f"{path} is not from an earlier site, so nothing was written. "
                    "Move it, or give --to a folder of its own."
                )
        folder.mkdir(parents=True, exist_ok=True)
        _record(folder, earlier | files.keys())
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        for name in earlier - files.keys():
            (folder / name).unlink(missing_ok=True)
            with suppress(OSError):  # It still has files in it.
                (folder / name).parent.rmdir()
        _record(folder, set(files))
    except OSError as fault:
        raise ShutboxError(
            f"{folder} cannot be written: {fault.strerror}. Mend that, or choose another folder."
        ) from None


def others(folder: Path) -> list[str]:
    """What else is there, and would be published. Hidden things, such as .git, are not."""
    ours = {name.split("/")[0] for name in _written(folder)}
    names = (path.name for path in folder.iterdir())
    return sorted(name for name in names if name not in ours and not name.startswith("."))


def _written(folder: Path) -> set[str]:
    try:
        names, inside = json.loads((folder / RECORD).read_bytes()), folder.resolve()
        return {name for name in names if inside in (folder / name).resolve().parents}
    except (OSError, ValueError, TypeError):
        return set()


def _record(folder: Path, names: set[str]) -> None:
    """Whole or not at all, or the next build would not know its own files."""
    partial = folder / f"{RECORD}.partial"
    partial.write_text(json.dumps(sorted(names), indent=0), encoding="utf-8")
    partial.replace(folder / RECORD)
