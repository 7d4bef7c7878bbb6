"""Releasing a quiz, taking it back, clearing it and exporting it."""

from collections.abc import Callable
from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.desk import HOME, Desk
from shutbox_edu.classroom.quizzes.class_marks import ClassMarks
from shutbox_edu.classroom.quizzes.papers import quiz_at
from shutbox_edu.classroom.reports.export import AT_HOME
from shutbox_edu.engine.files import File
from shutbox_edu.engine.press import Press
from shutbox_edu.engine.spreadsheets import csv_file
from shutbox_edu.lessons.quiz.player import PROGRESS
from shutbox_edu.records import quiz_releases
from shutbox_edu.records.learners import Learner
from shutbox_edu.rules.errors import ShutboxError


def marks_in(desk: Desk, learners: list[Learner], address: str) -> ClassMarks:
    return ClassMarks(desk.store, learners, quiz_at(desk.pages.quizzes[address]))


def marks_before(desk: Desk, learners: list[Learner], address: str) -> ClassMarks | None:
    """A quiz whose address ends in -after goes with the one that ends in -before."""
    earlier = address.removesuffix("-after") + "-before"
    if not address.endswith("-after") or earlier not in desk.pages.quizzes:
        return None
    try:
        found = marks_in(desk, learners, earlier)
    except ShutboxError:  # That quiz's own page says why.
        return None
    return found if found.sat else None


@dataclass
class QuizPresses:
    """Each is for the open class, or for one `pupil` in it."""

    desk: Desk
    hand: Callable[[File], None]
    projected: bool

    def on_release(self, press: Press) -> None:
        """Only to those who have begun, so that a pupil who is away can still sit it."""
        marks = self._marks(press)
        if not marks.sat:
            raise ShutboxError("Nobody has answered yet, so there are no marks to release.")
        quiz_releases.release(self.desk.store.database, marks.sat, marks.activity)

    def on_take_back(self, press: Press) -> None:
        marks = self._marks(press)
        everyone = [learner.id for learner in marks.learners]
        quiz_releases.release(self.desk.store.database, everyone, marks.activity, released=False)

    def on_clear_quiz(self, press: Press) -> None:
        marks = self._marks(press)
        quiz_releases.clear(self.desk.store.database, marks.sat, marks.activity, PROGRESS)

    def on_quiz_marks(self, press: Press) -> None:
        marks = self._marks(press)
        if not marks.sat:
            raise ShutboxError("Nobody has begun this quiz, so there are no marks yet.")
        before = marks_before(self.desk, marks.learners, press.text("quiz", 400))
        name = AT_HOME if self.desk.place["class"] == HOME else self.desk.group(press).name
        self.hand(csv_file(f"{name} {marks.paper.title} marks", marks.rows(before)))

    def _marks(self, press: Press) -> ClassMarks:
        if self.projected:
            raise ShutboxError("That cannot be done from the projector. Use the Quizzes tab.")
        learners = self.desk.learners(press.text("class"))
        if press.has("pupil"):
            learners = [self.desk.pupil(press)]
        return marks_in(self.desk, learners, press.choice("quiz", self.desk.pages.quizzes))
