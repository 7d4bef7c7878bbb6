"""The teacher's presses in Everyone's box. Each reads and writes the game in one transaction,
since the dashboard and the projector may both be pressed.
"""

from dataclasses import dataclass, replace
from random import Random

from shutbox_edu.classroom.dashboard.desk import Desk
from shutbox_edu.engine.press import Press
from shutbox_edu.rules.dice import throw
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.together import class_games
from shutbox_edu.together.class_games import ClassRoll


@dataclass
class Rolling:
    desk: Desk

    def on_roll_for_all(self, press: Press) -> None:
        """A press quotes the roll that it follows, so that a second tap does not roll again."""
        with self.desk.store.database.transaction():
            game, real = self._game(press), press.has("faces")
            faces = press.numbers("faces", 1, 6) if real else list(throw(Random(), game.dice))
            if len(faces) != game.dice:
                raise ShutboxError("Enter what each die shows.")
            if press.number("after", 0, 10**6) == game.number:
                self._run(press, replace(game, number=game.number + 1, faces=faces, revealed=False))

    def on_show_ways(self, press: Press) -> None:
        with self.desk.store.database.transaction():
            self._run(press, replace(self._game(press), revealed=True))

    def on_end_everyones_box(self, press: Press) -> None:
        """Any tables are as they were left."""
        with self.desk.store.database.transaction():
            self._game(press)
            self._run(press, None)

    def _game(self, press: Press) -> ClassRoll:
        game = class_games.running(self.desk.store, self.desk.group(press).id)
        if not isinstance(game, ClassRoll):
            raise ShutboxError("Everyone's box has ended. To start it again, go to Games.")
        return game

    def _run(self, press: Press, game: ClassRoll | None) -> None:
        class_games.run(self.desk.store, self.desk.group(press).id, game)
