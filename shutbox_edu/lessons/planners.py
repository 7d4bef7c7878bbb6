"""The second league: programs that are shown all their rolls, ranked by the boxes they shut."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from shutbox_edu.language import phrase
from shutbox_edu.odds.deals import DEALS
from shutbox_edu.odds.robots import TOP


class Planned(NamedTuple):
    """As the referee found it. The names are stored format."""

    boxes: int
    points: int
    tag: str


@dataclass
class PlacedPlanner:
    rank: int
    tied: bool
    robot: str
    entries: int
    boxes: int
    points: int
    yours: bool


def planned(states: Iterable[object]) -> list[Planned]:
    found = []
    for state in states:
        match state:
            case {"boxes": int(boxes), "points": int(points), "tag": str(tag)}:
                if 0 <= boxes <= DEALS and 0 <= points <= DEALS * TOP and _is_tag(tag):
                    found.append(Planned(boxes, points, tag))
    return found


def standings(entered: list[Planned], mine: Planned | None = None) -> list[PlacedPlanner]:
    """Points, in the boxes that were not shut, break a tie."""
    alike = Counter(sorted(entered, reverse=True))
    results = [each[:2] for each in alike]
    return [
        PlacedPlanner(
            rank=results.index(each[:2]) + 1,
            tied=results.count(each[:2]) > 1,
            robot=phrase("Python robot {tag}", tag=each.tag),
            entries=count,
            boxes=each.boxes,
            points=each.points,
            yours=each == mine,
        )
        for each, count in alike.items()
    ]


def _is_tag(tag: str) -> bool:
    return len(tag) == 4 and not tag.strip("0123456789ABCDEF")
