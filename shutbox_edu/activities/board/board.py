"""The board: solitaire, the duel and the match, against people or the computer."""

from shutbox_edu.activities.board import settings, view
from shutbox_edu.activities.board.scene import Helps, Moment, Opening, Scene
from shutbox_edu.activities.board.seats import PERSON
from shutbox_edu.activities.board.settings import AnyGame
from shutbox_edu.engine.activity import Activity
from shutbox_edu.engine.context import Context
from shutbox_edu.engine.journal import Json, Roll, Withdrawal
from shutbox_edu.engine.press import Press
from shutbox_edu.language import phrase
from shutbox_edu.odds.hints import hint
from shutbox_edu.odds.opponent import choose_dice, choose_move
from shutbox_edu.pictures import stills
from shutbox_edu.pictures.box import box
from shutbox_edu.rules.dice import Faces
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.errors import ShutboxError, shown
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.saved import plain, rebuilt
from shutbox_edu.rules.tiles import MOST_TILES, Tiles
from shutbox_edu.sums.tile_marking import mark_pick
from shutbox_edu.upgrades import activities as upgraded


class Board(Activity):
    script = "board"
    watched = ("open_tiles", "faces", "score", "over", "won")

    def __init__(self, context: Context, game: AnyGame) -> None:
        super().__init__(context)
        self._pressing = False
        self._scene = Scene(Opening.of(game), game, _people(game))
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
        toy = box(size, self.open_tiles, self.faces)
        parts = [toy, stills.keys(["Roll", "Shut"], main=True)]
        return stills.card("Shut the Box", f"A board of {size} tiles", parts)

    def draw(self) -> view.BoardView:
        return view.draw(self._scene, self.standing.name)

    def dump(self) -> Json:
        return dict(plain(self._scene))

    def load(self, state: Json) -> None:
        saved = rebuilt(Scene, upgraded.board(state))
        if saved.opening.today() != self._scene.opening:
            return  # The notebook has been changed to open on another game.
        if type(saved.game) is type(self.game):
            self.game._become(saved.game)  # Whoever holds the object still holds the game.
            saved.game = self.game
        saved.opening = self._scene.opening
        self._show(saved)

    def on_roll(self, press: Press) -> None:
        self._expect_a_person()
        if press.has("faces"):
            self._enter(press.numbers("faces", 1, 6, longest=2))
        else:
            self.cue("dice")
            self._throw(press.number("dice", 1, 2) if press.has("dice") else None)

    def on_move(self, press: Press) -> None:
        self._expect_a_person()
        game, moment = self.game, self._scene.moment
        if self._scene.phase != "pick":
            raise ShutboxError(phrase("Roll the dice first."))
        tiles, left = press.numbers("tiles", 1, MOST_TILES), game.state.turn.left
        pick = mark_pick(tiles, left, game.faces, not moment.slips, hinted=moment.hints > 0)
        seen_before = moment.told or game.events[-1].kind == "undo"
        if self._own_turn() and not seen_before:
            self.note(*pick.attempts)
        if pick.right:
            self._move(pick.move)
        else:
            self.cue("slip")
            self._scene.helped = True
            moment.slips, moment.wrong_tiles = moment.slips + 1, list(pick.move)

    def on_undo(self, _press: Press) -> None:
        """In solitaire, the move and then its real dice. Elsewhere, both at once."""
        scene = self._scene
        if scene.mistypable is not None and not scene.undoable_move:
            self._take_back(scene.mistypable)
        elif isinstance(self.game, Game):
            self.game.undo()
        else:
            raise ShutboxError(
                phrase("In a duel or match, only the latest real dice can be taken back.")
            )

    def on_hint(self, _press: Press) -> None:
        self._expect_a_person()
        moment, steps = self._scene.moment, hint(self.game, goal=self._scene.helps.goal).steps
        self._scene.helped = True
        moment.hints, moment.wrong_tiles = min(moment.hints + 1, len(steps)), []

    def on_next(self, _press: Press) -> None:
        if self._scene.phase in ("handover", "roll-off"):
            self._scene.moment.seen = True

    def on_computer(self, press: Press) -> None:
        """One small step of the computer's turn. The page sets the pace, and nothing else."""
        scene, game = self._scene, self.game
        if not scene.computer or isinstance(game, Game) or game.over:
            return
        strength = scene.seats[scene.seat]
        if scene.phase == "roll":
            self.cue("dice")
            game.roll(dice=choose_dice(game, strength))
        elif scene.phase != "pick":
            self.on_next(press)
        elif scene.moment.plan:
            self._move(tuple(scene.moment.plan))
        else:
            scene.moment.plan = list(choose_move(game, strength, self.context.random))

    def on_again(self, _press: Press) -> None:
        if self.game.over:
            self._begin(settings.rematch(self.game), self._scene.seats, self._scene.own)

    def on_start(self, press: Press) -> None:
        self._begin(*settings.new_game(press))

    def on_helps(self, press: Press) -> None:
        flags = {name: press.flag(name) for name in ("dots", "real_dice", "odds", "aloud")}
        self._scene.helps = Helps(goal=press.choice("goal", ("shut", "score")), **flags)

    def _begin(self, game: AnyGame, seats: list[str], own: int | None = None) -> None:
        self._show(Scene(self._scene.opening, game, seats, self._scene.helps, own=own))

    def _show(self, scene: Scene) -> None:
        scene.own = scene.own_seat(self.standing.name)
        self.game._unwatch(self._game_changed)
        self._scene = scene
        self.game._watch(self._game_changed)

    def _throw(self, dice: int | None) -> None:
        own = self._own_turn()  # Asked first, since the roll may end the turn.
        seeded = self.game.to_dict()["options"]["seed"] is not None
        faces = self.game.roll(dice=dice or self._scene.dice_offered[0])
        if own:
            self.note(Roll(faces, "chosen" if seeded else "fair"))

    def _enter(self, faces: list[int]) -> None:
        scene, own = self._scene, self._own_turn()
        told = scene.moment.told and sum(faces) == sum(scene.moment.withdrawn)
        entered = self.game.roll(*faces, dice=len(faces))
        scene.moment.told = scene.helped = told
        if own:
            self.note(Roll(entered, "real"))
            scene.noted = len(self.game.events) - 1

    def _take_back(self, place: int) -> None:
        """The real dice still lie there. Only our note of them goes, with all that came of it."""
        scene, faces = self._scene, self.game.events[place].numbers
        if scene.noted == place:
            self.note(Withdrawal(faces, answers=True))
        told = scene.helped
        self.game._rewind(place)
        scene.noted, scene.settled = None, place
        scene.moment = Moment(seen=True, withdrawn=list(faces), told=told)

    def _perform(self, press: Press) -> None:
        self._pressing = True
        try:
            super()._perform(press)
        finally:
            self._pressing = False

    def _game_changed(self) -> None:
        self._scene.moment = Moment()
        if not self._pressing:  # Changed by code, or on another board.
            self.changed_by_code()

    def _expect_a_person(self) -> None:
        if self._scene.computer:
            raise ShutboxError(phrase("Wait for {name} to finish.", name=self._scene.player))
        if self._scene.phase in ("handover", "roll-off"):
            raise ShutboxError(phrase("Pass the box on first."))

    def _move(self, tiles: tuple[int, ...]) -> None:
        (self.game.flip if isinstance(self.game, Duel) else self.game.shut)(*tiles)
        self.cue("tile")
        if not self._scene.turn.left:
            self.cue("shut")

    def _own_turn(self) -> bool:
        return self._scene.seat == self._scene.own_seat(self.standing.name)

    def __repr__(self) -> str:
        return f"<Board: {self.game.kind}, {self.game.options.tiles} tiles>"


def _people(game: AnyGame) -> list[str]:
    return [PERSON] * (1 if isinstance(game, Game) else len(game.players))
