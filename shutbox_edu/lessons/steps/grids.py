"""The 36 throws of two dice, to fill in or to shade."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from shutbox_edu.engine.journal import Json
from shutbox_edu.engine.press import Press
from shutbox_edu.lessons import draw
from shutbox_edu.lessons.step import Step, button, pictures, say, some
from shutbox_edu.rules.dice import FACES
from shutbox_edu.rules.errors import counted, listed
from shutbox_edu.rules.tiles import as_tiles, moves

CELLS = list(product(FACES, FACES))  # Red, then blue, along the rows.
CHECK = button("Check", "check", "check", picks=True)


def _picked(press: Press) -> set[int]:
    return set(press.numbers("picked", 0, len(CELLS) - 1))


def _named(cell: int) -> str:
    return "red {}, blue {}".format(*CELLS[cell])


def _forgotten_twin(picked: set[int], wanted: set[int]) -> str:
    for cell in sorted(wanted - picked):
        if (twin := CELLS.index(CELLS[cell][::-1])) in picked:
            return f"You have {_named(twin)}. Is {_named(cell)} the same cell?"
    return ""


@dataclass(eq=False, repr=False)
class Grid(Step):
    """Fill the grid, a total at a time."""

    _ORDER = (4, 2, 9, 5, 12, 7, 3, 10, 6, 11, 8)  # Mixed, so that each must be looked for.

    def fresh(self) -> Json:
        return {"filled": 0}

    @property
    def done(self) -> bool:
        return bool(self.state["filled"] >= len(self._ORDER))

    def on_check(self, press: Press) -> None:
        if self.done:
            return
        picked, total = _picked(press), self._ORDER[self.state["filled"]]
        wanted = {cell for cell, faces in enumerate(CELLS) if sum(faces) == total}
        if extra := sorted(picked - wanted):
            made = f"{_named(extra[0]).capitalize()} makes {sum(CELLS[extra[0]])}, not {total}."
            self.reply(f"{made} Tap it again to clear it.", "wrong")
        elif picked != wanted:
            more = f"There is more. Try each red number in turn: what makes it up to {total}?"
            self.reply(_forgotten_twin(picked, wanted) or more, "wrong")
        else:
            self.state["filled"] += 1
            if not self.done:
                then = f"Now find every {self._ORDER[self.state['filled']]}."
                self.reply(f"{total} fills {counted(len(wanted), 'cell')}. {then}", "right")

    def draw(self) -> Json:
        filled = self._ORDER[: self.state["filled"]]
        labels = [str(sum(faces)) if sum(faces) in filled else "" for faces in CELLS]
        locked = [cell for cell, label in enumerate(labels) if label]
        grid = {"type": "grid", "labels": labels, "shaded": [], "locked": locked}
        drawn = {"count": [len(locked), len(CELLS)], "round": len(filled)}
        if self.done:
            return drawn | {
                "blocks": [grid],
                "say": say("Full! What patterns can you see?", "right"),
            }
        task = draw.row("Find", self._ORDER[len(filled)])
        blocks = [pictures(task)[0] | {"size": "small"}, grid | {"picking": True}]
        words = say(f"Tap every cell that makes {self._ORDER[len(filled)]}.")
        return drawn | {"blocks": blocks, "buttons": [CHECK], "say": words}


@dataclass(eq=False, repr=False)
class Shade(Step):
    """Shade every throw that gives a move when only these tiles are open."""

    open_tiles: Sequence[int]

    def prepare(self) -> None:
        self.open_tiles = as_tiles(some(self.open_tiles, "the open tiles", 12))
        tiles = frozenset(self.open_tiles)
        self._wanted = {cell for cell, faces in enumerate(CELLS) if moves(tiles, sum(faces))}

    def fresh(self) -> Json:
        return {"done": False, "slips": 0}

    @property
    def done(self) -> bool:
        return bool(self.state["done"]) or not self._wanted

    def on_check(self, press: Press) -> None:
        picked = _picked(press)
        if self.done or picked == self._wanted:
            self.state["done"] = True
        else:
            self.reply(self._slip(picked), "wrong")
            self.state["slips"] += 1

    def draw(self) -> Json:
        grid: Json = {"type": "grid", "labels": [str(sum(faces)) for faces in CELLS]}
        grid |= {"shaded": sorted(self._wanted) if self.done else [], "picking": not self.done}
        blocks = [pictures(draw.row(*self.open_tiles))[0] | {"size": "small"}, grid]
        if self.done:
            return {"blocks": blocks, "say": say("Those are all the rolls that move.", "right")}
        return {"blocks": blocks, "buttons": [CHECK]}

    def _slip(self, picked: set[int]) -> str:
        if extra := sorted(picked - self._wanted):
            faces = CELLS[extra[0]]
            why = " It is the total that counts, not one die." * bool({*faces} & {*self.open_tiles})
            return f"{_named(extra[0]).capitalize()}: no open tiles make {sum(faces)}.{why}"
        if twin := _forgotten_twin(picked, self._wanted):
            return twin
        total = min(sum(CELLS[cell]) for cell in self._wanted - picked)
        move = moves(frozenset(self.open_tiles), total)[0]
        if len(move) == 1:
            return f"Tile {total} is open. Have you shaded every {total}?"
        if not self.state["slips"]:
            return "There is more. One roll can shut several tiles together."
        return f"{listed(move)} make {total}. Have you shaded every {total}?"
