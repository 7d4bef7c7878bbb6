"""The 36 throws of two dice, to fill in or to shade."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import TypedDict

from shutbox_edu.engine.press import Press
from shutbox_edu.language import listed, phrase, plural, sentences
from shutbox_edu.lessons.pencil_task import Task
from shutbox_edu.lessons.stage import CHECK, Block, Figure, Say, Stage
from shutbox_edu.lessons.step import Step, some
from shutbox_edu.pictures.pieces import dice_grid, rows
from shutbox_edu.rules.dice import FACES
from shutbox_edu.rules.tiles import as_tiles, moves

CELLS = list(product(FACES, FACES))  # Red, then blue, along the rows.


@dataclass
class Cells(Block):
    drawn_by = "grid"
    labels: list[str]
    picking: bool
    shaded: Sequence[int] = ()
    locked: Sequence[int] = ()

    def still(self) -> list[str]:
        return [dice_grid(totals=any(self.labels))]


def _picked(press: Press) -> set[int]:
    return set(press.numbers("picked", 0, len(CELLS) - 1))


def _named(cell: int) -> str:
    red, blue = CELLS[cell]
    return phrase("red {red}, blue {blue}", red=red, blue=blue)


def _forgotten_twin(picked: set[int], wanted: set[int]) -> str:
    for cell in sorted(wanted - picked):
        if (twin := CELLS.index(CELLS[cell][::-1])) in picked:
            return phrase(
                "You have {cell}. Is {other} the same cell?", cell=_named(twin), other=_named(cell)
            )
    return ""


class GridState(TypedDict):
    filled: int
    picked: list[int]  # The cells of a Check that was not right yet.


@dataclass(eq=False, repr=False)
class Grid(Step[GridState]):
    """Fill in the 6 by 6 grid of two dice, a total at a time."""

    _ORDER = (4, 2, 9, 5, 12, 7, 3, 10, 6, 11, 8)  # Mixed, so that each must be looked for.

    def fresh(self) -> GridState:
        return {"filled": 0, "picked": []}

    @property
    def done(self) -> bool:
        return self.state["filled"] >= len(self._ORDER)

    def on_check(self, press: Press) -> None:
        if self.done:
            return
        picked, total = _picked(press), self._ORDER[self.state["filled"]]
        wanted = {cell for cell, faces in enumerate(CELLS) if sum(faces) == total}
        self.state["picked"] = [] if picked == wanted else sorted(picked)
        if extra := sorted(picked - wanted):
            red, blue = CELLS[extra[0]]
            words = phrase(
                "Red {red}, blue {blue} makes {made}, not {total}. Tap it again to clear it.",
                red=red,
                blue=blue,
                made=red + blue,
                total=total,
            )
            self.said = Say(words, "wrong")
        elif picked != wanted:
            more = phrase(
                "There is more. Try each red number in turn: what makes it up to {total}?",
                total=total,
            )
            self.said = Say(_forgotten_twin(picked, wanted) or more, "wrong")
        else:
            self.state["filled"] += 1
            if not self.done:
                fills = plural(
                    "{total} fills {count} cell.",
                    "{total} fills {count} cells.",
                    len(wanted),
                    total=total,
                )
                then = phrase("Now find every {total}.", total=self._ORDER[self.state["filled"]])
                self.said = Say(sentences(fills, then), "right")

    def draw(self) -> Stage:
        filled = self._ORDER[: self.state["filled"]]
        labels = [str(sum(faces)) if sum(faces) in filled else "" for faces in CELLS]
        locked = [cell for cell, label in enumerate(labels) if label]
        grid = Cells(labels, picking=not self.done, locked=locked)
        stage = Stage(blocks=[grid], count=[len(locked), len(CELLS)], round=len(filled))
        if self.done:
            return stage | Stage(say=Say(phrase("Full! What patterns can you see?"), "right"))
        total = self._ORDER[len(filled)]
        # Translators: a label beside a tile, whose number is to be found in the grid.
        wanted = rows([[phrase("Find"), total]])
        stage["blocks"] = [Figure(wanted, loose=True), grid]
        stage["checked"] = self.state["picked"]
        words = phrase("Tap every cell that makes {total}.", total=total)
        return stage | Stage(buttons=[CHECK], say=Say(words))

    def completed(self) -> GridState:
        return self.fresh() | {"filled": len(self._ORDER)}

    def paper(self) -> Task:
        return Task(self.words, [dice_grid(totals=False)])


class ShadeState(TypedDict):
    done: bool
    slips: int
    picked: list[int]  # The cells of a Check that was not right yet.


@dataclass(eq=False, repr=False)
class Shade(Step[ShadeState]):
    """Shade every throw that gives a move when only these tiles are open."""

    open_tiles: Sequence[int]

    def prepare(self) -> None:
        self.open_tiles = as_tiles(some(self.open_tiles, "the open tiles", 12))
        tiles = frozenset(self.open_tiles)
        self._wanted = {cell for cell, faces in enumerate(CELLS) if moves(tiles, sum(faces))}

    def fresh(self) -> ShadeState:
        return {"done": False, "slips": 0, "picked": []}

    @property
    def done(self) -> bool:
        return self.state["done"] or not self._wanted

    def on_check(self, press: Press) -> None:
        picked = _picked(press)
        if self.done or picked == self._wanted:
            self.state |= {"done": True, "picked": []}
        else:
            self.said = Say(self._slip(picked), "wrong")
            self.state["slips"] += 1
            self.state["picked"] = sorted(picked)

    def draw(self) -> Stage:
        grid = Cells([str(sum(faces)) for faces in CELLS], picking=not self.done)
        blocks = [Figure(rows([self.open_tiles]), loose=True), grid]
        if not self.done:
            return {"blocks": blocks, "buttons": [CHECK], "checked": self.state["picked"]}
        grid.shaded = sorted(self._wanted)
        return {"blocks": blocks, "say": Say(phrase("Those are all the rolls that move."), "right")}

    def completed(self) -> ShadeState:
        return self.fresh() | {"done": True}

    def answers(self) -> list[str]:
        return [str(total) for total in sorted({sum(CELLS[cell]) for cell in self._wanted})]

    def paper(self) -> Task:
        return Task(self.words, [rows([self.open_tiles]), dice_grid()])

    def _slip(self, picked: set[int]) -> str:
        if extra := sorted(picked - self._wanted):
            red, blue = CELLS[extra[0]]
            words = phrase(
                "Red {red}, blue {blue}: no open tiles make {total}.",
                red=red,
                blue=blue,
                total=red + blue,
            )
            if red in self.open_tiles or blue in self.open_tiles:
                return sentences(words, phrase("It is the total that counts, not one die."))
            return words
        if twin := _forgotten_twin(picked, self._wanted):
            return twin
        total = min(sum(CELLS[cell]) for cell in self._wanted - picked)
        move = moves(frozenset(self.open_tiles), total)[0]
        then = phrase("Have you shaded every {total}?", total=total)
        if len(move) == 1:
            return sentences(phrase("Tile {number} is open.", number=total), then)
        if not self.state["slips"]:
            return phrase("There is more. One roll can shut several tiles together.")
        return sentences(phrase("{tiles} make {total}.", tiles=listed(move), total=total), then)
