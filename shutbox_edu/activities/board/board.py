"""The board: solitaire, the duel and the match, against people or the computer."""

from dataclasses import asdict
from random import Random

from shutbox_edu.activities.board import setup as board_setup
from shutbox_edu.activities.board import view as board_view
from shutbox_edu.activities.board import words as board_words
from shutbox_edu.activities.board.setup import GAMES, PERSON, AnyGame
from shutbox_edu.activities.board.view import Helps, Moment, Scene
from shutbox_edu.engine.journal import Json, Roll
from shutbox_edu.engine.press import Press
from shutbox_edu.engine.screen import Activity
from shutbox_edu.odds.hints import hint
from shutbox_edu.odds.opponent import choose_dice, choose_move
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.errors import ShutboxError, WrongSum, shown
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.tiles import MOST_TILES
from shutbox_edu.sums.evidence import evidence


def play(game: AnyGame | None = None) -> "Board":
    """A board to click. Given a Game, Duel or Match, pressing the board changes that object."""
    if game is not None and not isinstance(game, AnyGame):
        raise ShutboxError(f"play() takes a game, like play(Game()), not {shown(game)}.")
    return Board(game or Game())


class Board(Activity):
    script = "board"

    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        self._opening = {"game": game.kind, "options": game.to_dict()["options"]}
        self._pressing = False
        self._begin(game, [PERSON] * (1 if isinstance(game, Game) else len(game.players)), Helps())
        self.resume()

    @property
    def game(self) -> AnyGame:
        """The game on the board now."""
        return self._scene.game

    def draw(self) -> Json:
        form = board_setup.form(self.game, self._scene.seats, self.standing.name)
        return board_view.draw(self._scene) | {"form": form}

    def dump(self) -> Json:
        scene = self._scene
        return {
            "opening": self._opening,
            "game": self.game.to_dict(),
            "seats": list(scene.seats),
            "helps": asdict(scene.helps),
            "moment": asdict(scene.moment),
        }

    def load(self, state: Json) -> None:
        try:
            if state["opening"] != self._opening:
                return  # The notebook has been changed to open on another game.
            game = GAMES[state["game"]["game"]].from_dict(state["game"])
            seats, helps, moment = (
                state["seats"],
                Helps(**state["helps"]),
                Moment(**state["moment"]),
            )
        except (ValueError, LookupError, TypeError):
            return  # A fresh board is better than a page that never opens.
        if type(game) is type(self.game):
            self.game._become(game)  # Whoever holds the object still holds the game in play.
            game = self.game
        self._begin(game, seats, helps)
        self._scene.moment = moment

    def on_roll(self, press: Press) -> None:
        self._expect_a_person()
        if press.has("faces"):
            faces = press.numbers("faces", 1, 6, longest=2)
            self.note(Roll(self.game.roll(*faces, dice=len(faces)), "real"))
        else:
            seeded = self.game.to_dict()["options"]["seed"] is not None
            thrown = self.game.roll(dice=press.number("dice", 1, 2) if press.has("dice") else None)
            self.note(Roll(thrown, "chosen" if seeded else "fair"))

    def on_move(self, press: Press) -> None:
        self._expect_a_person()
        tiles, moment = tuple(press.numbers("tiles", 1, MOST_TILES)), self._scene.moment
        faces = self.game.faces
        # Only a first try is evidence: after a slip or an undo, the child has been told something.
        counts = self._own_turn() and faces and not moment.slips
        counts = counts and self.game.events[-1].kind != "undo"
        try:
            self._move(tiles)
        except WrongSum as wrong:
            moment.slip = board_words.slip(wrong, first=not moment.slips)
            moment.slips, moment.picked = moment.slips + 1, sum(tiles)
        if counts:
            self.note(*evidence(faces, tiles, hinted=moment.hints > 0))

    def on_undo(self, _press: Press) -> None:
        if self._scene.mistypable:  # The real dice still lie there. Only our note of them goes.
            saved = self.game.to_dict()
            self.game._become(self.game.from_dict(saved | {"events": saved["events"][:-1]}))
            self._scene.moment = Moment(seen=True)
        elif isinstance(self.game, Game):
            self.game.undo()
        else:
            raise ShutboxError("Moves can be taken back only in solitaire.")

    def on_hint(self, _press: Press) -> None:
        self._expect_a_person()
        moment, steps = self._scene.moment, hint(self.game, goal=self._scene.helps.goal).steps
        moment.hints, moment.slip = min(moment.hints + 1, len(steps)), ""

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
            game.roll(dice=choose_dice(game, strength))
        elif scene.phase != "pick":
            self.on_next(press)
        elif scene.moment.plan:
            self._move(tuple(scene.moment.plan))
        else:
            scene.moment.plan = list(choose_move(game, strength, Random()))

    def on_again(self, _press: Press) -> None:
        if self.game.over:
            self._begin(board_setup.rematch(self.game), self._scene.seats, self._scene.helps)

    def on_start(self, press: Press) -> None:
        self._begin(*board_setup.new_game(press), self._scene.helps)

    def on_helps(self, press: Press) -> None:
        flags = (press.flag("dots"), press.flag("real_dice"), press.flag("odds"))
        self._scene.helps = Helps(
            *flags, press.choice("goal", ("shut", "score")), press.flag("aloud")
        )

    def _begin(self, game: AnyGame, seats: list[str], helps: Helps) -> None:
        if hasattr(self, "_scene"):
            self.game._unwatch(self._game_changed)
        self._scene = Scene(game, seats, helps)
        game._watch(self._game_changed)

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
            raise ShutboxError(f"Wait for {self._scene.player} to finish.")
        if self._scene.phase in ("handover", "roll-off"):
            raise ShutboxError("Pass the box on first.")

    def _move(self, tiles: tuple[int, ...]) -> None:
        (self.game.flip if isinstance(self.game, Duel) else self.game.shut)(*tiles)

    def _own_turn(self) -> bool:
        """On a shared board, a friend's sums must not be put down to the child signed in."""
        own_name = self._scene.player.casefold() == self.standing.name.casefold()
        return self._scene.seats.count(PERSON) == 1 or own_name

    def __repr__(self) -> str:
        return f"<Board: {self.game.kind}, {self.game.options.tiles} tiles>"
