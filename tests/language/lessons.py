"""Every lesson from start to finish, and what a question or a teacher's lead can add."""

from functools import partial

from shutbox_edu.engine.journal import FOLLOWED, Pace, Standing
from shutbox_edu.lessons import Explain, Question
from shutbox_edu.lessons.lesson import LessonPlayer
from tests.harness.widgets import press
from tests.lessons.pupil import PAGES, act, answer_wrongly, build, finish_step

NAMES = set()
TYPED = ["x", "1:2", "50/50", "0.2", "17", "1.5/2", "6", "5/6", "1/11", "6/1", "\u06f1/\u06f6"]


def opener(path):
    def open_screen(context):
        made = build(path)
        steps, exits = made.steps[: made.first_exit], made.steps[made.first_exit :]
        return LessonPlayer(context, made.title, steps, exits, made.infants)

    return open_screen


def finish(lesson, with_slips):
    while step := lesson.step:
        if with_slips and isinstance(step, Question):
            slip(lesson, step)
        if with_slips and isinstance(step, Explain):
            act(lesson, "save", text="")
            act(lesson, "aloud")
        elif isinstance(step, Explain):
            act(lesson, "save", text="6 × 6 = 36")
        finish_step(lesson)
        press(lesson, "next")
    assert lesson.place.finished


def slip(lesson, question):
    answer_wrongly(lesson)
    if question.choices:
        for place, choice in enumerate(question.choices):
            if choice != question.answer:
                act(lesson, "choose", choice=place)
    else:
        for text in [*map(str, question.feedback), *TYPED]:
            if question.mark(text).verdict != "right":
                act(lesson, "type", text=text)
        act(lesson, "show")


def led(number, brought, held):
    """The teacher has brought the class to one step, and holds it at another."""

    def open_screen(context):
        keys = [*build(PAGES[number].path).screen.keys, ""]
        pace = Pace(context.activity, keys[held], 1, keys[brought], 1)
        called = partial(context.journal.mark, context.activity, FOLLOWED)
        context.journal.standing = lambda: Standing(class_id="owls", pace=pace, called=not called())
        return opener(PAGES[number].path)(context)

    return open_screen


def wait_and_play(lesson):
    finish_step(lesson)
    assert press(lesson, "play")["pace"]["playing"]
    press(lesson, "meanwhile", action="roll")
    press(lesson, "back")
    press(lesson, "back")


def wait_to_talk(lesson):
    assert not press(lesson, "next")["onward"]


def go_on_with_steps_owed(lesson):
    while lesson.step:
        if not lesson.view["pace"]["closed"]:
            finish_step(lesson)
        press(lesson, "next")
    assert lesson.view["pace"]["closed"]


SITTINGS = {
    f"{number}{' with slips' * slips}": {
        "open_screen": opener(page.path),
        "play": partial(finish, with_slips=slips),
    }
    for number, page in PAGES.items()
    for slips in (False, True)
} | {
    "held": {"open_screen": led(1, brought=2, held=2), "play": wait_and_play},
    "held to talk": {"open_screen": led(6, brought=2, held=2), "play": wait_to_talk},
    "brought on": {"open_screen": led(1, brought=3, held=-1), "play": go_on_with_steps_owed},
}
