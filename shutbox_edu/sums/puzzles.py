"""Puzzle boxes: the rolls are shown ahead, and were chosen so that the box can be shut."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from shutbox_edu.rules.tiles import Move, Tiles, moves
from shutbox_edu.sums import tuning
from shutbox_edu.sums.facts import Fact
from shutbox_edu.sums.questions import Question, shuffled


@dataclass(frozen=True)
class Puzzle:
    tiles: Move  # Every tile in the box, open or shut.
    rolls: tuple[int, ...]  # Every total, played or not.
    played: tuple[Move, ...] = ()

    @property
    def open_tiles(self) -> Tiles:
        return frozenset(self.tiles).difference(*self.played)

    @property
    def plan(self) -> list[Move] | None:
        """Moves that shut the box from here, or None at a dead end."""
        return _plan(self.open_tiles, self.rolls[len(self.played) :])

    @property
    def dead_end(self) -> bool:
        return self.plan is None

    def after(self, move: Move) -> "Puzzle":
        return replace(self, played=(*self.played, move))

    def taken_back(self) -> "Puzzle":
        return replace(self, played=self.played[:-1])

    def question(self, dots: bool) -> Question:
        """The next roll. At a dead end there is nothing to make, so it has no parts."""
        plan = self.plan
        return Question("puzzle", plan[0] if plan else (), tuple(sorted(self.open_tiles)), dots)


def build(facts: Iterable[Fact], random: Random) -> Puzzle:
    """A box made of the moves that shut it: pairs from these facts, then single tiles."""
    pairs = [fact for fact in shuffled(facts, random) if fact[0] != fact[1]]
    singles = [(tile,) for tile in range(1, 10) if tile <= max(map(sum, pairs))]
    chosen: list[Move] = []
    used: set[int] = set()
    for move in [*pairs, *shuffled(singles, random)]:
        if len(chosen) < tuning.PUZZLE_ROLLS and used.isdisjoint(move):
            chosen.append(move)
            used.update(move)
    return Puzzle(tuple(sorted(used)), tuple(sum(move) for move in shuffled(chosen, random)))


def _plan(open_tiles: Tiles, rolls: tuple[int, ...]) -> list[Move] | None:
    if not rolls:
        return None if open_tiles else []
    for move in moves(open_tiles, rolls[0]):
        rest = _plan(open_tiles.difference(move), rolls[1:])
        if rest is not None:
            return [move, *rest]
    return None
