"""Every version of every quiz, from its start to looking back at its marks."""

from functools import partial

from shutbox_edu.engine.journal import Standing
from shutbox_edu.lessons.quiz.player import QuizPlayer
from tests.harness.widgets import press
from tests.lessons.pupil import build
from tests.lessons.quiz.sitting import QUIZZES, give, sit_quiz

NAMES = set()


def opener(page, for_a_class=False, **standing):
    def open_screen(context):
        context.journal.standing = lambda: Standing(**standing)
        return QuizPlayer(context, build(page.path).paper, for_a_class)

    return open_screen


def every_version(quiz):
    places = range(len(quiz.sheet.questions))
    for version in range(len(quiz.paper.versions)):
        for place, question in enumerate(quiz.sheet.questions):
            for typed in () if question.choices else ("x", *map(str, question.feedback)):
                give(quiz, place, typed)
            press(quiz, "go", to=place, text="")
            press(quiz, "go", to=len(places))
        sit_quiz(quiz, wrong=places[version::2], upto=len(places) - version)
        for place in places:
            assert press(quiz, "go", to=place)["say"]
        press(quiz, "restart")


SITTINGS = {
    at: {"open_screen": opener(page), "play": every_version} for at, page in QUIZZES.items()
}
SITTINGS |= {
    name: {
        "open_screen": opener(QUIZZES["quizzes/probability-after"], **who),
        "play": partial(sit_quiz, upto=1),
    }
    for name, who in {
        "in class": {"class_id": "owls"},
        "as homework": {"hands_in": True},
        "as a stranger": {"for_a_class": True},
    }.items()
}
