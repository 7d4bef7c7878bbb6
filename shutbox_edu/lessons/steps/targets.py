"""Making totals past ten from tiles."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from shutbox_edu.engine.demonstrations import Asking
from shutbox_edu.engine.examples import EXAMPLES
from shutbox_edu.engine.press import Press
from shutbox_edu.language import phrase
from shutbox_edu.lessons.pencil_task import Task
from shutbox_edu.lessons.stage import ANOTHER, Button, Figure, Say, Stage
from shutbox_edu.lessons.step import Step, some
from shutbox_edu.lessons.steps.tray import Tray, tiles_picked
from shutbox_edu.pictures import pieces
from shutbox_edu.pictures.frames import ten_frames
from shutbox_edu.rules.errors import whole
from shutbox_edu.rules.tiles import as_sum, full_box, ways
from shutbox_edu.sums.tile_marking import mark_pick


class TargetsState(TypedDict):
    made: int
    last: list[int]
    slips: int


@dataclass(eq=False, repr=False)
class Targets(Step[TargetsState]):
    """Make each of the totals from tiles 1 to 9. Ten frames then show what was made."""

    totals: Sequence[int]

    def prepare(self) -> None:
        self.totals = [whole(total, "A target", 1, 20) for total in some(self.totals, "the totals")]

    def fresh(self) -> TargetsState:
        return {"made": 0, "last": [], "slips": 0}

    @property
    def done(self) -> bool:
        return self.state["made"] >= len(self.totals)

    @property
    def _hit(self) -> bool:
        """Whether the last try made its target, which then stays on show."""
        return bool(self.state["last"] and not self.state["slips"])

    def on_another(self, _press: Press) -> None:
        if self._hit and not self.done:
            self.state["last"] = []

    def on_add(self, press: Press) -> None:
        if self.done or self._hit:
            return
        state = self.state
        total = self.totals[state["made"]]
        pick = mark_pick(
            tiles_picked(press), full_box(9), [total], not state["slips"], hinted=False
        )
        self.noted += pick.attempts
        if pick.right:
            state |= {"made": state["made"] + 1, "slips": 0}
        else:
            self.said = Say(pick.slip(rolled=False, then=phrase("Try again.")), "wrong")
            state["slips"] += 1
        state["last"] = list(pick.move)

    def asking(self) -> Asking | None:
        made = self.state["made"]
        if self.done:
            return None
        if self._hit:
            return Asking(EXAMPLES["again"], question=made)
        return Asking(EXAMPLES["target"], [self.totals[made]], made, self.state == self.fresh())

    def draw(self) -> Stage:
        made, last, hit = self.state["made"], self.state["last"], self._hit
        total = self.totals[made - 1 if hit or self.done else made]
        lit = ways(total)[0] if self.state["slips"] > 2 else ()
        first, tried = max(last, default=0), as_sum(last[::-1])
        frames = ten_frames(first, min(sum(last), 20) - first)
        caption = phrase("{sum} will not fit!", sum=tried) if sum(last) > 20 else tried
        added = f"{tried} = 10 + {total - 10} = {total}" if total > 10 else f"{tried} = {total}"
        onward = ANOTHER if hit else Button(phrase("Check"), "check", "add", picks=True)
        tray = Tray(9, sorted(full_box(9)), not (hit or self.done), lit, total)
        return {
            "blocks": [tray, Figure(frames, caption=caption, loose=True)],
            "buttons": [] if self.done else [onward],
            "say": Say(phrase("{sum}.", sum=added), "right") if hit else None,
            "count": [made, len(self.totals)],
            "round": made,
            "clear": bool(lit),
        }

    def paper(self) -> Task:
        lines = [[str(total), "=", pieces.BLANK, "+", pieces.BLANK] for total in self.totals]
        return Task(self.words, [pieces.rows(lines)])
