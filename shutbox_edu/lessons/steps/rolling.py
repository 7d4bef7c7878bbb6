"""Rolling and recording: a tally, a race of totals, and a chart to draw from it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from math import ceil
from random import Random
from typing import TypedDict

from shutbox_edu.engine.journal import Roll, Withdrawal
from shutbox_edu.engine.press import Press
from shutbox_edu.language import listed
from shutbox_edu.lessons.stage import CHECK, Block, Button, Choices, Figure, Say, Stage
from shutbox_edu.lessons.step import Counts, Shared, Step
from shutbox_edu.lessons.steps.pooling import chart
from shutbox_edu.pictures.charts import data_table
from shutbox_edu.pictures.pieces import race_track, tally_marks
from shutbox_edu.pictures.svg import Markup
from shutbox_edu.rules.dice import FACES, Faces, throw
from shutbox_edu.rules.errors import ShutboxError, counted, shown, whole
from shutbox_edu.rules.tiles import as_sum, as_tiles, moves
from shutbox_edu.sums.facts import fact_of
from shutbox_edu.sums.memory import Attempt

TOTALS = [str(total) for total in range(2, 13)]
LANES = range(1, 13)
ROLL = Button("Roll", "dice", "roll", repeats=True, sent={"times": 1})
ROLL_FIVE = Button("Roll 5", "dice", "roll", main=False, repeats=True, sent={"times": 5})


@dataclass
class Dice(Block):
    drawn_by = "dice"
    faces: list[int]
    key: object  # A new one makes them tumble.
    colours: bool = True
    count: int = 2


@dataclass
class Bars(Block):
    drawn_by = "bars"
    rows: list[dict[str, str]]  # Each has a label and a tally.
    top: int
    off: list[str]
    heights: list[int] | None = None  # Once they are right.


class Tallied(TypedDict):
    counts: Counts
    faces: list[int]
    stopped: bool
    entered: list[list[int]]  # The real rolls that stand, in order, so that they can be taken back.


@dataclass(eq=False, repr=False)
class Rolls(Shared[Tallied]):
    """Roll two dice and count the totals; or count `doubles`, or moves with these `open_tiles`.

    With `real`, the pupil enters real dice, and may go on without.
    """

    rolls: int = 30
    _: KW_ONLY
    doubles: bool = False
    open_tiles: Sequence[int] = ()
    real: bool = False

    unit = "roll"

    def prepare(self) -> None:
        whole(self.rolls, "The number of rolls", 1, 500)
        self.open_tiles = as_tiles(self.open_tiles)
        if self.doubles and self.open_tiles:
            raise ShutboxError("Count either doubles or moves with open_tiles, not both.")
        self.topic, self._title, self._labels = "totals", "Totals of two dice", TOTALS
        if self.doubles:
            self.topic, self._title, self._labels = "doubles", "Doubles", ["Double", "Not a double"]
        elif self.open_tiles:
            self._title = f"Rolls with only {listed(self.open_tiles)} open"
            self.topic, self._labels = "moves", ["Can move", "Stuck"]
        else:
            self.across = "Total"
        if self.real:
            self.topic, self._title = f"real-{self.topic}", f"{self._title} (real dice)"

    def fresh(self) -> Tallied:
        return {"counts": {}, "faces": [], "stopped": False, "entered": []}

    def restore(self, saved: object) -> None:
        super().restore(saved)
        faces = self.state["faces"]
        if self.real and len(faces) == 2 and not self.state["entered"]:
            self.state["entered"] = [[*faces]]  # Format 1 kept only the latest roll.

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
            self.said = Say(f"The {state['faces'][0]} is taken back. Tap one die.")
        else:
            faces = tuple(state["entered"].pop())
            state["counts"][self._label(faces)] -= 1
            self.noted.append(Withdrawal(faces))
            self.said = Say(f"{as_sum(faces)} is taken back. Tap one die.")
        state["faces"] = [*state["entered"][-1]] if state["entered"] else []

    def on_stop(self, _press: Press) -> None:
        self.state["stopped"] = self.real

    def draw(self) -> Stage:
        faces, made, counts = self.state["faces"], self.rolls - self._left, self.counts()
        blocks: list[Block] = [Dice(faces, f"{made} {len(faces)}", colours=not self.real)]
        buttons = [] if self.done else [ROLL, ROLL_FIVE]
        sentences, two_kinds = [], self.doubles or bool(self.open_tiles)
        if len(faces) == 2:
            sentences.append(f"{as_sum(faces)} = {sum(faces)}.")
            if two_kinds:
                sentences.append(f"{self._label(tuple(faces))}.")
        if self.real:
            half, action = len(faces) == 1, "enter" if self._left else None
            # A first die tapped twice is a double. A second is a slip, if it is very quick.
            blocks.append(Choices(FACES, action, "Your die", faces=True, repeats=not half))
            stop = "Stop here" if made else "No dice"
            buttons = [
                Button("Undo", "undo", "undo", main=False, off=not faces),
                Button(stop, "close", "stop", main=False, off=self.done),
            ]
            if self.state["stopped"] and not half:
                sentences.append("Tap Next to go on.")
            elif self._left:
                sentences.append("Now the other die." if half else "Roll, and tap one die.")
        if two_kinds:
            rows = [[label, Markup(tally_marks(n, self.rolls)), n] for label, n in counts.items()]
            blocks.append(Figure(data_table(["Roll", "Tally", "Count"], rows)))
        else:
            blocks.append(chart(self, "You", counts))
        return {
            "blocks": blocks,
            "buttons": buttons,
            "say": Say(" ".join(sentences)) if sentences else None,
            "count": [made, self.rolls],
        }

    def title(self) -> str:
        return self._title

    def counts(self) -> Counts:
        return {label: self.state["counts"].get(label, 0) for label in self._labels}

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


class Raced(TypedDict):
    totals: list[int]
    faces: list[int]
    waiting: bool
    wrong: list[str]


@dataclass(eq=False, repr=False)
class Race(Shared[Raced]):
    """Twelve lanes. The pupil adds each roll and moves that lane, until one reaches `finish`."""

    _: KW_ONLY
    finish: int = 8

    topic = "race"
    unit = "roll"
    across = "Lane"

    def prepare(self) -> None:
        whole(self.finish, "The finish", 2, 10)

    def fresh(self) -> Raced:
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
            words = f"Start at {max(one, other)} and count on {min(one, other)}."
            if lane in state["faces"]:
                words = f"That is one die. Add both. {words}"
            self.said = Say(words, "wrong")

    def draw(self) -> Stage:
        state, last = self.state, self.state["totals"][-1:]
        words = Say("Add the dice. Which lane moves?" if state["waiting"] else "Roll the dice.")
        if self.done:
            words = Say(f"Lane {last[0]} wins, after {len(state['totals'])} rolls!", "right")
        elif last and not state["waiting"]:
            words = Say(f"Lane {last[0]} moves. Roll again.", "right")
        lanes = {int(lane): n for lane, n in self.counts().items()}
        keys = Choices(LANES, "choose" if state["waiting"] else None, "Lanes", wrong=state["wrong"])
        track = Figure(race_track(lanes, self.finish, *last), loose=True)
        dice = Dice(state["faces"], key=len(state["totals"]) + state["waiting"])
        return {
            "blocks": [track, dice, keys],
            "buttons": [] if self.done or state["waiting"] else [ROLL],
            "say": words,
        }

    def title(self) -> str:
        return "Moves in each lane"

    def counts(self) -> Counts:
        return {str(lane): self.state["totals"].count(lane) for lane in LANES}

    def simulated(self, random: Random) -> Iterator[str]:
        lanes: Counter[int] = Counter()
        while max(lanes.values(), default=0) < self.finish:
            total = sum(throw(random))
            lanes[total] += 1
            yield str(total)


class Charted(TypedDict):
    drawn: list[int]  # The bars, as last checked.
    off: list[str]
    done: bool


@dataclass(eq=False, repr=False)
class DrawChart(Step[Charted]):
    """Turn a race's tally into a bar chart whose scale goes up in twos."""

    race: Race

    def prepare(self) -> None:
        if not isinstance(self.race, Race):
            raise ShutboxError(f"DrawChart draws the tally of a Race, not {shown(self.race)}.")

    def fresh(self) -> Charted:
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
            lane, count, height = off[0], counts[off[0]], drawn[off[0]]
            words = f"Lane {lane} has {counted(count, 'mark')}, but its bar shows {height}."
            if count and height == 2 * count:
                words += " Each line of the scale is worth 2."
            elif count >= 5 and height == count - 1:
                words += " The line across a gate counts too."
            elif count % 2:
                words += " An odd number ends between two lines."
            self.said = Say(words, "wrong")

    def draw(self) -> Stage:
        counts = self.race.counts()
        rows = [{"label": lane, "tally": tally_marks(n)} for lane, n in counts.items()]
        bars = Bars(rows, top=2 * ceil(self.race.finish / 2), off=self.state["off"])
        if self.done:
            bars.heights = list(counts.values())
            return {"blocks": [bars], "say": Say("Every bar matches its tally.", "right")}
        return {"blocks": [bars], "buttons": [CHECK], "checked": self.state["drawn"]}
