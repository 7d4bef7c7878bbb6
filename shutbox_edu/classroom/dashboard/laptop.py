"""What a dashboard is told when it is open on the very laptop that runs the kit."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

SLOWEST_TABLET = 90  # Seconds, from opening to the class, after which we say what may be wrong.

Arrival = Literal["awaited", "overdue", "arrived"]


@dataclass(frozen=True)
class Laptop:
    switchable: bool  # It can be opened to the class, and shut again.
    opened_at: float
    arrived_file: str  # The server makes it when another device first connects.
    key: str

    def arrival(self, now: float) -> Arrival:
        if Path(self.arrived_file).exists():
            return "arrived"
        return "overdue" if now - self.opened_at > SLOWEST_TABLET else "awaited"
