"""A quiz's questions, which are found by running its notebook unseen."""

from functools import lru_cache
from typing import NamedTuple

from shutbox_edu.classroom.lesson_loader import load_quiz
from shutbox_edu.language.languages import is_teachers_own
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.lessons.quiz.paper import Paper
from shutbox_edu.rules.errors import ShutboxError


class SetQuiz(NamedTuple):
    activity: str  # What pupils' answers are saved under.
    paper: Paper


def quiz_at(page: catalogue.Page) -> SetQuiz:
    """The notebook is run again only when its file changes, even if it is refused."""
    try:
        status = page.path.stat()
    except OSError as fault:
        raise ShutboxError(f"{page.path.name} cannot be opened: {fault.strerror}.") from None
    found = _quiz_or_fault(page, status.st_mtime_ns, status.st_size)
    if isinstance(found, str):
        raise ShutboxError(found)
    return found


@lru_cache(maxsize=30)
def _quiz_or_fault(page: catalogue.Page, _changed: int, _size: int) -> SetQuiz | str:
    try:
        quiz = load_quiz(page)
        if is_teachers_own(page.address) and load_quiz(page).summary() != quiz.summary():
            return (
                f"{page.path.name} makes different questions each time that it runs, so it cannot "
                "be marked. Give its random numbers a seed."
            )
    except ShutboxError as fault:
        return str(fault)
    return SetQuiz(quiz.context.activity, quiz.paper)
