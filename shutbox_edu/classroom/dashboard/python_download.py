"""The one download that notebooks in the browser need. A host does the fetching."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class DownloadView:
    ready: bool
    megabytes: int
    percent: int | None  # While it is under way.
    problem: str


class Download(Protocol):
    def start(self) -> None:
        """It goes on in the background."""

    def view(self) -> DownloadView: ...
