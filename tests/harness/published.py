"""Publishing a game in the lesson that changes the rules."""

from tests.harness.widgets import poll
from tests.lessons.investigating import investigating_move
from tests.lessons.pupil import PAGES, act, block, build, perform, work_until

LESSON, MARK, PUBLISH = "lessons/26", "game:1", 6
NAMES = ["Adalind", "Benedek", "Cosima"]
RUDE = "<img src=x> rude\u202e\nwords"


def open_lesson(sit, kind, learner=None, **more):
    """Worked as far as its step of this kind."""
    sit(page=LESSON, **({"learner": learner} if learner else {}), **more)
    lesson = build(PAGES[26].path)
    work_until(lesson, kind)
    return lesson


def play_out(lesson):
    while lesson.view["buttons"][0]["action"] in ("roll", "shut"):
        perform(lesson, *investigating_move(lesson.view))


def publish(lesson, reason):
    act(lesson, "choose")
    act(lesson, "save", text=reason)
    return act(lesson, "publish")


def cards(lesson):
    return [card for card in block(poll(lesson), "games")["cards"] if card]
