"""One child's box in Everyone's box. The teacher rolls for the whole class."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Literal

from shutbox_edu.activities.board import words
from shutbox_edu.activities.board.play import Play
from shutbox_edu.activities.board.scene import Opening, Scene
from shutbox_edu.activities.board.seats import PERSON, Sitter
from shutbox_edu.activities.board.view import PlayView
from shutbox_edu.engine.company import EVERYONES_BOX
from shutbox_edu.engine.context import Context
from shutbox_edu.engine.demonstrations import Asking
from shutbox_edu.engine.journal import Json
from shutbox_edu.engine.press import UNCLEAR, Press
from shutbox_edu.language import phrase, plural, sentences
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.saved import rebuilt
from shutbox_edu.rules.tiles import MOST_TILES, Tiles, full_box, moves
from shutbox_edu.together.class_games import ClassRoll

ACTIVITY = EVERYONES_BOX
WAIT = phrase("Wait for the next roll.")


@dataclass
class BoxScene(Scene):
    """Its game lasts for one roll. Its field names are stored format."""

    class_game: str = ""
    roll: int = 0
    renewed: bool = False  # The last box could not play this roll.
    move: list[int] = field(default_factory=list)
    shut: int = 0  # Tiles, over all of this class game's boxes.


class BoxView(PlayView):
    mode: Literal["everyone"]
    shutSoFar: str


class OwnBox(Play[BoxScene]):
    script = "together"

    def __init__(self, context: Context, class_roll: ClassRoll) -> None:
        self._class_roll = class_roll
        self._seen: Collection[list[int]] = ()
        game = Game()
        super().__init__(context, BoxScene(Opening.of(game), game, [PERSON]))
        self._reload()
        self._deal()
        self.refresh()

    @property
    def subject(self) -> str:
        return f"{super().subject} {self._scene.class_game} {self._scene.roll}"

    @property
    def move(self) -> list[int]:
        return self._scene.move

    @property
    def to_move(self) -> bool:
        return self._scene.phase == "pick"

    @property
    def yet_to_pass_on(self) -> bool:
        """A shared device, once they have moved."""
        return bool(self._scene.move) and not self._scene.moment.seen

    def follow(self, class_roll: ClassRoll, seen: Collection[list[int]]) -> None:
        """`seen` are the moves that others on the device have made with this roll."""
        self._class_roll, self._seen = class_roll, seen
        self.poll()

    def draw(self) -> BoxView:
        scene, view = self._scene, self._play_view()
        if not self.to_move:
            made = words.well_made(tuple(scene.move)) if scene.move else ""
            view["headline"] = made if self.game.open_tiles else phrase("You shut the box!")
            view["detail"], view["faces"] = WAIT, tuple(self._class_roll.faces)
        elif scene.renewed and not (view["slip"] or scene.moment.hints):
            view["headline"] = phrase("Your box was stuck. Here is a new box!")
            view["detail"] = phrase("Pick tiles that add up to the roll.")
        view["spoken"] = sentences(view["headline"], view["detail"])
        view["moves"] = 2 * scene.roll + bool(scene.move)
        view["diceAllowed"], view["canUndo"], view["canHint"] = (), False, self.to_move
        shut = plural("You have shut {count} tile.", "You have shut {count} tiles.", scene.shut)
        return {**view, "mode": "everyone", "shutSoFar": shut if scene.shut else ""}

    def asking(self) -> Asking | None:
        """The teacher has rolled, so shutting is a newcomer's first press."""
        asked = super().asking() if self.to_move else None
        return asked and replace(
            asked, question=self.subject, first=not self._played(self.company[0])
        )

    def load(self, state: Json) -> None:
        self._show(rebuilt(BoxScene, state))

    def on_move(self, press: Press) -> None:
        """A way that the wall or a partner has shown proves nothing."""
        copied = sorted(press.numbers("tiles", 1, MOST_TILES)) in self._seen
        self._scene.moment.told = copied or self._class_roll.revealed
        super().on_move(press)

    def on_next(self, _press: Press) -> None:
        self._scene.moment.seen = True

    def _sitters(self) -> list[Sitter]:
        return [Sitter("", child=self.company[0])]

    def _handle(self, press: Press) -> None:
        if press.sent.get("do") not in ("move", "hint", "next"):
            raise ShutboxError(UNCLEAR)
        super()._handle(press)

    def _move(self, tiles: tuple[int, ...]) -> None:
        super()._move(tiles)
        self._scene.move = list(tiles)
        self._scene.shut += len(tiles)

    def _catch_up(self) -> bool:
        changed = super()._catch_up()
        return self._deal() or changed

    def _deal(self) -> bool:
        """Put the class's latest roll on the box. Nothing is saved until the child presses."""
        last, now = self._scene, self._class_roll
        same_game = last.class_game == now.id
        if same_game and last.roll == now.number:
            return False
        left: Tiles = self.game.open_tiles if same_game else frozenset()
        stuck = bool(left and now.faces) and not moves(left, sum(now.faces))
        box = full_box(now.tiles) if stuck or not left else left
        game = Game(now.tiles, "never", now.dice, open_tiles=box)
        if now.faces:
            game.roll(*now.faces)
        scene = BoxScene(Opening.of(game), game, [PERSON], class_game=now.id, roll=now.number)
        scene.renewed, scene.shut = stuck, last.shut if same_game else 0
        self._show(scene)
        return True
