"""`enter`: putting a pupil's function into a league. Only its moves are sent, never its code."""

import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from html import escape
from inspect import signature
from zlib import crc32

from shutbox_edu.engine.journal import Json
from shutbox_edu.lessons import class_link, league, planners
from shutbox_edu.lessons.exercises import code_behind
from shutbox_edu.lessons.planners import Planned
from shutbox_edu.odds import deals
from shutbox_edu.odds.positions import solve
from shutbox_edu.odds.robots import SIZE, Written, exact_scores
from shutbox_edu.odds.strategies import Player, Strategy
from shutbox_edu.pictures.charts import data_table
from shutbox_edu.rules.errors import ShutboxError, shown
from shutbox_edu.rules.options import Options

NO_CLASS = "You are not in a class, so there is no league to enter."
BY_CHANCE = "It uses chance, so it was asked once in each position, and keeps to those moves."
NOT_MOVES = "Those are not moves that could be made, so nothing was entered."

Placed = league.Placed | planners.PlacedPlanner


@dataclass(repr=False)
class Ranking:
    """How a robot did, and the league as it was then."""

    lines: list[str]
    headings: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)

    def __repr__(self) -> str:
        table = [self.headings, *self.rows] if self.rows else []
        return "\n".join([*self.lines, *map(" | ".join, table)])

    def _repr_html_(self) -> str:
        words = "".join(f"<p>{escape(line)}</p>" for line in self.lines)
        return words + (data_table(self.headings, self.rows) if self.rows else "")


def enter(robot: Strategy, *, rolls_ahead: bool = False) -> Ranking:
    """Put a strategy into the class's league, in place of your last.

    With `rolls_ahead`, it goes into the second league, and is called as robot(rolls, tiles).
    """
    if not callable(robot):
        raise ShutboxError(
            f"A robot must be a function, not {shown(robot)}. "
            "Give its name with no quotes and no brackets, like sb.enter(my_robot)."
        )
    name, luck = getattr(robot, "__name__", "your robot"), random.getstate()
    _check_league(robot, name, rolls_ahead)
    if rolls_ahead:
        moves: Json = {"games": deals.played(robot, name)}
    else:
        moves = {"table": Written.of(Player(robot, Options(SIZE, one_die="never"))).table}
    notes = [BY_CHANCE] if random.getstate() != luck and not rolls_ahead else []
    if class_link.current:
        writing = [fingerprint(code) for code in code_behind(robot)]
        ranking = Ranking(**class_link.current.send("enter", moves | {"writing": writing}))
    else:
        ranking = Ranking([summary(judged(moves)[1]), NO_CLASS])
    ranking.lines[1:1] = notes
    return ranking


def fingerprint(code: str) -> int:
    """Enough for the server to know a notebook's own example, without seeing any code."""
    return crc32(code.strip().encode(errors="replace"))


def judged(moves: Json) -> tuple[str, Json]:
    """The league that these moves are for, and all that is kept of them. Each one is checked."""
    match moves:
        case {"table": str(table)} if Written(table).is_sound:
            return league.ROBOTS, {"table": table}
        case {"games": list(games)} if all(isinstance(each, str) for each in games):
            with suppress(ValueError, LookupError):
                entry = Planned(*deals.refereed(games), league.tag_of(games))
                return league.PLANNERS, entry._asdict()
    raise ShutboxError(NOT_MOVES)


def summary(kept: Json) -> str:
    for entry in league.written([kept]):
        mean, best = exact_scores(entry.design).mean, solve(one_die="never").mean_score
        return f"Its exact mean score is {float(mean):.2f}. The best possible is {float(best):.2f}."
    return (
        f"It shuts {kept['boxes']} of the {deals.DEALS:,} boxes, and scores {kept['points']:,}. "
        f"The most that can be shut is {deals.SHUTTABLE}."
    )


def ranking_of(kept: Json, classmates: list[Json], built: list[league.Entry]) -> Ranking:
    """`built` are the class's robots that were made from rules."""
    placed: Sequence[Placed]
    if mine := league.written([kept]):
        placed = robots = league.standings([*built, *league.written(classmates), *mine], mine).rows
        headings, results = ["Exact mean"], [[each.exact] for each in robots]
    else:
        own, *others = planners.planned([kept, *classmates])
        placed = programs = planners.standings([own, *others], own)
        headings = ["Boxes shut", "Points"]
        results = [[str(each.boxes), f"{each.points:,}"] for each in programs]
    rows = [[_rank(placed[n]), _label(placed[n]), *result] for n, result in enumerate(results)]
    yours = next(each for each in placed if each.yours)
    where = f"It is in the league as {yours.robot}, at rank {_rank(yours)} of {len(placed)}."
    again = "Run this cell again to see who has joined since."
    return Ranking([summary(kept), f"{where} {again}"], ["Rank", "Robot", *headings], rows)


def _rank(placed: Placed) -> str:
    return f"{placed.rank}{'=' if placed.tied else ''}"


def _label(placed: Placed) -> str:
    many = f" ×{placed.entries}" if placed.entries > 1 else ""
    return f"{placed.robot}{many}{' (yours)' if placed.yours else ''}"


def _check_league(robot: Strategy, name: str, rolls_ahead: bool) -> None:
    """A function for one league would fail in the other, in a way that is hard to understand."""
    try:
        parameters = list(signature(robot).parameters)
    except (TypeError, ValueError):  # Some built-in functions, such as max, have none.
        return
    if parameters[:1] == ["rolls"] and not rolls_ahead:
        raise ShutboxError(
            f"{name} takes the rolls to come, so write: sb.enter({name}, rolls_ahead=True)"
        )
    if rolls_ahead and (len(parameters) < 2 or parameters[0] == "moves"):
        raise ShutboxError(
            f"With rolls_ahead=True, {name} must take (rolls, tiles). "
            "For a robot that takes the moves, leave that out."
        )
