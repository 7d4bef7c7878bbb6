"""The board: solitaire, the duel and the match, against people or the computer."""

from dataclasses import replace

from shutbox_edu.activities.board import settings, view, words
from shutbox_edu.activities.board.play import BOARDS, Play
from shutbox_edu.activities.board.rules_form import AnyGame
from shutbox_edu.activities.board.scene import Helps, Opening, Scene
from shutbox_edu.activities.board.seats import PERSON, Sitter, shown_name
from shutbox_edu.engine.company import Child
from shutbox_edu.engine.context import Context
from shutbox_edu.engine.journal import Change, Json
from shutbox_edu.engine.press import Press
from shutbox_edu.language import untranslated
from shutbox_edu.pictures import stills
from shutbox_edu.pictures.box import box
from shutbox_edu.rules.dice import Faces
from shutbox_edu.rules.errors import ShutboxError, shown
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.saved import rebuilt
from shutbox_edu.rules.tiles import Tiles
from shutbox_edu.upgrades import activities as upgraded

SETTING_UP = 4  # Presses that may go on settings, before a first game.


class Board(Play[Scene]):
    script = "board"
    watched = ("open_tiles", "faces", "score", "over", "won")

    def __init__(self, context: Context, game: AnyGame) -> None:
        super().__init__(context, Scene(Opening.of(game), game, _people(game)))
        self._begin(game, _people(game))
        self.resume()

    @property
    def game(self) -> AnyGame:
        """The game on the board now."""
        return self._scene.game

    @game.setter
    def game(self, game: AnyGame) -> None:
        if not isinstance(game, AnyGame):
            raise ShutboxError(f"A board's game is one like Game(tiles=12), not {shown(game)}.")
        self._begin(game, _people(game))
        self.changed_by_code()

    @property
    def open_tiles(self) -> Tiles:
        return self.game.open_tiles

    @property
    def faces(self) -> Faces:
        return self.game.faces

    @property
    def score(self) -> int:
        """The sum of the shut tiles."""
        return sum(range(self.game.options.tiles + 1)) - sum(self.open_tiles)

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def won(self) -> bool:
        """The box is shut, or a duel or match has its winner."""
        return self.game.won if isinstance(self.game, Game) else self.game.winner is not None

    def still(self) -> str:
        """A match has thrown for who starts, so its players are left out."""
        size = self.game.options.tiles
        toy = box(size, self.open_tiles, self.faces, sides=self.game.options.sides)
        parts = [toy, stills.keys(["Roll", "Shut"], main=True)]
        return stills.card("Shut the Box", f"A board of {size} tiles", parts)

    def draw(self) -> view.BoardView:
        scene, name = self._scene, untranslated(self.standing.name)  # It is typed over.
        return {
            **self._play_view(),
            "form": settings.form(scene.game, scene.seats, name, scene.own_seat(name)),
            "loses": words.loss(scene.game) if scene.under_way else None,
        }

    def whose_turn(self) -> Child | None:
        """At solitaire they take a roll each. For a duel or match, they have Play together."""
        if not isinstance(self.game, Game):
            return None
        kinds = [event.kind for event in self.game.events]
        turns = self._scene.starter + kinds.count("move") - kinds.count("undo")
        return self.company[turns % len(self.company)]

    def load(self, state: Json) -> None:
        saved = rebuilt(Scene, upgraded.board(state))
        if saved.opening.today() != self._scene.opening:
            return  # The notebook has been changed to open on another game.
        if type(saved.game) is type(self.game):
            self.game._become(saved.game)  # Whoever holds the object still holds the game.
            saved.game = self.game
        saved.opening, saved.own = self._scene.opening, saved.own_seat(self.standing.name)
        self._show(saved)

    def on_again(self, _press: Press) -> None:
        last = self._scene
        if last.phase == "over":
            self._begin(settings.rematch(last.game), last.seats, last.own)
            self._scene.starter = (last.starter + 1) % len(self.company)

    def on_start(self, press: Press) -> None:
        self._begin(*settings.new_game(press))

    def on_helps(self, press: Press) -> None:
        names = ("dots", "real_dice", "odds", "aloud", "chalkboard")
        flags = {name: press.flag(name) for name in names}
        self._scene.helps = Helps(goal=press.choice("goal", ("shut", "score")), **flags)

    @property
    def _level(self) -> int | None:
        """A child who plays alone chooses their own dots."""
        suited = len(self.company) > 1 or self._scene.phase == "score"
        return super()._level if suited else None

    def _played(self, child: Child) -> int:
        """In a first game, only its rolls and moves count."""
        if child.id != self.context.learner:
            return super()._played(child)
        elsewhere = sum(map(self.journal.revision, {*BOARDS} - {self.context.activity}))
        made = sum(event.kind != "roll-off" for event in self.game.events)
        return elsewhere + (made if self._revision <= made + SETTING_UP else self._revision)

    def _sitters(self) -> list[Sitter]:
        scene, company = self._scene, self.company
        if isinstance(scene.game, Game):
            child = self.whose_turn()
            return [Sitter(child.standing.name if child and company[1:] else "", child=child)]
        own, first = scene.own_seat(self.standing.name), company[0]
        names = enumerate(map(shown_name, scene.game.players))
        return [
            Sitter(name, first.animal, first) if n == own else Sitter(name) for n, name in names
        ]

    def _begin(self, game: AnyGame, seats: list[str], own: int | None = None) -> None:
        scene = Scene(self._scene.opening, game, seats, self._scene.helps, own=own)
        scene.own = scene.own_seat(self.standing.name)
        self._show(scene)

    def _keep(self, change: Change) -> bool:
        """The game is the first child's. What a partner's press showed goes to the partner."""
        child = self._credited
        if not (child and change.records) or child.id == self.context.learner:
            return super()._keep(change)
        with self.journal.as_one():
            if saved := super()._keep(replace(change, records=())):
                child.credit(change)
        return saved

    def __repr__(self) -> str:
        return f"<Board: {self.game.kind}, {self.game.options.tiles} tiles>"


def _people(game: AnyGame) -> list[str]:
    return [PERSON] * (1 if isinstance(game, Game) else len(game.players))
