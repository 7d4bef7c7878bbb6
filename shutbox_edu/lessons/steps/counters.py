"""Counters in ten frames: finding a hidden part, and moving counters to make ten."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TypedDict

from shutbox_edu.engine.press import Press
from shutbox_edu.lessons.stage import ANOTHER, Block, Choices, Figure, Say, Stage
from shutbox_edu.lessons.step import Counts, Shared, Step, some
from shutbox_edu.pictures import pieces
from shutbox_edu.pictures.frames import ten_frames
from shutbox_edu.rules.errors import ShutboxError, counted, shown, whole
from shutbox_edu.sums.facts import fact_of
from shutbox_edu.sums.memory import Attempt

Pair = tuple[int, int]


@dataclass
class Frames(Block):
    drawn_by = "frames"
    frames: list[list[str]]  # Each cell is "red", "blue" or a "ring" to tap.
    action: str | None = None

    def still(self) -> list[str]:
        """A frame's rings are left out, since counting them gives the answer."""
        return [ten_frames(each.count("red"), each.count("blue")) for each in self.frames]


def _pairs(sums: object, least: int, most: int) -> list[Pair]:
    found = []
    for pair in some(sums, "the sums"):
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            raise ShutboxError(f"Give each sum as its two parts, like (6, 4), not {shown(pair)}.")
        one, other = (whole(part, "A part", 1, 9) for part in pair)
        whole(one + other, f"The total of {one} and {other}", least, most)
        found.append((one, other))
    return found


def _ten(part: int) -> str:
    """The part that was filled up, and the counters moved to it."""
    return f"{part} + {10 - part}"


class Finding(TypedDict):
    at: int
    found: bool
    wrong: list[str]


@dataclass(eq=False, repr=False)
class HiddenTile(Step[Finding]):
    """For each sum, the second part is face down. A ten frame takes counters to help."""

    sums: Sequence[Pair]

    def prepare(self) -> None:
        self.sums = _pairs(self.sums, 2, 10)

    def fresh(self) -> Finding:
        return {"at": 0, "found": False, "wrong": []}

    @property
    def done(self) -> bool:
        return self.state["found"] and self.state["at"] == len(self.sums) - 1

    def on_choose(self, press: Press) -> None:
        if self.state["found"]:
            return
        part, hidden = self.sums[self.state["at"]]
        guess = press.number("choice", 0, 9) + 1
        # As in practice, a later go is a retry: it is not scored, but a slip can raise the flag.
        fact, retry = fact_of(part, hidden), bool(self.state["wrong"])
        self.noted.append(Attempt(fact, guess == hidden, False, guess, "missing", part, retry))
        if guess == hidden:
            self.state["found"] = True
            return
        tapped = press.numbers("picked", 0, 9) if press.has("picked") else []
        then = "Tap the empty rings." if len(tapped) < hidden else "Count the squares."
        if guess == part + hidden:
            words = f"{guess} is the whole. You have {part}. How many more?"
        elif guess == hidden + 1 and not self.state["wrong"]:
            words = f"Nearly! Do not count the {part} again. {then}"
        else:
            way = "Too many" if guess > hidden else "Too few"
            words = f"{way}. {part} and {guess} make {part + guess}. {then}"
        self.state["wrong"] = sorted({*self.state["wrong"], str(guess)})
        self.said = Say(words, "wrong")

    def on_another(self, _press: Press) -> None:
        if self.state["found"] and not self.done:
            self.state = self.fresh() | {"at": self.state["at"] + 1}

    def draw(self) -> Stage:
        at, found = self.state["at"], self.state["found"]
        part, hidden = self.sums[at]
        total = part + hidden
        line: list[pieces.Piece] = [part, "+", hidden if found else "?", "=", str(total)]
        cells = ["red"] * part + ["blue" if found else "ring"] * hidden
        keys = Choices(
            range(1, 11), "choose", "The hidden tile", wrong=self.state["wrong"], picks=True
        )
        words = Say(f"{part} and how many make {total}?")
        if found:
            keys.action, keys.right = None, str(hidden)
            words = Say(f"{part} and {hidden} make {total}.", "right")
        return {
            "blocks": [Figure(pieces.rows([line], dots=True), loose=True), Frames([cells]), keys],
            "buttons": [ANOTHER] if found and not self.done else [],
            "say": words,
            "count": [at + found, len(self.sums)],
            "round": at,
        }


class Filling(Finding):
    moved: int  # Counters taken from the second frame to the first, or back if negative.
    filled: list[str]


@dataclass(eq=False, repr=False)
class MakeTen(Shared[Filling]):
    """For each sum, move counters between two frames until one is full, then give the total."""

    sums: Sequence[Pair]

    topic = "tens"

    def prepare(self) -> None:
        self.sums = _pairs(self.sums, 11, 18)

    def fresh(self) -> Filling:
        return {"at": 0, "moved": 0, "found": False, "wrong": [], "filled": []}

    @property
    def done(self) -> bool:
        return self.state["found"] and self.state["at"] == len(self.sums) - 1

    def on_move(self, press: Press) -> None:
        if 10 not in self._held():
            self.state["moved"] += 1 if press.number("frame", 0, 1) == 0 else -1

    def on_choose(self, press: Press) -> None:
        state, held = self.state, self._held()
        if state["found"] or 10 not in held:
            return
        parts, guess = self.sums[state["at"]], press.number("choice", 0, 9) + 11
        filled = parts[held.index(10)]
        fact, retry = fact_of(*parts), bool(state["wrong"])
        self.noted.append(Attempt(fact, guess == sum(parts), given=guess, retry=retry))
        if guess == sum(parts):
            state["found"] = True
            state["filled"].append(_ten(filled))
            return
        state["wrong"] = sorted({*state["wrong"], str(guess)})
        if guess == 10 + sum(parts) - filled:
            self.said = Say(f"You moved {10 - filled} away. Count only what is left.", "wrong")
        else:
            self.said = Say("The full frame is 10. Count on from 10.", "wrong")

    def on_another(self, _press: Press) -> None:
        if self.state["found"] and not self.done:
            self.state = self.fresh() | {"at": self.state["at"] + 1, "filled": self.state["filled"]}

    def draw(self) -> Stage:
        state, held = self.state, self._held()
        one, other = self.sums[state["at"]]
        found, full = state["found"], 10 in held
        first = ["red"] * min(one, held[0]) + ["blue"] * (held[0] - one)
        second = ["blue"] * min(other, held[1]) + ["red"] * (held[1] - other)
        frames = Frames([first, second], None if full else "move")
        line: list[pieces.Piece] = [one, "+", other, "=", str(one + other) if found else "?"]
        keys = Choices(range(11, 21), "choose" if full else None, "The total", wrong=state["wrong"])
        words = Say("How many altogether?" if full else "Tap a frame to fill it up.")
        if found:
            keys.action, keys.right = None, str(one + other)
            moved = counted(abs(state["moved"]), "counter")
            words = Say(f"{one} + {other} = 10 + {min(held)}. You moved {moved}.", "right")
        return {
            "blocks": [Figure(pieces.rows([line]), loose=True), frames, keys],
            "buttons": [ANOTHER] if found and not self.done else [],
            "say": words,
            "count": [state["at"] + found, len(self.sums)],
            "round": state["at"],
        }

    def title(self) -> str:
        return "How we made 10"

    def counts(self) -> Counts:
        parts = sorted({part for pair in self.sums for part in pair}, reverse=True)
        return {way: self.state["filled"].count(way) for way in map(_ten, parts)}

    def simulated(self, random: Random) -> list[str]:
        return [_ten(random.choice(pair)) for pair in self.sums]

    def _held(self) -> Pair:
        one, other = self.sums[self.state["at"]]
        return one + self.state["moved"], other - self.state["moved"]
