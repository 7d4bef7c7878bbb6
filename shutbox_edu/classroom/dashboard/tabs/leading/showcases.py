"""What pupils have made for each other, with no names: a gallery of boxes, or a table of robots."""

from dataclasses import dataclass, field
from zlib import crc32

from shutbox_edu.classroom.dashboard.tabs.leading.classwork import Classwork, Stop
from shutbox_edu.classroom.reports.lessons import standing
from shutbox_edu.engine.journal import Json
from shutbox_edu.lessons import gallery, league
from shutbox_edu.lessons.steps.challenges import Card, posed
from shutbox_edu.rules.errors import counted
from shutbox_edu.sums.designing import box_of

PARTS = {"challenge": ("boxes",), "robots": ("robots", "replay")}  # By the kind of step.


@dataclass
class Showcase:
    step: int
    count: str
    boxes: list[Card] = field(default_factory=list)
    robots: list[league.Placed] = field(default_factory=list)


def boxes(work: Classwork, stop: Stop) -> list[gallery.Made]:
    return gallery.made(standing(marks, stop.mark) for marks in work.everyone.values())


def robots(work: Classwork, stop: Stop) -> list[league.Entry]:
    return league.entries(standing(marks, stop.mark) for marks in work.everyone.values())


def parts(work: Classwork, stop: Stop) -> tuple[str, ...]:
    """What the projector can show of them. Boxes wait for the first, so the task is shown first."""
    if stop.kind == "challenge" and not boxes(work, stop):
        return ()
    if stop.kind == "robots" and not robots(work, stop):
        return ("robots",)
    return PARTS.get(stop.kind, ())


def showcase(work: Classwork, place: int, size: int) -> Showcase:
    stop = work.stops[place]
    if stop.kind == "robots":
        entered = robots(work, stop)
        count = f"{len(entered)} of {size} have tested a robot"
        return Showcase(place, count, robots=league.standings(entered).rows)
    made = boxes(work, stop)
    codes = {each["box"] for each in made}
    shut = sum(len(codes.intersection(each["shut"]) - {each["box"]}) for each in made)
    count = f"{len(made)} of {size} have made a box."
    if shut:
        count += f" Classmates have shut them {counted(shut, 'time')}."
    mixed = sorted(codes, key=lambda code: crc32(code.encode()))  # The order tells nothing.
    cards = [
        Card(code, box.tiles, box.rolls, "classmate", shut=False)
        for code in mixed
        if (box := box_of(code))
    ]
    return Showcase(place, count, boxes=cards)


def showcases(work: Classwork, size: int) -> list[Showcase]:
    return [showcase(work, n, size) for n, stop in enumerate(work.stops) if stop.kind in PARTS]


def chosen_box(work: Classwork, stop: Stop, code: str, revealed: bool = False) -> Json | None:
    """A saved lesson that draws one of the class's boxes. None if it has gone."""
    box = box_of(code)
    if not box or all(each["box"] != code for each in boxes(work, stop)):
        return None
    return {"steps": {stop.key: posed(box, revealed)}}


def own_box(work: Classwork, stop: Stop, learner: str) -> Json | None:
    """The same for the box that a pupil made."""
    for each in gallery.made([standing(work.everyone.get(learner, {}), stop.mark)]):
        return chosen_box(work, stop, each["box"])
    return None
