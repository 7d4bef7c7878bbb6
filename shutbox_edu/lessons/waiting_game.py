"""A box to play while the class catches up."""

from dataclasses import dataclass, field
from random import Random

from shutbox_edu.engine.journal import Json, Record
from shutbox_edu.engine.press import Press
from shutbox_edu.language import phrase
from shutbox_edu.lessons import view
from shutbox_edu.lessons.step import AnyStep, Phase
from shutbox_edu.lessons.steps.short_game import Board

WAITING = Phase(phrase("Waiting"), "hand")


@dataclass
class WaitingGame:
    """It is put away when the teacher sets a new pace."""

    infants: bool
    random: Random
    during: float | None = None  # The time of the hold in which it was opened.
    board: AnyStep = field(init=False)

    def __post_init__(self) -> None:
        tiles, dice = (6, 1) if self.infants else (9, 2)
        self.board = Board(phrase("Can you shut the box?"), tiles=tiles, dice=dice, moves=100)
        self.board.random = self.random

    def act(self, press: Press) -> list[Record]:
        shown = self.board.act(press)
        self.board.state["made"] = self.board.state["made"][-1:]  # So that it is never done.
        return shown

    def draw(self) -> view.StepView:
        seen = view.view_of(self.board, WAITING)
        seen["count"] = None
        return seen

    def dump(self) -> Json:
        return {"during": self.during, "board": dict(self.board.state)}

    def load(self, saved: Json) -> None:
        self.during = saved.get("during")
        self.board.restore(saved.get("board"))
