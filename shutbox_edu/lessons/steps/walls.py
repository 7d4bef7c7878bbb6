"""The wall of all the ways to make one total."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import TypedDict

from shutbox_edu.engine.demonstrations import Asking
from shutbox_edu.engine.examples import EXAMPLES
from shutbox_edu.engine.press import Press
from shutbox_edu.language import listed, phrase, plural, sentences
from shutbox_edu.lessons.pencil_task import Task
from shutbox_edu.lessons.stage import Block, Button, Say, Stage
from shutbox_edu.lessons.step import Counts
from shutbox_edu.lessons.steps.pooling import Shared
from shutbox_edu.lessons.steps.questions import MOST_WRONG, Answered, marked
from shutbox_edu.lessons.steps.tray import Tray, starts_over, tiles_picked
from shutbox_edu.pictures import pieces
from shutbox_edu.rules.errors import ShutboxError, whole
from shutbox_edu.rules.options import Options
from shutbox_edu.rules.tiles import Move, as_sum, as_tiles, full_box, moves
from shutbox_edu.sums.tile_marking import mark_pick

HINT = Button(phrase("Hint"), "hint", "hint", main=False)
# The ids of a wall's wrong answers that are not sums. They are stored format. No pupil sees them.
HINTED = "Asked for a hint"  # So that "right first time" means unaided.
STOPPED_AT = "Only "  # Goes before the ways of a pupil who said too soon that there were no more.


@dataclass
class Bricks(Block):
    drawn_by = "wall"
    total: int
    ways: list[Move]
    gaps: int


class WallState(TypedDict):
    found: list[str]
    wrong: list[str]
    slips: int
    hints: int
    done: bool


@dataclass(eq=False, repr=False)
class Wall(Shared[WallState]):
    """Find every way to make a total. Without `gaps` the pupil must say when the wall is full.

    The tiles in `gone` cannot be used. With `pairs`, only ways with two tiles count.
    """

    total: int
    _: KW_ONLY
    tiles: int = 9
    gone: Sequence[int] = ()
    pairs: bool = False
    gaps: bool = True

    topic = "ways"
    of_ways = True
    can_exit = True

    def prepare(self) -> None:
        self.gone = as_tiles(self.gone, Options(self.tiles).tiles)
        self._open = full_box(self.tiles).difference(self.gone)
        found = moves(self._open, whole(self.total, "The total", 1, 20))
        self._ways = [move for move in found if len(move) == 2 or not self.pairs]
        if not 1 <= len(self._ways) <= 15:
            raise ShutboxError(
                f"A wall holds 1 to 15 ways, but these tiles make {self.total} in "
                f"{len(self._ways)}. Change the total or the tiles, or try pairs=True."
            )
        self.pool_id = f"The first way we found to make {self.total}"
        self.title = phrase("The first way we found to make {total}", total=self.total)

    def fresh(self) -> WallState:
        return {"found": [], "wrong": [], "slips": 0, "hints": 0, "done": False}

    @property
    def done(self) -> bool:
        return self.state["done"]

    def on_add(self, press: Press) -> None:
        if self.done:
            return
        state, hinted = self.state, self.state["hints"] > 0
        pick = mark_pick(tiles_picked(press), self._open, [self.total], not state["slips"], hinted)
        move = pick.move
        if as_sum(move) not in state["found"]:
            self.noted += pick.attempts
        # A wall with no gaps may be full. Its words are the same either way, so they do not tell.
        may_be_full = not self.gaps and state["found"]
        unsure = phrase("Another way? If not, tap “No more”.") if may_be_full else ""
        if not pick.right:
            then = unsure or phrase("Try again.")
            self.said = Say(pick.slip(rolled=False, then=then), "wrong")
            self._wrong(as_sum(move))
            state["slips"] += 1
        elif move not in self._ways:
            words = phrase("That makes {total}, but we want two tiles.", total=self.total)
            self.said = Say(sentences(words, unsure))
        elif as_sum(move) in state["found"]:
            words = phrase("You have {sum} already.", sum=as_sum(move))
            self.said = Say(sentences(words, unsure or phrase("Find a new way.")))
            state["slips"] += 1
        else:
            state["found"].append(as_sum(move))
            state |= {"slips": 0, "hints": 0, "done": self.gaps and not self._missing()}
            if not self.done:
                words = phrase("Yes! {sum} makes {total}.", sum=as_sum(move), total=self.total)
                self.said = Say(words, "right")

    def on_all(self, _press: Press) -> None:
        if self.done or self.gaps or not self.state["found"]:
            return
        if missing := self._missing():
            self._wrong(STOPPED_AT + self._listed())
            words = plural(
                "There is more to find. Try a way with {count} tile.",
                "There is more to find. Try a way with {count} tiles.",
                len(missing[0]),
            )
            self.said = Say(words, "wrong")
        else:
            self.state["done"] = True

    def on_hint(self, _press: Press) -> None:
        if not self.done:
            if HINTED not in self.state["wrong"]:
                self._wrong(HINTED)
            self.state["hints"] = min(self.state["hints"] + 1, 2)

    def asking(self) -> Asking | None:
        found, first = len(self.state["found"]), self.state == self.fresh()
        return None if self.done else Asking(EXAMPLES["wall"], [self.total], found, first)

    def draw(self) -> Stage:
        state, missing = self.state, self._missing()
        found = [move for move in self._ways if as_sum(move) in state["found"]]
        lit: Move = ()
        words = None
        buttons = [Button(phrase("Add"), "plus", "add", picks=True)]
        if not self.gaps:  # There from the start, or it would come where Add has just been tapped.
            buttons.append(Button(phrase("No more"), "check", "all", main=False, off=not found))
        buttons.append(HINT)
        if self.done:
            full = plural(
                "The wall is full: {count} way!", "The wall is full: {count} ways!", len(found)
            )
            words, buttons = Say(full, "right"), []
        elif state["hints"] == 1 and missing:
            lit, words = (max(missing[0]),), Say(phrase("Start with {tile}.", tile=max(missing[0])))
        elif state["hints"] and missing:
            lit, words = missing[0], Say(phrase("Try {tiles}.", tiles=listed(missing[0])))
        elif state["hints"]:
            words = Say(phrase("Could there be no more?"))
        tray = Tray(self.tiles, sorted(self._open), not self.done, lit, self.total)
        return {
            "blocks": [tray, Bricks(self.total, found, len(missing) if self.gaps else 0)],
            "buttons": buttons,
            "say": words,
            "round": len(found),
            "clear": starts_over(self.said, lit),
        }

    def result(self) -> Answered | None:
        right = self._listed() if self.done else ""
        return marked(self.words, self.state["wrong"], right)

    def solution(self) -> str:
        return phrase("Every way: {sums}.", sums=", ".join(map(as_sum, self._ways)))

    def answers(self) -> list[str]:
        return list(map(as_sum, self._ways))

    def paper(self) -> Task:
        return Task(self.words, [pieces.rows([sorted(self._open)], dots=True)], lines=3)

    def simulated_result(self, random: Random, skill: float) -> Answered | None:
        return marked(self.words, [], ", ".join(map(as_sum, self._ways)))

    def counts(self) -> Counts:
        first = self.state["found"][:1]
        return {way: first.count(way) for way in map(as_sum, self._ways)}

    def simulated(self, random: Random) -> list[str]:
        return [as_sum(random.choice(self._ways))]

    def _listed(self) -> str:
        """In the wall's order, so that pupils who found the same ways give the same answer."""
        return ", ".join(way for way in map(as_sum, self._ways) if way in self.state["found"])

    def _missing(self) -> list[Move]:
        return [move for move in self._ways if as_sum(move) not in self.state["found"]]

    def _wrong(self, answer: str) -> None:
        self.state["wrong"] = [*self.state["wrong"], answer][:MOST_WRONG]
