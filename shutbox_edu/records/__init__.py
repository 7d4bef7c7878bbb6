"""The store: one SQLite file. All SQL is here, or in `upgrades`. See docs/maintaining/data.md."""

import time
from collections.abc import Callable
from pathlib import Path

from shutbox_edu.records.data_file import FILE_NAME, inspect
from shutbox_edu.records.database import Database, DatabaseForThreads
from shutbox_edu.records.games import Games
from shutbox_edu.records.leading_state import LeadingState
from shutbox_edu.records.overview import Overview
from shutbox_edu.records.paces import Paces
from shutbox_edu.records.people import People
from shutbox_edu.records.sqlite_journal import SqliteJournal
from shutbox_edu.upgrades import store as upgrading


class Store:
    """The one front to the file in `folder`. With no folder, it is kept in memory.

    A `thorough` opening reads every page first, and leaves a damaged file as it found it.
    """

    def __init__(
        self,
        folder: Path | None,
        clock: Callable[[], float] = time.time,
        thorough: bool = False,
        for_threads: bool = False,
    ) -> None:
        kind = DatabaseForThreads if for_threads else Database
        self.database = kind(folder, clock, thorough, upgrading.carry_over)
        self.people = People(self.database)
        self.paces = Paces(self.database)
        self.overview = Overview(self.database)
        self.games = Games(self.database)
        self.leading = LeadingState(self.database)

    @classmethod
    def existing(cls, folder: Path, thorough: bool = False) -> "Store":
        """For a look that must create nothing: with no file there, an empty store in memory."""
        path = folder / FILE_NAME
        if path.exists():
            return cls(folder, thorough=thorough)
        if thorough:
            inspect(path, thorough)  # Backups would show that it has gone missing.
        return cls(None)

    def journal(self, learner: str) -> SqliteJournal:
        return SqliteJournal(self.database, learner)

    def close(self) -> None:
        self.database.close()
