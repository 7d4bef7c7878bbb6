"""The open file: its version, its transactions, and opening it again after a fault."""

import random
import shutil
import sqlite3
import threading
import time
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from shutbox_edu.engine.journal import StoreError
from shutbox_edu.records import backups, data_file, schema
from shutbox_edu.records.data_file import explained
from shutbox_edu.rules.errors import T

WAIT_FOR_OTHERS = 2  # Seconds.
OLDER_RUNNING = (
    "An older Shut the Box is still using the saved work, so it has not been brought up to date. "
    "Stop that one, and any notebook, then try again."
)


class Database:
    """`carry_over` finishes the upgrade of an older file, once its tables are today's."""

    def __init__(
        self,
        folder: Path | None,
        clock: Callable[[], float],
        thorough: bool,
        carry_over: Callable[["Database", int], None],
    ) -> None:
        self.path = None if folder is None else folder.absolute() / data_file.FILE_NAME
        self.clock, self._carry_over = clock, carry_over
        with explained(self.path):
            if self.path:
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                data_file.inspect(self.path, thorough)
            self._open(self.path or ":memory:")
            try:
                self._upgrade()
            except BaseException:
                self.close()
                raise

    @property
    def connection(self) -> sqlite3.Connection:
        if self._lost and self.path:
            self._open(data_file.address(self.path, "rw"))  # Never a new file in place of ours.
        return self._connection

    def close(self) -> None:
        self._lost = False
        self._close()

    def read(self, sql: str, *values: object) -> list[sqlite3.Row]:
        with explained(self.path):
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
        with explained(self.path):
            return self._writing(lambda: self.connection.execute(sql, values).rowcount)

    def write_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with explained(self.path):
            self.connection.executemany(sql, rows)

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Read the file as it is at one moment, holding nobody up. Only TEMP tables may change."""
        with explained(self.path):
            self.connection.execute("BEGIN")
            try:
                yield
                self.connection.commit()
            finally:
                self.connection.rollback()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. One inside another joins it."""
        if self._in_transaction():
            yield
            return
        with explained(self.path):
            self._writing(self._begin)
            try:
                yield
                self.connection.commit()
            finally:
                self.connection.rollback()

    def back_up(self) -> Path:
        if self.path is None:
            raise StoreError("This work is not in a file, so there is nothing to back up.")
        return backups.make(self.path, "backup", self.clock())

    def backups(self) -> list[Path]:
        return backups.listed(self.path) if self.path else []

    def image(self) -> bytes:
        """The whole store, as its file would hold it."""
        return self.connection.serialize()

    def become(self, image: bytes) -> None:
        """Put an `image` in place of a store in memory, or nothing. Open screens then see it."""
        self.close()
        self._open(":memory:")
        with explained(None):
            if image:
                self.connection.deserialize(image)
                data_file.check(self.connection, None, thorough=True)
            self._upgrade()

    def _open(self, address: Path | str) -> None:
        self._connection, self._lost = data_file.connect(address), False
        # A notebook never closes its widgets.
        self._close: Callable[[], object] = weakref.finalize(self, self._connection.close)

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

    def _have_to_ourselves(self) -> bool:
        """An older release that has the file open could save nothing more after an upgrade.

        SQLite leaves WAL mode only if there is no other connection. False if one has upgraded it.
        """
        deadline = time.monotonic() + WAIT_FOR_OTHERS
        while self.path and (version := self.value("PRAGMA user_version")):
            if version == len(schema.STEPS):
                return False
            try:
                self.connection.execute("PRAGMA journal_mode = DELETE")
                break
            except sqlite3.OperationalError as fault:
                if "BUSY" not in fault.sqlite_errorname:
                    raise
            if time.monotonic() > deadline:
                raise StoreError(OLDER_RUNNING)
            self.close()  # Another process may be waiting for us, to do the same.
            time.sleep(random.uniform(0.02, 0.2))
            self._lost = True
        return True

    def _upgrade(self) -> None:
        if self.value("PRAGMA user_version") < len(schema.STEPS) and self._have_to_ourselves():
            with self.transaction():
                version = self.value("PRAGMA user_version")  # Another process may have done it.
                if 0 < version < len(schema.STEPS) and self.path:
                    backups.keep_before_upgrade(self.path, version, self.clock())
                for step in schema.STEPS[version:]:
                    for statement in step:
                        self.write(statement)
                self._carry_over(self, version)
                self.write(f"PRAGMA application_id = {schema.APPLICATION_ID}")
                self.write(f"PRAGMA user_version = {len(schema.STEPS)}")
        # Readers must not hold up writers. SQLite does not wait for the lock that this needs.
        deadline = time.monotonic() + data_file.PATIENCE
        while True:
            try:
                self.connection.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as fault:
                if "BUSY" not in fault.sqlite_errorname or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)


class DatabaseForThreads(Database, threading.local):
    """Each thread that uses it opens a connection of its own, and must close that one."""

    __slots__ = ("_carry_over", "clock", "path")  # Slots are shared by every thread.

    def __init__(self, *opening: Any) -> None:
        """It runs again in each new thread, where it must neither make nor upgrade the file."""
        if hasattr(self, "path"):
            self._lost, self._close = True, lambda: None
        else:
            super().__init__(*opening)
