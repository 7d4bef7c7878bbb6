"""Holding a class at a step, bringing it to one, and letting it go."""

from dataclasses import dataclass
from statistics import median_low

from shutbox_edu.classroom.dashboard.desk import Desk
from shutbox_edu.classroom.dashboard.tab import ClassSnapshot
from shutbox_edu.classroom.dashboard.tabs.leading import projecting
from shutbox_edu.classroom.outlines import Outline, PlannedStep
from shutbox_edu.engine.journal import Pace
from shutbox_edu.engine.press import Press
from shutbox_edu.language import untranslated
from shutbox_edu.lessons.notebooks.for_browsers import IN_PYTHON
from shutbox_edu.lessons.steps import Pool
from shutbox_edu.records.leading_state import Slide
from shutbox_edu.rules.errors import ShutboxError


@dataclass
class Hold:
    lesson: str
    title: str
    number: int


@dataclass
class PacedStep:
    number: int
    key: str
    phase: str
    icon: str
    say: str  # Empty on the projector.


@dataclass
class NextMove:
    """What is most often wanted next, with no step to choose first."""

    label: str
    icon: str
    do: str
    key: str


@dataclass
class PacingView:
    lesson: str
    steps: list[PacedStep]
    now: int  # The number of the step that the middle pupil is on.
    brought: str  # The key of the step that the class was lately brought to.
    offer: NextMove | None


class Pacing:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    def draw(self, snapshot: ClassSnapshot, lesson: str, projected: bool) -> PacingView | None:
        if snapshot.group is None:
            return None
        outline = self.desk.pages.outline(lesson)
        steps = [
            PacedStep(
                each.number,
                each.key,
                untranslated(each.phase.name),
                each.phase.icon,
                say="" if projected else each.say,
            )
            for each in outline.steps
        ]
        now = _middle(snapshot, lesson, outline) if steps and not projected else 1
        pace = snapshot.store.paces.of(snapshot.group.id)
        if pace.activity != outline.activity:
            pace = Pace()
        return PacingView(lesson, steps, now, pace.brought, _offer(outline.steps, now, pace))

    def on_hold(self, press: Press) -> None:
        group = self.desk.group(press)
        lesson, outline, step = self._chosen(press)
        with self.desk.store.database.transaction():
            self.desk.store.paces.hold(group.id, outline.activity, step.key)
            projecting.follow_hold(self.desk, group, lesson, step.number - 1)

    def on_bring(self, press: Press) -> None:
        """A hold that is in the way comes along, so a held class is led a step at a time."""
        group = self.desk.group(press)
        lesson, outline, step = self._chosen(press)
        hold, held = self.hold(group.id), ""
        if hold and hold.lesson == lesson:
            held = outline.steps[max(hold.number, step.number) - 1].key
        shown, place = projecting.current(self.desk, group), step.number - 1
        page = group.sent_to if group.sent_to == IN_PYTHON + lesson else lesson
        with self.desk.store.database.transaction():
            self.desk.store.paces.bring(group.id, page, outline.activity, step.key, held)
            if (shown.lesson, shown.step) != (lesson, place):
                projecting.project(self.desk, group, Slide(lesson, place))

    def on_let_go(self, press: Press) -> None:
        self.desk.store.paces.let_go(self.desk.group(press).id)

    def hold(self, class_id: str) -> Hold | None:
        """In whichever lesson it is."""
        pace = self.desk.store.paces.of(class_id)
        if pace.held:
            lesson = pace.activity.partition("#")[0]
            outline = self.desk.pages.outline(lesson)
            for step in outline.steps:
                if step.key == pace.held:
                    return Hold(lesson, outline.title, step.number)
        return None

    def _chosen(self, press: Press) -> tuple[str, Outline, PlannedStep]:
        lesson = press.choice("lesson", self.desk.pages.lessons)
        outline, key = self.desk.pages.outline(lesson), press.text("step")
        for step in outline.steps:
            if step.key == key:
                return lesson, outline, step
        raise ShutboxError(outline.problem or "That lesson has been changed. Choose a step again.")


def _offer(steps: list[PlannedStep], now: int, pace: Pace) -> NextMove | None:
    """Never to a step before the hold, which would drag back those who have reached it."""
    numbers = {step.key: step.number for step in steps}
    if held := numbers.get(pace.held):
        reached = max(now, numbers.get(pace.brought, 0))
        for step in steps[max(reached, held - 1) :]:
            return NextMove(f"On to step {step.number}", "next", "bring", step.key)
        return None
    for step in steps[now:]:
        if step.phase == Pool.phase:
            return NextMove(f"Hold at our chart ({step.number})", "chart", "hold", step.key)
    return None


def _middle(snapshot: ClassSnapshot, lesson: str, outline: Outline) -> int:
    """Of those who have the lesson open, or with none of all who have begun it."""
    begun = {
        learner: outline.on(marks["progress"])
        for learner, marks in snapshot.store.overview.marks(
            snapshot.class_id, outline.activity
        ).items()
        if "progress" in marks
    }
    here = [
        begun.get(each.id, 1) for each in snapshot.learners if snapshot.here.get(each.id) == lesson
    ]
    return max(median_low(here or list(begun.values()) or [1]), 1)
