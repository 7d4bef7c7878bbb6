"""What a running server does for its data: its backups, and any deleting that is owed."""

import asyncio
import logging
from contextlib import closing
from pathlib import Path

from shutbox_edu.engine.journal import StoreError
from shutbox_edu.records import Store, backups, erasing

HOUR = 60 * 60

log = logging.getLogger(__name__)


async def hourly(folder: Path) -> None:
    while True:
        await asyncio.to_thread(look_after, folder)
        await asyncio.sleep(HOUR)


def look_after(folder: Path) -> None:
    try:
        with closing(Store.existing(folder)) as store:
            try:
                erasing.finish(store.database)
            except StoreError as fault:
                log.warning("Something that was deleted is still on the disk. %s", fault)
            # An empty file's copy would be the newest, and so the one to be restored.
            if store.database.path and not store.overview.is_empty():
                backups.keep_daily(store.database.path, store.database.clock())
    except StoreError as fault:
        log.warning("Today's backup was not made. %s", fault)


def on_stopping(store: Store) -> None:
    """So that damage before the next start costs none of today's work."""
    try:
        if store.database.path and not store.overview.is_empty():
            backups.keep(store.database.path, "stopped", store.database.clock())
    except StoreError as fault:
        log.warning("No backup was made on stopping. %s", fault)
