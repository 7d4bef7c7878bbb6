"""Tree diagrams whose numbers the pupil fills in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TypedDict

from shutbox_edu.engine.press import Press
from shutbox_edu.language import listed, phrase, plural
from shutbox_edu.lessons.marking.verdicts import LONGEST, Wanted
from shutbox_edu.lessons.pencil_task import Task
from shutbox_edu.lessons.stage import Figure, Say, Stage
from shutbox_edu.lessons.step import Step, some
from shutbox_edu.lessons.steps.questions import FRACTION_NOTE, SHOW_ME, TRIES, AnswerBox
from shutbox_edu.lessons.steps.robots import leaves
from shutbox_edu.lessons.two_stages import Gap, Path, TwoStages, Ways, path_gap
from shutbox_edu.odds.chances import chance
from shutbox_edu.pictures.trees import ASKED, BLANK, Branch, Root, tree_diagram
from shutbox_edu.rules.errors import whole
from shutbox_edu.rules.tiles import Move, moves


class TreeState(TypedDict):
    known: int
    slips: int
    shown: bool  # The latest number was filled in by "Show me".


class _Filling(Step[TreeState]):
    """Its gaps are asked for one at a time."""

    gaps: list[Gap]
    complete: str = phrase("The tree is complete.")
    typing_note: str = FRACTION_NOTE

    def diagram(self, numbers: Mapping[Path, str]) -> str:
        """With the gaps that `numbers` lacks left blank."""
        raise NotImplementedError

    def fresh(self) -> TreeState:
        return {"known": 0, "slips": 0, "shown": False}

    @property
    def done(self) -> bool:
        return self.state["known"] >= len(self.gaps)

    def on_type(self, press: Press) -> None:
        if self.done:
            return
        marking = self.gaps[self.state["known"]].wanted.mark(press.text("text", LONGEST))
        if marking.verdict == "right":
            self._advance(shown=False)
        elif marking.verdict == "wrong":
            self.state["slips"] += 1
            self.said = Say(marking.words, "wrong")
        else:
            self.said = Say(marking.words)

    def on_show(self, _press: Press) -> None:
        if not self.done and self.state["slips"] >= TRIES:
            self._advance(shown=True)

    def draw(self) -> Stage:
        known = self.state["known"]
        numbers = {gap.path: gap.written for gap in self.gaps[:known]}
        stage = Stage(count=[known, len(self.gaps)], round=known)
        if self.done:
            return stage | Stage(
                blocks=[Figure(self.diagram(numbers))], say=self._say(self.complete)
            )
        gap = self.gaps[known]
        tree = Figure(self.diagram(numbers | {gap.path: ASKED}))
        stage["blocks"] = [tree, AnswerBox(self.typing_note, label=gap.asked)]
        return stage | Stage(buttons=[SHOW_ME] if self.state["slips"] >= TRIES else [])

    def completed(self) -> TreeState:
        return self.fresh() | {"known": len(self.gaps)}

    def answers(self) -> list[str]:
        """What belongs in each gap."""
        return [gap.written for gap in self.gaps]

    def paper(self) -> Task:
        return Task(self.words, [self.diagram({})])

    def _advance(self, shown: bool) -> None:
        gap = self.gaps[self.state["known"]]
        self.state = {"known": self.state["known"] + 1, "slips": 0, "shown": shown}
        if shown:
            self.said = self._say(phrase("The answer is {answer}.", answer=gap.written))
        elif not self.done:
            self.said = self._say(gap.wanted.praise)

    def _say(self, words: str) -> Say:
        """The tick is for a number that the pupil found."""
        return Say(words, "" if self.state["shown"] else "right")


@dataclass(eq=False, repr=False)
class TreeDiagram(_Filling):
    """Fill in a tree of two stages. `first` counts the ways along each branch: {"Odd": 5, ...}.

    `then` has such counts to follow each branch; without it, the second stage is like the first.
    The pupil gives each branch's chance, and with `paths` each whole path's. With `frequencies`
    they give the counts instead. The first `filled` numbers are there already.
    """

    first: Ways
    then: Mapping[str, Ways] | None = None
    _: KW_ONLY
    headings: Sequence[str] = ()
    frequencies: bool = False
    paths: bool = True
    filled: int = 0
    hint: str = ""

    wording = ("words", "headings", "hint")
    spoken = ("words", "headings", "hint")

    def prepare(self) -> None:
        self._stages = TwoStages.of(self.first, self.then, self.frequencies, self.paths)
        if self.headings:
            some(self.headings, "the headings", 3)
        gaps = self._stages.gaps(self.hint)
        whole(self.filled, "The number that are filled in", 0, len(gaps) - 1)
        self._filled = {gap.path: gap.written for gap in gaps[: self.filled]}
        self.gaps = gaps[self.filled :]
        self.typing_note = "" if self.frequencies else FRACTION_NOTE

    def diagram(self, numbers: Mapping[Path, str]) -> str:
        return tree_diagram([self._stages.root({**self._filled, **numbers})], self.headings)


@dataclass(eq=False, repr=False)
class Tree(_Filling):
    """Fill in a decision tree for a roll's two moves: first the branches, then whole paths."""

    open_tiles: Sequence[int]
    roll: int

    complete = phrase("The tree is complete. Which move gives more?")

    def prepare(self) -> None:
        self._leaves = leaves(self.open_tiles, self.roll)
        paths: list[tuple[int, ...]] = []  # The totals rolled, one after another.
        for left in self._leaves.values():
            for total, rest in _plays(left):
                paths += [(total,), *((total, second) for second, _ in _plays(rest))]
        self.gaps = [_gap(*path) for path in sorted(dict.fromkeys(paths), key=len)]

    def diagram(self, numbers: Mapping[Path, str]) -> str:
        roots = [
            Root(
                _branches(left, numbers),
                phrase("Shut {tiles}, leaving {left}", tiles=listed(move), left=listed(left)),
            )
            for move, left in self._leaves.items()
        ]
        return tree_diagram(roots)


def _plays(left: Move) -> Iterator[tuple[int, Move]]:
    """Each total that has a move, and what it leaves. Two tiles never give a choice."""
    for total in range(12, 1, -1):
        for move in moves(frozenset(left), total):
            yield total, tuple(tile for tile in left if tile not in move)


def _gap(*path: int) -> Gap:
    first, *later = chances = [chance(total) for total in path]
    if later:
        asked = phrase(
            "The chance of rolling {first} and then {second}", first=path[0], second=path[1]
        )
        return path_gap(path, asked, *((each.ways, each.out_of) for each in chances))
    (total,), written = path, f"{first.ways}/{first.out_of}"
    fact = phrase("The chance of {total} is {chance}.", total=total, chance=written)
    hint = phrase("Count the cells of the 6 by 6 grid that make {total}.", total=total)
    asked = phrase("The chance of rolling {total}", total=total)
    return Gap(path, asked, written, Wanted(first, fact, hint))


def _branches(left: Move, numbers: Mapping[Path, str], *before: int) -> list[Branch]:
    """A total's chance is asked for once, and then stands on each of its branches."""
    branches = []
    for total, rest in _plays(left):
        branch = Branch(str(total), numbers.get((total,), BLANK))
        if rest:
            branch.then = _branches(rest, numbers, *before, total)
        else:
            branch.note = _points(*before, total)
            branch.path = numbers.get((*before, total), BLANK) if before else None
        branches.append(branch)
    stuck = 36 - chance([total for total, _ in _plays(left)]).ways
    settled = all(each.number not in (BLANK, ASKED) for each in branches)
    ending = Branch(phrase("Stuck"), f"{stuck}/36" if settled else BLANK, note=_points(*before))
    return [*branches, ending]


def _points(*totals: int) -> str:
    return plural("{count} point", "{count} points", sum(totals))
