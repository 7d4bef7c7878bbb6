"""Playing an invented game on the toy. Its dice and sums are no part of the pupil's records."""

from dataclasses import dataclass
from random import Random
from typing import Any, TypedDict

from shutbox_edu.engine.press import UNCLEAR, Press
from shutbox_edu.language import phrase
from shutbox_edu.lessons.investigation.variants import game_of
from shutbox_edu.lessons.stage import Block, Button, Say, Stage
from shutbox_edu.odds.possible import playable_dice
from shutbox_edu.pictures.box import box
from shutbox_edu.rules.dice import Faces, throw
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.rules.options import Options
from shutbox_edu.rules.tiles import MOST_TILES, full_box
from shutbox_edu.rules.turn import Turn
from shutbox_edu.sums.tile_marking import mark_pick

USUAL = Options(one_die="never")


@dataclass
class Toy(Block):
    drawn_by = "own-game"
    size: int
    open: list[int]
    faces: Faces
    dice: int
    sides: int
    picking: bool = False

    def still(self) -> list[str]:
        return [box(self.size, self.open, self.faces, sides=self.sides)]


class PlayState(TypedDict):
    scene: str
    game: str  # The code of the one in hand.
    shut: list[int]
    faces: list[int]


class Playing:
    """For a step whose state extends PlayState. It says what to do when a game has `ended`."""

    state: Any
    random: Random
    said: Say | None

    def ended(self, won: bool) -> None:
        raise NotImplementedError

    @property
    def game(self) -> Options:
        return game_of(self.state["game"]) or USUAL

    @property
    def turn(self) -> Turn:
        left = full_box(self.game.tiles).difference(self.state["shut"])
        return Turn(self.game, left, tuple(self.state["faces"]))

    def at(self, *scenes: str) -> bool:
        return self.state["scene"] in scenes

    def expect(self, *scenes: str) -> None:
        if not self.at(*scenes):
            raise ShutboxError(UNCLEAR)

    def begin(self) -> None:
        self.state |= {"scene": "play", "shut": [], "faces": []}

    def on_roll(self, press: Press) -> None:
        self.expect("play")
        dice = press.choice("dice", self._dice_offered)
        if not self.turn.faces and not self.turn.over:
            self.state["faces"] = [*throw(self.random, dice, self.game.sides)]
            if self.turn.over:
                self.ended(won=False)

    def on_shut(self, press: Press) -> None:
        self.expect("play")
        turn = self.turn
        if not turn.moves:
            return
        picked = press.numbers("picked", 1, MOST_TILES)
        pick = mark_pick(picked, turn.left, turn.faces, first=False, hinted=False)
        if not pick.right:
            self.said = Say(pick.slip(), "wrong")
            return
        self.state |= {"shut": [*self.state["shut"], *pick.move], "faces": []}
        if self.turn.over:
            self.ended(won=True)

    def on_again(self, _press: Press) -> None:
        self.expect("play")
        if self.turn.over:
            self.begin()

    def toy(self, afterwards: list[Button]) -> Stage:
        turn, (usual, *others) = self.turn, self._dice_offered
        if not turn.left:
            say, buttons = Say(phrase("You shut the box!"), "right"), afterwards
        elif turn.stuck:
            stuck = phrase("No tiles make {total}.", total=sum(turn.faces))
            say, buttons = Say(stuck), afterwards
        elif turn.faces:
            say = Say(phrase("Pick tiles that add up to the roll."))
            buttons = [Button(phrase("Shut"), "down", "shut", picks=True)]
        else:
            say = Say(phrase("You may roll just one die.") if others else phrase("Your roll."))
            buttons = [Button(phrase("Roll"), "dice", "roll", sent={"dice": usual})]
            if others:
                buttons.append(Button(phrase("One die"), "die", "roll", sent={"dice": 1}))
        game, picking = self.game, bool(turn.moves)
        toy = Toy(game.tiles, sorted(turn.left), turn.faces, usual, game.sides, picking)
        return {"blocks": [toy], "buttons": buttons, "say": say}

    @property
    def _dice_offered(self) -> tuple[int, ...]:
        turn = self.turn
        return playable_dice(turn.options, turn.left) or turn.dice_allowed[:1]
