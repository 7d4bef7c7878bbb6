"""Experiments that tally a notebook's own events: with dice, or with tiles from a bag."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from itertools import permutations, product
from random import Random
from typing import Any, TypedDict
from zlib import crc32

from shutbox_edu.engine.journal import Roll
from shutbox_edu.engine.press import Press
from shutbox_edu.language import listed, phrase, plural, sentences, untranslated
from shutbox_edu.lessons.events import Events, Test, as_events, tried
from shutbox_edu.lessons.pencil_task import Task
from shutbox_edu.lessons.stage import Button, Figure, Say, Stage
from shutbox_edu.lessons.step import Counts, some
from shutbox_edu.lessons.steps.pooling import Shared, tally_table, tally_task
from shutbox_edu.lessons.steps.rolling import ROLL, ROLL_FIVE, Dice
from shutbox_edu.odds.chances import Chance
from shutbox_edu.pictures.bag import bag
from shutbox_edu.rules.dice import FACES, throw
from shutbox_edu.rules.errors import ShutboxError, shown, whole

OTHERWISE = phrase("Something else")
RAREST_CLUE = 36  # A clue must fit one outcome in so many, or nearly every roll is set aside.

Outcome = tuple[Any, ...]


class TrialsState(TypedDict):
    counts: Counts
    last: list[Any]  # The latest rolls, or the places in the bag of the tiles that are out.
    aside: int


class _Tallying(Shared[TrialsState]):
    """An outcome counts for the first of the `events` that it passes, and else for `otherwise`."""

    events: Events
    goes: int
    otherwise: str

    wording = ("words", "events", "given")
    spoken = ("words", "otherwise")

    def _count_over(self, outcomes: Sequence[Outcome]) -> None:
        """They are equally likely. An event that none of them fits is a slip of the pen."""
        whole(self.goes, "The number of goes", 1, 500)
        self._tests = as_events(self.events, 1, 4)
        for name, test in self._tests.items():
            if not any(test(*outcome) for outcome in outcomes):
                example = listed(map(shown, outcomes[-1]))
                raise ShutboxError(f"{shown(name)} can never happen. A go looks like {example}.")
        ways = Counter(map(self._label, outcomes))
        labels = [*self._tests, *([self.otherwise] if ways[self.otherwise] else [])]
        self.names = {untranslated(label): label for label in labels}
        self._ways = {label: ways[label] for label in self.names}
        self.pool_id = f"{' or '.join(self.names)} ({crc32(repr(self._ways).encode()):x})"

    @property
    def chances(self) -> dict[str, Fraction]:
        """The exact chance of each result, to give to a Pool as a model."""
        return {label: Chance(n, sum(self._ways.values())) for label, n in self._ways.items()}

    def worked_out(self) -> object:
        return self._ways

    def fresh(self) -> TrialsState:
        return {"counts": {}, "last": [], "aside": 0}

    @property
    def done(self) -> bool:
        return self._made >= self.goes

    @property
    def _made(self) -> int:
        return sum(self.counts().values())

    def amount(self, results: int) -> str:
        return plural("{count} go", "{count} goes", results)

    def counts(self) -> Counts:
        return {label: self.state["counts"].get(label, 0) for label in self.names}

    def simulated(self, random: Random) -> list[str]:
        return random.choices(list(self._ways), list(self._ways.values()), k=self.goes)

    def _label(self, outcome: Outcome) -> str:
        return next((name for name, test in self._tests.items() if test(*outcome)), self.otherwise)

    def _record(self, outcome: Outcome) -> None:
        label = untranslated(self._label(outcome))
        self.state["counts"][label] = self.counts()[label] + 1

    def _stage(self, toy: Sequence[Dice | Figure], buttons: list[Button], said: str) -> Stage:
        return {
            "blocks": [*toy, Figure(tally_table(self, self.counts(), self.goes))],
            "buttons": [] if self.done else buttons,
            "say": Say(said) if said else None,
            "count": [self._made, self.goes],
        }


@dataclass(eq=False, repr=False)
class Trials(_Tallying):
    """Roll the `dice` once or twice (`rolls`) in each go, and tally the `events`.

    An event's test is given each roll: a pair (red, blue), or the number on a single die.
    With `given`, a go that fails that test is set aside.
    """

    events: Events
    goes: int = 20
    _: KW_ONLY
    dice: int = 2
    rolls: int = 1
    given: Test | None = None
    otherwise: str = OTHERWISE

    topic = "trials"
    title = phrase("How the dice fell")

    def prepare(self) -> None:
        throws = list(product(FACES, repeat=whole(self.dice, "The number of dice", 1, 2)))
        outcomes = [
            _outcome(go)
            for go in product(throws, repeat=whole(self.rolls, "The number of rolls", 1, 2))
        ]
        if self.given is not None and not callable(self.given):
            raise ShutboxError("given is a function of the dice, like the test of an event.")
        kept = list(filter(self._fits, outcomes))
        if len(kept) * RAREST_CLUE < len(outcomes):
            raise ShutboxError(f"What is given must happen at least 1 time in {RAREST_CLUE}.")
        self._count_over(kept)

    def on_roll(self, press: Press) -> None:
        """One press of Roll is one go, even if it is set aside. Roll 5 goes on until five count."""
        times = press.number("times", 1, 5)
        wanted = min(self._made + times, self.goes)
        while self._made < wanted:
            rolls = [throw(self.random, self.dice) for _ in range(self.rolls)]
            self.state["last"] = [[*faces] for faces in rolls]
            self.noted += [Roll(faces, "fair") for faces in rolls]
            if self._fits(outcome := _outcome(rolls)):
                self._record(outcome)
            else:
                self.state["aside"] += 1
            if times == 1:
                return

    def draw(self) -> Stage:
        last, aside, said = self.state["last"], self.state["aside"], ""
        key = self._made + aside
        dice = [Dice(faces, key, self.dice == 2, self.dice) for faces in last or [[]] * self.rolls]
        if rolls := _outcome(last):
            said = phrase("That does not fit the clue, so it is set aside.")
            if self._fits(rolls):
                said = phrase("{result}.", result=self._label(rolls))
        if aside:
            said = sentences(said, plural("{count} set aside.", "{count} set aside.", aside))
        return self._stage(dice, [ROLL, ROLL_FIVE], said)

    def paper(self) -> Task:
        return tally_task(self, self.goes)

    def _fits(self, rolls: Outcome) -> bool:
        return self.given is None or bool(tried(self.given, "What is given", *rolls))


def _outcome(rolls: Iterable[Sequence[int]]) -> Outcome:
    return tuple(faces[0] if len(faces) == 1 else tuple(faces) for faces in rolls)


@dataclass(eq=False, repr=False)
class Bag(_Tallying):
    """Draw tiles from a bag and tally the `events`. An event's test is given each tile drawn."""

    tiles: Sequence[int]
    events: Events
    goes: int = 20
    _: KW_ONLY
    draws: int = 2
    put_back: bool = False
    otherwise: str = OTHERWISE

    topic = "bag"
    title = phrase("Tiles from the bag")

    def prepare(self) -> None:
        self.tiles = [whole(tile, "A tile", 0, 99) for tile in some(self.tiles, "the tiles", 15)]
        draws = whole(self.draws, "The number of draws", 1, min(len(self.tiles), 3))
        goes = (
            product(self.tiles, repeat=draws) if self.put_back else permutations(self.tiles, draws)
        )
        self._count_over(list(goes))

    def on_draw(self, _press: Press) -> None:
        if self.done:
            return
        out = self.state["last"] if len(self.state["last"]) < self.draws else []
        inside = [n for n in range(len(self.tiles)) if self.put_back or n not in out]
        self.state["last"] = [*out, self.random.choice(inside)]
        if len(self.state["last"]) == self.draws:
            self._record(self._drawn)

    def on_five(self, press: Press) -> None:
        wanted = min(self._made + 5, self.goes)
        while self._made < wanted:
            self.on_draw(press)

    def draw(self) -> Stage:
        out, said = () if self.put_back else self.state["last"], ""
        inside = [None if place in out else tile for place, tile in enumerate(self.tiles)]
        if len(self._drawn) == self.draws:
            said = phrase("{result}.", result=self._label(self._drawn))
        elif self._drawn and self.put_back:
            said = phrase("It goes back in. Draw again.")
        elif self._drawn:
            said = phrase("It stays out. Look at what is left, and draw again.")
        buttons = [
            Button(phrase("Draw"), "hand", "draw", repeats=True),
            Button(phrase("5 goes"), "skip", "five", main=False, repeats=True),
        ]
        return self._stage(
            [Figure(bag(inside, self._drawn, self.draws), loose=True)], buttons, said
        )

    def paper(self) -> Task:
        return tally_task(self, self.goes, bag(self.tiles))

    @property
    def _drawn(self) -> Outcome:
        return tuple(self.tiles[place] for place in self.state["last"])
