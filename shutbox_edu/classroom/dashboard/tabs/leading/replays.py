"""Two of a class's robots play the same dice, a roll at a time."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from shutbox_edu.language import Numerals, phrase, untranslated
from shutbox_edu.lessons import league
from shutbox_edu.odds.robots import DESIGNS, SIZE, TOP, AnyRobot, Written, exact_scores, game
from shutbox_edu.rules.dice import Faces, throw
from shutbox_edu.rules.tiles import Move


@dataclass(frozen=True)
class Replay:
    first: AnyRobot
    second: AnyRobot
    seed: int
    rolls: int = 0  # How many are on show.

    @property
    def detail(self) -> str:
        """As it is kept in the projector's slide."""
        return " ".join([_id(self.first), _id(self.second), str(self.seed), str(self.rolls)])

    @cached_property
    def throws(self) -> list[Faces]:
        random = Random(self.seed)
        return [throw(random) for _ in range(SIZE)]

    @cached_property
    def games(self) -> list[list[Move]]:
        """Ties are broken by the same luck too, so robots that are alike play alike."""
        totals = [sum(faces) for faces in self.throws]
        return [
            game(each, totals, Random(f"ties {self.seed}")) for each in (self.first, self.second)
        ]

    @property
    def over(self) -> bool:
        return self.rolls >= max(map(_length, self.games))


@dataclass
class ReplayControls:
    robots: list[tuple[str, str]]  # Each one's id, and its name in the teacher's English.
    chosen: tuple[str, str]
    over: bool


@dataclass
class Side:
    robot: str
    exact: str
    moves: list[Move]
    words: str


@dataclass
class ReplayView:
    throws: list[Faces]
    sides: list[Side]
    words: str
    tiles: int = SIZE


def current(detail: str, entered: list[league.Entry]) -> Replay:
    """Until the teacher chooses, it is the top robot against the bottom one."""
    match detail.split():
        case [a, b, c, d, seed, rolls] if (seed + rolls).isdecimal():
            known = {_id(each): each for each in (*DESIGNS, *(entry.design for entry in entered))}
            if (first := known.get(f"{a} {b}")) and (second := known.get(f"{c} {d}")):
                return Replay(first, second, int(seed), int(rolls))
    ranked = league.ranked(entered)
    return Replay(ranked[0], ranked[-1], seed=0)


def offered(replay: Replay, entered: list[league.Entry]) -> dict[str, AnyRobot]:
    """A robot that is playing stays on offer, though its maker may have built a better one."""
    return {_id(each): each for each in (*league.ranked(entered), replay.first, replay.second)}


def controls(replay: Replay, entered: list[league.Entry]) -> ReplayControls:
    robots = [
        (name, untranslated(league.robot_name(design)))
        for name, design in offered(replay, entered).items()
    ]
    return ReplayControls(robots, (_id(replay.first), _id(replay.second)), replay.over)


def view(replay: Replay) -> ReplayView:
    designs = replay.first, replay.second
    sides = [_side(*each, replay.rolls) for each in zip(designs, replay.games, strict=True)]
    words = phrase("The same dice for both")
    if replay.over:
        one, other = map(_score, replay.games)
        words = phrase("A draw")
        if one > other:
            words = phrase("Robot A wins this game by {points}", points=one - other)
        elif other > one:
            words = phrase("Robot B wins this game by {points}", points=other - one)
    return ReplayView(replay.throws[: replay.rolls], sides, words)


def _id(robot: AnyRobot) -> str:
    return f"python {league.tag_of(robot.table)}" if isinstance(robot, Written) else " ".join(robot)


def _side(design: AnyRobot, moves: list[Move], rolls: int) -> Side:
    score = _score(moves[:rolls])
    words = phrase("Score {score}", score=score)
    if score == TOP:
        words = phrase("Shut the box: {score}", score=score)
    elif rolls > len(moves):
        words = phrase("Stuck on {score}", score=score)
    return Side(
        league.robot_name(design),
        Numerals(f"{float(exact_scores(design).mean):.2f}"),
        moves[:rolls],
        words,
    )


def _score(moves: list[Move]) -> int:
    return sum(map(sum, moves))


def _length(moves: list[Move]) -> int:
    """A game that is lost has one more roll than it has moves."""
    return len(moves) + (_score(moves) < TOP)
