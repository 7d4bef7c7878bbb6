"""Sorting things into regions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TypedDict
from zlib import crc32

from shutbox_edu.engine.demonstrations import Asking
from shutbox_edu.engine.examples import EXAMPLES
from shutbox_edu.engine.press import Press
from shutbox_edu.language import phrase, translated
from shutbox_edu.lessons.events import Events, as_events, as_things, region_of
from shutbox_edu.lessons.pencil_task import Task
from shutbox_edu.lessons.stage import Block, Button, Choices, Figure, Say, Stage
from shutbox_edu.lessons.step import Step, some
from shutbox_edu.pictures import pieces, regions
from shutbox_edu.pictures.svg import escaped, tag
from shutbox_edu.rules.errors import ShutboxError, one_of, shown, whole

MOST_GROUPS, MOST_THINGS = 5, 40
THE_REST = Button(phrase("Sort the rest"), "skip", "rest", main=False)


@dataclass
class Regions(Choices):
    """Choices that are parts of a picture."""

    drawn_by = "regions"
    markup: str = ""
    outlines: list[list[regions.Point]] = field(default_factory=list)
    spots: list[regions.Point] = field(default_factory=list)  # Where each has room for its name.
    size: tuple[int, int] = (regions.WIDTH, regions.HEIGHT)

    def still(self) -> list[str]:
        return [self.markup]


class SortState(TypedDict):
    placed: int
    wrong: list[int]


@dataclass(eq=False, repr=False)
class Sort(Step[SortState]):
    """Things come one at a time, and the pupil taps where each belongs.

    `into` is "groups", where a thing goes with the first event that it passes, or else "venn" or
    "table", for two events. After `by_hand` things, the computer offers to sort the rest.
    """

    things: Sequence[object]
    events: Events
    _: KW_ONLY
    into: str = "groups"
    by_hand: int = MOST_THINGS
    hint: str = ""
    because: str = ""

    wording = ("words", "events", "by_hand", "hint", "because")

    def prepare(self) -> None:
        grouped = one_of(self.into, "a way to sort", ("groups", "venn", "table")) == "groups"
        self._tests = as_events(self.events, 2, MOST_GROUPS if grouped else 2)
        whole(self.by_hand, "The number to sort by hand", 1, MOST_THINGS)
        things = as_things(some(self.things, "the things", MOST_THINGS))
        self.things = things = list(dict.fromkeys(things))
        homes = [self._group(each) if grouped else region_of(each, self._tests) for each in things]
        self._queue = _mixed(list(zip(things, homes, strict=True)))

    def worked_out(self) -> object:
        return [home for _, home in self._queue]

    def fresh(self) -> SortState:
        return {"placed": 0, "wrong": []}

    @property
    def done(self) -> bool:
        return self.state["placed"] >= len(self._queue)

    def on_choose(self, press: Press) -> None:
        if self.done:
            return
        chosen = press.number("choice", 0, len(self._diagram.regions) - 1)
        _, home = self._queue[self.state["placed"]]
        if chosen == home:
            self.state = {"placed": self.state["placed"] + 1, "wrong": []}
            self.said = None if self.done else Say(phrase("Yes! And this one?"), "right")
        else:
            self.state["wrong"] = sorted({*self.state["wrong"], chosen})
            self.said = Say(self._slip(chosen, home), "wrong")

    def on_rest(self, _press: Press) -> None:
        if self.state["placed"] >= self.by_hand:
            self.state = self.completed()

    def asking(self) -> Asking | None:
        at = self.state["placed"]
        return None if self.done else Asking(EXAMPLES["choose"], (), at, self.state == self.fresh())

    def draw(self) -> Stage:
        placed, diagram = self.state["placed"], self._diagram
        names = [region.name for region in diagram.regions]
        board = Regions(
            names,
            None if self.done else "choose",
            phrase("Where it goes"),
            wrong=[names[each] for each in self.state["wrong"]],
            markup=self._holding(placed),
            outlines=[[(round(x), round(y)) for x, y in each.outline] for each in diagram.regions],
            spots=[each.room.centre for each in diagram.regions],
            size=(regions.WIDTH, diagram.height),
        )
        stage = Stage(count=[placed, len(self._queue)], round=placed)
        if self.done:
            words = Say(self.because or phrase("All sorted!"), "right")
            return stage | Stage(blocks=[board], say=words)
        return stage | Stage(
            blocks=[self._in_hand(self._queue[placed][0]), board],
            buttons=[THE_REST] if placed >= self.by_hand else [],
            say=Say(phrase("Tap where it goes.")),
        )

    def completed(self) -> SortState:
        return {"placed": len(self._queue), "wrong": []}

    def answers(self) -> list[str]:
        counts = Counter(home for _, home in self._queue)
        return [f"{each.name}: {counts[n]}" for n, each in enumerate(self._diagram.regions)]

    def paper(self) -> Task:
        things = [thing for thing, _ in self._queue]
        if isinstance(things[0], str):
            cards = tag("p", *(tag("span", escaped(thing)) for thing in things))
        else:
            across = 6 if len(things) > 12 or isinstance(things[0], int) else 6 // len(things[0])
            lines = [things[n : n + across] for n in range(0, len(things), across)]
            spaced = [[part for thing in line for part in (thing, "")][:-1] for line in lines]
            cards = pieces.rows(spaced, colours=regions.is_pair(things[0]))
        return Task(self.words, [cards, self._holding(0)])

    @property
    def _diagram(self) -> regions.Diagram:
        if self.into == "groups":
            return regions.groups(list(self._tests))
        return (regions.venn if self.into == "venn" else regions.two_way)(*self._tests)

    def _holding(self, placed: int) -> str:
        diagram = self._diagram
        places = range(len(diagram.regions))
        full = [[thing for thing, home in self._queue if home == n] for n in places]
        held = [[thing for thing, home in self._queue[:placed] if home == n] for n in places]
        return diagram.holding(held, full)

    def _in_hand(self, thing: pieces.Piece) -> Block:
        if isinstance(thing, str) and any(map(str.isalpha, translated(thing))):
            return Figure(tag("p", escaped(thing), class_="sb-to-sort"), loose=True)
        return Figure(pieces.rows([[thing]], dots=True, colours=regions.is_pair(thing)), loose=True)

    def _group(self, thing: pieces.Piece) -> int:
        for place, test in enumerate(self._tests.values()):
            if test(thing):
                return place
        raise ShutboxError(f"{shown(thing)} belongs to none of {list(self._tests)}.")

    def _slip(self, chosen: int, home: int) -> str:
        if self.into == "groups":
            return self.hint or phrase("Not there. Try again.")
        place = 0 if (chosen ^ home) & 1 else 1  # The first event that they have wrong.
        event = list(self._tests)[place]
        if home >> place & 1:
            return self.hint or phrase("Look again. It does fit “{event}”.", event=event)
        return self.hint or phrase("Look again. It does not fit “{event}”.", event=event)


def _mixed(things: list[tuple[pieces.Piece, int]]) -> list[tuple[pieces.Piece, int]]:
    """Every region is met early. Saved work counts along this order, so it must not change."""
    shuffled = sorted(things, key=lambda each: crc32(repr(each[0]).encode()))
    homes = [home for _, home in shuffled]
    turns = [homes[:place].count(home) // 2 for place, home in enumerate(homes)]
    return [each for _, each in sorted(zip(turns, shuffled, strict=True), key=lambda t: t[0])]
