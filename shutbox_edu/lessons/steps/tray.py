"""The rack of tiles that a step's totals are made from."""

from dataclasses import dataclass

from shutbox_edu.engine.press import Press
from shutbox_edu.language import phrase
from shutbox_edu.lessons.stage import Block, Say
from shutbox_edu.pictures.box import box
from shutbox_edu.rules.dice import Faces
from shutbox_edu.rules.tiles import MOST_TILES, Move


@dataclass
class Tray(Block):
    drawn_by = "tray"
    size: int
    open: list[int]
    picking: bool
    lit: Move
    target: int | None = None  # On the felt, in place of the dice.
    faces: Faces = ()
    dice: int = 2

    def still(self) -> list[str]:
        words = phrase("Make {total}", total=self.target) if self.target else ""
        return [box(self.size, self.open, self.faces, words)]


def tiles_picked(press: Press) -> list[int]:
    return press.numbers("picked", 1, MOST_TILES)


def starts_over(said: Say | None, lit: Move) -> bool:
    """Picks are kept after a slip, to be put right, but not once tiles light up."""
    return bool(lit) or (said is not None and not said.tone)
