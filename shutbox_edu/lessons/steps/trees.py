"""A decision tree whose chances the pupil fills in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import TypedDict

from shutbox_edu.engine.press import Press
from shutbox_edu.language import listed, phrase, plural
from shutbox_edu.lessons.marking.verdicts import LONGEST, Wanted
from shutbox_edu.lessons.stage import Block, Say, Stage
from shutbox_edu.lessons.step import Step
from shutbox_edu.lessons.steps.questions import FRACTION_NOTE, SHOW_ME, TRIES, AnswerBox
from shutbox_edu.lessons.steps.robots import leaves
from shutbox_edu.odds.chances import chance
from shutbox_edu.pictures import stills
from shutbox_edu.rules.tiles import Move, moves

Path = tuple[int, ...]  # The totals rolled, one after another.


class Node(TypedDict, total=False):
    label: str
    chance: str
    asked: str  # "branch" or "path", on the one to fill in.
    children: list["Node"]  # It has either these,
    end: str  # or this.


@dataclass
class Branches(Block):
    drawn_by = "tree"
    roots: list[Node]

    def still(self) -> list[str]:
        rows = [
            [root["label"], *(each["label"] for each in root["children"])] for root in self.roots
        ]
        return [stills.keys(row) for row in rows]


def _branches(left: Move) -> Iterator[tuple[int, Move]]:
    """Each total that has a move, and what it leaves. Two tiles never give a choice."""
    for total in range(12, 1, -1):
        for move in moves(frozenset(left), total):
            yield total, tuple(tile for tile in left if tile not in move)


def _chance(path: Path) -> Fraction:
    return prod((Fraction(chance(total)) for total in path), start=Fraction(1))


def _written(path: Path) -> str:
    return f"{prod(chance(total).ways for total in path)}/{36 ** len(path)}"


def _wanted(path: Path) -> Wanted:
    value = _chance(path)
    if len(path) == 1:
        fact = phrase("The chance of {total} is {chance}.", total=path[0], chance=_written(path))
        hint = phrase("Count the cells of the 6 by 6 grid that make {total}.", total=path[0])
        return Wanted(value, fact, hint)
    fact = phrase(
        "The chance of {first} and then {second} is {chance}.",
        first=path[0],
        second=path[1],
        chance=_written(path),
    )
    hint = phrase("Multiply along the path: the tops together, and the bottoms together.")
    added = _chance(path[:1]) + _chance(path[1:])
    feedback = {added: phrase("You added. Needing both rolls is less likely than needing one.")}
    # Two rounded branches, such as 0.11 × 0.08, give a product that is only close.
    return Wanted(value, fact, hint, feedback, close=value / 10)


def _asked_for(path: Path) -> str:
    if len(path) == 1:
        return phrase("The chance of rolling {total}", total=path[0])
    return phrase("The chance of rolling {first} and then {second}", first=path[0], second=path[1])


def _points(path: Path) -> str:
    return plural("{count} point", "{count} points", sum(path))


class TreeState(TypedDict):
    known: int
    slips: int
    shown: bool  # The latest chance was filled in by "Show me".


@dataclass(eq=False, repr=False)
class Tree(Step[TreeState]):
    """Both moves for a roll, and all that can follow. First the branches, then whole paths."""

    open_tiles: Sequence[int]
    roll: int

    def prepare(self) -> None:
        self._leaves = leaves(self.open_tiles, self.roll)
        paths: list[Path] = []
        for left in self._leaves.values():
            for total, rest in _branches(left):
                paths.append((total,))
                paths += [(total, second) for second, _ in _branches(rest)]
        self._asked = sorted(dict.fromkeys(paths), key=len)

    def fresh(self) -> TreeState:
        return {"known": 0, "slips": 0, "shown": False}

    @property
    def done(self) -> bool:
        return self.state["known"] >= len(self._asked)

    def on_type(self, press: Press) -> None:
        if self.done:
            return
        marking = _wanted(self._asked[self.state["known"]]).mark(press.text("text", LONGEST))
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
        roots = [
            Node(
                label=phrase("Shut {tiles}, leaving {left}", tiles=listed(move), left=listed(left)),
                children=self._nodes(left),
            )
            for move, left in self._leaves.items()
        ]
        known, tree = self.state["known"], Branches(roots)
        stage = Stage(blocks=[tree], count=[known, len(self._asked)], round=known)
        if self.done:
            words = phrase("The tree is complete. Which move gives more?")
            return stage | Stage(say=self._say(words))
        stage["blocks"] = [tree, AnswerBox(FRACTION_NOTE, label=_asked_for(self._asked[known]))]
        return stage | Stage(buttons=[SHOW_ME] if self.state["slips"] >= TRIES else [])

    def _advance(self, shown: bool) -> None:
        path = self._asked[self.state["known"]]
        self.state = {"known": self.state["known"] + 1, "slips": 0, "shown": shown}
        if shown or not self.done:
            self.said = self._say(_wanted(path).praise)

    def _say(self, words: str) -> Say:
        """The tick is for a chance that the pupil found."""
        return Say(words, "" if self.state["shown"] else "right")

    def _nodes(self, left: Move, before: Path = ()) -> list[Node]:
        known = self._asked[: self.state["known"]]
        asked = self._asked[len(known) : len(known) + 1]
        nodes: list[Node] = []
        for total, rest in _branches(left):
            path = (*before, total)
            node = Node(label=phrase("Roll {total}", total=total), chance="?", asked="")
            if (total,) in known:
                node["chance"] = _written((total,))
            if [path] == asked:
                node["asked"] = "path" if before else "branch"
            if rest:
                node["children"] = self._nodes(rest, path)
            elif before:
                along = _written(path) if path in known else "?"
                # Translators: the end of a path through the tree, such as "path 12/1296, 9 points".
                node["end"] = phrase("path {chance}, {points}", chance=along, points=_points(path))
            else:
                node["end"] = _points(path)
            nodes.append(node)
        ways = 36 - chance([total for total, _ in _branches(left)]).ways
        settled = all((total,) in known for total, _ in _branches(left))
        stuck = f"{ways}/36" if settled else "…"
        return [*nodes, Node(label=phrase("Stuck"), chance=stuck, asked="", end=_points(before))]
