"""A class's robots, read from its marks and ranked by their exact mean scores."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypedDict

from shutbox_edu.language import phrase
from shutbox_edu.lessons.stage import Block
from shutbox_edu.odds.robots import DESIGNS, TOP, Design, exact_scores

RULE_NAMES: dict[str, str] = {
    "highest": phrase("Highest tile"),
    "lowest": phrase("Lowest tile"),
    "fewest": phrase("Fewest tiles"),
    "most": phrase("Most tiles"),
    "save-1": phrase("Save the 1"),
    "closest": phrase("Closest tiles"),
}


def robot_name(design: Design) -> str:
    first, second = (RULE_NAMES[rule] for rule in design)
    # Translators: a robot's two rules, such as "Highest tile, then Fewest tiles".
    return phrase("{first}, then {second}", first=first, second=second)


class Entered(TypedDict):
    """A League's mark: the design that did best in a pupil's tests, and its mean in them."""

    rules: list[str]
    mean: float


class Entry(NamedTuple):
    design: Design
    mean: float

    @property
    def luck(self) -> float:
        return round(self.mean - float(exact_scores(self.design).mean), 1)


@dataclass
class Placed:
    rank: int
    tied: bool
    robot: str
    tested: str
    exact: str
    luck: list[float]  # For each pupil who entered it, their test's mean less the exact one.
    mine: float | None  # The same, for the pupil who is looking.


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


def ranked(entered: Iterable[Entry]) -> list[Design]:
    designs = sorted({entry.design for entry in entered})
    return sorted(designs, key=lambda design: -exact_scores(design).mean)


def standings(entered: list[Entry], mine: Entry | None = None) -> Standings:
    """A row for each design. Those with the same exact mean share a rank."""
    alike = defaultdict(list)
    for entry in sorted(entered):
        alike[entry.design].append(entry)
    designs = ranked(entered)
    means = [exact_scores(design).mean for design in designs]
    rows = []
    for design, exact in zip(designs, means, strict=True):
        least, most = alike[design][0].mean, alike[design][-1].mean
        placed = Placed(
            rank=means.index(exact) + 1,
            tied=means.count(exact) > 1,
            robot=robot_name(design),
            tested=_span(least, most),
            exact=_told_apart(exact, means),
            luck=[entry.luck for entry in alike[design]],
            mine=mine.luck if mine and mine.design == design else None,
        )
        rows.append(placed)
    return Standings(rows)


def _span(least: float, most: float) -> str:
    low, high = f"{least:.1f}", f"{most:.1f}"
    return low if least == most else phrase("{least} to {most}", least=low, most=high)


def _told_apart(mean: Fraction, means: list[Fraction]) -> str:
    """To two decimal places, or more if robots of different ranks would look the same."""
    places = 2
    while any(each != mean and round(each, places) == round(mean, places) for each in means):
        places += 1
    return f"{float(mean):.{places}f}"
