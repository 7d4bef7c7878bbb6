"""Number sentences, worked out on a part-whole picture or along a number line."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import accumulate
from random import Random
from typing import NamedTuple, TypedDict

from shutbox_edu.engine.demonstrations import Asking
from shutbox_edu.engine.examples import EXAMPLES
from shutbox_edu.engine.press import Press
from shutbox_edu.language import phrase, plural, sentences
from shutbox_edu.lessons.pencil_task import Task
from shutbox_edu.lessons.stage import ANOTHER, Button, Choices, Figure, Say, Stage
from shutbox_edu.lessons.step import Counts, Step, some
from shutbox_edu.lessons.steps.pooling import Shared
from shutbox_edu.pictures import pieces
from shutbox_edu.pictures.part_whole import part_whole
from shutbox_edu.pictures.scales import ends_round, hopped_line
from shutbox_edu.rules.errors import ShutboxError, shown, whole

WHOLE = 2  # Its place, after the two parts.
MANY_HOPS = 10  # So many or more are pooled as one.


def _tokens(sentence: object) -> list[str]:
    return re.findall(r"[0-9]{1,4}|\S", re.sub("[-–]", "−", str(sentence)))


class Bond(NamedTuple):
    tokens: list[str]
    numbers: tuple[int, int, int]  # The parts, and the whole.
    hidden: int

    @property
    def answer(self) -> int:
        return self.numbers[self.hidden]

    @property
    def keys(self) -> range:
        return range(1, 11) if self.answer <= 10 else range(11, 21)

    def written(self, gap: str) -> list[pieces.Piece]:
        return [gap if each == "?" else each for each in self.tokens]


def _bond(sentence: object) -> Bond:
    match tokens := _tokens(sentence):
        case (
            [one, "+", other, "=", total]
            | [total, "=", one, "+", other]
            | [total, "−", one, "=", other]
            | [other, "=", total, "−", one]
        ) if tokens.count("?") == 1 and sum(map(str.isdecimal, tokens)) == 2:
            given = [one, other, total]
        case _:
            raise ShutboxError(
                f'Give each sum one ?, like "3 + ? = 7" or "7 − 3 = ?", not {shown(sentence)}.'
            )
    hidden, numbers = given.index("?"), [int(each.replace("?", "0")) for each in given]
    numbers[hidden] = sum(numbers) if hidden == WHOLE else numbers[WHOLE] - numbers[1 - hidden]
    first, second, both = (whole(n, f"Each number of {shown(sentence)}", 1, 20) for n in numbers)
    return Bond(tokens, (first, second, both), hidden)


class PartWholeState(TypedDict):
    at: int
    found: bool
    wrong: list[str]


@dataclass(eq=False, repr=False)
class PartWhole(Step[PartWholeState]):
    """Each sum has one gap, as in "7 = 3 + ?", and is shown as a whole with its parts."""

    sums: Sequence[str]

    def prepare(self) -> None:
        self._bonds = list(map(_bond, some(self.sums, "the sums", 12)))
        self.sums = [" ".join(bond.tokens) for bond in self._bonds]

    def fresh(self) -> PartWholeState:
        return {"at": 0, "found": False, "wrong": []}

    @property
    def done(self) -> bool:
        return self.state["found"] and self.state["at"] == len(self.sums) - 1

    def on_choose(self, press: Press) -> None:
        if self.state["found"]:
            return
        bond = self._bonds[self.state["at"]]
        guess = bond.keys[press.number("choice", 0, len(bond.keys) - 1)]
        if guess == bond.answer:
            self.state["found"] = True
            return
        self.state["wrong"] = sorted({*self.state["wrong"], str(guess)})
        total = bond.numbers[WHOLE]
        if bond.hidden == WHOLE:
            words = phrase("The whole is both parts together. Count them all.")
        elif guess >= total:
            words = phrase("{whole} is the whole. A part is smaller.", whole=total)
        else:
            count = phrase("Count the squares.") if bond.hidden else phrase("Count the circles.")
            way = phrase("Too many.") if guess > bond.answer else phrase("Too few.")
            words = phrase("{first} {second}", first=way, second=count)
        self.said = Say(words, "wrong")

    def on_another(self, _press: Press) -> None:
        if self.state["found"] and not self.done:
            self.state = self.fresh() | {"at": self.state["at"] + 1}

    def asking(self) -> Asking | None:
        at = self.state["at"]
        if self.state["found"]:
            return None if self.done else Asking(EXAMPLES["again"], question=at)
        return Asking(EXAMPLES["choose"], question=at, first=self.state == self.fresh())

    def draw(self) -> Stage:
        at, found, wrong = self.state["at"], self.state["found"], self.state["wrong"]
        bond = self._bonds[at]
        first, second, total = bond.numbers
        keys = Choices(bond.keys, "choose", phrase("The missing number"), wrong=wrong)
        asked = (
            phrase("What is the whole?") if bond.hidden == WHOLE else phrase("What is the part?")
        )
        words = Say(asked)
        if found:
            keys.action, keys.right = None, str(bond.answer)
            made = phrase("{one} and {other} make {total}.", one=first, other=second, total=total)
            words = Say(made, "right")
        drawn = part_whole(first, second, None if found else bond.hidden, helped=bool(wrong))
        line = pieces.rows([bond.written(str(bond.answer) if found else "?")])
        return {
            "blocks": [Figure(drawn), Figure(line, loose=True), keys],
            "buttons": [ANOTHER] if found and not self.done else [],
            "say": words,
            "count": [at + found, len(self.sums)],
            "round": at,
        }

    def completed(self) -> PartWholeState:
        """The first sum, which is the one that the projector shows."""
        return self.fresh() | {"found": True}

    def answers(self) -> list[str]:
        return [str(bond.answer) for bond in self._bonds]

    def paper(self) -> Task:
        first = self._bonds[0]
        lines = [bond.written(pieces.BLANK) for bond in self._bonds]
        return Task(self.words, [part_whole(*first.numbers[:2], first.hidden), pieces.rows(lines)])


class Journey(NamedTuple):
    start: int
    way: int  # 1 to add, or -1 to take away.
    far: int

    @property
    def end(self) -> int:
        return self.start + self.way * self.far

    @property
    def sign(self) -> str:
        return "+" if self.way > 0 else "−"

    @property
    def ends(self) -> tuple[int, int]:
        """There is room to hop too far, or the line would give the answer away."""
        return ends_round([self.start, max(self.end + self.way, 0)])

    def stops(self, hops: Sequence[int]) -> list[int]:
        return list(accumulate((self.way * hop for hop in hops), initial=self.start))

    def __str__(self) -> str:
        return f"{self.start} {self.sign} {self.far}"


def _journey(sentence: object) -> Journey:
    match _tokens(sentence):
        case [start, "+" | "−" as sign, far] if start.isdecimal() and far.isdecimal():
            journey = Journey(int(start), 1 if sign == "+" else -1, int(far))
        case _:
            raise ShutboxError(f'Write each sum like "8 + 3" or "13 − 5", not {shown(sentence)}.')
    for number, least in ((journey.start, 0), (journey.far, 1), (journey.end, 0)):
        whole(number, f"Each number of {journey}, and its answer,", least, 100)
    return journey


class NumberLineState(TypedDict):
    at: int
    found: bool
    hops: list[int]
    taken: list[int]  # How many hops each sum took.


@dataclass(eq=False, repr=False)
class NumberLine(Shared[NumberLineState]):
    """For each sum, such as "13 − 5", the pupil hops along a line and decides when to stop.

    `hops` are the sizes on offer. With `via_ten`, they must land on a ten that they cross.
    """

    sums: Sequence[str]
    _: KW_ONLY
    hops: Sequence[int] = (1,)
    via_ten: bool = False

    topic = "hops"
    title = phrase("How many hops we took")
    across = phrase("Hops")
    own_chart = False

    def prepare(self) -> None:
        self._journeys = list(map(_journey, some(self.sums, "the sums", 12)))
        self.sums = [str(each) for each in self._journeys]
        self.hops = tuple(whole(hop, "A hop", 1, 50) for hop in some(self.hops, "the hops", 10))
        if 1 not in self.hops or len(set(self.hops)) < len(self.hops):
            raise ShutboxError("Give each size of hop once, and include 1, like hops=[10, 1].")
        self.pool_id = f"Hops for {', '.join(self.sums)}"

    def fresh(self) -> NumberLineState:
        return {"at": 0, "found": False, "hops": [], "taken": []}

    @property
    def done(self) -> bool:
        return len(self.state["taken"]) >= len(self.sums)

    @property
    def _journey(self) -> Journey:
        return self._journeys[self.state["at"]]

    def on_hop(self, press: Press) -> None:
        if self.state["found"]:
            return
        hops = [*self.state["hops"], self.hops[press.number("choice", 0, len(self.hops) - 1)]]
        least, most = self._journey.ends
        if least <= self._journey.stops(hops)[-1] <= most:
            self.state["hops"] = hops
        else:
            self.said = Say(phrase("That hop goes off the line."))

    def on_undo(self, _press: Press) -> None:
        if not self.state["found"]:
            self.state["hops"] = self.state["hops"][:-1]

    def on_check(self, _press: Press) -> None:
        journey, hops = self._journey, self.state["hops"]
        if self.state["found"]:
            return
        if sum(hops) != journey.far:
            gone = phrase("You hopped {gone}. We want {far}.", gone=sum(hops), far=journey.far)
            then = phrase("Hop more.") if sum(hops) < journey.far else phrase("Tap Undo.")
            self.said = Say(sentences(gone, then), "wrong")
        elif (ten := self._ten(journey)) is not None and ten not in journey.stops(hops):
            self.state["hops"] = []
            again = phrase("Yes, {end}. Now try it with a stop at {ten}.", end=journey.end, ten=ten)
            self.said = Say(again)
        else:
            self.state |= {"found": True, "taken": [*self.state["taken"], len(hops)]}

    def on_another(self, _press: Press) -> None:
        if self.state["found"] and not self.done:
            self.state |= {"at": self.state["at"] + 1, "found": False, "hops": []}

    def asking(self) -> Asking | None:
        at, journey = self.state["at"], self._journey
        if self.state["found"]:
            return None if self.done else Asking(EXAMPLES["again"], question=at)
        examples = EXAMPLES["hop-on" if journey.way > 0 else "hop-back"]
        numbers = [journey.start, journey.far, journey.end]
        return Asking(examples, numbers, at, first=self.state == self.fresh())

    def draw(self) -> Stage:
        journey, found, hops = self._journey, self.state["found"], self.state["hops"]
        labels = [f"{journey.sign}{hop}" for hop in self.hops]
        keys = Choices(labels, None if found else "hop", phrase("Hops"), repeats=True)
        line: list[pieces.Piece] = [*str(journey).split(), "=", str(journey.end) if found else "?"]
        buttons = [
            Button(phrase("Undo"), "undo", "undo", main=False, repeats=True, off=not hops),
            Button(phrase("Check"), "check", "check", off=not hops),
        ]
        words = Say(phrase("Start at {start}. Hop, then tap Check.", start=journey.start))
        if found:
            buttons = [] if self.done else [ANOTHER]
            made = f"{journey} = {journey.end}"
            took = plural("{sum}, in {count} hop.", "{sum}, in {count} hops.", len(hops), sum=made)
            words = Say(took, "right")
        drawn = hopped_line(*journey.ends, journey.stops(hops))
        return {
            "blocks": [
                Figure(pieces.rows([line]), loose=True),
                Figure(drawn, lengthways=True),
                keys,
            ],
            "buttons": buttons,
            "say": words,
            "count": [len(self.state["taken"]), len(self.sums)],
            "round": self.state["at"],
        }

    def completed(self) -> NumberLineState:
        """The first sum, in the longest hops that fit."""
        return self.fresh() | {"found": True, "hops": self._hopped(self._journeys[0], max)}

    def answers(self) -> list[str]:
        return [str(journey.end) for journey in self._journeys]

    def paper(self) -> Task:
        drawn = []
        for each in self._journeys:
            drawn.append(hopped_line(*each.ends, [each.start]))
            drawn.append(pieces.rows([[*str(each).split(), "=", pieces.BLANK]]))
        return Task(self.words, drawn)

    def amount(self, results: int) -> str:
        return plural("{count} sum", "{count} sums", results)

    def counts(self) -> Counts:
        most = min(max(each.far for each in self._journeys), MANY_HOPS)
        taken = list(map(_pooled_as, self.state["taken"]))
        return {label: taken.count(label) for label in map(_pooled_as, range(1, most + 1))}

    def simulated(self, random: Random) -> Iterator[str]:
        """A simulated pupil takes the longest hop that fits, three times in four."""

        def choose(fitting: list[int]) -> int:
            return max(fitting) if random.random() < 0.75 else random.choice(fitting)

        return (_pooled_as(len(self._hopped(each, choose))) for each in self._journeys)

    def _hopped(self, journey: Journey, choose: Callable[[list[int]], int]) -> list[int]:
        ten, hops = self._ten(journey), list[int]()
        for goal in (0 if ten is None else abs(ten - journey.start), journey.far):
            while fitting := [hop for hop in self.hops if sum(hops) + hop <= goal]:
                hops.append(choose(fitting))
        return hops

    def _ten(self, journey: Journey) -> int | None:
        """The first that is crossed, if it must be landed on."""
        passed = range(journey.start + journey.way, journey.end, journey.way)
        return next((each for each in passed if self.via_ten and each % 10 == 0), None)


def _pooled_as(hops: int) -> str:
    return str(hops) if hops < MANY_HOPS else f"{MANY_HOPS}+"
