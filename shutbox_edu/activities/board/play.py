"""Playing the game that is on the board, whoever began it and wherever it is saved."""

from typing import Generic, TypeVar

from shutbox_edu.activities.board import asking, chalkboard, view
from shutbox_edu.activities.board.rules_form import AnyGame
from shutbox_edu.activities.board.scene import Moment, Scene
from shutbox_edu.activities.board.seats import Sitter
from shutbox_edu.engine.activity import Activity
from shutbox_edu.engine.company import EVERYONES_BOX, SHARED_GAMES, Child
from shutbox_edu.engine.context import Context
from shutbox_edu.engine.demonstrations import Asking
from shutbox_edu.engine.journal import Json, Record, Roll, Withdrawal
from shutbox_edu.engine.press import UNCLEAR, Press
from shutbox_edu.language import phrase
from shutbox_edu.odds.hints import STEPS, expect_a_choice
from shutbox_edu.odds.opponent import choose_dice, choose_move
from shutbox_edu.odds.slices import Solving
from shutbox_edu.rules.dice import MOST_DICE, SIDES
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.saved import plain
from shutbox_edu.rules.tiles import MOST_TILES
from shutbox_edu.sums.evidence import score_evidence
from shutbox_edu.sums.tile_marking import mark_pick

S = TypeVar("S", bound=Scene)
OWN_PHASES = ("roll", "pick", "add-up", "score")
BOARDS = ("play", SHARED_GAMES, EVERYONES_BOX)  # Where a child's presses at a board are saved.


class Play(Activity, Generic[S]):
    """A subclass says who is in each seat, and calls `resume()`."""

    def __init__(self, context: Context, scene: S) -> None:
        super().__init__(context)
        self._pressing = False
        self._credited: Child | None = None  # With what the press that is under way shows.
        self._solving: Solving | None = None
        self._scene = scene
        self._show(scene)

    @property
    def game(self) -> AnyGame:
        """The game on the board now."""
        return self._scene.game

    def note(self, *records: Record) -> None:
        if self._credited:
            super().note(*records)

    def dump(self) -> Json:
        return dict(plain(self._scene))

    def line(self) -> str:
        return str(self.drawn["spoken"])

    def asking(self) -> Asking | None:
        if not self._mine:
            return None
        return asking.asking(self._scene, self._played(self._mover or self.company[0]))

    def on_roll(self, press: Press) -> None:
        self._expect_a_person()
        if press.has("faces"):
            self._enter(press.numbers("faces", 1, self.game.options.sides, longest=MOST_DICE))
        else:
            self.cue("dice")
            self._throw(press.number("dice", 1, MOST_DICE) if press.has("dice") else None)

    def on_move(self, press: Press) -> None:
        self._expect_a_person()
        game, moment = self.game, self._scene.moment
        if self._scene.phase != "pick":
            raise ShutboxError(phrase("Roll the dice first."))
        tiles, left = press.numbers("tiles", 1, MOST_TILES), game.state.turn.left
        pick = mark_pick(tiles, left, game.faces, not moment.slips, hinted=moment.hints > 0)
        seen_before = moment.told or game.events[-1].kind == "undo"
        if not seen_before:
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
        if self._scene.phase == "score":
            self._try_sum(None)
            return
        self._expect_a_person()
        expect_a_choice(self.game)
        moment = self._scene.moment
        self._scene.helped = True
        moment.hints, moment.wrong_tiles = min(moment.hints + 1, STEPS), []

    def on_add_up(self, _press: Press) -> None:
        if self._scene.phase == "add-up":
            self._scene.moment.chalked = 0

    def on_score(self, press: Press) -> None:
        if self._scene.phase != "score":
            raise ShutboxError(UNCLEAR)
        self._try_sum(press.number("number", 0, chalkboard.LARGEST_ANSWER))

    def on_next(self, _press: Press) -> None:
        if self._scene.phase in ("handover", "roll-off"):
            self._scene.moment.seen = True

    def on_computer(self, press: Press) -> None:
        """One small step of the computer's turn. The page sets the pace, and nothing else."""
        scene, game = self._scene, self.game
        if not scene.computer or isinstance(game, Game) or game.over or self._unready():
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

    def _sitters(self) -> list[Sitter]:
        """By seat."""
        raise NotImplementedError

    @property
    def _mine(self) -> bool:
        """Whether whoever has the box is at this device."""
        return not self._scene.computer

    @property
    def _mover(self) -> Child | None:
        return self._sitters()[self._scene.seat].child

    @property
    def _level(self) -> int | None:
        """That of whoever has the box, which the board suits itself to."""
        return self._mover.level if self._mover else None

    def _addressed(self) -> list[Child]:
        """Once a turn has ended, any of them may be the one to go on."""
        mover = self._mover if self._mine and self._scene.phase in OWN_PHASES else None
        return [mover] if mover else super()._addressed()

    def _played(self, child: Child) -> int:
        """How many presses they have made at a board."""
        return sum(map(child.context.journal.revision, BOARDS))

    def _play_view(self) -> view.PlayView:
        solving = self._unready()
        progress = solving.progress if solving else None
        return view.draw(self._scene, self._sitters(), self._mine, self._level, progress)

    def _unready(self) -> Solving | None:
        """The long solve that the board is waiting for, if there is one."""
        if not self._scene.needs_odds(self._mine):
            return None
        if not self._solving or self._solving.options != self.game.options:
            self._solving = Solving(self.game.options)
        return None if self._solving.progress is None else self._solving

    def _try_sum(self, given: int | None) -> None:
        """An answer on the chalkboard. With none, a hint. Only a first try is evidence."""
        moment = self._scene.moment
        done = moment.chalked or 0
        asked = self._scene.sums[done]
        if not (moment.slips or moment.hints or chalkboard.is_beyond(asked, self._level)):
            self.note(*score_evidence(asked, given))
        if given is None:
            moment.hints = 1
        elif given == sum(asked):
            self.cue("right")
            self._scene.moment = Moment(chalked=done + 1)
        else:
            self.cue("slip")
            moment.slips, moment.wrong_number = moment.slips + 1, given

    def _show(self, scene: S) -> None:
        self.game._unwatch(self._game_changed)
        self._scene = scene
        self.game._watch(self._game_changed)

    def _throw(self, dice: int | None) -> None:
        seeded = self.game.to_dict()["options"]["seed"] is not None
        usual = self.game.options.sides == SIDES
        faces = self.game.roll(dice=dice or self._scene.dice_offered[0])
        self.note(Roll(faces, "chosen" if seeded else "fair" if usual else "other"))

    def _enter(self, faces: list[int]) -> None:
        scene = self._scene
        told = scene.moment.told and sum(faces) == sum(scene.moment.withdrawn)
        entered = self.game.roll(*faces, dice=len(faces))
        scene.moment.told = scene.helped = told
        if self._credited:
            self.note(Roll(entered, "real"))
            scene.noted = len(self.game.events) - 1

    def _take_back(self, place: int) -> None:
        """The real dice still lie there. Only our note of them goes, with all that came of it."""
        scene, faces = self._scene, self.game.events[place].numbers
        told, noted = scene.helped, scene.noted == place
        self.game._rewind(place)
        scene.noted, scene.settled = None, place
        scene.moment = Moment(seen=True, withdrawn=list(faces), told=told)
        if noted:
            self._credited = self._mover  # The box is back with whoever rolled.
            self.note(Withdrawal(faces, answers=True))

    def _perform(self, press: Press) -> None:
        if press.sent.get("do") == "work":  # It changes nothing that is saved.
            self._cues = []
            self._catch_up()
            if solving := self._unready():
                solving.advance()
            return
        self._pressing = True
        try:
            super()._perform(press)
        finally:
            self._pressing = False

    def _handle(self, press: Press) -> None:
        self._credited = self._mover  # Asked first, since the press may end their turn.
        super()._handle(press)

    def _game_changed(self) -> None:
        self._scene.moment = Moment()
        if not self._pressing:  # Changed by code, or on another board.
            self.changed_by_code()

    def _expect_the_mover(self) -> None:
        if not self._mine:
            player = self._sitters()[self._scene.seat].name
            raise ShutboxError(phrase("Wait for {name} to finish.", name=player))

    def _expect_a_person(self) -> None:
        self._expect_the_mover()
        if self._scene.phase in ("add-up", "score"):
            raise ShutboxError(phrase("Add up the score first."))
        if self._scene.phase in ("handover", "roll-off"):
            raise ShutboxError(phrase("Pass the box on first."))

    def _move(self, tiles: tuple[int, ...]) -> None:
        (self.game.flip if isinstance(self.game, Duel) else self.game.shut)(*tiles)
        self.cue("tile")
        if not self._scene.turn.left:
            self.cue("shut")
