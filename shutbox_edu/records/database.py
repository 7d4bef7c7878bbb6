"""Opening the file safely: its version, transactions, backups, and plain words for its faults."""

import shutil
import sqlite3
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from shutbox_edu.engine.journal import StoreError
from shutbox_edu.records import schema
from shutbox_edu.rules.errors import T

FILE_NAME = "shutbox.db"
PATIENCE = 15.0  # Seconds to wait for another writer.
SETTINGS = (
    "foreign_keys = ON",
    "secure_delete = ON",
    "synchronous = FULL",
    "fullfsync = ON",  # On macOS, a plain fsync leaves the work in the drive's own cache.
)


def cannot_save(folder: Path | None, why: str | None) -> str:
    return (
        f"Work cannot be saved in {folder}: {why}. "
        "Mend that, or set SHUTBOX_DATA to another folder."
    )


class Database:
    def __init__(self, folder: Path | None, clock: Callable[[], float]) -> None:
        self.path = None if folder is None else folder.absolute() / FILE_NAME
        self.clock = clock
        with self._explained():
            if self.path:
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._inspect(thorough=False)
            self._open(self.path or ":memory:")
            try:
                self._upgrade()
            except BaseException:
                self.close()
                raise

    @property
    def connection(self) -> sqlite3.Connection:
        if self._lost and self.path:
            self._open(f"{self.path.as_uri()}?mode=rw")  # Never a new file in place of ours.
        return self._connection

    def close(self) -> None:
        self._lost = False
        self._close()

    def read(self, sql: str, *values: object) -> list[sqlite3.Row]:
        with self._explained():
            try:
                return self.connection.execute(sql, values).fetchall()
            except sqlite3.OperationalError as fault:
                if hasattr(fault, "sqlite_errorname"):  # Only Python's own fault has none.
                    raise
            # A damaged byte is not UTF-8. Being lenient all the time would slow every read.
            self.connection.text_factory = lambda text: text.decode(errors="replace")
            return self.connection.execute(sql, values).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.read(sql, *values)
        return rows[0][0] if rows else None

    def write(self, sql: str, *values: object) -> int:
        """Run a statement, and say how many rows it changed."""
        with self._explained():
            return self._writing(lambda: self.connection.execute(sql, values).rowcount)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. One inside another joins it."""
        if self._in_transaction():
            yield
            return
        with self._explained():
            self._writing(self._begin)
            try:
                yield
                self.connection.commit()
            finally:
                self.connection.rollback()

    def check(self) -> None:
        """Read every page, and refuse a damaged file. Its cost grows with the file."""
        with self._explained():
            self._inspect(thorough=True)

    def back_up(self, why: str = "backup") -> Path:
        """Copy the file into the backups folder, even while a class is writing to it."""
        if self.path is None:
            raise StoreError("This work is not in a file, so there is nothing to back up.")
        stamp = time.strftime("%Y-%m-%d-%H%M%S", time.localtime(self.clock()))
        target = self.path.parent / "backups" / f"{stamp}-{why}.db"
        partial = target.with_suffix(".partial")
        with self._explained():
            target.parent.mkdir(mode=0o700, exist_ok=True)
            try:
                with closing(_connect(self.path)) as source, closing(_connect(partial)) as copy:
                    source.backup(copy)
                    copy.execute("PRAGMA journal_mode = DELETE")  # One file, complete in itself.
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)
        return target

    def backups(self) -> list[Path]:
        return sorted(self.path.parent.glob("backups/*.db")) if self.path else []

    def erase(self, sql: str, *values: object) -> None:
        """Run a DELETE on every backup and then on the file, leaving no trace of the rows."""
        with self._explained():
            for partial in self.path.parent.glob("backups/*.partial*") if self.path else ():
                partial.unlink()
        for path in self.backups():
            try:
                with closing(_connect(path)) as backup:
                    if backup.execute(sql, values).rowcount:
                        backup.execute("VACUUM")
            except sqlite3.Error:
                raise StoreError(
                    f"The backup {path} cannot be changed, so nothing was deleted from the class "
                    "file. Delete that backup, then try again."
                ) from None
        self.write(sql, *values)
        self.write("VACUUM")
        if self.value("PRAGMA wal_checkpoint(TRUNCATE)") == 1:
            raise StoreError(
                f"Deleted, but another program has {self.path} open. Close it and restart "
                "shutbox to clear the last traces."
            )

    def _open(self, address: Path | str) -> None:
        self._connection, self._lost = _connect(address), False
        # A notebook never closes its widgets.
        self._close = weakref.finalize(self, self._connection.close)

    def _in_transaction(self) -> bool:
        return not self._lost and self._connection.in_transaction

    def _begin(self) -> None:
        self.connection.execute("BEGIN IMMEDIATE")
        try:  # That passes on a read-only file. This changes nothing, but fails there.
            self.connection.execute("PRAGMA incremental_vacuum")
        except sqlite3.Error:
            self.connection.rollback()
            raise

    def _writing(self, write: Callable[[], T]) -> T:
        """A file that was read-only when it was opened stays so, until it is opened again."""
        try:
            return write()
        except sqlite3.OperationalError as fault:
            if "READONLY" not in fault.sqlite_errorname or self._in_transaction() or not self.path:
                raise
        self.close()  # First, or the new connection would share this one's read-only index.
        self._lost = True
        for ending in ("-wal", "-shm"):  # SQLite made these read-only to match, and leaves them so.
            with suppress(OSError):
                shutil.copymode(self.path, f"{self.path}{ending}")
        return write()

    def _inspect(self, thorough: bool) -> None:
        """Refuse a file that is not ours to write to, without changing it."""
        if self.path is None or not self.path.exists():
            return
        # Closing a writable connection would fold a leftover log into the file.
        mode = "ro" if self.path.with_name(f"{FILE_NAME}-wal").exists() else "rw"
        address = f"{self.path.as_uri()}?mode={mode}"
        with closing(sqlite3.connect(address, timeout=PATIENCE, uri=True)) as look:
            owner, version, tables = look.execute(
                "SELECT *, (SELECT count(*) FROM sqlite_master)"
                " FROM pragma_application_id, pragma_user_version"
            ).fetchone()
            if version > len(schema.STEPS):
                raise StoreError(
                    f"{self.path} was saved by a newer Shut the Box. Update shutbox-edu to open "
                    "it. The file has not been changed."
                )
            if tables and owner != schema.APPLICATION_ID:
                raise StoreError(self._damaged())
            if thorough and look.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise StoreError(self._damaged())

    def _upgrade(self) -> None:
        if self.value("PRAGMA user_version") < len(schema.STEPS):
            with self.transaction():
                version = self.value("PRAGMA user_version")  # Another process may have done it.
                if 0 < version < len(schema.STEPS):
                    self.back_up(f"version-{version}")
                for step in schema.STEPS[version:]:
                    for statement in step:
                        self.write(statement)
                self.write(f"PRAGMA application_id = {schema.APPLICATION_ID}")
                self.write(f"PRAGMA user_version = {len(schema.STEPS)}")
        # Readers must not hold up writers. SQLite does not wait for the lock that this needs.
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                self.connection.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as fault:
                if "BUSY" not in fault.sqlite_errorname or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)

    def _damaged(self) -> str:
        return (
            f"{self.path} is damaged, or is not a Shut the Box file. It has not been changed. "
            "Move it away to start afresh, or put a copy from the backups folder in its place."
        )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise  # Our own mistake, not the file's.
        except (sqlite3.Error, OSError) as fault:
            cause = f"{getattr(fault, 'sqlite_errorname', '')} {fault}"
            folder = self.path and self.path.parent
            if any(sign in cause for sign in ("CORRUPT", "NOTADB", "no such", "no column")):
                message = self._damaged()
            elif "FULL" in cause or "No space" in cause:
                message = "The disk is full, so work cannot be saved. Free some space."
            elif "BUSY" in cause or "LOCKED" in cause:
                message = "Another program is holding the saved work. Close it and try again."
            else:
                message = cannot_save(folder, "it is read-only, full, missing or on a network")
            raise StoreError(message) from fault


def _connect(path: Path | str) -> sqlite3.Connection:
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
