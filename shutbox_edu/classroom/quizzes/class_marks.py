"""A class's marks in one quiz: by pupil, by question and by lesson."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from shutbox_edu.classroom.quizzes.papers import SetQuiz
from shutbox_edu.engine.journal import StoreError
from shutbox_edu.lessons.quiz.answer_sheet import AnswerSheet, Outcome, standing_sitting
from shutbox_edu.records import Store
from shutbox_edu.records.learners import Learner

Status = Literal["Not begun", "Working", "Handed in", "Released"]
SECURE = 60  # The percentage of its marks below which a lesson needs teaching.


@dataclass
class Sat:
    learner: Learner
    sheet: AnswerSheet
    released: bool

    @property
    def outcomes(self) -> list[Outcome]:
        return [self.sheet.outcome(place) for place in range(len(self.sheet.questions))]

    def earned(self, places: Iterable[int]) -> float:
        return sum(map(self.sheet.earned, places))

    def possible(self, places: Iterable[int]) -> int:
        return sum(map(self.sheet.possible, places))

    @property
    def status(self) -> Status:
        if self.released:
            return "Released"
        return "Handed in" if self.sheet.handed_in else "Working"


@dataclass
class Tally:
    """Of one question, or all of a lesson's."""

    reached: int  # Pupils.
    share: int | None  # The percentage of its marks that they earned.
    missed: list[Learner]  # Those who earned too little.


class ClassMarks:
    def __init__(self, store: Store, learners: list[Learner], quiz: SetQuiz) -> None:
        self.learners, (self.activity, self.paper) = learners, quiz
        found = (self._sat(store, learner) for learner in learners)
        self.sat = {each.learner.id: each for each in found if each}

    def tally(self, places: list[int]) -> Tally:
        tried = [each for each in self.sat.values() if each.possible(places)]
        earned = sum(each.earned(places) for each in tried)
        possible = sum(each.possible(places) for each in tried)
        weak = [e.learner for e in tried if 100 * e.earned(places) < SECURE * e.possible(places)]
        return Tally(len(tried), round(100 * earned / possible) if tried else None, weak)

    def by_lesson(self) -> dict[str, Tally]:
        """In the quiz's order, by each lesson's title."""
        places: dict[str, list[int]] = {}
        for place, question in enumerate(self.paper.questions):
            places.setdefault(question.lesson, []).append(place)
        return {lesson: self.tally(each) for lesson, each in places.items() if lesson}

    def to_teach(self) -> dict[str, Tally]:
        """Lessons that went badly, of those that at least half of the sitters reached."""
        return {
            lesson: tally
            for lesson, tally in self.by_lesson().items()
            if tally.share is not None and tally.share < SECURE
            if 2 * tally.reached >= len(self.sat)
        }

    def progress_since(self, before: "ClassMarks") -> tuple[int, int] | None:
        """The percentages then and now, on the questions that a pupil reached both times."""
        pairs = [(before.sat[pupil], now) for pupil, now in self.sat.items() if pupil in before.sat]
        places = [set(then.sheet.reached) & set(now.sheet.reached) for then, now in pairs]
        if not any(places):
            return None
        then, now = (
            round(100 * sum(map(Sat.earned, sats, places)) / sum(map(Sat.possible, sats, places)))
            for sats in zip(*pairs, strict=True)
        )
        return then, now

    def commonest_slip(self, place: int) -> tuple[str, int] | None:
        """By its feedback, since each version has other numbers. One pupil's is not common."""
        slips = Counter(
            each.sheet.questions[place].feedback_on(each.sheet.answers[place])
            for each in self.sat.values()
            if each.sheet.outcome(place) == "wrong"
        )
        return next((slip for slip in slips.most_common() if slip[0] and slip[1] > 1), None)

    def rows(self, before: "ClassMarks | None" = None) -> Iterator[list[object]]:
        """For a spreadsheet. What was not begun or not reached is blank, and a skip is 0."""
        questions = list(enumerate(self.paper.questions, 1))
        yield [
            *("Name", "Shutbox id", "Version", "Status", "At home", "Marks", "Out of"),
            "Marks reached",
            *(["Marks before"] if before else []),
            *(f"Q{n}{q.lesson and ' '}{q.lesson} (out of {q.marks})" for n, q in questions),
            *(f"Q{number} answer" for number, _ in questions),
        ]
        for learner in self.learners:
            earlier = before and before.sat.get(learner.id)
            was = [_figure(earlier.sheet.total) if earlier else None] if before else []
            if not (sat := self.sat.get(learner.id)):
                blanks = [None] * 2 * len(questions)
                yield [learner.label, learner.id, None, "Not begun", *[None] * 4, *was, *blanks]
                continue
            sheet, places = sat.sheet, range(len(questions))
            yield [
                *(learner.label, learner.id, self.paper.letter(sheet.version), sat.status),
                *("Yes" if sheet.from_home else "No", _figure(sheet.total), self.paper.out_of),
                *(sat.possible(places), *was),
                *(_figure(sat.earned([n])) if sat.possible([n]) else None for n in places),
                *map(sheet.answers.get, places),
            ]

    def _sat(self, store: Store, learner: Learner) -> Sat | None:
        journal = store.journal(learner.id)
        try:
            _, state = journal.load(self.activity, partial(standing_sitting, self.paper))
            sheet = AnswerSheet.loaded(self.paper, state) if state else None
        except StoreError:
            raise
        except (ValueError, LookupError):  # Their own page deals with damage.
            return None
        if not sheet or not sheet.begun:
            return None
        return Sat(learner, sheet, journal.released(self.activity))


def _figure(marks: float) -> str:
    return f"{marks:g}"
