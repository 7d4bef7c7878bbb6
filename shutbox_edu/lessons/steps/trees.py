"""A decision tree whose chances the pupil fills in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod

from shutbox_edu.engine.journal import Json
from shutbox_edu.engine.press import Press
from shutbox_edu.lessons import answers
from shutbox_edu.lessons.step import Step, button, say
from shutbox_edu.lessons.steps.questions import TRIES
from shutbox_edu.lessons.steps.robots import leaves
from shutbox_edu.odds.chances import chance
from shutbox_edu.rules.errors import listed
from shutbox_edu.rules.tiles import Move, moves

Path = tuple[int, ...]  # The totals rolled, one after another.


def _branches(left: Move) -> Iterator[tuple[int, Move]]:
    """Each total that has a move, and what it leaves. Two tiles never give a choice."""
    for total in range(12, 1, -1):
        for move in moves(frozenset(left), total):
            yield total, tuple(tile for tile in left if tile not in move)


def _chance(path: Path) -> Fraction:
    return prod((Fraction(chance(total)) for total in path), start=Fraction(1))


def _written(path: Path) -> str:
    return f"{prod(chance(total).ways for total in path)}/{36 ** len(path)}"


@dataclass(eq=False, repr=False)
class Tree(Step):
    """Both moves for a roll, and all that can follow. First the branches, then whole paths."""

    open_tiles: Sequence[int]
    roll: int

    def prepare(self) -> None:
        self._leaves = leaves(self.open_tiles, self.roll)
        paths: list[Path] = []
        for left in self._leaves.values():
            for total, rest in _branches(left):
                paths += [(total,), *((total, second) for second, _ in _branches(rest))]
        self._asked = sorted(dict.fromkeys(paths), key=len)

    def fresh(self) -> Json:
        return {"known": 0, "slips": 0}

    @property
    def done(self) -> bool:
        return bool(self.state["known"] >= len(self._asked))

    def on_type(self, press: Press) -> None:
        if self.done:
            return
        path, text = self._asked[self.state["known"]], press.text("text", answers.LONGEST)
        typed = answers.judge(text, _chance(path), chance=True)
        if isinstance(typed, str):
            self.reply(typed)
        elif typed.equals(_chance(path)):
            self._advance()
        else:
            self.state["slips"] += 1
            words = f"Count the cells of the 6 by 6 grid that make {path[0]}."
            if len(path) > 1:
                words = "Multiply along the path: the tops together, and the bottoms together."
                if typed.equals(_chance(path[:1]) + _chance(path[1:])):
                    words = "You added. Needing both rolls is less likely than needing one."
            self.reply(answers.diagnose(typed, _chance(path)) or words, "wrong")

    def on_show(self, _press: Press) -> None:
        if not self.done and self.state["slips"] >= TRIES:
            self._advance()

    def draw(self) -> Json:
        roots = [
            {"label": f"Shut {listed(move)}, leaving {listed(left)}", "children": self._nodes(left)}
            for move, left in self._leaves.items()
        ]
        blocks: list[Json] = [{"type": "tree", "roots": roots}]
        known = self.state["known"]
        drawn = {"blocks": blocks, "count": [known, len(self._asked)], "round": known}
        if self.done:
            return drawn | {"say": say("The tree is complete. Which move gives more?", "right")}
        rolls = listed(self._asked[known], "and then")
        blocks.append({"type": "entry", "chance": True, "open": True, "text": ""})
        blocks[-1]["label"] = f"The chance of rolling {rolls}"
        show = [button("Show me", "hint", "show", main=False)]
        return drawn | {"buttons": show * (self.state["slips"] >= TRIES)}

    def _advance(self) -> None:
        path = self._asked[self.state["known"]]
        self.state = {"known": self.state["known"] + 1, "slips": 0}
        if not self.done:
            self.reply(f"The chance of {listed(path, 'and then')} is {_written(path)}.", "right")

    def _nodes(self, left: Move, before: Path = ()) -> list[Json]:
        known = self._asked[: self.state["known"]]
        asked = self._asked[len(known) : len(known) + 1]
        nodes: list[Json] = []
        for total, rest in _branches(left):
            path = (*before, total)
            node: Json = {"chance": _written((total,)) if (total,) in known else "?"}
            node["label"] = f"Roll {total}"
            if [path] == asked:
                node["asked"] = "path" if before else "branch"
            if rest:
                node["children"] = self._nodes(rest, path)
            else:
                whole_path = f"path {_written(path) if path in known else '?'}, "
                node["end"] = f"{whole_path * bool(before)}{sum(path)} points"
            nodes.append(node)
        ways = 36 - chance([total for total, _ in _branches(left)]).ways
        settled = all((total,) in known for total, _ in _branches(left))
        stuck = {"chance": f"{ways}/36" if settled else "…", "label": "Stuck"}
        return [*nodes, stuck | {"end": f"{sum(before)} points"}]
