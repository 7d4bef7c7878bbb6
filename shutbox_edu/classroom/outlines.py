"""A lesson's steps, with what its plan says for each: the kit's lessons and a teacher's alike."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from shutbox_edu.classroom.lesson_loader import load_lesson
from shutbox_edu.engine.context import Context
from shutbox_edu.language import NO_LANGUAGE, language_drawn
from shutbox_edu.language.languages import is_teachers_own
from shutbox_edu.lessons.lesson import LessonPlayer
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.lessons.step import AnyStep, Phase
from shutbox_edu.records import Store
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.upgrades.lessons import step_reached

_NUMBERS = re.compile(r"(\d{1,2})(?: ?(?:[-–]|to) ?(\d{1,2}))?[.:]?(?:\s|$)")


@dataclass(frozen=True)
class PlannedStep:
    number: int  # From 1, as a pupil sees it.
    key: str  # What its state is saved under.
    mark: str  # The name of its mark, if it leaves one.
    phase: Phase
    step: AnyStep  # Untouched, and shared by every reader: copy it before changing it.
    say: str  # Plain text. It may hold an answer, so it is never for the projector.
    is_exit: bool


class _Watched(LessonPlayer):
    """It is in the language of whoever is looking, and not the pupil's."""

    language_setting = NO_LANGUAGE


@dataclass(frozen=True)
class Outline:
    """With no `steps`, the `problem` says why, in words that are safe to project."""

    activity: str  # What pupils' work is saved under.
    title: str = ""
    infants: bool = False
    steps: list[PlannedStep] = field(default_factory=list)
    problem: str = ""

    def player(self, store: Store, learner: str) -> LessonPlayer:
        """The lesson with one pupil's work in it. Looking at it saves nothing."""
        context = Context(store.journal(learner), learner, self.activity, language=language_drawn())
        steps = [each.step for each in self.steps if not each.is_exit]
        exits = [each.step for each in self.steps if each.is_exit]
        return _Watched(context, self.title, steps, exits, self.infants)

    def reached(self, progress: object) -> int:
        """The number of the furthest step in a "progress" mark, or 0 for a pupil with none."""
        match progress:
            case {"step": int(step), "steps": int(steps)} if step > 0:
                return step_reached([each.step for each in self.steps], step, steps)
        return 0

    def on(self, progress: object) -> int:
        """The same for the step that the pupil is on, since they may have gone back."""
        match progress:
            case {"at": int(at)} if 0 < at <= len(self.steps):
                return at
        return self.reached(progress)


def outline(page: catalogue.Page) -> Outline:
    """The notebook is run again only when its file changes. No fault in it is raised."""
    try:
        status = page.path.stat()
    except OSError as fault:
        problem = f"{page.path.name} cannot be opened: {fault.strerror}."
        return Outline(page.address, problem=problem)
    return _outline(page, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=30)
def _outline(page: catalogue.Page, _changed: int, _size: int) -> Outline:
    try:
        lesson = load_lesson(page)
        if is_teachers_own(page.address) and load_lesson(page).keys != lesson.keys:
            raise ShutboxError(
                f"{page.path.name} makes different steps each time that it runs, so the class "
                "cannot be followed. Give its random numbers a seed."
            )
    except ShutboxError as fault:
        return Outline(page.address, problem=str(fault))
    rows, steps = _timings(page), []
    for place, step in enumerate(lesson.steps):
        phase, mark = lesson.phase_at(place), lesson.mark_names[place]
        say = " ".join(words for label, words in rows if _is_about(label, place + 1, phase))
        is_exit = place >= lesson.first_exit
        steps.append(PlannedStep(place + 1, lesson.keys[place], mark, phase, step, say, is_exit))
    return Outline(lesson.context.activity, lesson.title, lesson.infants, steps)


def _timings(page: catalogue.Page) -> list[tuple[str, str]]:
    from shutbox_edu.classroom.teachers_notes import what_to_say  # Loads a Markdown reader.

    with suppress(ShutboxError):  # The plan's own page says what is wrong.
        return what_to_say(page)
    return []


def _is_about(label: str, number: int, phase: Phase) -> bool:
    """A row starts with its steps' numbers, such as "3" or "3–5", or else names their phase."""
    if numbers := _NUMBERS.match(label):
        return int(numbers[1]) <= number <= int(numbers[2] or numbers[1])
    return label.casefold().startswith(phase.name.casefold())
