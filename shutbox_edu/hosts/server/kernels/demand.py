"""How many pages to be ready for: a kernel that is waiting costs as much memory as one in use."""

import time
from collections.abc import Callable
from contextlib import suppress

from shutbox_edu.engine.journal import StoreError
from shutbox_edu.hosts.server import limits

PRESENT = 60  # Seconds for which a browser is expected, after it was last seen.
SETTLED = 30  # Seconds with pupils playing and nobody new, after which the rest are taken as away.


class Demand:
    def __init__(
        self, sizes: Callable[[], dict[str, int]], clock: Callable[[], float] = time.monotonic
    ) -> None:
        """`sizes` gives the number of pupils in each class, by its id."""
        self._sizes, self._clock = sizes, clock
        self._seen: dict[str, float] = {}
        self._known: set[str] = set()  # All who have come, since the room was last empty.
        self._class_id, self._newcomer_at = "", 0.0

    def see(self, browser: str, class_id: str = "") -> None:
        """A browser is joining, or on the home page, so will soon want a kernel."""
        self._meet({browser})
        self._seen[browser] = self._clock()
        self._class_id = class_id or self._class_id

    def spares(self, playing: set[str]) -> int:
        """How many kernels to keep waiting, when these pupils' browsers have one each."""
        now = self._clock()
        self._meet(playing)
        self._seen = {browser: at for browser, at in self._seen.items() if now - at < PRESENT}
        expected = len(playing | self._seen.keys())
        if not expected:
            self._class_id, self._known = "", set()
        if not playing or now - self._newcomer_at < SETTLED:
            with suppress(StoreError):
                sizes = self._sizes()
                roll = sizes.get(self._class_id, max(sizes.values(), default=0))
                expected = max(expected, roll)
        return max(1, min(expected, limits.CLASS_SIZE) - len(playing))

    def _meet(self, browsers: set[str]) -> None:
        if browsers - self._known:
            self._known |= browsers
            self._newcomer_at = self._clock()
