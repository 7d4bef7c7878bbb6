"""The class's games as the projector shows them. A player is only a colour."""

from dataclasses import dataclass

from shutbox_edu.activities.board import view as board
from shutbox_edu.activities.board.seats import Sitter, shown_name
from shutbox_edu.classroom.dashboard.tab import ClassSnapshot
from shutbox_edu.classroom.dashboard.tabs.games import everyones_box
from shutbox_edu.language import phrase
from shutbox_edu.records.games import SavedTable
from shutbox_edu.rules.game import Game
from shutbox_edu.together import class_games
from shutbox_edu.together.class_games import ClassRoll
from shutbox_edu.together.table_scene import TableScene


@dataclass
class ShownTable:
    id: str
    title: str
    play: board.PlayView


@dataclass
class Wall:
    roll: everyones_box.ClassRollView | None
    tables: list[ShownTable]
    enlarged: bool  # The teacher has chosen this one table.


def shown_tables(snapshot: ClassSnapshot) -> list[tuple[SavedTable, TableScene, ShownTable]]:
    """Those that children began are numbered on from the teacher's."""
    found, number = [], 0
    for table in snapshot.store.games.tables(snapshot.class_id):
        scene = TableScene.of(table)
        if scene and not isinstance(scene.game, Game) and not scene.is_stale(table, snapshot.now):
            number = table.number or number + 1
            play = board.draw(
                scene, [Sitter(shown_name(n)) for n in scene.game.players], mine=False
            )
            title = phrase("Table {number}", number=number)
            found.append((table, scene, ShownTable(table.id, title, play)))
    return found


def wall(snapshot: ClassSnapshot, chosen: str) -> Wall:
    game = class_games.running(snapshot.store, snapshot.class_id)
    if isinstance(game, ClassRoll):
        return Wall(everyones_box.draw(snapshot, game), [], enlarged=False)
    tables = [shown for _, _, shown in shown_tables(snapshot)]
    alone = [each for each in tables if each.id == chosen]
    return Wall(None, alone or tables, enlarged=bool(alone))
