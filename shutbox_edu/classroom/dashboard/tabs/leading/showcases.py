"""What pupils have made for each other, with no names: a gallery of boxes, or a table of robots."""

from dataclasses import dataclass, field
from zlib import crc32

from shutbox_edu.classroom.dashboard.tabs.leading.classwork import Classwork, TrackedStep
from shutbox_edu.classroom.reports.lessons import standing
from shutbox_edu.engine.journal import Json
from shutbox_edu.language import plural, sentences
from shutbox_edu.lessons import gallery, league
from shutbox_edu.lessons.steps.challenges import Card, posed
from shutbox_edu.sums.designed_boxes import box_of

PARTS = {"challenge": ("boxes",), "robots": ("robots", "replay")}  # By the kind of step.


@dataclass
class Showcase:
    step: int
    count: str
    boxes: list[Card] = field(default_factory=list)
    robots: list[league.Placed] = field(default_factory=list)


def boxes(work: Classwork, step: TrackedStep) -> list[gallery.BoxMark]:
    return gallery.box_marks(standing(marks, step.mark) for marks in work.everyone.values())


def robots(work: Classwork, step: TrackedStep) -> list[league.Entry]:
    return league.entries(standing(marks, step.mark) for marks in work.everyone.values())


def parts(work: Classwork, step: TrackedStep) -> tuple[str, ...]:
    """What the projector can show of them. Boxes wait for the first, so the task is shown first."""
    if step.kind == "challenge" and not boxes(work, step):
        return ()
    if step.kind == "robots" and not robots(work, step):
        return ("robots",)
    return PARTS.get(step.kind, ())


def showcase(work: Classwork, place: int, size: int) -> Showcase:
    step = work.steps[place]
    if step.kind == "robots":
        entered = robots(work, step)
        count: str = plural(
            "{count} of {size} have tested a robot",
            "{count} of {size} have tested a robot",
            len(entered),
            size=size,
        )
        return Showcase(place, count, robots=league.standings(entered).rows)
    made = boxes(work, step)
    codes = {each["box"] for each in made}
    shut = sum(len(codes.intersection(each["shut"]) - {each["box"]}) for each in made)
    count = plural(
        "{count} of {size} have made a box.",
        "{count} of {size} have made a box.",
        len(made),
        size=size,
    )
    if shut:
        times = plural(
            "Classmates have shut them {count} time.",
            "Classmates have shut them {count} times.",
            shut,
        )
        count = sentences(count, times)
    mixed = sorted(codes, key=lambda code: crc32(code.encode()))  # The order tells nothing.
    cards = [
        Card(code, box.tiles, box.rolls, "classmate", shut=False)
        for code in mixed
        if (box := box_of(code))
    ]
    return Showcase(place, count, boxes=cards)


def showcases(work: Classwork, size: int) -> list[Showcase]:
    return [showcase(work, n, size) for n, step in enumerate(work.steps) if step.kind in PARTS]


def chosen_box(
    work: Classwork, step: TrackedStep, code: str, revealed: bool = False
) -> Json | None:
    """A saved lesson that draws one of the class's boxes. None if it has gone."""
    box = box_of(code)
    if not box or all(each["box"] != code for each in boxes(work, step)):
        return None
    return {"steps": {step.key: posed(box, revealed)}}


def own_box(work: Classwork, step: TrackedStep, learner: str) -> Json | None:
    """The same for the box that a pupil made."""
    for each in gallery.box_marks([standing(work.everyone.get(learner, {}), step.mark)]):
        return chosen_box(work, step, each["box"])
    return None
