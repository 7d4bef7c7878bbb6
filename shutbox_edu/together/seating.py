"""Who sits with whom. Children who share a device are never parted."""

from collections.abc import Iterable, Sequence

from shutbox_edu.engine.company import Children
from shutbox_edu.records import Store
from shutbox_edu.records.games import SavedTable
from shutbox_edu.rules.saved import plain
from shutbox_edu.together import class_games
from shutbox_edu.together.class_games import Seating
from shutbox_edu.together.table_rules import MOST_AT_A_TABLE
from shutbox_edu.together.table_scene import TableScene


def grouped(devices: Iterable[Children], size: int, most: int = MOST_AT_A_TABLE) -> list[Children]:
    """Tables of `size`, in the order given. An odd child joins another table, up to `most`."""
    tables: list[Children] = []
    for device in devices:
        roomy = [n for n, table in enumerate(tables) if len(table) + len(device) <= size]
        if roomy:
            tables[roomy[-1]] += device
        else:
            tables.append(device)
    for alone in [n for n, table in enumerate(tables) if len(table) == 1]:
        others = [n for n, table in enumerate(tables) if n != alone and 1 < len(table) < most]
        if others:
            tables[min(others, key=lambda n: abs(n - alone))] += tables[alone]
            tables[alone] = ()
    return [table for table in tables if table]


def seat_class(store: Store, class_id: str, seating: Seating, tables: Sequence[Children]) -> None:
    """In place of any tables that the class had."""
    with store.database.transaction():
        store.games.clear_class(class_id)
        class_games.run(store, class_id, seating)
        for number, children in enumerate(tables, 1):
            _lay(store, class_id, seating, number, children)


def seat_latecomers(store: Store, class_id: str, seating: Seating, children: Children) -> None:
    """They take over from the computer somewhere, or else begin a table."""
    if store.games.table_of(children):
        return
    with store.database.transaction():
        if store.games.table_of(children):  # Another of their pages was quicker.
            return
        tables = [table for table in store.games.tables(class_id) if table.number]
        if not any(_take_free_seats(store, table, children) for table in tables):
            number = 1 + max((table.number for table in tables), default=0)
            _lay(store, class_id, seating, number, children)


def seat_partners(store: Store, table_id: str, children: Children) -> None:
    """One who has just signed in on a seated device takes over from the computer, if it plays."""
    for child in children:
        if not store.games.table_of([child]):
            with store.database.transaction():
                if table := store.games.table(table_id):
                    _take_free_seats(store, table, (child,))


def _take_free_seats(store: Store, table: SavedTable, children: Children) -> bool:
    """All of them, or none."""
    scene = TableScene.of(table)
    free = scene.free_seats(table.children) if scene else []
    if not scene or len(free) < len(children):
        return False
    store.games.save(table.id, table.revision, plain(scene))  # Settled, with nobody in them.
    store.games.sit(table.id, dict(zip(free, children, strict=False)))
    return True


def _lay(store: Store, class_id: str, seating: Seating, number: int, children: Children) -> None:
    """A child who is alone plays the computer."""
    scene = TableScene.laid(seating.rules, seating.game, max(len(children), 2))
    store.games.add(class_id, number, plain(scene), dict(enumerate(children)))
