"""One lesson's steps, and a class's work on them, for the grid and the projector."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from string import ascii_uppercase
from typing import Any

from shutbox_edu.classroom.dashboard.desk import Desk
from shutbox_edu.classroom.dashboard.tabs.leading import python_tasks
from shutbox_edu.classroom.outlines import Outline
from shutbox_edu.classroom.reports import lessons as marks
from shutbox_edu.engine.journal import Json
from shutbox_edu.lessons.lesson import EXIT, LessonPlayer
from shutbox_edu.lessons.notebooks.for_browsers import IN_PYTHON, Task
from shutbox_edu.lessons.step import AnyStep, Phase
from shutbox_edu.lessons.steps import Explain, Pool, Predict, Question
from shutbox_edu.lessons.view import LessonView
from shutbox_edu.records import Store

_PHASES = {"prediction": Predict.phase, "question": Question.phase, "exit": EXIT}


@dataclass(frozen=True)
class TrackedStep:
    """A step of the lesson. If its notebook cannot be run, it is known only from its marks."""

    key: str
    mark: str
    phase: Phase
    words: str
    definition: AnyStep | None = None
    task: Task | None = None  # It is no step of the lesson's, but Python in its notebook.

    @property
    def kind(self) -> str:
        return self.mark.partition(":")[0]

    @property
    def pool_id(self) -> tuple[str, str]:
        pool = self.definition
        return self.mark, pool.source.pool_id if isinstance(pool, Pool) else self.words


@dataclass(frozen=True)
class ClassPool:
    """Pooled results, with the lesson's words for their ids. If it has none, the ids are shown."""

    id: tuple[str, str]  # Its mark's name, and its source's `pool_id`.
    title: str
    names: Mapping[str, str]
    counts: dict[str, int]  # By each label's id, in order.
    models: dict[str, dict[str, float]]
    pupils: int


@dataclass
class Classwork:
    store: Store
    class_id: str | None
    address: str
    outline: Outline
    tasks: Sequence[Task] = ()

    @classmethod
    def of(cls, desk: Desk, class_id: str | None, address: str) -> "Classwork":
        return cls(
            desk.store, class_id, address, desk.pages.outline(address), desk.pages.tasks(address)
        )

    @cached_property
    def everyone(self) -> dict[str, Json]:
        """Each learner's marks."""
        return self.store.overview.marks(self.class_id, self.outline.activity)

    @cached_property
    def questions(self) -> list[marks.Asked]:
        return marks.questions(self.everyone.values())

    @cached_property
    def steps(self) -> list[TrackedStep]:
        """Python comes last, and only once the class has turned to it."""
        group = self.class_id and self.store.people.successor(self.class_id)
        sent = group and group.sent_to == IN_PYTHON + self.address
        begun = sent or not self.outline.steps or any(self.in_python.values())
        return [*self.lesson_steps, *(map(_tracked, self.tasks) if begun else ())]

    @cached_property
    def in_python(self) -> dict[Task, dict[str, Json]]:
        """Each learner's saved state."""
        about = self.store, self.class_id, self.address
        return {task: python_tasks.states(*about, task) for task in self.tasks}

    def sign(self, place: int) -> str:
        """Steps have numbers, and Python has letters."""
        after = place - len(self.lesson_steps)
        return str(place + 1) if after < 0 else ascii_uppercase[after % 26] * (after // 26 + 1)

    def go(self, learner: str, step: TrackedStep) -> python_tasks.Go | None:
        return python_tasks.go_of(self.in_python[step.task].get(learner)) if step.task else None

    @cached_property
    def lesson_steps(self) -> list[TrackedStep]:
        if planned := self.outline.steps:
            return [TrackedStep(p.key, p.mark, p.phase, p.step.words, p.step) for p in planned]
        found = [(asked.name, _PHASES[asked.kind], asked.question) for asked in self.questions]
        pools = marks.pools(self.everyone.values())
        found += [(pool.name, Pool.phase, pool.title) for pool in pools]
        written = marks.writing_asked(self.everyone.values())
        found += [(name, Explain.phase, question) for name, question in written]
        order = marks.lesson_order(self.everyone.values())
        found.sort(key=lambda each: order.index(each[0]) if each[0] in order else len(order))
        return [TrackedStep(f"{name} {words}", name, phase, words) for name, phase, words in found]

    @cached_property
    def pools(self) -> list[ClassPool]:
        steps = {step.pool_id: step.definition for step in self.steps}
        found = marks.pools(self.everyone.values())
        return [_in_words(pool, steps.get((pool.name, pool.title))) for pool in found]

    def asked(self, step: TrackedStep) -> marks.Asked:
        for asked in self.questions:
            if (asked.name, asked.question) == (step.mark, step.words):
                return asked
        return marks.Asked(step.kind, step.words, name=step.mark)

    def answer(self, learner: str, step: TrackedStep) -> Json | None:
        """Their mark for a prediction or question, unless that has since been reworded."""
        mark = self._mark(learner, step)
        return mark if step.kind in marks.KINDS and mark.get("answer") is not None else None

    def writing(self, learner: str, step: TrackedStep) -> str:
        """Their own words, or their code."""
        if go := self.go(learner, step):
            return go.code
        text = self._mark(learner, step).get("text")
        return text if step.kind == "explain" and isinstance(text, str) else ""

    def saved(self, learner: str) -> Json | None:
        """Their place and their steps' states. Their own page deals with damage."""
        try:
            return self.store.journal(learner).load(self.outline.activity, self._joined)[1]
        except (LookupError, ValueError):
            return None

    def nobody(self) -> LessonPlayer:
        """The lesson with no pupil and no class behind it, to load any state into."""
        return self.outline.player(self.store, "")

    def _joined(self, states: list[Json]) -> Json:
        return self.nobody().joined(states) if self.outline.steps else states[-1]

    def _mark(self, learner: str, step: TrackedStep) -> dict[str, Any]:
        mark = marks.standing(self.everyone.get(learner, {}), step.mark)
        return mark if isinstance(mark, dict) and mark.get("question") == step.words else {}


def _tracked(task: Task) -> TrackedStep:
    name = f"{task.kind}:{task.name}"
    return TrackedStep(
        name, name, python_tasks.PHASES[task.kind], python_tasks.words_of(task), task=task
    )


def _in_words(pool: marks.Pooled, step: AnyStep | None) -> ClassPool:
    counts = {label: pool.counts[label] for label in marks.in_order(pool.counts)}
    plain = ClassPool((pool.name, pool.title), pool.title, {}, counts, pool.models, pool.pupils)
    if not isinstance(step, Pool):
        return plain
    models = {as_written(name, step.models): chances for name, chances in pool.models.items()}
    return replace(plain, title=step.source.title, names=step.source.names, models=models)


def as_written(saved: str, written: Iterable[object]) -> str:
    """The lesson's own copy of some saved words, since only that can be translated."""
    return next((str(each) for each in written if each == saved), saved)


def screen_at(lesson: LessonPlayer, place: int) -> LessonView | None:
    """A step cannot be drawn before the work that it shows has been done."""
    step = lesson.steps[place]
    skipped = [lesson.steps[each] for each in lesson.place.skipped]  # The lesson allows for these.
    if draws_earlier_work(step) and not all(each.done or each in skipped for each in step.needs):
        return None
    lesson.place.at = place
    try:
        return lesson.draw()
    except Exception:  # A teacher's own step may do anything, and must not stop the dashboard.
        return None


def draws_earlier_work(step: AnyStep) -> bool:
    """A step with a fixed picture needs another only to come after it."""
    if not hasattr(step, "picture"):
        return bool(step.needs)
    pictures = step.picture if isinstance(step.picture, list) else [step.picture]
    return bool(step.needs) and any(map(callable, pictures))
