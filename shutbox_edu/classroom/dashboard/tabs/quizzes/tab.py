"""A quiz's marks, what to teach next, and whether the class may see them."""

from dataclasses import dataclass, field

from shutbox_edu.classroom.dashboard.tab import ClassSnapshot, NamedPupil, Tab, named
from shutbox_edu.classroom.dashboard.tabs.quizzes.presses import marks_before, marks_in
from shutbox_edu.classroom.quizzes.class_marks import SECURE, ClassMarks, Sat, Status, Tally
from shutbox_edu.engine.journal import StoreError
from shutbox_edu.lessons.quiz.answer_sheet import AnswerSheet, Outcome, in_marks
from shutbox_edu.lessons.quiz.player import PROGRESS
from shutbox_edu.records.learners import Learner
from shutbox_edu.rules.errors import ShutboxError


@dataclass
class PupilMarks(NamedPupil):
    status: Status = "Not begun"
    version: str = ""
    from_home: bool = False
    outcomes: list[Outcome] = field(default_factory=list)
    total: str = ""  # This and the next are out of the marks that the pupil reached.
    before: str = ""


@dataclass
class QuestionMarks:
    words: str
    lesson: str
    marks: int
    reached: int
    share: int | None
    before: int | None  # For the same lesson.
    slip: tuple[str, int] | None


@dataclass
class ToTeach:
    title: str
    address: str  # Empty if no lesson has that title.
    share: int | None
    reached: int
    missed: list[str]


@dataclass
class GivenAnswer:
    words: str
    given: str
    right: str
    outcome: Outcome


@dataclass
class QuizzesView:
    quizzes: list[tuple[str, str, int]]  # Each one's address, title, and how many have begun.
    address: str
    problem: str = ""
    is_before: bool = False
    has_before: bool = False  # The class has sat the quiz that goes before this one.
    shares: tuple[int, int] | None = None  # Percentages before and after.
    secure: int = SECURE
    pupils: list[PupilMarks] = field(default_factory=list)
    questions: list[QuestionMarks] = field(default_factory=list)
    to_teach: list[ToTeach] = field(default_factory=list)
    # Only for the pupil whom the teacher has opened, since the dashboard may be overlooked.
    opened: list[GivenAnswer] = field(default_factory=list)


class QuizzesTab(Tab):
    button = (4, "Quizzes", "check")

    def draw(self, snapshot: ClassSnapshot) -> QuizzesView:
        pages, place = self.desk.pages, self.desk.place
        begun = snapshot.store.overview.marked(snapshot.class_id, PROGRESS)
        if place["quiz"] not in pages.quizzes:  # It opens on the latest sent or worked on.
            likeliest = [snapshot.group.sent_to if snapshot.group else "", *begun, *pages.quizzes]
            place["quiz"] = next((each for each in likeliest if each in pages.quizzes), "")
        counts = {at: sum(map(bool, marks.values())) for at, marks in begun.items()}
        listed = [(at, pages.titles[at], counts.get(at, 0)) for at in pages.quizzes]
        view = QuizzesView(listed, place["quiz"], is_before=place["quiz"].endswith("-before"))
        try:
            if view.address:
                self._fill(view, snapshot.learners)
        except StoreError:
            raise
        except ShutboxError as fault:
            view.problem = str(fault)
        return view

    def _fill(self, view: QuizzesView, learners: list[Learner]) -> None:
        marks = marks_in(self.desk, learners, view.address)
        before = marks_before(self.desk, learners, view.address)
        earlier = before.sat if before else {}
        view.has_before = bool(before)
        view.shares = marks.progress_since(before) if before else None
        view.pupils = [
            _row(each, marks.sat.get(each.id), earlier.get(each.id)) for each in learners
        ]
        view.questions = _questions(marks, before.by_lesson() if before else {})
        view.to_teach = [self._to_teach(*each) for each in marks.to_teach().items()]
        if sat := marks.sat.get(self.desk.place["pupil"]):
            view.opened = [
                GivenAnswer(q.words, sat.sheet.answers.get(n, ""), q.answers()[0], sat.outcomes[n])
                for n, q in enumerate(sat.sheet.questions)
            ]

    def _to_teach(self, title: str, tally: Tally) -> ToTeach:
        missed = [each.label for each in tally.missed]
        return ToTeach(title, self.desk.pages.titled(title), tally.share, tally.reached, missed)


def _row(learner: Learner, sat: Sat | None, earlier: Sat | None) -> PupilMarks:
    row = PupilMarks(*named(learner), before=_score(earlier.sheet) if earlier else "")
    if sat:
        sheet = sat.sheet
        row.status, row.outcomes, row.total = sat.status, sat.outcomes, _score(sheet)
        row.version, row.from_home = sheet.paper.letter(sheet.version), sheet.from_home
    return row


def _score(sheet: AnswerSheet) -> str:
    return f"{in_marks(sheet.total)} of {sheet.marks_reached}"


def _questions(marks: ClassMarks, before: dict[str, Tally]) -> list[QuestionMarks]:
    rows = []
    for place, each in enumerate(marks.paper.questions):
        tally, was = marks.tally([place]), before.get(each.lesson)
        figures = (each.marks, tally.reached, tally.share, was.share if was else None)
        rows.append(QuestionMarks(each.words, each.lesson, *figures, marks.commonest_slip(place)))
    return rows
