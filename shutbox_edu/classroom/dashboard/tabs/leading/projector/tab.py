"""The projector. It is sent one step, with no names, and no right answer until asked."""

from dataclasses import dataclass, field

from shutbox_edu.classroom.dashboard.tab import ClassSnapshot, Tab
from shutbox_edu.classroom.dashboard.tabs.games.wall import Wall, wall
from shutbox_edu.classroom.dashboard.tabs.leading import projecting, replays, showcases
from shutbox_edu.classroom.dashboard.tabs.leading.classwork import (
    Classwork,
    TrackedStep,
    draws_earlier_work,
)
from shutbox_edu.classroom.dashboard.tabs.leading.pacing import Pacing, PacingView
from shutbox_edu.classroom.dashboard.tabs.leading.projector.shown_work import (
    Bar,
    ChosenWork,
    chosen_work,
    screen_of,
    spread,
    tiled,
)
from shutbox_edu.classroom.dashboard.tabs.leading.results import (
    ResultsChart,
    class_dice,
    pool_charts,
)
from shutbox_edu.language import phrase, plural
from shutbox_edu.lessons.notebooks.catalogue import TOGETHER
from shutbox_edu.lessons.step_pictures import figures
from shutbox_edu.lessons.steps import Pool
from shutbox_edu.lessons.view import LessonView

WAITING = phrase("Results will show here as they come in.")


@dataclass
class ProjectorView:
    lessons: list[tuple[str, str]]
    remote: projecting.Remote
    pacing: PacingView | None
    words: str = ""
    pictures: list[str] = field(default_factory=list)
    screen: LessonView | None = None  # A step to play, as a pupil first sees it.
    bars: list[Bar] = field(default_factory=list)
    charts: list[ResultsChart] = field(default_factory=list)
    chosen: list[ChosenWork] = field(default_factory=list)
    showcase: showcases.Showcase | None = None
    replay: replays.ReplayView | None = None
    games: Wall | None = None
    ask: str = ""
    answer: str = ""
    count: str = ""
    data: tuple[str, ...] | None = None  # The id of the pool on show. Empty for the dice.


class ProjectorTab(Tab):
    names = ("wall",)  # Teachers have it in their bookmarks.
    projected = True

    def draw(self, snapshot: ClassSnapshot) -> ProjectorView:
        slide = projecting.current(self.desk, snapshot.group)
        work = Classwork.of(self.desk, snapshot.class_id, slide.lesson)
        remote = projecting.remote(work, slide)
        pacing = Pacing(self.desk).draw(snapshot, slide.lesson, projected=True)
        view = ProjectorView(list(self.desk.pages.lessons.items()), remote, pacing)
        if slide.lesson == TOGETHER:
            view.games = wall(snapshot, slide.detail)
        elif not slide.lesson:
            dice = class_dice(snapshot)
            view.words, view.charts, view.count = phrase("All our dice"), [dice], dice.words
            view.data = () if dice.rolls else None
        elif remote.step is None:
            view.words = WAITING
        elif remote.part in ("boxes", "games", "robots", "replay"):
            _showcase(view, snapshot, work, remote.step, slide.detail)
        else:
            _step(view, snapshot, work, remote.step)
        return view


def _step(view: ProjectorView, snapshot: ClassSnapshot, work: Classwork, place: int) -> None:
    step, part, revealed = work.steps[place], view.remote.part, view.remote.revealed
    view.words, view.ask = step.words, getattr(step.definition, "ask", "")
    if revealed and step.definition:
        view.answer = step.definition.solution()
    if step.kind == "pool":
        _pool(view, snapshot, work, step)
    elif part == "work":
        copies = projecting.exhibits(work, step).values()
        view.chosen = [chosen_work(work, place, copy, revealed) for copy in copies]
    elif part == "answers":
        view.pictures, view.count = _pictures(step), _count(snapshot, work, step)
        view.bars = spread(step, work.asked(step), revealed)
    else:
        view.pictures, view.count = _pictures(step), _count(snapshot, work, step)
        only_pictures = step.kind == "explain" or not getattr(step.definition, "choices", ())
        if step.definition and not (hasattr(step.definition, "picture") and only_pictures):
            saved = {"steps": {step.key: step.definition.completed()}} if revealed else {}
            view.screen = screen_of(work, place, saved, revealed=False)
            view.pictures = [] if view.screen else view.pictures


def _showcase(
    view: ProjectorView, snapshot: ClassSnapshot, work: Classwork, place: int, detail: str
) -> None:
    step, revealed = work.steps[place], view.remote.revealed
    if view.remote.replay:
        view.replay = replays.view(replays.current(detail, showcases.robots(work, step)))
        view.words = view.replay.words
    elif view.remote.part == "games":
        view.showcase = showcases.showcase(work, place, len(snapshot.learners), detail)
        view.words, view.count = phrase("Our games"), view.showcase.count
    elif box := showcases.chosen_box(work, step, view.remote.detail, revealed):
        view.words = phrase("How many ways can we shut this box?")
        view.screen = screen_of(work, place, box, revealed=False)
    else:
        view.showcase = showcases.showcase(work, place, len(snapshot.learners))
        view.words = phrase("Our boxes") if view.showcase.boxes else phrase("Our robots")
        view.words = step.words if step.kind == "planner" else view.words
        view.ask, view.count = getattr(step.definition, "ask", ""), view.showcase.count


def _pictures(step: TrackedStep) -> list[str]:
    """But not one that is drawn from a pupil's own work."""
    if step.definition is None or draws_earlier_work(step.definition):
        return []
    return [figure.markup for figure in figures(getattr(step.definition, "picture", None))]


def _count(snapshot: ClassSnapshot, work: Classwork, step: TrackedStep) -> str:
    size, answered = len(snapshot.learners), work.asked(step).answers.total()
    if step.task:
        goes = (work.go(learner.id, step) for learner in snapshot.learners)
        right = sum(bool(go and go.state in ("right", "mended")) for go in goes)
        return plural(
            "{count} of {size} have it right", "{count} of {size} have it right", right, size=size
        )
    if step.kind == "explain":
        written = sum(bool(work.writing(learner, step)) for learner in work.everyone)
        return plural(
            "{count} of {size} have written", "{count} of {size} have written", written, size=size
        )
    if step.kind == "prediction":
        return plural(
            "{count} of {size} have predicted",
            "{count} of {size} have predicted",
            answered,
            size=size,
        )
    if step.kind in projecting.MARKED:
        return plural(
            "{count} of {size} have answered",
            "{count} of {size} have answered",
            answered,
            size=size,
        )
    return ""


def _pool(view: ProjectorView, snapshot: ClassSnapshot, work: Classwork, step: TrackedStep) -> None:
    pool = next((each for each in work.pools if each.id == step.pool_id), None)
    if pool is None:
        view.words = (
            step.definition.source.title if isinstance(step.definition, Pool) else step.words
        )
        view.count = WAITING
        return
    charts = pool_charts(snapshot, pool)
    view.words, view.count, view.data = pool.title, charts[0].words, pool.id
    if charts[0].flat:
        view.bars = tiled([Bar(label, count) for label, count in charts[0].counts])
    else:
        view.charts = charts
