"""A data file on the disk: looking at it without changing it, and plain words for its faults."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path
from zlib import crc32

from shutbox_edu.engine.journal import StoreError
from shutbox_edu.language import phrase, sentences
from shutbox_edu.records import schema

FILE_NAME = "shutbox.db"
PATIENCE = 15.0  # Seconds to wait for another writer.
SETTINGS = (
    "foreign_keys = ON",
    "secure_delete = ON",
    "synchronous = FULL",
    "fullfsync = ON",  # On macOS, a plain fsync leaves the work in the drive's own cache.
)
DISK_FULL = phrase("The disk is full, so work cannot be saved. Free some space.")
IN_USE = "Shut the Box is still using its data. Stop it, and any notebook, then try again."
RESTORE = phrase("The teacher can put back a backup, by starting Shut the Box from its icon.")

_looked_at: set[Path] = set()  # By this process, which may since have opened them.


class Damaged(StoreError):
    """The file cannot be trusted."""


class TooNew(StoreError):
    """A later release has saved the file."""


class StrayLog(Damaged):
    """A backup has been copied in by hand, beside the log of the file that it replaced."""


def connect(path: Path | str) -> sqlite3.Connection:
    # JupyterLab may deliver a widget's messages on another thread than the cell that made it.
    connection = sqlite3.connect(
        path, timeout=PATIENCE, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.row_factory = sqlite3.Row
    connection.create_function("crc32", 1, crc32)
    try:
        for setting in SETTINGS:
            connection.execute(f"PRAGMA {setting}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def address(path: Path, mode: str) -> str:
    """SQLite takes no host in a URI, so a Windows share's goes in the path."""
    uri = path.as_uri()
    if not uri.startswith("file:///"):
        uri = uri.replace("file://", "file:////")
    return f"{uri}?mode={mode}"


def logs(path: Path) -> list[Path]:
    """What SQLite may keep beside a file, and would apply to any file of that name."""
    return [Path(f"{path}{ending}") for ending in ("-wal", "-shm", "-journal")]


def looking_at(path: Path) -> closing[sqlite3.Connection]:
    # Closing a writable connection would fold a leftover log into the file. A read-only one would
    # leave an empty log behind.
    mode = "ro" if logs(path)[0].exists() else "rw"
    return closing(sqlite3.connect(address(path, mode), timeout=PATIENCE, uri=True))


def inspect(path: Path, thorough: bool) -> None:
    """Refuse a file that is not ours to write to, without changing it.

    A `thorough` look reads every page, so its cost grows with the file. Take it before this
    process has the file open: on POSIX, closing any handle on a file drops all our locks on it.
    """
    with explained(path, untouched=True):
        logged = _size(logs(path)[0])
        if not _size(path):
            _looked_at.add(path)
            # SQLite would take it for a new file, and delete the log.
            had_work = thorough and any(path.parent.glob("backups/*.db"))
            if logged or (had_work and path.exists()):
                raise _damaged(path, untouched=True)
            if had_work:
                raise Damaged(f"{path} is missing. {RESTORE}")
            return
        if logged and (thorough or path not in _looked_at) and _is_a_backup(path):
            raise StrayLog(
                f"{path} is a backup, but the -wal file beside it belongs to the file that it "
                f"replaced, and would spoil it. Neither has been changed. {RESTORE}"
            )
        _looked_at.add(path)
        with looking_at(path) as look:
            check(look, path, thorough)


def check(look: sqlite3.Connection, path: Path | None, thorough: bool) -> None:
    owner, version, tables = look.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and owner != schema.APPLICATION_ID:
        raise _damaged(path, untouched=True)
    if version > len(schema.STEPS):
        raise TooNew(
            f"{path} was saved by a newer Shut the Box. Use the newer one to open "
            "it. The file has not been changed."
        )
    if thorough and not is_sound(look):
        raise _damaged(path, untouched=True)


def is_sound(file: sqlite3.Connection) -> bool:
    """Unlike quick_check, this compares indexes with their tables, and reads columns' names."""
    if file.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        return False
    (version,) = file.execute("PRAGMA user_version").fetchone()
    with closing(connect(":memory:")) as model:
        for statement in chain(*schema.STEPS[:version]):
            model.execute(statement)
        return _columns(model) <= _columns(file)


def _columns(file: sqlite3.Connection) -> set[tuple[str, str]]:
    sql = """SELECT each.name, info.name FROM sqlite_master each, pragma_table_info(each.name) info
             WHERE each.type = 'table' AND each.name NOT GLOB 'old_*'"""
    return {tuple(row) for row in file.execute(sql)}


@contextmanager
def alone(path: Path) -> Iterator[None]:
    """Refuse while another process has the file open. This one must not have it open."""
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


def cannot_save(folder: Path | None, why: str | None) -> str:
    return phrase(
        "Work cannot be saved in {folder}: {why}. "
        "Mend that, or set SHUTBOX_DATA to another folder.",
        folder=folder,
        why=why,
    )


@contextmanager
def explained(path: Path | None, untouched: bool = False) -> Iterator[None]:
    """`untouched` is for a file that has not been opened for writing."""
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise  # Our own mistake, not the file's.
    except (sqlite3.Error, OSError, UnicodeDecodeError) as fault:  # SQLite may quote a bad byte.
        cause = f"{getattr(fault, 'sqlite_errorname', '')} {fault}"
        if any(sign in cause for sign in ("CORRUPT", "NOTADB", "no such", "no column", "decode")):
            raise _damaged(path, untouched) from fault
        if "FULL" in cause or "No space" in cause:
            message: str = DISK_FULL
        elif "BUSY" in cause or "LOCKED" in cause:
            message = phrase("Another program is holding the saved work. Close it and try again.")
        else:
            why = phrase("it is read-only, full, missing or on a network")
            message = cannot_save(path and path.parent, why)
        raise StoreError(message) from fault


def _damaged(path: Path | None, untouched: bool) -> Damaged:
    if untouched:
        return Damaged(
            f"{path} is damaged, or is not a Shut the Box file. It has not been changed. {RESTORE}"
        )
    return Damaged(sentences(phrase("{file} is damaged.", file=path), RESTORE))


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _is_a_backup(path: Path) -> bool:
    """Byte 18 of the header is 2 in a file that keeps a log, and 1 in a backup."""
    with path.open("rb") as file:
        header = file.read(19)
    return header.startswith(b"SQLite format 3") and header[18:] == b"\x01"
