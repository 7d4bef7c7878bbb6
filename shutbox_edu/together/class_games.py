"""What a teacher is running for the whole class. Its field names are stored format."""

from contextlib import suppress
from dataclasses import dataclass, field

from shutbox_edu.records import Store
from shutbox_edu.rules.saved import plain, rebuilt
from shutbox_edu.together.table_rules import TableRules


@dataclass
class Seating:
    """The class is at tables, and latecomers are seated as they come."""

    game: str
    rules: TableRules


@dataclass
class ClassRoll:
    """Everyone's box."""

    id: str  # Tells this game's boxes from the last one's.
    tiles: int
    dice: int
    number: int = 0  # Of the latest roll.
    faces: list[int] = field(default_factory=list)
    revealed: bool = False  # The teacher has shown the ways, so a move now proves nothing.


@dataclass
class _Running:
    game: Seating | ClassRoll


def running(store: Store, class_id: str | None) -> Seating | ClassRoll | None:
    if saved := store.games.class_game(class_id):
        with suppress(ValueError):  # A damaged one is as good as none.
            return rebuilt(_Running, saved).game
    return None


def run(store: Store, class_id: str, game: Seating | ClassRoll | None) -> None:
    store.games.run(class_id, plain(_Running(game)) if game else None)
