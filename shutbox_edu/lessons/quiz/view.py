"""What a quiz's page is told. Nothing here reads an answer unless the marks are on show."""

from dataclasses import dataclass, replace
from typing import Literal

from shutbox_edu.language import phrase, plural, sentences
from shutbox_edu.lessons.quiz.answer_sheet import START, AnswerSheet, Outcome, in_marks
from shutbox_edu.lessons.stage import Choices, Figure, Say
from shutbox_edu.lessons.step import Phase
from shutbox_edu.lessons.step_pictures import figures
from shutbox_edu.lessons.steps.questions import AnswerBox
from shutbox_edu.lessons.view import LessonView, StepView, notice

QUIZ = Phase(phrase("Quiz"), "pencil")
RULES = phrase("Work by yourself. You can skip a question, and stop when they get too hard.")
SHORT_RULES = phrase("Do as many as you can.")
UNJOINED = phrase("You have not joined a class, so this quiz will not be marked.")

# Who lets the pupil see their marks. A "stranger" is on a class's server, but not in a class.
Audience = Literal["class", "homework", "alone", "stranger"]
_WAITS: dict[Audience, str] = {
    "class": phrase("Your teacher will show you your marks."),
    "homework": phrase("Send your homework, and your teacher will mark it."),
    "stranger": UNJOINED,
}


@dataclass
class Sharer:
    """One of the children at a shared device."""

    label: str
    badge: str
    on: bool  # The quiz on show is theirs.
    handed_in: bool


@dataclass
class QuizPart:
    screen: Literal["start", "question", "list", "sent", "marks"]
    questions: list[Outcome | Literal["answered", "blank"]]
    stops: list[int]
    left: int
    audience: Audience
    worth: str
    typing: AnswerBox | None
    stars: list[float]  # The share of its marks that each question earned, if any.
    sharers: list[Sharer]


class QuizView(LessonView):
    quiz: QuizPart


def drawn(sheet: AnswerSheet, audience: Audience, marked: bool) -> tuple[StepView, QuizPart]:
    places = range(len(sheet.questions))
    part = QuizPart(
        screen="question",
        questions=[
            sheet.outcome(n) if marked else "answered" if sheet.answers.get(n) else "blank"
            for n in places
        ],
        stops=sorted(sheet.paper.stops - {len(places)}),
        left=sheet.left,
        audience=audience,
        worth="",
        typing=None,
        stars=[],
        sharers=[],
    )
    if sheet.at in places and (marked or not sheet.handed_in):
        return _question(sheet, part, marked), part
    say = UNJOINED if audience == "stranger" else ""
    if marked:
        part.screen, words, say = "marks", _score(sheet), phrase("Tap a number to look at it.")
        shares = (sheet.earned(n) / sheet.questions[n].marks for n in places)
        part.stars = sorted(filter(None, shares), reverse=True) if sheet.paper.infants else []
    elif sheet.handed_in:
        part.screen, words, say = "sent", phrase("Handed in. Thank you!"), _WAITS[audience]
    elif sheet.at == START:
        part.screen, words = "start", SHORT_RULES if sheet.paper.infants else RULES
    else:
        part.screen, words = "list", _so_far(sheet)
        say = say or phrase("Tap a number to go to it.")
    return notice(QUIZ, words) | {"say": Say(say) if say else None}, part


def _question(sheet: AnswerSheet, part: QuizPart, marked: bool) -> StepView:
    question, given = sheet.questions[sheet.at], sheet.answers.get(sheet.at, "")
    seen = notice(QUIZ, question.words)
    seen["blocks"], seen["done"] = figures(question.picture), bool(given)
    if question.choices and given.isdecimal():
        seen["blocks"] = _filled_in(figures(question.picture), given)
    part.worth = plural("{count} mark", "{count} marks", question.marks)
    if not question.choices:
        part.typing = AnswerBox(question.typing_note, open=not marked, text=given)
    elif marked:
        wrong = [given] if sheet.outcome(sheet.at) == "wrong" else []
        keys = Choices(question.choices, None, AnswerBox.label, "", str(question.answer), wrong)
        seen["blocks"] = [*seen["blocks"], keys]
    else:
        keys = Choices(question.choices, "choose", AnswerBox.label, chosen=given)
        seen["blocks"] = [*seen["blocks"], keys]
    if marked:
        earned = in_marks(sheet.earned(sheet.at))
        part.worth = phrase("{earned} of {worth}", earned=earned, worth=part.worth)
        seen["say"] = _verdict(sheet, given)
    return seen


def _filled_in(pictures: list[Figure], number: str) -> list[Figure]:
    """The child's number takes the place of the question mark, if there is just one."""
    gap = ">?</text>"
    if sum(each.markup.count(gap) for each in pictures) != 1:
        return pictures
    return [
        replace(each, markup=each.markup.replace(gap, f">{number}</text>")) for each in pictures
    ]


def _verdict(sheet: AnswerSheet, given: str) -> Say:
    question, outcome = sheet.questions[sheet.at], sheet.outcome(sheet.at)
    if outcome == "right":
        return Say(question.mark(given).words, "right")
    if outcome == "nearly":
        return Say(sentences(phrase("Nearly: that earns half marks."), question.solution()))
    if outcome == "wrong":
        return Say(sentences(question.feedback_on(given), question.solution()), "wrong")
    return Say(question.solution())


def _so_far(sheet: AnswerSheet) -> str:
    if len(sheet.answered) == len(sheet.questions):
        return phrase("You have answered them all.")
    if sheet.left + 1 in sheet.paper.stops:
        return phrase("You can stop here, or try some harder ones.")
    return plural(
        "You have answered {count} question.",
        "You have answered {count} questions.",
        len(sheet.answered),
    )


def _score(sheet: AnswerSheet) -> str:
    """Out of what they reached, so that stopping costs no pride. Infants count only stars."""
    if sheet.paper.infants or not sheet.reached:
        return (
            phrase("Well done for trying!") if not sheet.total else phrase("Here are your stars!")
        )
    score = {"earned": in_marks(sheet.total), "possible": sheet.marks_reached}
    if sheet.marks_reached == sheet.paper.out_of:
        return phrase("You got {earned} out of {possible}.", **score)
    return phrase("You got {earned} out of {possible} on the questions that you reached.", **score)
