"""A pupil's sheet for a lesson, made from its steps, so that it has the lesson's own numbers."""

from shutbox_edu.classroom.outlines import outline
from shutbox_edu.classroom.printing.documents import filled
from shutbox_edu.language import ENGLISH, Language, drawing_in
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.lessons.pencil_task import Task
from shutbox_edu.lessons.step import AnyStep
from shutbox_edu.rules.errors import ShutboxError


def lesson_sheet(page: catalogue.Page, language: Language = ENGLISH) -> str:
    """Each task has its step's number, as on the screens and in the plan."""
    lesson, language = outline(page), language.for_page(page.address)
    with drawing_in(language):
        tasks = [(each.number, _task(each.step)) for each in lesson.steps]
    if not any(task for _, task in tasks):
        raise ShutboxError(lesson.problem or f"No step of {page.title} can be done on paper.")
    found = [(number, task) for number, task in tasks if task]
    return filled("lesson-sheet", page.title, language, tasks=found, infants=lesson.infants)


def _task(step: AnyStep) -> Task | None:
    """A sheet shows everything at once, so a picture must not answer the task before it."""
    task, before = step.paper(), getattr(step, "after", None)
    if task and before and (earlier := before.paper()) and earlier.pictures:
        return Task(task.words, (), task.choices, task.lines)
    return task
