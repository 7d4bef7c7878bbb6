"""Fetching what the notebooks need: Pyodide, and the wheels that wheels.json pins."""

import json
import threading
from pathlib import Path

from shutbox_edu.classroom.dashboard.python_download import DownloadView
from shutbox_edu.hosts import downloads
from shutbox_edu.hosts.site import pyodide_runtime
from shutbox_edu.rules.errors import ShutboxError

_PINNED = json.loads(Path(__file__).with_name("wheels.json").read_bytes())
WHEELS = {name: downloads.Pin(**pin) for name, pin in _PINNED.items()}
EVERYTHING = [pyodide_runtime.ARCHIVE, *WHEELS.values()]


def is_fetched() -> bool:
    return all(pin.is_here for pin in EVERYTHING)


class BackgroundDownload:
    """For the dashboard's button."""

    def __init__(self) -> None:
        self._thread = threading.Thread()
        self._percent, self._problem = 0, ""

    def start(self) -> None:
        if not self._thread.is_alive():
            self._percent, self._problem = 0, ""
            self._thread = threading.Thread(target=self._fetch, daemon=True)
            self._thread.start()

    def view(self) -> DownloadView:
        percent = self._percent if self._thread.is_alive() else None
        megabytes = round(sum(pin.size for pin in EVERYTHING) / 1e6)
        return DownloadView(is_fetched(), megabytes, percent, self._problem)

    def _fetch(self) -> None:
        try:
            downloads.fetch(EVERYTHING, self._note)
        except ShutboxError as refusal:
            self._problem = str(refusal)

    def _note(self, done: int, total: int) -> None:
        self._percent = 100 * done // total
