"""The projector. It is sent one step, with no names, and no right answer until asked."""

from dataclasses import dataclass, field

from shutbox_edu.classroom.dashboard.tab import Look, Tab
from shutbox_edu.classroom.dashboard.tabs.leading import projecting, replays, showcases
from shutbox_edu.classroom.dashboard.tabs.leading.classwork import (
    Classwork,
    Stop,
    draws_earlier_work,
)
from shutbox_edu.classroom.dashboard.tabs.leading.pacing import Pacing, PacingView
from shutbox_edu.classroom.dashboard.tabs.leading.projector.shown_work import (
    Bar,
    Piece,
    drawn,
    piece,
    spread,
    tiled,
)
from shutbox_edu.classroom.dashboard.tabs.leading.results import Plotted, class_dice, pooled
from shutbox_edu.lessons.step_pictures import figures
from shutbox_edu.lessons.view import LessonView

WAITING = "Results will show here as they come in."


@dataclass
class ProjectorView:
    lessons: list[tuple[str, str]]
    remote: projecting.Remote
    pacing: PacingView | None
    words: str = ""
    pictures: list[str] = field(default_factory=list)
    screen: LessonView | None = None  # A step to play, as a pupil first sees it.
    bars: list[Bar] = field(default_factory=list)
    charts: list[Plotted] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    showcase: showcases.Showcase | None = None
    replay: replays.ReplayView | None = None
    ask: str = ""
    answer: str = ""
    count: str = ""
    data: list[str] | None = None  # The mark and title of the pool on show. Empty for the dice.


class ProjectorTab(Tab):
    names = ("wall",)  # Teachers have it in their bookmarks.
    projected = True

    def draw(self, look: Look) -> ProjectorView:
        slide = projecting.current(self.desk, look.group)
        work = Classwork.of(self.desk, look.class_id, slide.lesson)
        remote = projecting.remote(work, slide)
        pacing = Pacing(self.desk).draw(look, slide.lesson, projected=True)
        view = ProjectorView(list(self.desk.pages.lessons.items()), remote, pacing)
        if not slide.lesson:
            dice = class_dice(look)
            view.words, view.charts, view.count = "All our dice", [dice], dice.words
            view.data = [] if dice.rolls else None
        elif remote.step is None:
            view.words = WAITING
        elif remote.part in ("boxes", "robots", "replay"):
            _made(view, look, work, remote.step, slide.detail)
        else:
            _fill(view, look, work, remote.step)
        return view


def _fill(view: ProjectorView, look: Look, work: Classwork, place: int) -> None:
    stop, part, revealed = work.stops[place], view.remote.part, view.remote.revealed
    view.words, view.ask = stop.words, getattr(stop.step, "ask", "")
    if revealed and stop.step:
        view.answer = stop.step.solution()
    if stop.kind == "pool":
        _pool(view, look, work, stop)
    elif part == "work":
        copies = projecting.exhibits(work, stop).values()
        view.pieces = [piece(work, place, copy, revealed) for copy in copies]
    elif part == "answers":
        view.pictures, view.count = _pictures(stop), _count(look, work, stop)
        view.bars = spread(stop, work.asked(stop), revealed)
    else:
        view.pictures, view.count = _pictures(stop), _count(look, work, stop)
        only_pictures = stop.kind == "explain" or not getattr(stop.step, "choices", ())
        if stop.step and not (hasattr(stop.step, "picture") and only_pictures):
            view.screen = drawn(work, place, {}, revealed=False)
            view.pictures = [] if view.screen else view.pictures


def _made(view: ProjectorView, look: Look, work: Classwork, place: int, detail: str) -> None:
    stop, revealed = work.stops[place], view.remote.revealed
    if view.remote.replay:
        view.replay = replays.view(replays.current(detail, showcases.robots(work, stop)))
        view.words = view.replay.words
    elif box := showcases.chosen_box(work, stop, view.remote.detail, revealed):
        view.words = "How many ways can we shut this box?"
        view.screen = drawn(work, place, box, revealed=False)
    else:
        view.showcase = showcases.showcase(work, place, len(look.learners))
        view.words = "Our boxes" if view.showcase.boxes else "Our robots"
        view.ask, view.count = getattr(stop.step, "ask", ""), view.showcase.count


def _pictures(stop: Stop) -> list[str]:
    """But not one that is drawn from a pupil's own work."""
    if stop.step is None or draws_earlier_work(stop.step):
        return []
    return [figure.markup for figure in figures(getattr(stop.step, "picture", None))]


def _count(look: Look, work: Classwork, stop: Stop) -> str:
    size, answered = len(look.learners), work.asked(stop).answers.total()
    if stop.kind == "explain":
        written = sum(bool(work.writing(learner, stop)) for learner in work.everyone)
        return f"{written} of {size} have written"
    if stop.kind == "prediction":
        return f"{answered} of {size} have predicted"
    return f"{answered} of {size} have answered" if stop.kind in projecting.MARKED else ""


def _pool(view: ProjectorView, look: Look, work: Classwork, stop: Stop) -> None:
    source = getattr(stop.step, "source", None)
    title = source.title() if source else stop.words
    charts = pooled(look, work.everyone.values())
    charts = [each for each in charts if (each.name, each.heading) == (stop.mark, title)]
    view.words, view.count = title, charts[0].words if charts else WAITING
    view.data = [stop.mark, title] if charts else None
    if charts and charts[0].flat:
        view.bars = tiled([Bar(label, count) for label, count in charts[0].counts])
    else:
        view.charts = charts
