"""What a game on several devices knows of the world, beyond its own children."""

from collections.abc import Callable
from dataclasses import dataclass

from shutbox_edu.engine.company import Children
from shutbox_edu.records import Store


@dataclass(frozen=True)
class Room:
    store: Store
    gathered: Callable[[], list[Children]]  # The devices that have Play together open now.

    def is_at(self, table_id: str, child: str) -> bool:
        """Whether some device is showing this child that table."""
        devices = (each for each in self.gathered() if child in each)
        return any(self.store.games.table_of(each) == table_id for each in devices)
