"""A class's robots, built from rules or written in Python, ranked by their exact mean scores."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypedDict
from zlib import crc32

from shutbox_edu.language import Numerals, phrase
from shutbox_edu.lessons.stage import Block
from shutbox_edu.odds.robots import DESIGNS, TOP, AnyRobot, Design, Written, exact_scores

RULE_NAMES: dict[str, str] = {
    "highest": phrase("Highest tile"),
    "lowest": phrase("Lowest tile"),
    "fewest": phrase("Fewest tiles"),
    "most": phrase("Most tiles"),
    "save-1": phrase("Save the 1"),
    "closest": phrase("Closest tiles"),
}


# The activities whose states are each pupil's latest entry in Python. They are stored format.
ROBOTS, PLANNERS = "league:robot", "league:planner"


def robot_name(robot: AnyRobot) -> str:
    """Never a name that a pupil typed, since the class sees it before the teacher does."""
    if isinstance(robot, Written):
        return phrase("Python robot {tag}", tag=tag_of(robot.table))
    first, second = (RULE_NAMES[rule] for rule in robot)
    # Translators: a robot's two rules, such as "Highest tile, then Fewest tiles".
    return phrase("{first}, then {second}", first=first, second=second)


def tag_of(moves: object) -> str:
    """Tells apart programs that play differently."""
    return f"{crc32(str(moves).encode()) % 16**4:04X}"


class Entered(TypedDict):
    """A League's mark: the design that did best in a pupil's tests, and its mean in them."""

    rules: list[str]
    mean: float


class Entry(NamedTuple):
    design: AnyRobot
    mean: float | None = None  # In its test. A robot in Python has had none.

    @property
    def luck(self) -> float | None:
        exact = float(exact_scores(self.design).mean)
        return None if self.mean is None else round(self.mean - exact, 1)


@dataclass
class Placed:
    rank: int
    tied: bool
    robot: str
    tested: str
    exact: str
    entries: int
    luck: list[float]  # For each pupil who tested it, their test's mean less the exact one.
    yours: bool
    mine: float | None  # The luck of the pupil who is looking.


@dataclass
class Standings(Block):
    drawn_by = "league"
    rows: list[Placed]


def entries(marks: Iterable[object]) -> list[Entry]:
    """Those of the marks that name two of our rules, with a mean that a game can have."""
    found = []
    for mark in marks:
        match mark:
            case {"rules": [str(first), str(second)], "mean": int(mean) | float(mean)}:
                if (first, second) in DESIGNS and 0 <= mean <= TOP:
                    found.append(Entry(Design(first, second), mean))
    return found


def written(states: Iterable[object]) -> list[Entry]:
    """Those of the states that hold a move for every choice."""
    tables = (state.get("table") for state in states if isinstance(state, dict))
    return [Entry(Written(table)) for table in tables if isinstance(table, str) and _sound(table)]


@lru_cache(maxsize=2000)
def _sound(table: str) -> bool:
    return Written(table).is_sound


def ranked(entered: Iterable[Entry]) -> list[AnyRobot]:
    designs = sorted({entry.design for entry in entered})
    return sorted(designs, key=lambda design: -exact_scores(design).mean)


def standings(entered: list[Entry], mine: Collection[Entry] = ()) -> Standings:
    """A row for each robot. Those with the same exact mean share a rank."""
    alike = defaultdict(list)
    for entry in entered:
        alike[entry.design].append(entry)
    designs, own = ranked(entered), {entry.design: entry.luck for entry in mine}
    means = [exact_scores(design).mean for design in designs]
    rows = []
    for design, exact in zip(designs, means, strict=True):
        placed = Placed(
            rank=means.index(exact) + 1,
            tied=means.count(exact) > 1,
            robot=robot_name(design),
            tested=_span([entry.mean for entry in alike[design] if entry.mean is not None]),
            exact=_told_apart(exact, means),
            entries=len(alike[design]),
            luck=sorted(entry.luck for entry in alike[design] if entry.luck is not None),
            yours=design in own,
            mine=own.get(design),
        )
        rows.append(placed)
    return Standings(rows)


def _span(means: list[float]) -> str:
    if not means:
        return "–"
    low, high = Numerals(f"{min(means):.1f}"), Numerals(f"{max(means):.1f}")
    return low if low == high else phrase("{least} to {most}", least=low, most=high)


def _told_apart(mean: Fraction, means: list[Fraction]) -> str:
    """To two decimal places, or more if robots of different ranks would look the same."""
    places = 2
    while any(each != mean and round(each, places) == round(mean, places) for each in means):
        places += 1
    return Numerals(f"{float(mean):.{places}f}")
