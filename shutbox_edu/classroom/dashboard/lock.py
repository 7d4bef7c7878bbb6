"""The dashboard on a page that anyone can open. It asks for the teacher's key first."""

import hmac
import re
from collections.abc import Mapping
from math import ceil
from time import monotonic
from typing import Literal, TypedDict

from shutbox_edu.classroom.dashboard.dashboard import Dashboard
from shutbox_edu.classroom.dashboard.desk import Desk
from shutbox_edu.engine.press import Press
from shutbox_edu.rules.errors import ShutboxError, counted

LONGEST_WAIT = 60  # Seconds. The wait after a wrong key starts at 1, and doubles up to this.
_IN_A_LINK = re.compile(r"[?&]key=([^&#\s]*)")


class LockedView(TypedDict):
    tab: Literal[""]
    locked: Literal[True]
    problem: str


class LockableDashboard(Dashboard):
    """While it is locked the store is not opened, and no press but `unlock` has a handler."""

    def __init__(self, desk: Desk, home: str, key: str) -> None:
        self._key = key
        self._locked = True
        self._problem = ""
        self._wait, self._next_try = 1, 0.0
        super().__init__(desk, home)
        self.refresh()

    def poll(self) -> None:
        if not self._locked:
            super().poll()

    def draw(self) -> Mapping[str, object]:
        if self._locked:
            return LockedView(tab="", locked=True, problem=self._problem)
        return {**super().draw(), "guarded": True}

    def on_unlock(self, press: Press) -> None:
        """Takes the key, or the whole of the teacher's link."""
        typed = press.text("key", 2000).strip()
        key = link[1] if (link := _IN_A_LINK.search(typed)) else typed.strip("\"'")
        if not key:
            self._problem = "Paste the key or the link first."
        elif (wait := ceil(self._next_try - monotonic())) > 0:
            self._problem = f"Wait {counted(wait, 'second')}, then try again."
        elif hmac.compare_digest(key.encode(), self._key.encode()):
            self._locked, self._problem, self._wait = False, "", 1
        else:
            self._problem = "That is not the key. Copy all of it, and try again."
            self._next_try = monotonic() + self._wait
            self._wait = min(2 * self._wait, LONGEST_WAIT)

    def on_lock(self, _press: Press) -> None:
        self._locked = True
        self._go({"tab": self.desk.place["tab"]})  # Its notices are not for whoever unlocks it.
        self.desk.close()

    def _perform(self, press: Press) -> None:
        if self._locked and press.sent.get("do") != "unlock":
            raise ShutboxError("The dashboard is locked. Give the teacher's key first.")
        super()._perform(press)

    def __repr__(self) -> str:
        return "<Dashboard>"
