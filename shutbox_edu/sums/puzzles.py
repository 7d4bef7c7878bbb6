"""Puzzle boxes: the rolls are shown ahead, and were chosen so that the box can be shut."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from zlib import crc32

from shutbox_edu.rules.tiles import Move, Tiles, moves
from shutbox_edu.sums import tuning
from shutbox_edu.sums.facts import LEVELS, ONES, TENS, Fact, is_half, is_taking, parts_of, sums_of
from shutbox_edu.sums.posing import sets_making
from shutbox_edu.sums.questions import Clue, Question, shuffled


@dataclass(frozen=True)
class Puzzle:
    tiles: Move  # Every tile in the box, open or shut.
    rolls: tuple[int, ...]  # Every total, played or not.
    played: tuple[Move, ...] = ()
    level: int = 0  # From 6, the level whose toy it is.
    clues: tuple[Clue, ...] = ()  # If there are any, one is shown in place of each total.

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
        clue = self.clues[len(self.played)] if self.clues and plan else None
        tiles = tuple(sorted(self.open_tiles))
        return Question("puzzle", plan[0] if plan else (), tiles, dots, self.level, clue)


def for_level(level: int, random: Random) -> Puzzle:
    """The level before adding has no puzzle of its own, so it gets the easiest."""
    facts = LEVELS[max(level, 1)].facts
    if level <= 5:
        return build(facts, random)
    if level in (6, 8, 9, 12):
        return _with_clues(level, random)
    pairs = [each for fact in facts for each in sums_of(fact) if 0 < each[0] < each[1]]
    if level == 7:  # There is one tile 10, so it is one roll that is a teen.
        pairs = [*shuffled(pairs, random)[:1], *shuffled(LEVELS[2].facts, random)]
        return _boxed([*pairs, *((tile,) for tile in ONES)], random, level)
    singles = [(tile,) for tile in TENS if level == 11]
    return _boxed([*shuffled(pairs, random), *shuffled(singles, random)], random, level)


def daily(level: int, day: int, random: Random) -> Puzzle:
    """A box that needs some looking ahead.

    Boxes fall into heaps, and the days take the heaps in turn, so none comes again soon.
    """
    while True:
        puzzle = for_level(level, random)
        heap = crc32(bytes((*puzzle.tiles, *puzzle.rolls))) % tuning.DAILY_HEAPS
        if heap == day % tuning.DAILY_HEAPS and _has_wrong_turn(puzzle):
            return puzzle


def _has_wrong_turn(puzzle: Puzzle) -> bool:
    """Whether a right sum for the first roll can leave the box with no way to be shut."""
    return any(puzzle.after(move).dead_end for move in sets_making(puzzle.tiles, puzzle.rolls[0]))


def build(facts: Iterable[Fact], random: Random) -> Puzzle:
    """A box made of the moves that shut it: pairs from these facts, then single tiles."""
    pairs = [fact for fact in shuffled(facts, random) if fact[0] != fact[1]]
    singles = [(tile,) for tile in ONES if tile <= max(map(sum, pairs))]
    return _boxed([*pairs, *shuffled(singles, random)], random)


def _boxed(candidates: Sequence[Move], random: Random, level: int = 0) -> Puzzle:
    """A box of the first moves that share no tile."""
    chosen: list[Move] = []
    used: set[int] = set()
    for move in candidates:
        if len(chosen) < tuning.PUZZLE_ROLLS and len({*used, *move}) == len(used) + len(move):
            chosen.append(move)
            used.update(move)
    rolls = tuple(sum(move) for move in shuffled(chosen, random))
    return Puzzle(tuple(sorted(used)), rolls, level=level)


def _with_clues(level: int, random: Random) -> Puzzle:
    """Each roll is a sum of the level's own, whose answer the tiles must make."""
    clues = [_clue(fact) for fact in LEVELS[level].facts if level != 12]
    answers = {clue.answer for clue in clues} or set(ONES)
    pairs = [fact for fact in LEVELS[5].facts if sum(fact) in answers]
    singles = [(tile,) for tile in ONES if tile in answers]
    puzzle = _boxed([*shuffled(pairs, random), *shuffled(singles, random)], random, level)
    if level == 12:
        return replace(puzzle, clues=_running_score(puzzle.rolls, random))
    clues, shown = shuffled(clues, random), list[Clue]()
    for roll in puzzle.rolls:  # A total that comes twice has two clues, if it can.
        shown.append(min((clue for clue in clues if clue.answer == roll), key=shown.count))
    return replace(puzzle, clues=tuple(shown))


def _clue(fact: Fact) -> Clue:
    return Clue("take" if is_taking(fact) else "half" if is_half(fact) else "add", parts_of(fact))


def _running_score(rolls: tuple[int, ...], random: Random) -> tuple[Clue, ...]:
    score, clues = shuffled(range(21, 100 - sum(rolls)), random)[0], []
    for roll in rolls:
        clues.append(Clue("missing", (score, roll)))
        score += roll
    return tuple(clues)


def _plan(open_tiles: Tiles, rolls: tuple[int, ...]) -> list[Move] | None:
    if not rolls:
        return None if open_tiles else []
    in_game = max(open_tiles, default=0) <= 9  # There the game's own order of moves is kept.
    for move in (moves if in_game else sets_making)(open_tiles, rolls[0]):
        rest = _plan(open_tiles.difference(move), rolls[1:])
        if rest is not None:
            return [move, *rest]
    return None
