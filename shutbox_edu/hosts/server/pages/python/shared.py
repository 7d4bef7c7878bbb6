"""What the routes under /python share."""

import asyncio
import gzip
from collections import defaultdict
from weakref import WeakKeyDictionary

from shutbox_edu.engine.journal import Json
from shutbox_edu.hosts.lite import fetching
from shutbox_edu.hosts.lite.bundle import Bundle, bundle
from shutbox_edu.hosts.server import limits
from shutbox_edu.hosts.server.kernels.leases import Lease
from shutbox_edu.hosts.site import pyodide_runtime


class Shared:
    def __init__(self) -> None:
        self.writes = limits.Allowance(*limits.PYTHON_WRITES)
        self.presses = limits.Allowance(*limits.MESSAGES)
        self.opening = defaultdict[str, asyncio.Lock](asyncio.Lock)  # By browser.
        self.views = WeakKeyDictionary[Lease, Json]()  # The latest of each lesson that is open.
        self._bundle: Bundle | None = None
        self._making = asyncio.Lock()

    async def bundle(self) -> Bundle | None:
        """Made when it is first wanted, with each file gzipped. None until it has been fetched."""
        async with self._making:
            if not self._bundle and fetching.is_fetched():
                self._bundle = await asyncio.to_thread(_made)
        return self._bundle


def _made() -> Bundle:
    made = bundle(pyodide_runtime.downloaded())
    for path, content in made.files.items():
        made.files[path] = content if path.endswith(".bin") else gzip.compress(content, 6)
    return made
