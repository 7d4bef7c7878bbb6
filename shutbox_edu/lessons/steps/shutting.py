"""Roll, work out a number from the dice, and shut that tile."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from random import Random
from typing import TypedDict

from shutbox_edu.engine.demonstrations import Asking
from shutbox_edu.engine.examples import EXAMPLES
from shutbox_edu.engine.press import Press
from shutbox_edu.language import phrase, sentences
from shutbox_edu.lessons.events import tried
from shutbox_edu.lessons.notebook_words import translatable
from shutbox_edu.lessons.pencil_task import Task
from shutbox_edu.lessons.stage import Button, Choices, Say, Stage
from shutbox_edu.lessons.step import Counts, some
from shutbox_edu.lessons.step_pictures import figures
from shutbox_edu.lessons.steps.pooling import Shared, tiles_id
from shutbox_edu.pictures import pieces
from shutbox_edu.rules.dice import Faces
from shutbox_edu.rules.errors import ShutboxError, shown, whole
from shutbox_edu.sums.facts import FACTS, fact_of
from shutbox_edu.sums.memory import Attempt

MOST_IN_RACK, MOST_THROWS, ON_PAPER = 12, 216, 4
ROLL = Button(phrase("Roll"), "dice", "roll")
PEEP = Button(phrase("Peep"), "eye", "peep", main=False)

Throw = tuple[int | str, ...]  # A number in quotes is written on its die, in place of dots.


@dataclass
class Rack(Choices):
    """Choices that are the tiles of a box, over the dice."""

    drawn_by = "rack"
    thrown: Throw = ()
    dice: int = 2
    key: str = ""  # A new one makes the dice tumble, and uncovers them.
    peep: bool = False  # They are covered after a moment.

    def still(self) -> list[str]:
        return [pieces.rows([[int(str(each)) for each in self.options]], dots=True)]


class RollAndShutState(TypedDict):
    thrown: list[int | str]
    made: list[int]
    found: bool
    wrong: list[str]
    peeps: int


@dataclass(eq=False, repr=False)
class RollAndShut(Shared[RollAndShutState]):
    """Roll one of your `throws` and shut the right tile, `rounds` times.

    These functions are given the dice: `tile` returns the tile to shut, `working` the sum to show
    afterwards, and `shown_by` a picture to help after a slip. `slips` maps your feedback to a
    function that makes that mistake. With `peep`, the dice are covered after a moment.
    """

    throws: Sequence[Sequence[int | str]]
    _: KW_ONLY
    tile: Callable[[Faces], int] = sum
    rounds: int = 6
    peep: bool = False
    working: Callable[[Faces], str] | None = None
    shown_by: Callable[[Faces], object] | None = None
    slips: Mapping[str, Callable[[Faces], int]] = field(default_factory=dict)
    hint: str = ""

    topic = "shut"
    title = phrase("The tiles that we shut")
    of_ways = True
    answers_note = "On the sheet: "  # The screen's dice differ for each child.
    wording = ("words", "tile", "peep", "working", "shown_by", "slips", "hint")
    spoken = ("words", "slips", "hint")

    def prepare(self) -> None:
        whole(self.rounds, "The number of rounds", 1, 20)
        self.throws = self._throws = list(map(_throw, some(self.throws, "the throws", MOST_THROWS)))
        if not isinstance(self.slips, Mapping):
            raise ShutboxError(
                'Give slips as words with a function, like {"That is one die.": max}.'
            )
        for faces in map(_faces, self._throws):
            tried(self.working or sum, "working", faces)
            for slip in self.slips.values():
                tried(slip, "A slip", faces)
        self._tiles = [self._wanted(each) for each in self._throws]
        least, most = min(self._tiles), max(self._tiles)
        if most - least >= MOST_IN_RACK:
            raise ShutboxError(
                f"The box holds {MOST_IN_RACK} tiles, but these throws need {least} to {most}."
            )
        self._rack = range(1, max(most, 6) + 1) if most <= MOST_IN_RACK else range(least, most + 1)
        self.pool_id = f"Shutting {tiles_id(sorted(set(self._tiles)))}"

    def worked_out(self) -> object:
        return self._tiles

    def fresh(self) -> RollAndShutState:
        return {"thrown": [], "made": [], "found": False, "wrong": [], "peeps": 0}

    @property
    def done(self) -> bool:
        return len(self.state["made"]) >= self.rounds

    @property
    def _waiting(self) -> bool:
        return bool(self.state["thrown"]) and not self.state["found"]

    def on_roll(self, _press: Press) -> None:
        if not self.done and not self._waiting:
            thrown = [*self.random.choice(self._throws)]
            self.state = self.fresh() | {"thrown": thrown, "made": self.state["made"]}

    def on_peep(self, _press: Press) -> None:
        self.state["peeps"] += self._waiting

    def on_choose(self, press: Press) -> None:
        if not self._waiting:
            return
        state, faces = self.state, _faces(self.state["thrown"])
        chosen = self._rack[press.number("choice", 0, len(self._rack) - 1)]
        wanted = self._wanted(faces)
        if self.tile is sum and len(faces) == 2 and not state["wrong"] and fact_of(*faces) in FACTS:
            self.noted.append(Attempt(fact_of(*faces), chosen == wanted, False, chosen, "game"))
        if chosen == wanted:
            state |= {"found": True, "made": [*state["made"], chosen]}
            return
        state["wrong"] = sorted({*state["wrong"], str(chosen)})
        foreseen = (words for words, slip in self.slips.items() if slip(faces) == chosen)
        way = phrase("Too many.") if chosen > wanted else phrase("Too few.")
        self.said = Say(next(foreseen, sentences(way, self.hint or phrase("Try again."))), "wrong")

    def asking(self) -> Asking | None:
        made, first = len(self.state["made"]), not (self.state["made"] or self.state["wrong"])
        if self.done:
            return None
        if self._waiting:  # At once, the hand would hide dice that are only peeped at.
            return Asking(EXAMPLES["choose"], question=made, first=first and not self.peep)
        return Asking(EXAMPLES["roll"], question=made, first=first)

    def draw(self) -> Stage:
        state, waiting = self.state, self._waiting
        faces, made = _faces(state["thrown"]), len(state["made"])
        rack = Rack(
            self._rack,
            "choose" if waiting else None,
            phrase("Tiles"),
            right=str(state["made"][-1]) if state["found"] else None,
            wrong=state["wrong"] if waiting else (),
            thrown=tuple(state["thrown"]),
            dice=len(self._throws[0]),
            key=f"{made + waiting} {state['peeps']}",
            peep=self.peep and waiting and not state["wrong"],
        )
        words = Say(phrase("Tap the tile.") if waiting else phrase("Roll!"))
        if state["found"]:
            words = Say(self._working(faces), "right")
        shown_by = self.shown_by if state["wrong"] else None
        buttons = [PEEP] if rack.peep else [] if waiting or self.done else [ROLL]
        return {
            "blocks": [rack, *(figures(lambda: shown_by(faces)) if shown_by else ())],
            "buttons": buttons,
            "say": words,
            "count": [made, self.rounds],
            "round": made,
        }

    def answers(self) -> list[str]:
        return [str(self._wanted(each)) for each in self._on_paper]

    def paper(self) -> Task:
        lines: list[list[pieces.Piece]] = []
        for throw in self._on_paper:
            dice = [face if isinstance(face, str) else (face,) for face in throw]
            lines.append([*dice, "→", pieces.BLANK])
        pairs = [[*one, " ", *other] for one, other in zip(lines[::2], lines[1::2], strict=False)]
        return Task(self.words, [pieces.rows(pairs if len(lines) == ON_PAPER else lines)])

    def counts(self) -> Counts:
        return {str(tile): self.state["made"].count(tile) for tile in self._rack}

    def simulated(self, random: Random) -> list[str]:
        return [str(tile) for tile in random.choices(self._tiles, k=self.rounds)]

    @property
    def _on_paper(self) -> list[Throw]:
        """Throws with different answers, out of order."""
        each = list(dict(zip(self._tiles, self._throws, strict=True)).values())
        return [*each[1::2][::-1], *each[::2]][:ON_PAPER]

    def _wanted(self, throw: Sequence[int | str]) -> int:
        return whole(tried(self.tile, "tile", _faces(throw)), f"The tile for {shown(throw)}", 1, 99)

    def _working(self, faces: Faces) -> str:
        if self.working:
            return phrase("{sum}", sum=translatable(str(self.working(faces))))
        return phrase("{total}. Yes!", total=self._wanted(faces))


def _faces(throw: Sequence[int | str]) -> Faces:
    return tuple(map(int, throw))


def _throw(given: object) -> Throw:
    faces: list[int | str] = []
    for face in some(given, "the dice of a throw", 3):
        if isinstance(face, str) and face.isdecimal():
            faces.append(str(whole(int(face), "The number on a die", 0, 20)))
        else:
            faces.append(whole(face, "The number of dots on a die", 1, 6))
    return tuple(faces)
