"""A quiz on a shared device. It is one child's work, so each has their own, one after another."""

from shutbox_edu.engine.press import Press
from shutbox_edu.engine.switch import Switch
from shutbox_edu.lessons.quiz.player import QuizPlayer
from shutbox_edu.lessons.quiz.view import Sharer


class OneAtATime(Switch):
    script = QuizPlayer.script

    def __init__(self, quizzes: list[QuizPlayer]) -> None:
        super().__init__(quizzes[0].home, quizzes[0].language)
        self._quizzes = quizzes
        # After a reload it is still the turn of whoever was part of the way through.
        self._chosen = min(quizzes, key=lambda q: (q.sheet.handed_in, not q.sheet.answers))
        for each in quizzes:
            each.sharers = self._sharers
        self.poll()

    def due(self) -> QuizPlayer:
        for each in self._quizzes:
            each.catch_up()
        self._quizzes = [each for each in self._quizzes if not each.removed] or self._quizzes
        if self._chosen not in self._quizzes:
            self._chosen = self._quizzes[0]
        self._chosen.refresh()
        return self._chosen

    def every(self) -> list[QuizPlayer]:
        return self._quizzes

    def _perform(self, press: Press) -> None:
        if press.sent.get("do") != "swap":
            super()._perform(press)
        elif not self._chosen.standing.paused:
            self._chosen = self._quizzes[press.number("child", 0, len(self._quizzes) - 1)]
            self.shown = self.due()

    def _sharers(self) -> list[Sharer]:
        return [
            Sharer(q.standing.name, q.company[0].animal, q is self._chosen, q.sheet.handed_in)
            for q in self._quizzes
        ]
