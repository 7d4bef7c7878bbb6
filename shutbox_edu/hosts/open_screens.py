"""The calls that open a screen. Each gives an ipywidget, wherever ipywidgets is installed."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from shutbox_edu.activities.board.board import Board
from shutbox_edu.activities.board.rules_form import AnyGame
from shutbox_edu.activities.practice.daily import DailyPuzzle
from shutbox_edu.activities.practice.practice import Practice
from shutbox_edu.activities.practice.taking_turns import TakingTurns
from shutbox_edu.engine.screen import Screen
from shutbox_edu.hosts import seat
from shutbox_edu.hosts.notebook_language import follow
from shutbox_edu.lessons import class_link
from shutbox_edu.lessons.lesson import LessonPlayer
from shutbox_edu.lessons.lone_step import LoneStep
from shutbox_edu.lessons.notebooks import dry_run
from shutbox_edu.lessons.pair import PairLesson
from shutbox_edu.lessons.quiz.paper import Paper
from shutbox_edu.lessons.quiz.player import QuizPlayer
from shutbox_edu.lessons.quiz.sharing import OneAtATime
from shutbox_edu.lessons.spread import SpreadLesson, SpreadPairLesson
from shutbox_edu.lessons.step import AnyStep
from shutbox_edu.lessons.step_pictures import likeness, try_drawing
from shutbox_edu.lessons.steps.questions import Question
from shutbox_edu.rules.errors import ShutboxError, shown
from shutbox_edu.rules.game import Game
from shutbox_edu.together.room import Room
from shutbox_edu.together.together import Together

try:
    import ipywidgets  # noqa: F401
except ImportError:
    if not TYPE_CHECKING:
        from shutbox_edu.hosts.screen_holder import Holder as Base
else:
    from shutbox_edu.hosts.notebook.widget import ScreenWidget as Base


class Opened(Base):
    def __init__(self, screen: Screen) -> None:
        if dry_run.under_way.get():  # A widget would be sent to the teacher's page.
            self.screen = screen
        else:
            super().__init__(follow(screen))
        seat.current().screens.append(self)


def play(game: AnyGame | None = None, *, together: bool = False) -> Opened:
    """A board to click. Given a Game, Duel or Match, pressing the board changes that object.

    With `together`, the players choose a duel or a match by pictures.
    """
    if together and game is not None:
        raise ShutboxError("With together=True the players choose their game, so give none.")
    if together:
        at = seat.current()
        return Opened(Together(at.context(), Room(at.store, at.gathered)))
    if game is not None and not isinstance(game, AnyGame):
        raise ShutboxError(f"play() takes a game, like play(Game()), not {shown(game)}.")
    return Opened(Board(seat.current().context(), game or Game()))


def practice(level: int | None = None, *, daily: bool = False) -> Opened:
    """Sums to practise, at a level from 0 to 13. With no level, it finds the child's own.

    With `daily`, it is the day's puzzle box in place of a sitting.
    """
    kind = DailyPuzzle if daily else Practice
    sittings = [kind(context, level) for context in seat.current().context().each_alone]
    return Opened(TakingTurns(sittings) if len(sittings) > 1 else sittings[0])


class Lesson(Opened):
    """A lesson: its steps in order, then the `exits` questions. `infants` makes things bigger."""

    def __init__(
        self,
        title: str,
        *steps: AnyStep,
        exits: Sequence[AnyStep] | AnyStep = (),
        infants: bool = False,
    ) -> None:
        last = exits if isinstance(exits, Sequence) else [exits]
        at = seat.current()
        context = at.context() if at.served else seat.lasting(f"lesson {title}")
        kind = PairLesson if context.partners else LessonPlayer
        if at.spread:
            kind = SpreadPairLesson if context.partners else SpreadLesson
        lesson = kind(context, title, steps, last, infants)
        for step in lesson.steps:
            _try_picture(step)
        super().__init__(_in_class(lesson) or lesson)


class Quiz(Opened):
    """Questions with marks, and no verdict until the teacher releases it.

    A list of questions gives neighbours one each. A pupil is offered a stop after each of the
    questions whose numbers are in `stops`.
    """

    def __init__(
        self,
        title: str,
        *questions: Question | Sequence[Question],
        stops: Sequence[int] = (),
        infants: bool = False,
    ) -> None:
        paper, at = Paper.of(title, questions, stops, infants), seat.current()
        context = at.context() if at.served else seat.lasting(f"quiz {title}")
        quizzes = [QuizPlayer(each, paper, at.for_a_class) for each in context.each_alone]
        for version in paper.versions:
            for question in version:
                _try_picture(question)
        super().__init__(OneAtATime(quizzes) if len(quizzes) > 1 else quizzes[0])


def main_screen() -> Opened | None:
    """What a page that is one screen shows: its last lesson or quiz, or else its last screen."""
    made = [each for each in seat.current().screens if isinstance(each, Opened)]
    lessons = [each for each in made if isinstance(each, Lesson | Quiz)]
    return (lessons or made)[-1] if made else None


def alone(step: AnyStep) -> Base:
    """A step under its own cell. It is no screen of a served page's, so takes no number."""
    _try_picture(step)
    return Base(follow(_in_class(step) or LoneStep(seat.lasting(likeness(step)), step)))


def _in_class(shown: AnyStep | LessonPlayer) -> Screen | None:
    return class_link.current.screen_for(shown) if class_link.current else None


def _try_picture(step: AnyStep) -> None:
    """In a notebook, where its writer is. Served, a picture waits until its step is reached."""
    if seat.in_notebook():
        try_drawing(step)
