"""A few moves of the game, as a step."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import TypedDict

from shutbox_edu.engine.demonstrations import Asking
from shutbox_edu.engine.examples import EXAMPLES
from shutbox_edu.engine.journal import Roll
from shutbox_edu.engine.press import Press
from shutbox_edu.language import listed, phrase, plural
from shutbox_edu.lessons.stage import Button, Say, Stage
from shutbox_edu.lessons.step import Counts
from shutbox_edu.lessons.steps.pooling import Shared
from shutbox_edu.lessons.steps.tray import Tray, starts_over, tiles_picked
from shutbox_edu.rules.dice import throw
from shutbox_edu.rules.errors import whole
from shutbox_edu.rules.options import Options
from shutbox_edu.rules.tiles import Move, as_sum, full_box, ways
from shutbox_edu.rules.turn import Turn
from shutbox_edu.sums.tile_marking import mark_pick


class BoardState(TypedDict):
    open: list[int]
    faces: list[int]
    made: list[str]
    slips: int
    unsplit: int  # How often this roll's own tile has been tried, when a split is wanted.


@dataclass(eq=False, repr=False)
class Board(Shared[BoardState]):
    """Play until `moves` moves are made. With `split`, a roll must be split if it can be."""

    _: KW_ONLY
    tiles: int = 9
    dice: int = 2
    moves: int = 8
    split: bool = False

    topic = "splits"
    pool_id = "The splits we made"
    title = phrase("The splits we made")
    of_ways = True

    def prepare(self) -> None:
        self._options = Options(self.tiles, "never", self.dice)
        whole(self.moves, "The number of moves", 1, 100)

    def fresh(self) -> BoardState:
        tiles = [*range(1, self.tiles + 1)]
        return {"open": tiles, "faces": [], "made": [], "slips": 0, "unsplit": 0}

    @property
    def done(self) -> bool:
        return len(self.state["made"]) >= self.moves

    @property
    def _turn(self) -> Turn:
        return Turn(self._options, frozenset(self.state["open"]), tuple(self.state["faces"]))

    def on_roll(self, _press: Press) -> None:
        if not self.done and not self._turn.over:
            faces = self._turn.rolled(throw(self.random, self.dice)).faces
            self.state |= {"faces": [*faces], "slips": 0}
            self.noted.append(Roll(faces, "fair"))

    def on_again(self, _press: Press) -> None:
        if self._turn.over:
            self.state = self.fresh() | {"made": self.state["made"]}

    def on_shut(self, press: Press) -> None:
        turn, state = self._turn, self.state
        if not turn.moves:
            return
        first, hinted = not state["slips"], bool(self._lit)
        pick = mark_pick(tiles_picked(press), turn.left, turn.faces, first, hinted)
        move, total = pick.move, pick.total
        self.noted += pick.attempts
        if not pick.right:
            self.said = Say(pick.slip(then=phrase("Try again.")), "wrong")
            state["slips"] += 1
        elif move not in self._allowed(turn):
            state["unsplit"] += 1
            self.said = Say(self._ask_for_split(total))
        else:
            state |= {"open": sorted(turn.played(move).left), "faces": [], "slips": 0, "unsplit": 0}
            state["made"].append(as_sum(move))
            words = phrase("{total}. Yes!", total=total)
            if len(move) > 1:
                made = f"{as_sum(move)} = {total}"
                words = phrase("{sum}", sum=made)  # A slot keeps a sum left to right.
            self.said = Say(words, "right")

    def asking(self) -> Asking | None:
        turn, made = self._turn, len(self.state["made"])
        if self.done:
            return None
        if turn.over:
            return Asking(EXAMPLES["again"], question=made)
        kind, first = "shut" if turn.faces else "roll", not (made or self.state["slips"])
        return Asking(EXAMPLES[kind], [sum(turn.faces)], (made, turn.left), first)

    def draw(self) -> Stage:
        turn, made, lit = self._turn, len(self.state["made"]), self._lit
        if self.done:
            words, buttons = phrase("All your stars!"), []
        elif turn.over:
            stuck = phrase("No tiles make {total}.", total=sum(turn.faces))
            words = stuck if turn.stuck else phrase("You shut the box!")
            buttons = [Button(phrase("New box"), "again", "again")]
        elif turn.faces:
            words = phrase("Tap the tiles.")
            buttons = [Button(phrase("Shut"), "down", "shut", picks=True)]
        else:
            words, buttons = phrase("Roll!"), [Button(phrase("Roll"), "dice", "roll")]
        tray = Tray(
            self.tiles, sorted(turn.left), bool(turn.moves), lit, None, turn.faces, self.dice
        )
        return {
            "blocks": [tray],
            "buttons": buttons,
            "say": Say(words),
            "count": [made, self.moves],
            "round": f"{made} {turn.faces}",
            "clear": starts_over(self.said, lit),
        }

    def counts(self) -> Counts:
        pairs = [
            as_sum(move)
            for total in range(3, 6 * self.dice + 1)
            for move in ways(total, self.tiles)
            if len(move) == 2 or (len(move) > 2 and self.dice == 1)
        ]
        return {pair: self.state["made"].count(pair) for pair in pairs}

    def simulated(self, random: Random) -> Iterator[str]:
        turn = new = Turn(self._options, full_box(self.tiles))
        for _ in range(self.moves):
            turn = turn.rolled(throw(random, self.dice))
            while turn.over:
                turn = new.rolled(throw(random, self.dice))
            move = random.choice(self._allowed(turn))
            turn = turn.played(move)
            yield as_sum(move)

    @property
    def _lit(self) -> Move:
        needs_help = self.state["slips"] > 2 or self.state["unsplit"] > 1
        return self._allowed(self._turn)[0] if needs_help else ()

    def _ask_for_split(self, total: int) -> str:
        if self._lit:
            return phrase(
                "{tiles} make {total} too. Tap them.", tiles=listed(self._lit), total=total
            )
        return plural(
            "Yes, that is {total}. Now split it! Use {count} tile.",
            "Yes, that is {total}. Now split it! Use {count} tiles.",
            min(map(len, self._allowed(self._turn))),
            total=total,
        )

    def _allowed(self, turn: Turn) -> list[Move]:
        splits = [move for move in turn.moves if len(move) > 1]
        return splits if self.split and splits else turn.moves
