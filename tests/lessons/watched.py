"""A lesson whose records and replies are watched."""

from shutbox_edu.lessons import Lesson
from tests.lessons.pupil import act


def opened(*steps):
    """A lesson whose `saved` gathers every record that reaches the store."""
    lesson = Lesson("T", *steps)
    lesson.saved, save = [], lesson.journal.save
    lesson.journal.save = lambda step: lesson.saved.extend(step.records) or save(step)
    return lesson


def noted(lesson, kind):
    return [record for record in lesson.saved if isinstance(record, kind)]


def said(lesson, action, **fields):
    return act(lesson, action, **fields)["say"]["words"]
