"""A pupil designs a puzzle box, shuts it, and then tries those that classmates have made.

No attempt at a fact is noted: a box may be the pupil's own, or tried twice, or leave no choice.
"""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from random import Random
from typing import Literal, TypedDict

from shutbox_edu.engine.demonstrations import Asking
from shutbox_edu.engine.examples import EXAMPLES
from shutbox_edu.engine.press import UNCLEAR, Press
from shutbox_edu.language import listed, phrase, plural, sentences
from shutbox_edu.lessons.gallery import BoxMark, Gallery, box_marks
from shutbox_edu.lessons.stage import Block, Button, Say, Stage
from shutbox_edu.lessons.step import Result, Step
from shutbox_edu.pictures.box import box as still_box
from shutbox_edu.rules.errors import ShutboxError, whole
from shutbox_edu.rules.tiles import Move, as_sum, as_tiles, moves
from shutbox_edu.sums import designed_boxes
from shutbox_edu.sums.designed_boxes import FEWEST_TILES, HIGHEST_ROLL, MOST_ROLLS, box_of, code_of
from shutbox_edu.sums.puzzles import Puzzle
from shutbox_edu.sums.tile_marking import mark_pick

MOST_SHUT = 120  # Boxes that are remembered as shut. The oldest are forgotten.
WAYS_SHOWN = 4
COMPUTERS_SIZES = (3, 4, 4, 5, 6, 7, 9)

BOXES = Button(phrase("Boxes"), "grid", "leave", main=False)
CHANGE = Button(phrase("Change"), "settings", "leave", main=False)

Scene = Literal["tiles", "rolls", "own", "other", "gallery", "projected"]


@dataclass
class Workshop(Block):
    """A box being made. First its tiles are raised, and then it is given `rolls`."""

    drawn_by = "workshop"
    tiles: Sequence[int]
    rolls: Sequence[int] | None
    room: int = MOST_ROLLS
    highest: int = HIGHEST_ROLL

    def still(self) -> list[str]:
        return [still_box(len(self.tiles), self.tiles)]


@dataclass
class PuzzleBox(Block):
    drawn_by = "puzzle"
    tiles: Move
    rolls: Sequence[int]
    played: Sequence[Move]
    picking: bool
    lit: Move = ()


@dataclass
class Ways(Block):
    drawn_by = "ways"
    rolls: Sequence[int]
    ways: list[Sequence[Move]]
    own: bool  # The first of them is the pupil's.
    count: int
    words: str
    heading: str = field(init=False)
    more: str = field(init=False)  # Under the table, where it has no room for them all.

    def __post_init__(self) -> None:
        super().__post_init__()
        self.heading = plural("{count} way", "{count} ways", self.count)
        hidden = self.count - len(self.ways)
        self.more = plural("and {count} more", "and {count} more", hidden) if hidden > 0 else ""


@dataclass
class Card:
    code: str
    tiles: Move
    rolls: Sequence[int]
    whose: Literal["mine", "classmate", "computer"]
    shut: bool


@dataclass
class Boxes(Block):
    drawn_by = "boxes"
    cards: list[Card | None]  # None keeps the place of a box that has gone.
    solvers: int | None  # The classmates who have shut the pupil's own.


class ChallengeState(TypedDict):
    scene: Scene
    tiles: list[int]  # The box in hand, which is being made or played.
    rolls: list[int]
    played: list[list[int]]
    slips: int
    hinted: bool
    mine: str
    shut: list[str]


def posed(box: Puzzle, solved: bool) -> ChallengeState:
    """The state that draws a box for the projector."""
    played = [list(move) for move in box.plan or ()] if solved else []
    tiles, rolls = list(box.tiles), list(box.rolls)
    return ChallengeState(
        scene="projected",
        tiles=tiles,
        rolls=rolls,
        played=played,
        slips=0,
        hinted=False,
        mine="",
        shut=[],
    )


@dataclass(eq=False, repr=False)
class Challenge(Step[ChallengeState]):
    """Choose tiles and rolls for a box, and shut it. It then joins the class's gallery."""

    _: KW_ONLY
    tiles: int = 9

    kind = "challenge"

    def prepare(self) -> None:
        whole(self.tiles, "The number of tiles", 4, designed_boxes.MOST_TILES)
        self.classmates: list[BoxMark] | None = None
        self._gallery = Gallery()

    def fresh(self) -> ChallengeState:
        return ChallengeState(
            scene="tiles", tiles=[], rolls=[], played=[], slips=0, hinted=False, mine="", shut=[]
        )

    @property
    def done(self) -> bool:
        return bool(self.state["mine"])

    @property
    def heading(self) -> str:
        if self._at("gallery"):
            return (
                phrase("The computer's boxes") if self.classmates is None else phrase("Our boxes")
            )
        if not self._at("own", "other"):
            return self.words
        if not self._box.open_tiles:
            return phrase("You shut the box!")
        if self._at("own"):
            return phrase("Can you shut your own box?")
        return phrase("Can you shut this box?")

    def gather(self, classmates: Callable[[], list[object] | None]) -> bool:
        if not self._at("gallery"):
            return False
        before, marks = self.classmates, classmates()
        self.classmates = None if marks is None else box_marks(marks)
        return self.classmates != before

    def result(self) -> BoxMark | None:
        return BoxMark(box=self.state["mine"], shut=self.state["shut"]) if self.done else None

    def take_up(self, mark: Result) -> None:
        for joined in box_marks([mark]):
            self.state |= {"mine": joined["box"], "shut": joined["shut"][-MOST_SHUT:]}

    def simulated_result(self, random: Random, skill: float) -> BoxMark:
        size = min(3 + round(skill * random.randint(2, 6)), self.tiles)
        code = code_of(designed_boxes.invented(size, self.tiles, random))
        return BoxMark(box=code, shut=[code])

    def on_tiles(self, press: Press) -> None:
        self._expect("tiles")
        tiles = list(as_tiles(press.numbers("picked", 1, self.tiles), self.tiles))
        if len(tiles) < FEWEST_TILES:
            self.said = Say(phrase("A box needs two tiles or more. Tap another."))
        else:
            self._take("rolls", tiles, self.state["rolls"])

    def on_roll(self, press: Press) -> None:
        self._expect("rolls")
        roll = press.number("roll", 1, HIGHEST_ROLL)
        if len(self.state["rolls"]) < MOST_ROLLS:
            self._take("rolls", self.state["tiles"], [*self.state["rolls"], roll])
        else:
            self.said = Say(phrase("It is full. Tap a roll to take it out."))

    def on_remove(self, press: Press) -> None:
        self._expect("rolls")
        place = press.number("place", 0, MOST_ROLLS - 1)
        rolls = [roll for n, roll in enumerate(self.state["rolls"]) if n != place]
        self._take("rolls", self.state["tiles"], rolls)

    def on_try(self, _press: Press) -> None:
        self._expect("rolls")
        if self._box.dead_end:
            self.state["slips"] += 1
        else:
            self._take("own", self.state["tiles"], self.state["rolls"])

    def on_mend(self, _press: Press) -> None:
        self._expect("rolls")
        self._take("rolls", self.state["tiles"], designed_boxes.mended(self._box).rolls)
        self.said = Say(phrase("These rolls will work. Try it!"), "right")

    def on_shut(self, press: Press) -> None:
        box, state = self._playing(), self.state
        picked, roll = (
            press.numbers("picked", 1, designed_boxes.MOST_TILES),
            box.rolls[len(box.played)],
        )
        pick = mark_pick(picked, box.open_tiles, [roll], not state["slips"], state["hinted"])
        if not pick.right:
            self.said = Say(pick.slip(then=phrase("Try again.")), "wrong")
            state["slips"] += 1
            return
        box = box.after(pick.move)
        self._play(box)
        if not box.open_tiles:
            self._note_shut(code_of(box))
        elif self._options:
            made = f"{as_sum(pick.move)} = {roll}"
            added = phrase("{sum}.", sum=made) if len(pick.move) > 1 else phrase("Yes!")
            then = phrase("Now make {total}.", total=box.rolls[len(box.played)])
            self.said = Say(sentences(added, then), "right")

    def on_undo(self, _press: Press) -> None:
        """Back to where it could still be shut, so that nobody goes round in circles."""
        box = self._playing()
        while box.played and box.dead_end:
            box = box.taken_back()
        self._play(box)
        roll = box.rolls[len(box.played)]
        self.said = Say(phrase("Find another way to make {total}.", total=roll))

    def on_hint(self, press: Press) -> None:
        astray = self._playing().dead_end
        self.on_undo(press)
        self.state["hinted"] = True
        words = phrase("Start again from here. Try {tiles}.", tiles=listed(self._lit))
        self.said = Say(words) if astray else None

    def on_leave(self, _press: Press) -> None:
        """One scene back while a box is being made. Otherwise, to the gallery."""
        state = self.state
        if self._at("rolls"):
            self._take("tiles", state["tiles"], state["rolls"])
        elif self._at("own") and self._box.open_tiles:
            self._take("rolls", state["tiles"], state["rolls"])
        elif self.done:
            self._take("gallery")
            self._gallery.close_gaps()

    def on_new(self, _press: Press) -> None:
        """The old box stays in the gallery until the new one has been shut."""
        self._expect("gallery")
        self._take("tiles")

    def on_open(self, press: Press) -> None:
        self._expect("gallery")
        self._open(press.text("box"))

    def on_any(self, _press: Press) -> None:
        self._expect("gallery")
        if waiting := self._waiting():
            self._open(waiting[0])

    def asking(self) -> Asking | None:
        state, first = self.state, not self.done
        if self._at("tiles"):
            return Asking(EXAMPLES["raise-tiles"], first=first and not state["tiles"])
        if self._at("rolls"):
            return Asking(
                EXAMPLES["give-rolls"], state["tiles"], first=first and not state["rolls"]
            )
        if self._at("gallery"):
            return Asking(EXAMPLES["try-a-box"], first=len(state["shut"]) == 1, lingers=True)
        if not (self._box.open_tiles and self._options):
            return None
        roll, untried = (
            state["rolls"][len(state["played"])],
            not (state["played"] or state["slips"]),
        )
        return Asking(EXAMPLES["puzzle"], [roll], state["played"], first and untried)

    def draw(self) -> Stage:
        state = self.state
        if self._at("tiles"):
            stage = self._raising()
        elif self._at("rolls"):
            stage = self._rolling()
        elif self._at("gallery"):
            stage = self._choosing()
        else:
            stage = self._solving() if self._box.open_tiles else self._solved()
        shut = [str(tile) for move in state["played"] for tile in move]
        return stage | Stage(endless=True, round="-".join([state["scene"], *shut]))

    def _raising(self) -> Stage:
        onward = Button(phrase("Rolls"), "dice", "tiles", picks=True)
        return {
            "blocks": [Workshop(list(range(1, self.tiles + 1)), None)],
            "buttons": [BOXES, onward] if self.done else [onward],
            "say": Say(phrase("Tap some tiles for your box.")),
            "checked": self.state["tiles"],
        }

    def _rolling(self) -> Stage:
        box, tried = self._box, self.state["slips"] > 0
        say = Say(phrase("Tap rolls, until both rows are the same length."))
        if tried:
            say = Say(sentences(designed_boxes.fault(box), phrase("Change a roll, or tap Mend.")))
        elif sum(box.rolls) == sum(box.tiles):
            say = Say(phrase("Both rows are the same length. Try it!"))
        elif sum(box.rolls) > sum(box.tiles):
            say = Say(phrase("Too long. Tap a roll to take it out."))
        buttons = [
            Button(phrase("Tiles"), "undo", "leave", main=False),
            Button(phrase("Try it"), "play", "try", main=not tried, off=not box.rolls),
            Button(phrase("Mend"), "hint", "mend", main=tried),
        ]
        return {"blocks": [Workshop(box.tiles, box.rolls)], "buttons": buttons, "say": say}

    def _solving(self) -> Stage:
        box, options = self._box, self._options
        roll, lit = box.rolls[len(box.played)], self._lit
        onward = Button(phrase("Shut"), "down", "shut", picks=True)
        words = phrase("Tap tiles that make {total}.", total=roll)
        if not options:
            onward = Button(phrase("Undo"), "undo", "undo")
            words = phrase("That was right, but now no tiles make {total}.", total=roll)
        elif lit:
            words = phrase("Try {tiles}.", tiles=listed(lit))
        leave = CHANGE if self._at("own") else BOXES
        return {
            "blocks": [PuzzleBox(box.tiles, box.rolls, box.played, bool(options), lit)],
            "buttons": [leave, onward, Button(phrase("Hint"), "hint", "hint", main=False)],
            "say": Say(words),
            "clear": bool(lit),
        }

    def _solved(self) -> Stage:
        box = self._box
        endings = list(designed_boxes.endings(replace(box, played=())))
        others = [each.played for each in endings if not each.open_tiles and each != box]
        count = len(others) + 1
        ways: list[Sequence[Move]] = [box.played, *others[: WAYS_SHOWN - 1]]
        words = plural("{count} dead end", "{count} dead ends", len(endings) - count)
        said = phrase("That was the only way!")
        if self._at("own") and others:
            said = plural(
                "It has {count} way. Could you make a box with only one?",
                "It has {count} ways. Could you make a box with only one?",
                count,
            )
        elif self._at("own"):
            said = phrase("It has only one way. Could you make a box with lots?")
        elif others:
            said = plural(
                "There is {count} way to shut it.", "There are {count} ways to shut it.", count
            )
        return {
            "blocks": [Ways(box.rolls, ways, not self._at("projected"), count, words)],
            "buttons": [replace(BOXES, main=True)],
            "say": Say(said, "right"),
        }

    def _choosing(self) -> Stage:
        mine, gallery, waiting = self.state["mine"], self._gallery, self._waiting()
        solvers = None
        if self.classmates is not None:
            # One who has made the same box has shut only their own.
            solvers = sum(mine in each["shut"] and mine != each["box"] for each in self.classmates)
        if len(gallery.present) == 1:
            words: str = phrase("Your box is here. More will come.")
        elif not waiting:
            words = phrase("You have shut them all!")
        else:
            words = phrase("Tap a box to try it.")
        if solvers:
            news = plural(
                "{count} classmate has shut yours.", "{count} classmates have shut yours.", solvers
            )
            words = sentences(news, words)
        buttons = [
            Button(phrase("New box"), "plus", "new", main=not waiting),
            Button(phrase("Try one"), "play", "any", main=bool(waiting), off=not waiting),
        ]
        cards = [self._card(code) for code in gallery.places]
        return {"blocks": [Boxes(cards, solvers)], "buttons": buttons, "say": Say(words)}

    def _card(self, code: str) -> Card | None:
        box = box_of(code)
        if not box or code not in self._gallery.present:
            return None
        card = Card(code, box.tiles, box.rolls, "classmate", code in self.state["shut"])
        if code == self.state["mine"]:
            card.whose = "mine"
        elif self.classmates is None:
            card.whose = "computer"
        return card

    def _waiting(self) -> list[str]:
        """Bring the gallery up to date, and give the boxes in it that are still to be shut."""
        mine, shut, gallery = self.state["mine"], self.state["shut"], self._gallery
        if self.classmates is None:
            random = Random(mine)  # So they last as long as the pupil's box, and need no saving.
            sizes = (min(size, self.tiles) for size in COMPUTERS_SIZES)
            codes = [code_of(designed_boxes.invented(size, self.tiles, random)) for size in sizes]
        else:
            codes = [each["box"] for each in self.classmates]
        gallery.stock(codes, mine, shut)
        waiting = gallery.present.difference(shut, [mine])
        return [code for code in gallery.places if code in waiting]

    def _open(self, code: str) -> None:
        box = box_of(code)
        if box and code in self._gallery.present:
            self._take("other", box.tiles, box.rolls)
        else:
            self.said = Say(phrase("That box has gone. Tap another."))

    def _note_shut(self, code: str) -> None:
        others = [each for each in self.state["shut"] if each != code]
        self.state["shut"] = [*others, code][-MOST_SHUT:]
        if self._at("own"):
            self.state["mine"], self._gallery = code, Gallery()

    @property
    def _box(self) -> Puzzle:
        played = tuple(map(tuple, self.state["played"]))
        return Puzzle(tuple(self.state["tiles"]), tuple(self.state["rolls"]), played)

    @property
    def _options(self) -> list[Move]:
        box = self._box
        return moves(box.open_tiles, box.rolls[len(box.played)])

    @property
    def _lit(self) -> Move:
        if not self.state["hinted"] and self.state["slips"] <= 2:
            return ()
        return (self._box.plan or self._options or [()])[0]

    def _at(self, *scenes: Scene) -> bool:
        return self.state["scene"] in scenes

    def _expect(self, *scenes: Scene) -> None:
        if not self._at(*scenes):
            raise ShutboxError(UNCLEAR)

    def _playing(self) -> Puzzle:
        self._expect("own", "other")
        if not self._box.open_tiles:
            raise ShutboxError(UNCLEAR)
        return self._box

    def _take(self, scene: Scene, tiles: Sequence[int] = (), rolls: Sequence[int] = ()) -> None:
        self.state |= {"scene": scene, "tiles": list(tiles), "rolls": list(rolls)}
        self.state |= {"played": [], "slips": 0, "hinted": False}

    def _play(self, box: Puzzle) -> None:
        self.state |= {"played": [list(move) for move in box.played], "slips": 0, "hinted": False}
