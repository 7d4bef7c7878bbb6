"""Counters in ten frames: finding a hidden part, and moving counters to make ten."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TypedDict

from shutbox_edu.engine.demonstrations import Asking
from shutbox_edu.engine.examples import EXAMPLES
from shutbox_edu.engine.press import Press
from shutbox_edu.language import phrase, plural, sentences
from shutbox_edu.lessons.pencil_task import Task
from shutbox_edu.lessons.stage import ANOTHER, Block, Choices, Figure, Say, Stage
from shutbox_edu.lessons.step import Counts, Step, some
from shutbox_edu.lessons.steps.pooling import Shared
from shutbox_edu.pictures import pieces
from shutbox_edu.pictures.frames import ten_frames
from shutbox_edu.rules.errors import ShutboxError, shown, whole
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


def _bond(one: int, other: int) -> str:
    return phrase("{one} and {other} make {total}.", one=one, other=other, total=one + other)


class HiddenTileState(TypedDict):
    at: int
    found: bool
    wrong: list[str]


def _asking(
    kind: str, sums: Sequence[Pair], state: HiddenTileState, fresh: HiddenTileState
) -> Asking:
    at = state["at"]
    if state["found"]:
        return Asking(EXAMPLES["again"], question=at)
    return Asking(EXAMPLES[kind], [*sums[at], sum(sums[at])], at, first=state == fresh)


@dataclass(eq=False, repr=False)
class HiddenTile(Step[HiddenTileState]):
    """For each sum, the second part is face down. A ten frame takes counters to help."""

    sums: Sequence[Pair]

    def prepare(self) -> None:
        self.sums = _pairs(self.sums, 2, 10)

    def fresh(self) -> HiddenTileState:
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
        untapped = len(tapped) < hidden
        then = phrase("Tap the empty rings.") if untapped else phrase("Count the squares.")
        if guess == part + hidden:
            words: str = phrase(
                "{whole} is the whole. You have {part}. How many more?", whole=guess, part=part
            )
        elif guess == hidden + 1 and not self.state["wrong"]:
            words = sentences(phrase("Nearly! Do not count the {part} again.", part=part), then)
        else:
            way = phrase("Too many.") if guess > hidden else phrase("Too few.")
            words = sentences(way, _bond(part, guess), then)
        self.state["wrong"] = sorted({*self.state["wrong"], str(guess)})
        self.said = Say(words, "wrong")

    def on_another(self, _press: Press) -> None:
        if self.state["found"] and not self.done:
            self.state = self.fresh() | {"at": self.state["at"] + 1}

    def asking(self) -> Asking | None:
        return None if self.done else _asking("hidden-tile", self.sums, self.state, self.fresh())

    def draw(self) -> Stage:
        at, found = self.state["at"], self.state["found"]
        part, hidden = self.sums[at]
        total = part + hidden
        line: list[pieces.Piece] = [part, "+", hidden if found else "?", "=", str(total)]
        cells = ["red"] * part + ["blue" if found else "ring"] * hidden
        keys = Choices(
            range(1, 11), "choose", phrase("The hidden tile"), wrong=self.state["wrong"], picks=True
        )
        words = Say(phrase("{part} and how many make {total}?", part=part, total=total))
        if found:
            keys.action, keys.right = None, str(hidden)
            words = Say(_bond(part, hidden), "right")
        return {
            "blocks": [Figure(pieces.rows([line], dots=True), loose=True), Frames([cells]), keys],
            "buttons": [ANOTHER] if found and not self.done else [],
            "say": words,
            "count": [at + found, len(self.sums)],
            "round": at,
        }

    def answers(self) -> list[str]:
        return [str(hidden) for _, hidden in self.sums]

    def paper(self) -> Task:
        lines: list[list[pieces.Piece]] = [
            [part, "+", pieces.BLANK, "=", str(part + hidden)] for part, hidden in self.sums
        ]
        return Task(self.words, [pieces.rows(lines, dots=True)])


class MakeTenState(HiddenTileState):
    moved: int  # Counters taken from the second frame to the first, or back if negative.
    filled: list[str]


@dataclass(eq=False, repr=False)
class MakeTen(Shared[MakeTenState]):
    """For each sum, move counters between two frames until one is full, then give the total."""

    sums: Sequence[Pair]

    topic = "tens"
    pool_id = "How we made 10"
    title = phrase("How we made 10")
    of_ways = True

    def prepare(self) -> None:
        self.sums = _pairs(self.sums, 11, 18)

    def fresh(self) -> MakeTenState:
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
            words = phrase("You moved {moved} away. Count only what is left.", moved=10 - filled)
        else:
            words = phrase("The full frame is 10. Count on from 10.")
        self.said = Say(words, "wrong")

    def on_another(self, _press: Press) -> None:
        if self.state["found"] and not self.done:
            self.state = self.fresh() | {"at": self.state["at"] + 1, "filled": self.state["filled"]}

    def asking(self) -> Asking | None:
        return None if self.done else _asking("make-ten", self.sums, self.state, self.fresh())

    def draw(self) -> Stage:
        state, held = self.state, self._held()
        one, other = self.sums[state["at"]]
        found, full = state["found"], 10 in held
        first = ["red"] * min(one, held[0]) + ["blue"] * (held[0] - one)
        second = ["blue"] * min(other, held[1]) + ["red"] * (held[1] - other)
        frames = Frames([first, second], None if full else "move")
        line: list[pieces.Piece] = [one, "+", other, "=", str(one + other) if found else "?"]
        keys = Choices(
            range(11, 21), "choose" if full else None, phrase("The total"), wrong=state["wrong"]
        )
        words = Say(
            phrase("How many altogether?") if full else phrase("Tap a frame to fill it up.")
        )
        if found:
            keys.action, keys.right = None, str(one + other)
            made = f"{one} + {other} = 10 + {min(held)}"
            moved = plural(
                "{sum}. You moved {count} counter.",
                "{sum}. You moved {count} counters.",
                abs(state["moved"]),
                sum=made,
            )
            words = Say(moved, "right")
        return {
            "blocks": [Figure(pieces.rows([line]), loose=True), frames, keys],
            "buttons": [ANOTHER] if found and not self.done else [],
            "say": words,
            "count": [state["at"] + found, len(self.sums)],
            "round": state["at"],
        }

    def answers(self) -> list[str]:
        return [str(sum(pair)) for pair in self.sums]

    def paper(self) -> Task:
        lines: list[list[pieces.Piece]] = [
            [one, "+", other, "=", "10", "+", pieces.BLANK, "=", pieces.BLANK]
            for one, other in self.sums
        ]
        return Task(self.words, [pieces.rows(lines, dots=True)])

    def counts(self) -> Counts:
        parts = sorted({part for pair in self.sums for part in pair}, reverse=True)
        return {way: self.state["filled"].count(way) for way in map(_ten, parts)}

    def simulated(self, random: Random) -> list[str]:
        return [_ten(random.choice(pair)) for pair in self.sums]

    def _held(self) -> Pair:
        one, other = self.sums[self.state["at"]]
        return one + self.state["moved"], other - self.state["moved"]
