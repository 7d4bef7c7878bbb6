"""A simulated pupil who sits a quiz with no browser."""

from shutbox_edu.lessons.notebooks import catalogue
from tests.harness.widgets import press

QUIZZES = {page.address: page for page in catalogue.quizzes()}


def sheet_of(quiz):
    """On a shared device, that of whoever has the turn."""
    return getattr(quiz, "shown", quiz).sheet


def give(quiz, place, answer):
    """Open a question, answer it, and go on."""
    question = sheet_of(quiz).questions[place]
    press(quiz, "go", to=place)
    if question.choices:
        press(quiz, "step", action="choose", choice=question.choices.index(str(answer)))
    return press(quiz, "go", to=place + 1, text=None if question.choices else str(answer))


def wrong_answer(question):
    return next((each for each in question.choices if each != question.answer), "97")


def sit_quiz(quiz, wrong=(), upto=None, hand_in=True):
    for place, question in enumerate(sheet_of(quiz).questions[:upto]):
        view = give(
            quiz, place, wrong_answer(question) if place in wrong else question.answers()[0]
        )
        assert not view["page"]["refusal"] and view["at"] == place + 1
    return press(quiz, "hand_in") if hand_in else quiz.view
