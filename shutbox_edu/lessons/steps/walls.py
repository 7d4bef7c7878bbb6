"""Making totals from tiles: a short game, the wall of ways, and targets past ten."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import TypedDict

from shutbox_edu.engine.demonstrations import Asking
from shutbox_edu.engine.examples import EXAMPLES
from shutbox_edu.engine.journal import Roll
from shutbox_edu.engine.press import Press
from shutbox_edu.language import listed, phrase, plural, sentences
from shutbox_edu.lessons.pencil_task import Task
from shutbox_edu.lessons.stage import ANOTHER, Block, Button, Figure, Say, Stage
from shutbox_edu.lessons.step import Counts, Step, some
from shutbox_edu.lessons.steps.pooling import Shared
from shutbox_edu.lessons.steps.questions import MOST_WRONG, Answered, marked
from shutbox_edu.pictures import pieces
from shutbox_edu.pictures.box import box
from shutbox_edu.pictures.frames import ten_frames
from shutbox_edu.rules.dice import Faces, throw
from shutbox_edu.rules.errors import ShutboxError, whole
from shutbox_edu.rules.options import Options
from shutbox_edu.rules.tiles import MOST_TILES, Move, as_sum, as_tiles, full_box, moves, ways
from shutbox_edu.rules.turn import Turn
from shutbox_edu.sums.tile_marking import mark_pick

HINT = Button(phrase("Hint"), "hint", "hint", main=False)
# The ids of a wall's wrong answers that are not sums. They are stored format. No pupil sees them.
HINTED = "Asked for a hint"  # So that "right first time" means unaided.
STOPPED_AT = "Only "  # Goes before the ways of a pupil who said too soon that there were no more.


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


@dataclass
class Bricks(Block):
    drawn_by = "wall"
    total: int
    ways: list[Move]
    gaps: int


def _picked(press: Press) -> list[int]:
    return press.numbers("picked", 1, MOST_TILES)


def _starts_over(said: Say | None, lit: Move) -> bool:
    """Picks are kept after a slip, to be put right, but not once tiles light up."""
    return bool(lit) or (said is not None and not said.tone)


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
        pick = mark_pick(_picked(press), turn.left, turn.faces, first, hinted)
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
            "clear": _starts_over(self.said, lit),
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


class WallState(TypedDict):
    found: list[str]
    wrong: list[str]
    slips: int
    hints: int
    done: bool


@dataclass(eq=False, repr=False)
class Wall(Shared[WallState]):
    """Find every way to make a total. Without `gaps` the pupil must say when the wall is full."""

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
        pick = mark_pick(_picked(press), self._open, [self.total], not state["slips"], hinted)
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
            "clear": _starts_over(self.said, lit),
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
        pick = mark_pick(_picked(press), full_box(9), [total], not state["slips"], hinted=False)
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
