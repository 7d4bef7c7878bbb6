"""Making totals from tiles: a short game, the wall of ways, and targets past ten."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from random import Random

from shutbox_edu.engine.journal import Json, Roll
from shutbox_edu.engine.press import Press
from shutbox_edu.lessons.step import (
    ANOTHER,
    Counts,
    Shared,
    Step,
    as_sum,
    button,
    markup,
    say,
    some,
)
from shutbox_edu.lessons.steps.questions import MOST_WRONG, marked
from shutbox_edu.pictures.frames import ten_frames
from shutbox_edu.rules.dice import throw
from shutbox_edu.rules.errors import ShutboxError, counted, listed, whole
from shutbox_edu.rules.options import Options
from shutbox_edu.rules.tiles import MOST_TILES, Move, as_tiles, full_box, moves, ways
from shutbox_edu.rules.turn import Turn
from shutbox_edu.sums.evidence import evidence

HINT = button("Hint", "hint", "hint", main=False)
HINTED = "Asked for a hint"  # Kept as a wrong answer, so that "right first time" means unaided.


def tray(size: int, open_tiles: Iterable[int], picking: bool, **felt: object) -> Json:
    return {"type": "tray", "size": size, "open": sorted(open_tiles), "picking": picking} | felt


def _picked(press: Press, open_tiles: Collection[int]) -> Move:
    move = as_tiles(press.numbers("picked", 1, MOST_TILES))
    if not move or not set(move) <= set(open_tiles):
        raise ShutboxError("Pick some of the tiles that are up.")
    return move


def _slip(move: Move, total: int, slips: int, then: str = "Try again.") -> str:
    """At first only which way it is out, so that the child still does the adding."""
    way = "Too many." if sum(move) > total else "Too few."
    if not slips:
        return f"{way} {then}"
    made = f"{listed(move)} make {sum(move)}" if len(move) > 1 else f"That is {move[0]}"
    return f"{way} {made}. You need {total}."


@dataclass(eq=False, repr=False)
class Board(Shared):
    """Play until `moves` moves are made. With `split`, a roll must be split if it can be."""

    _: KW_ONLY
    tiles: int = 9
    dice: int = 2
    moves: int = 8
    split: bool = False

    topic = "splits"

    def prepare(self) -> None:
        self._options = Options(self.tiles, "never", self.dice)
        whole(self.moves, "The number of moves", 1, 100)

    def fresh(self) -> Json:
        return {"open": [*range(1, self.tiles + 1)], "faces": [], "made": [], "slips": 0}

    @property
    def done(self) -> bool:
        return len(self.state["made"]) >= self.moves

    @property
    def _turn(self) -> Turn:
        return Turn(self._options, frozenset(self.state["open"]), tuple(self.state["faces"]))

    def on_roll(self, _press: Press) -> None:
        if not self.done and not self._turn.over:
            faces = self._turn.rolled(throw(Random(), self.dice)).faces
            self.state |= {"faces": [*faces], "slips": 0}
            self.noted.append(Roll(faces, "fair"))

    def on_again(self, _press: Press) -> None:
        if self._turn.over:
            self.state = self.fresh() | {"made": self.state["made"]}

    def on_shut(self, press: Press) -> None:
        turn, state = self._turn, self.state
        if not turn.moves:
            return
        move, total = _picked(press, turn.left), sum(turn.faces)
        if not state["slips"]:
            self.noted += evidence(turn.faces, move)
        if sum(move) != total:
            self.reply(_slip(move, total, state["slips"]), "wrong")
            state["slips"] += 1
        elif move not in self._allowed(turn):
            self.reply(f"Yes, that is {total}. Now split it! Use two tiles.")
        else:
            state |= {"open": sorted(turn.played(move).left), "faces": [], "slips": 0}
            state["made"].append(as_sum(move))
            self.reply(f"{as_sum(move)} = {total}" if len(move) > 1 else f"{total}. Yes!", "right")

    def draw(self) -> Json:
        turn, made, slips = self._turn, len(self.state["made"]), self.state["slips"]
        if self.done:
            words, buttons = "All your stars!", []
        elif turn.over:
            words = f"No tiles make {sum(turn.faces)}." if turn.stuck else "You shut the box!"
            buttons = [button("New box", "again", "again")]
        elif turn.faces:
            words, buttons = "Tap the tiles.", [button("Shut", "down", "shut", picks=True)]
        else:
            words, buttons = "Roll!", [button("Roll", "dice", "roll")]
        lit = self._allowed(turn)[0] if slips > 2 else ()
        felt = {"faces": turn.faces, "dice": self.dice, "lit": lit}
        return {
            "blocks": [tray(self.tiles, turn.left, bool(turn.moves), **felt)],
            "buttons": buttons,
            "say": say(words),
            "count": [made, self.moves],
            "round": f"{made} {turn.faces} {words}",
            "clear": bool(lit or (self.said and not self.said["tone"])),
        }

    def title(self) -> str:
        return "The splits we made"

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
            while (turn := turn.rolled(throw(random, self.dice))).over:
                turn = new
            move = random.choice(self._allowed(turn))
            turn = turn.played(move)
            yield as_sum(move)

    def _allowed(self, turn: Turn) -> list[Move]:
        return [move for move in turn.moves if len(move) > 1 and self.split] or turn.moves


@dataclass(eq=False, repr=False)
class Wall(Shared):
    """Find every way to make a total. Without `gaps` the pupil must say when the wall is full."""

    total: int
    _: KW_ONLY
    tiles: int = 9
    gone: Sequence[int] = ()
    pairs: bool = False
    gaps: bool = True

    topic = "ways"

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

    def fresh(self) -> Json:
        return {"found": [], "wrong": [], "slips": 0, "hints": 0, "done": False}

    @property
    def done(self) -> bool:
        return bool(self.state["done"])

    def on_add(self, press: Press) -> None:
        if self.done:
            return
        move, state = _picked(press, self._open), self.state
        if not state["slips"] and as_sum(move) not in state["found"]:
            self.noted += evidence([self.total], move, hinted=state["hints"] > 0)
        # A wall with no gaps may be full. Its words are the same either way, so they do not tell.
        unsure = "" if self.gaps or not state["found"] else "Another way? If not, tap “No more”."
        if sum(move) != self.total:
            self.reply(_slip(move, self.total, state["slips"], unsure or "Try again."), "wrong")
            self._wrong(as_sum(move))
            state["slips"] += 1
        elif move not in self._ways:
            self.reply(f"That makes {self.total}, but we want two tiles. {unsure}".strip())
        elif as_sum(move) in state["found"]:
            self.reply(f"You have {as_sum(move)} already. {unsure or 'Find a new way.'}")
            state["slips"] += 1
        else:
            state["found"].append(as_sum(move))
            state |= {"slips": 0, "hints": 0, "done": self.gaps and not self._missing()}
            if not self.done:
                self.reply(f"Yes! {as_sum(move)} makes {self.total}.", "right")

    def on_all(self, _press: Press) -> None:
        if self.done or self.gaps or not self.state["found"]:
            return
        if missing := self._missing():
            self._wrong(f"Only {self._listed()}")
            size = counted(len(missing[0]), "tile")
            self.reply(f"There is more to find. Try a way with {size}.", "wrong")
        else:
            self.state["done"] = True

    def on_hint(self, _press: Press) -> None:
        if not self.done:
            if HINTED not in self.state["wrong"]:
                self._wrong(HINTED)
            self.state["hints"] = min(self.state["hints"] + 1, 2)

    def draw(self) -> Json:
        state, missing = self.state, self._missing()
        found = [move for move in self._ways if as_sum(move) in state["found"]]
        lit: Move = ()
        words = None
        buttons = [button("Add", "plus", "add", picks=True)]
        if not self.gaps and found:
            buttons.append(button("No more", "check", "all", main=False))
        if self.done:
            words, buttons = say(f"The wall is full: {counted(len(found), 'way')}!", "right"), []
        elif state["hints"] and missing:
            lit = missing[0][-1:] if state["hints"] == 1 else missing[0]
            words = say(f"{'Start with' if state['hints'] == 1 else 'Try'} {listed(lit)}.")
        elif state["hints"]:
            words = say("Could there be no more?")
        wall = {"type": "wall", "total": self.total, "ways": found}
        return {
            "blocks": [
                tray(self.tiles, self._open, not self.done, target=self.total, lit=lit),
                wall | {"gaps": len(missing) if self.gaps else 0},
            ],
            "buttons": buttons + [HINT] * (not self.done),
            "say": words,
            "round": len(found),
            "clear": bool(lit or (self.said and not self.said["tone"])),
        }

    def result(self) -> Json | None:
        right = self._listed() if self.done else ""
        return marked(self.words, self.state["wrong"], right)

    def title(self) -> str:
        return f"The first way we found to make {self.total}"

    def counts(self) -> Counts:
        return {as_sum(way): int([as_sum(way)] == self.state["found"][:1]) for way in self._ways}

    def simulated(self, random: Random) -> list[str]:
        return [as_sum(random.choice(self._ways))]

    def _listed(self) -> str:
        """In the wall's order, so that pupils who found the same ways give the same answer."""
        return ", ".join(way for way in map(as_sum, self._ways) if way in self.state["found"])

    def _missing(self) -> list[Move]:
        return [move for move in self._ways if as_sum(move) not in self.state["found"]]

    def _wrong(self, answer: str) -> None:
        self.state["wrong"] = [*self.state["wrong"], answer][:MOST_WRONG]


@dataclass(eq=False, repr=False)
class Targets(Step):
    """Make each of the totals from tiles 1 to 9. Ten frames then show what was made."""

    totals: Sequence[int]

    def prepare(self) -> None:
        self.totals = [whole(total, "A target", 1, 20) for total in some(self.totals, "the totals")]

    def fresh(self) -> Json:
        return {"made": 0, "last": [], "slips": 0}

    @property
    def done(self) -> bool:
        return bool(self.state["made"] >= len(self.totals))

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
        move, total = _picked(press, full_box(9)), self.totals[state["made"]]
        if not state["slips"]:
            self.noted += evidence([total], move)
        if sum(move) == total:
            state |= {"made": state["made"] + 1, "slips": 0}
        else:
            self.reply(_slip(move, total, state["slips"]), "wrong")
            state["slips"] += 1
        state["last"] = [*move]

    def draw(self) -> Json:
        made, last, hit = self.state["made"], self.state["last"], self._hit
        total = self.totals[min(made - hit, len(self.totals) - 1)]
        lit = ways(total)[0] if self.state["slips"] > 2 else ()
        first, tried = max(last, default=0), as_sum(last[::-1])
        frames = ten_frames(first, min(sum(last), 20) - first)
        caption = f"{tried} will not fit!" if sum(last) > 20 else tried
        ten = f" = 10 + {total - 10}" if total > 10 else ""
        onward = ANOTHER if hit else button("Check", "check", "add", picks=True)
        return {
            "blocks": [
                tray(9, full_box(9), not (hit or self.done), target=total, lit=lit),
                markup(frames) | {"caption": caption, "size": "small"},
            ],
            "buttons": [] if self.done else [onward],
            "say": say(f"{tried}{ten} = {total}.", "right") if hit else None,
            "count": [made, len(self.totals)],
            "round": made,
            "clear": bool(lit),
        }
