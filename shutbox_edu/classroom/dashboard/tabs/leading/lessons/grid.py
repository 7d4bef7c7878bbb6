"""How each pupil stands at each step."""

from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256

from shutbox_edu.classroom.dashboard.tabs.leading.classwork import Classwork, Stop
from shutbox_edu.classroom.outlines import Outline
from shutbox_edu.classroom.reports import lessons as marks
from shutbox_edu.lessons.lesson import LessonPlayer


@dataclass(frozen=True)
class Row:
    cells: list[str]  # The keys of STATES in grid.ts.
    at: int | None = None  # The step that they have open, from 0.


def digest(writing: str) -> str:
    return sha256(writing.encode(errors="replace")).hexdigest()[:16]


class Grid:
    """A pupil's saved state is read again only when they have changed it."""

    def __init__(self) -> None:
        self._outline: Outline | None = None
        self._reader: LessonPlayer | None = None
        self._walked: dict[str, tuple[tuple[int, float], Row | None]] = {}

    def rows(self, work: Classwork, learners: list[str]) -> dict[str, Row]:
        if work.outline is not self._outline:
            self._outline, self._walked = work.outline, {}
            self._reader = work.nobody() if work.outline.steps else None
        changes = work.store.overview.changes(work.class_id, work.outline.activity)
        known, self._walked = self._walked, {}
        for learner, change in changes.items():
            fresh = learner in known and known[learner][0] == change
            self._walked[learner] = known[learner] if fresh else (change, self._walk(work, learner))
        read = work.store.showing.readings(work.class_id, work.address)
        return {learner: self._row(work, learner, read) for learner in learners}

    def _row(self, work: Classwork, learner: str, read: set[tuple[str, str, str]]) -> Row:
        _, walked = self._walked.get(learner, (None, None))
        row = walked or _guessed(work, learner)
        marked = [_marked(work, learner, stop, read) for stop in work.stops]
        return Row([mark or cell for mark, cell in zip(marked, row.cells, strict=True)], row.at)

    def _walk(self, work: Classwork, learner: str) -> Row | None:
        lesson, saved = self._reader, work.saved(learner)
        if lesson and saved:
            with suppress(ValueError, LookupError):
                lesson.load(saved)
                at = None if lesson.step is None else lesson.place.at
                return Row([_played(lesson, place) for place in range(len(lesson.steps))], at)
        return None


def _played(lesson: LessonPlayer, place: int) -> str:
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


def _guessed(work: Classwork, learner: str) -> Row:
    """From the "progress" mark, for a pupil whose state was not kept."""
    mark, count = work.everyone.get(learner, {}).get("progress"), len(work.stops)
    progress = marks.progress(mark)
    if not progress or not work.outline.steps:
        return Row(["waiting"] * count)
    at = count if progress.done else max(work.outline.reached(mark) - 1, 0)
    passed = ["skipped" if stop.kind == "explain" else "done" for stop in work.stops[:at]]
    cells = [*passed, "working", *["waiting"] * count]
    return Row(cells[:count], at if at < count else None)


def _marked(work: Classwork, learner: str, stop: Stop, read: set[tuple[str, str, str]]) -> str:
    """The first answer decides, as it does in every report."""
    if writing := work.writing(learner, stop):
        return "done" if (learner, stop.mark, digest(writing)) in read else "unread"
    if not stop.step and stop.kind == "pool":
        return "done" if marks.standing(work.everyone.get(learner, {}), stop.mark) else ""
    answer = work.answer(learner, stop)
    if answer is None:
        return ""
    if stop.kind == "prediction" or not isinstance(answer.get("correct"), bool):
        return "done"
    if answer["correct"]:
        return "right"
    return "mended" if answer.get("solved") else "wrong"
