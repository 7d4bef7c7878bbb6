"""One pupil sitting a quiz. Until the marks are on show, no view depends on a right answer."""

from collections.abc import Callable
from zlib import crc32

from shutbox_edu.engine.activity import Activity
from shutbox_edu.engine.context import Context
from shutbox_edu.engine.demonstrations import Asking
from shutbox_edu.engine.examples import EXAMPLES
from shutbox_edu.engine.journal import Json, Mark
from shutbox_edu.engine.press import Press
from shutbox_edu.language import phrase, sentences, untranslated
from shutbox_edu.lessons import view as lesson_view
from shutbox_edu.lessons.marking.verdicts import LONGEST, why_unreadable
from shutbox_edu.lessons.quiz import view
from shutbox_edu.lessons.quiz.answer_sheet import AnswerSheet, standing_sitting
from shutbox_edu.lessons.quiz.paper import Paper
from shutbox_edu.lessons.stage import Say
from shutbox_edu.lessons.steps.questions import Question
from shutbox_edu.pictures import stills
from shutbox_edu.rules.errors import counted

PROGRESS = "quiz:progress"  # The name of its one mark.


class QuizPlayer(Activity):
    script = "quiz"

    def __init__(self, context: Context, paper: Paper, for_a_class: bool = False) -> None:
        """On a server that is `for_a_class`, somebody who is in no class is never shown marks."""
        super().__init__(context)
        self.paper, self.title, self._for_a_class = paper, paper.title, for_a_class
        seat = self.journal.place_in_class()
        dealt = crc32(context.learner.encode()) if seat is None else seat
        self.sheet = AnswerSheet(paper, dealt % len(paper.versions))
        self.sharers: Callable[[], list[view.Sharer]] = list
        self._released = self.journal.released(context.activity)
        self._unread = ""  # Why the text that was just sent cannot be read.
        self.resume()

    @property
    def audience(self) -> view.Audience:
        if self.standing.in_class:
            return "class"
        if self._for_a_class or self.removed:
            return "stranger"
        return "homework" if self.standing.hands_in else "alone"

    @property
    def marked(self) -> bool:
        """Whether the marks are on show, and so the answers locked."""
        if self.audience == "alone":
            return self.sheet.handed_in
        return self.audience == "class" and self._released

    @property
    def question(self) -> Question | None:
        """The one that is open to be answered."""
        sheet = self.sheet
        is_open = 0 <= sheet.at < len(sheet.questions) and not (sheet.handed_in or self.marked)
        return sheet.questions[sheet.at] if is_open else None

    def draw(self) -> view.QuizView:
        seen, part = view.drawn(self.sheet, self.audience, self.marked)
        part.sharers = self.sharers()
        if self._unread and self.question:
            seen["say"] = Say(sentences(self._unread, phrase("To skip it, empty the box.")))
        where = f"{self.sheet.version} {self.sheet.at} {part.screen} {self.marked}"
        return {
            "title": self.title,
            "infants": self.paper.infants,
            "alone": False,
            "called": 0,
            "pace": None,
            "onward": True,
            "steps": len(self.sheet.questions),
            "at": self.sheet.at,
            "sheet": lesson_view.sheet(self.context.learner, self.context.activity, where),
            "quiz": part,
            **seen,
        }

    def line(self) -> str:
        return lesson_view.line(self.drawn, self.context.activity)

    def asking(self) -> Asking | None:
        sheet, question = self.sheet, self.question
        if not self.paper.infants or question is None:
            return None
        if not sheet.answers.get(sheet.at):
            asked = Asking(EXAMPLES["choose"], question=sheet.at, first=not sheet.answered)
            return asked if question.choices else None
        return Asking(EXAMPLES["next"], question=(sheet.at, "next"))

    def still(self) -> str:
        heading = f"{self.title} · question 1 of {len(self.paper.questions)}"
        return stills.card(heading, heading, lesson_view.still_parts(self.paper.questions[0]))

    def summary(self) -> str:
        lines = [
            f"{' '.join(map(lesson_view.fingerprint, forms))} question {number}, "
            + counted(forms[0].marks, "mark")
            for number, forms in enumerate(zip(*self.paper.versions, strict=True), 1)
        ]
        return "\n".join([repr(self), *lines])

    def dump(self) -> Json:
        return self.sheet.dump()

    def load(self, state: Json) -> None:
        self.sheet = AnswerSheet.loaded(self.paper, state)

    def joined(self, states: list[Json]) -> Json:
        return standing_sitting(self.paper, states)

    def on_step(self, press: Press) -> None:
        if (question := self.question) and question.choices:
            choice = question.choices[press.number("choice", 0, len(question.choices) - 1)]
            self.sheet.answers[self.sheet.at] = untranslated(str(choice))

    def on_keep(self, press: Press) -> None:
        """The pupil has paused in their typing, so half a fraction is no cause for a reply."""
        self._take_typing(press)

    def on_go(self, press: Press) -> None:
        """To a question, or to the list of them all. What is in the box goes with it."""
        sheet = self.sheet
        there = press.number("to", 0, len(sheet.questions))
        self._unread = self._take_typing(press)
        if not self._unread:
            sheet.at = there
            sheet.left = there if there < len(sheet.questions) else sheet.left
            if self.question:
                sheet.answers.setdefault(there, "")

    def on_hand_in(self, _press: Press) -> None:
        if not self.marked:
            self.sheet.handed_in, self.sheet.at = True, len(self.sheet.questions)

    def on_reopen(self, _press: Press) -> None:
        """Not at home, from where the answers may have gone to the teacher."""
        if not self.marked and self.audience != "homework":
            self.sheet.handed_in, self.sheet.at = False, len(self.sheet.questions)

    def on_restart(self, _press: Press) -> None:
        if self.marked and self.audience == "alone":
            self.sheet = AnswerSheet(
                self.paper, (self.sheet.version + 1) % len(self.paper.versions)
            )

    def _take_typing(self, press: Press) -> str:
        """Why it cannot be read, if it cannot."""
        if not (self.question and not self.question.choices and press.has("text")):
            return ""
        text = " ".join(press.text("text", LONGEST).split())
        if not (why := text and why_unreadable(text)):
            self.sheet.answers[self.sheet.at] = text
        return why

    def _handle(self, press: Press) -> None:
        self._unread, before = "", self.sheet.progress
        super()._handle(press)
        self.sheet.from_home |= self.audience == "homework"
        if self.sheet.progress != before:
            self.note(Mark(PROGRESS, self.sheet.progress))

    def _catch_up(self) -> bool:
        was, self._released = self._released, self.journal.released(self.context.activity)
        changed = super()._catch_up()
        if self._released and not was:
            self.sheet.at = len(self.sheet.questions)
        return changed or was != self._released

    def __repr__(self) -> str:
        return f"<Quiz: {self.title}, {counted(len(self.paper.questions), 'question')}>"
