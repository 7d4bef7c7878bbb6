"""The files in tests/releases/version-2, which commit edf7d6e made, in UTC. They never change.

All their pupils are simulated. shown.json.gz is what that release showed for them.
"""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

FROZEN = Path(__file__).parents[1] / "releases" / "version-2"
SHOWN = json.loads(gzip.decompress((FROZEN / "shown.json.gz").read_bytes()))


def thaw(name, folder):
    """Put a frozen store in a data folder, as that release left it."""
    folder.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(folder / "shutbox.db")) as old:
        old.executescript(gzip.decompress((FROZEN / f"{name}.sql.gz").read_bytes()).decode())
    return folder
