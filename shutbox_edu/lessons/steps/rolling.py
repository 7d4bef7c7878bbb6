"""Rolling and recording: a tally, a race of totals, and a chart to draw from it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from math import ceil
from random import Random
from typing import TypedDict

from shutbox_edu.engine.journal import Roll, Withdrawal
from shutbox_edu.engine.press import Press
from shutbox_edu.language import listed, phrase, plural, sentences
from shutbox_edu.lessons.pencil_task import Task
from shutbox_edu.lessons.stage import CHECK, Block, Button, Choices, Figure, Say, Stage
from shutbox_edu.lessons.step import Counts, Step
from shutbox_edu.lessons.steps.pooling import YOU, Shared, chart, tally_table, tally_task, tiles_id
from shutbox_edu.pictures.pieces import race_track, tally_marks
from shutbox_edu.rules.dice import FACES, Faces, throw
from shutbox_edu.rules.errors import ShutboxError, shown, whole
from shutbox_edu.rules.tiles import as_sum, as_tiles, moves
from shutbox_edu.sums.facts import fact_of
from shutbox_edu.sums.memory import Attempt

TOTALS = [str(total) for total in range(2, 13)]
# The keys are ids: they are stored format, and a notebook's `models` name them.
DOUBLES = {"Double": phrase("Double"), "Not a double": phrase("Not a double")}
MOVES = {"Can move": phrase("Can move"), "Stuck": phrase("Stuck")}
LANES = range(1, 13)
ROLL = Button(phrase("Roll"), "dice", "roll", repeats=True, sent={"times": 1})
ROLL_FIVE = Button(phrase("Roll 5"), "dice", "roll", main=False, repeats=True, sent={"times": 5})


@dataclass
class Dice(Block):
    drawn_by = "dice"
    faces: list[int]
    key: object  # A new one makes them tumble.
    colours: bool = True
    count: int = 2


class Lane(TypedDict):
    label: str
    tally: str  # A picture.


@dataclass
class Bars(Block):
    drawn_by = "bars"
    rows: list[Lane]
    top: int
    off: list[str]
    heights: list[int] | None = None  # Once they are right.


class RollsState(TypedDict):
    counts: Counts
    faces: list[int]
    stopped: bool
    entered: list[list[int]]  # The real rolls that stand, in order, so that they can be taken back.


@dataclass(eq=False, repr=False)
class Rolls(Shared[RollsState]):
    """Roll two dice and count the totals; or count `doubles`, or moves with these `open_tiles`.

    With `real`, the pupil enters real dice, and may go on without.
    """

    rolls: int = 30
    _: KW_ONLY
    doubles: bool = False
    open_tiles: Sequence[int] = ()
    real: bool = False

    def prepare(self) -> None:
        whole(self.rolls, "The number of rolls", 1, 500)
        self.open_tiles = as_tiles(self.open_tiles)
        if self.doubles and self.open_tiles:
            raise ShutboxError("Count either doubles or moves with open_tiles, not both.")
        if self.doubles:
            self.topic, self.pool_id = "doubles", "Doubles"
            self.title, self.names = phrase("Doubles"), DOUBLES
        elif tiles := self.open_tiles:
            self.topic, self.pool_id = "moves", f"Rolls with only {tiles_id(tiles)} open"
            self.title = phrase("Rolls with only {tiles} open", tiles=listed(tiles))
            self.names = MOVES
        else:
            self.topic, self.pool_id = "totals", "Totals of two dice"
            self.title, self.across = phrase("Totals of two dice"), phrase("Total")
        if self.real:
            self.topic, self.pool_id = f"real-{self.topic}", f"{self.pool_id} (real dice)"
            self.title = phrase("{title} (real dice)", title=self.title)
        self._labels = list(self.names) or TOTALS

    def fresh(self) -> RollsState:
        return {"counts": {}, "faces": [], "stopped": False, "entered": []}

    @property
    def done(self) -> bool:
        return self.state["stopped"] or not self._left

    @property
    def _left(self) -> int:
        return self.rolls - sum(self.counts().values())

    def on_roll(self, press: Press) -> None:
        if not self.real:
            for _ in range(min(press.number("times", 1, 5), self._left)):
                self._record(throw(self.random))

    def on_enter(self, press: Press) -> None:
        if self.real and self._left:
            face, before = press.number("choice", 0, 5) + 1, self.state["faces"]
            if len(before) == 1:
                self._record((before[0], face))
                self.state["entered"].append([before[0], face])
            else:
                self.state["faces"] = [face]

    def on_undo(self, _press: Press) -> None:
        """Take back a first die, or else the latest whole roll."""
        state = self.state
        if not self.real or not state["faces"]:
            return
        if len(state["faces"]) == 1:
            self.said = Say(
                phrase("The {face} is taken back. Tap one die.", face=state["faces"][0])
            )
        else:
            faces = tuple(state["entered"].pop())
            state["counts"][self._label(faces)] -= 1
            self.noted.append(Withdrawal(faces))
            self.said = Say(phrase("{sum} is taken back. Tap one die.", sum=as_sum(faces)))
        state["faces"] = [*state["entered"][-1]] if state["entered"] else []

    def on_stop(self, _press: Press) -> None:
        self.state["stopped"] = self.real

    def draw(self) -> Stage:
        faces, made, counts = self.state["faces"], self.rolls - self._left, self.counts()
        blocks: list[Block] = [Dice(faces, f"{made} {len(faces)}", colours=not self.real)]
        buttons = [] if self.done else [ROLL, ROLL_FIVE]
        said = []
        if len(faces) == 2:
            added = f"{as_sum(faces)} = {sum(faces)}"
            said.append(phrase("{sum}.", sum=added))
            if self.names:
                said.append(phrase("{result}.", result=self.name_of(self._label(tuple(faces)))))
        if self.real:
            half, action = len(faces) == 1, "enter" if self._left else None
            # A first die tapped twice is a double. A second is a slip, if it is very quick.
            blocks.append(Choices(FACES, action, phrase("Your die"), faces=True, repeats=not half))
            stop = phrase("Stop here") if made else phrase("No dice")
            buttons = [
                Button(phrase("Undo"), "undo", "undo", main=False, off=not faces),
                Button(stop, "close", "stop", main=False, off=self.done),
            ]
            if self.state["stopped"] and not half:
                said.append(phrase("Tap Next to go on."))
            elif self._left:
                said.append(
                    phrase("Now the other die.") if half else phrase("Roll, and tap one die.")
                )
        if self.names:
            blocks.append(Figure(tally_table(self, counts, self.rolls)))
        else:
            blocks.append(chart(self, YOU, counts))
        return {
            "blocks": blocks,
            "buttons": buttons,
            "say": Say(sentences(*said)) if said else None,
            "count": [made, self.rolls],
        }

    def counts(self) -> Counts:
        return {label: self.state["counts"].get(label, 0) for label in self._labels}

    def paper(self) -> Task | None:
        """Paper's dice are all real, so a step for real dice adds nothing."""
        return None if self.real else tally_task(self, self.rolls)

    def simulated(self, random: Random) -> list[str]:
        return [self._label(throw(random)) for _ in range(self.rolls)]

    def _label(self, faces: Faces) -> str:
        yes, no, *_ = self._labels
        if self.doubles:
            return yes if faces[0] == faces[1] else no
        if self.open_tiles:
            return yes if moves(frozenset(self.open_tiles), sum(faces)) else no
        return str(sum(faces))

    def _record(self, faces: Faces) -> None:
        label = self._label(faces)
        self.state["counts"][label] = self.counts()[label] + 1
        self.state["faces"] = [*faces]
        self.noted.append(Roll(faces, "real" if self.real else "fair"))


class RaceState(TypedDict):
    totals: list[int]
    faces: list[int]
    waiting: bool
    wrong: list[str]


@dataclass(eq=False, repr=False)
class Race(Shared[RaceState]):
    """Twelve lanes. The pupil adds each roll and moves that lane, until one reaches `finish`."""

    _: KW_ONLY
    finish: int = 8

    topic = "race"
    pool_id = "Moves in each lane"
    title = phrase("Moves in each lane")
    across = phrase("Lane")

    def prepare(self) -> None:
        whole(self.finish, "The finish", 2, 10)

    def fresh(self) -> RaceState:
        return {"totals": [], "faces": [], "waiting": False, "wrong": []}

    @property
    def done(self) -> bool:
        return max(self.counts().values()) >= self.finish

    def on_roll(self, _press: Press) -> None:
        if not self.done and not self.state["waiting"]:
            faces = throw(self.random)
            self.state |= {"faces": [*faces], "waiting": True, "wrong": []}
            self.noted.append(Roll(faces, "fair"))

    def on_choose(self, press: Press) -> None:
        state = self.state
        if not state["waiting"]:
            return
        one, other = state["faces"]
        lane = press.number("choice", 0, 11) + 1
        if not state["wrong"]:
            right = lane == one + other
            self.noted.append(Attempt(fact_of(one, other), right, False, lane, "game"))
        if lane == one + other:
            state["totals"].append(lane)
            state |= {"waiting": False, "wrong": []}
        else:
            state["wrong"] = sorted({*state["wrong"], str(lane)})
            less, more = sorted(state["faces"])
            slip = phrase("That is one die. Add both.") if lane in state["faces"] else ""
            then = phrase("Start at {larger} and count on {smaller}.", larger=more, smaller=less)
            self.said = Say(sentences(slip, then), "wrong")

    def draw(self) -> Stage:
        state, last = self.state, self.state["totals"][-1:]
        words = Say(phrase("Roll the dice."))
        if self.done:
            won = plural(
                "Lane {lane} wins, after {count} roll!",
                "Lane {lane} wins, after {count} rolls!",
                len(state["totals"]),
                lane=last[0],
            )
            words = Say(won, "right")
        elif state["waiting"]:
            words = Say(phrase("Add the dice. Which lane moves?"))
        elif last:
            words = Say(phrase("Lane {lane} moves. Roll again.", lane=last[0]), "right")
        lanes = {int(lane): n for lane, n in self.counts().items()}
        keys = Choices(
            LANES, "choose" if state["waiting"] else None, phrase("Lanes"), wrong=state["wrong"]
        )
        track = Figure(race_track(lanes, self.finish, *last), loose=True)
        dice = Dice(state["faces"], key=len(state["totals"]) + state["waiting"])
        return {
            "blocks": [track, dice, keys],
            "buttons": [] if self.done or state["waiting"] else [ROLL],
            "say": words,
        }

    def counts(self) -> Counts:
        return {str(lane): self.state["totals"].count(lane) for lane in LANES}

    def paper(self) -> Task:
        return Task(self.words, [tally_table(self)])

    def simulated(self, random: Random) -> Iterator[str]:
        lanes: Counter[int] = Counter()
        while max(lanes.values(), default=0) < self.finish:
            total = sum(throw(random))
            lanes[total] += 1
            yield str(total)


class DrawChartState(TypedDict):
    drawn: list[int]  # The bars, as last checked.
    off: list[str]
    done: bool


@dataclass(eq=False, repr=False)
class DrawChart(Step[DrawChartState]):
    """Turn a race's tally into a bar chart whose scale goes up in twos."""

    race: Race

    def prepare(self) -> None:
        if not isinstance(self.race, Race):
            raise ShutboxError(f"DrawChart draws the tally of a Race, not {shown(self.race)}.")

    def fresh(self) -> DrawChartState:
        return {"drawn": [], "off": [], "done": False}

    @property
    def done(self) -> bool:
        return self.state["done"]

    def on_check(self, press: Press) -> None:
        heights, counts = press.numbers("picked", 0, 10), self.race.counts()
        if self.done or len(heights) != len(counts):
            return
        drawn = dict(zip(counts, heights, strict=True))
        off = [lane for lane in counts if drawn[lane] != counts[lane]]
        self.state = {"drawn": heights, "off": off, "done": not off}
        if off:
            self.said = Say(_wrong_bar(off[0], counts[off[0]], drawn[off[0]]), "wrong")

    def draw(self) -> Stage:
        counts = self.race.counts()
        rows = [Lane(label=lane, tally=tally_marks(n)) for lane, n in counts.items()]
        bars = Bars(rows, top=2 * ceil(self.race.finish / 2), off=self.state["off"])
        if self.done:
            bars.heights = list(counts.values())
            return {"blocks": [bars], "say": Say(phrase("Every bar matches its tally."), "right")}
        return {"blocks": [bars], "buttons": [CHECK], "checked": self.state["drawn"]}


def _wrong_bar(lane: str, count: int, height: int) -> str:
    slip = plural(
        "Lane {lane} has {count} mark, but its bar shows {height}.",
        "Lane {lane} has {count} marks, but its bar shows {height}.",
        count,
        lane=lane,
        height=height,
    )
    if count and height == 2 * count:
        return sentences(slip, phrase("Each line of the scale is worth 2."))
    if count >= 5 and height == count - 1:
        return sentences(slip, phrase("The line across a gate counts too."))
    if count % 2:
        return sentences(slip, phrase("An odd number ends between two lines."))
    return slip
