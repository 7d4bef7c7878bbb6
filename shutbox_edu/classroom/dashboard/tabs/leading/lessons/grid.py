"""How each pupil stands at each step."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Literal

from shutbox_edu.classroom.dashboard.tabs.leading.classwork import Classwork, TrackedStep
from shutbox_edu.classroom.outlines import Outline
from shutbox_edu.classroom.reports import lessons as marks
from shutbox_edu.lessons.lesson import LessonPlayer

CellState = Literal["waiting", "working", "done", "skipped", "right", "mended", "wrong", "unread"]


@dataclass(frozen=True)
class Row:
    cells: list[CellState]
    at: int | None = None  # The step that they have open, from 0.
    together: dict[int, str] = field(default_factory=dict)  # Which pair worked on a step.


def digest(writing: str) -> str:
    return sha256(writing.encode(errors="replace")).hexdigest()[:16]


class Grid:
    """A pupil's saved state is read again only when they have changed it."""

    def __init__(self) -> None:
        self._outline: Outline | None = None
        self._reader: LessonPlayer | None = None
        self._known: dict[str, tuple[tuple[int, float], Row | None]] = {}

    def rows(self, work: Classwork, learners: list[str]) -> dict[str, Row]:
        if work.outline is not self._outline:
            self._outline, self._known = work.outline, {}
            self._reader = work.nobody() if work.outline.steps else None
        changes = work.store.overview.changes(work.class_id, work.outline.activity)
        known, self._known = self._known, {}
        for learner, change in changes.items():
            fresh = learner in known and known[learner][0] == change
            self._known[learner] = (
                known[learner] if fresh else (change, self._from_saved(work, learner))
            )
        read = work.store.leading.readings(work.class_id, work.address)
        return {learner: self._row(work, learner, read) for learner in learners}

    def _row(self, work: Classwork, learner: str, read: set[tuple[str, str, str]]) -> Row:
        _, from_saved = self._known.get(learner, (None, None))
        row = from_saved or _from_progress(work, learner)
        marked = [_marked(work, learner, step, read) for step in work.lesson_steps]
        cells = [mark or cell for mark, cell in zip(marked, row.cells, strict=True)]
        goes = (work.go(learner, step) for step in work.steps if step.task)
        return replace(row, cells=[*cells, *(go.state if go else "waiting" for go in goes)])

    def _from_saved(self, work: Classwork, learner: str) -> Row | None:
        lesson, saved = self._reader, work.saved(learner)
        if lesson and saved:
            with suppress(ValueError, LookupError):
                lesson.load(saved)
                at = None if lesson.step is None else lesson.place.at
                cells = [_played(lesson, place) for place in range(len(lesson.steps))]
                return Row(cells, at, dict(lesson.place.together))
        return None


def _played(lesson: LessonPlayer, place: int) -> CellState:
    step, where = lesson.steps[place], lesson.place
    touched = step.state != step.fresh()
    if place in where.vouched:
        return "done"
    if place == where.at and where.waits_for(place) is not None:
        return "waiting"  # It is shut until they go back for a step that they skipped.
    if place in where.skipped and not (touched and step.done):
        return "working" if place == where.at or touched else "skipped"
    if step.done and (touched or place < where.furthest or where.finished):
        return "done"
    if place == where.at or touched:
        return "working"
    if place in where.excused:
        return "skipped"
    return "done" if where.complete(place) and place == where.furthest else "waiting"


def _from_progress(work: Classwork, learner: str) -> Row:
    """From the "progress" mark, for a pupil whose state was not kept."""
    mark, count = work.everyone.get(learner, {}).get("progress"), len(work.lesson_steps)
    progress = marks.progress(mark)
    cells: list[CellState] = ["waiting"] * count
    if not progress or not work.outline.steps:
        return Row(cells)
    at = count if progress.done else max(work.outline.reached(mark) - 1, 0)
    for place, step in enumerate(work.steps[:at]):
        cells[place] = "skipped" if step.kind == "explain" else "done"
    if at >= count:
        return Row(cells)
    cells[at] = "working"
    return Row(cells, at)


def _marked(
    work: Classwork, learner: str, step: TrackedStep, read: set[tuple[str, str, str]]
) -> CellState | None:
    """The first answer decides, as it does in every report."""
    if writing := work.writing(learner, step):
        return "done" if (learner, step.mark, digest(writing)) in read else "unread"
    if not step.definition and step.kind == "pool":
        return "done" if marks.standing(work.everyone.get(learner, {}), step.mark) else None
    answer = work.answer(learner, step)
    if answer is None:
        return None
    if step.kind == "prediction" or not isinstance(answer.get("correct"), bool):
        return "done"
    if answer["correct"]:
        return "right"
    return "mended" if answer.get("solved") else "wrong"
