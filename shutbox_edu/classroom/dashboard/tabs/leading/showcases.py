"""What pupils have made for each other, such as a gallery of boxes or a table of robots."""

from dataclasses import dataclass, field
from zlib import crc32

from shutbox_edu.classroom.dashboard.tabs.leading import published_games
from shutbox_edu.classroom.dashboard.tabs.leading.classwork import Classwork, TrackedStep
from shutbox_edu.classroom.python_work.handing_in import built_robots
from shutbox_edu.classroom.reports.lessons import standing
from shutbox_edu.engine.journal import Json
from shutbox_edu.language import phrase, plural, sentences
from shutbox_edu.lessons import gallery, league, planners
from shutbox_edu.lessons.investigation.published import GameCard
from shutbox_edu.lessons.planners import PlacedPlanner
from shutbox_edu.lessons.steps.challenges import Card, posed
from shutbox_edu.records.learners import Learner
from shutbox_edu.sums.designed_boxes import box_of

# By the kind of step.
PARTS = {
    "challenge": ("boxes",),
    "robots": ("robots", "replay"),
    "written": ("robots", "replay"),
    "planner": ("robots",),
    "game": ("games",),
}


@dataclass
class Showcase:
    step: int
    count: str
    boxes: list[Card] = field(default_factory=list)
    robots: list[league.Placed] = field(default_factory=list)
    planners: list[PlacedPlanner] = field(default_factory=list)
    games: list[GameCard] = field(default_factory=list)  # For the projector.
    entries: list[published_games.Entry] = field(default_factory=list)  # Never for it.


def boxes(work: Classwork, step: TrackedStep) -> list[gallery.BoxMark]:
    return gallery.box_marks(standing(marks, step.mark) for marks in work.everyone.values())


def robots(work: Classwork, step: TrackedStep) -> list[league.Entry]:
    """Those that were built from rules, and those that were written in any notebook."""
    marks = (standing(each, step.mark) for each in work.everyone.values())
    built = built_robots(work.store, work.class_id) if step.task else league.entries(marks)
    return built + league.written(work.store.overview.states(work.class_id, league.ROBOTS).values())


def parts(work: Classwork, step: TrackedStep) -> tuple[str, ...]:
    """What the projector can show of them. Boxes wait for the first, so the task is shown first."""
    if step.kind == "challenge" and not boxes(work, step):
        return ()
    if step.kind == "game" and not published_games.projected(work, step):
        return ()
    if step.kind in ("robots", "written") and not robots(work, step):
        return ("robots",)
    return PARTS.get(step.kind, ())


def showcase(work: Classwork, place: int, size: int, chosen: str = "") -> Showcase:
    step = work.steps[place]
    if step.kind == "game":
        authors = sum(not each["down"] for each in published_games.by_pupil(work, step).values())
        published = plural(
            "{count} of {size} have published a game",
            "{count} of {size} have published a game",
            authors,
            size=size,
        )
        return Showcase(place, published, games=published_games.projected(work, step, chosen))
    if step.task and step.kind == "planner":
        programs = planners.planned(work.in_python[step.task].values())
        return Showcase(
            place, _in_python(len(programs), size), planners=planners.standings(programs)
        )
    if step.kind in ("robots", "written"):
        entered = robots(work, step)
        built = sum(each.mean is not None for each in entered)
        count: str = plural(
            "{count} of {size} have tested a robot",
            "{count} of {size} have tested a robot",
            built,
            size=size,
        )
        if written := len(entered) - built:
            in_python = _in_python(written, size)
            count = phrase("{one} · {other}", one=count, other=in_python) if built else in_python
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


def _in_python(count: int, size: int) -> str:
    return plural(
        "{count} of {size} have entered one in Python",
        "{count} of {size} have entered one in Python",
        count,
        size=size,
    )


def showcases(work: Classwork, learners: list[Learner]) -> list[Showcase]:
    """For the Lessons tab."""
    kinds = set(PARTS)
    if any(step.kind == "robots" for step in work.steps):
        kinds.remove("written")  # They are in that league already.
    places = [n for n, step in enumerate(work.steps) if step.kind in kinds]
    found = [showcase(work, place, len(learners)) for place in places]
    for each in found:
        if (step := work.steps[each.step]).kind == "game":
            each.games, each.entries = [], published_games.entries(work, step, learners)
    return found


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
