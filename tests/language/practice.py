"""Practice and the daily puzzle: every level, with hints and slips, up to a full shelf."""

from functools import partial

from shutbox_edu.activities.practice.daily import DailyPuzzle
from shutbox_edu.activities.practice.practice import Practice
from shutbox_edu.engine.journal import Change, Standing
from shutbox_edu.records.people import new_id
from shutbox_edu.sums.facts import EVERY_FACT, LEVELS, PATH, answer_to
from shutbox_edu.sums.focus import Focus
from shutbox_edu.sums.memory import Attempt, day
from shutbox_edu.sums.puzzles import Puzzle
from tests.harness.practice import DAY, asked, give, lay_out, right, wrong
from tests.harness.widgets import press

NAMES = set()


def finish(practice, with_slips=False):
    while practice.view["phase"] != "end":
        if with_slips:
            press(practice, "hint")
        if with_slips and len(asked(practice).tiles) != 1:  # The last tile cannot be wrong.
            give(practice, wrong(asked(practice)))
        give(practice, right(asked(practice)))
        press(practice, "next")


def finish_twice(practice):
    finish(practice)
    press(practice, "again")
    finish(practice, with_slips=True)


def change_level(practice):
    press(practice, "aloud", on=True)
    press(practice, "level", level=8)
    assert press(practice, "back")["page"]["refusal"]
    give(practice, right(asked(practice)))
    assert press(practice, "hint")["page"]["refusal"]


def ask_for_another_level(practice):
    assert press(practice, "level", level=1)["page"]["refusal"]
    finish(practice)


def shut_the_daily_box(puzzle):
    assert press(puzzle, "hint", daily=1)["page"]["refusal"]
    finish(puzzle, with_slips=True)
    assert press(puzzle, "hint")["page"]["refusal"]


def focused(context):
    focus = Focus(day(context.clock()), level=9)
    context.journal.standing = lambda: Standing(class_id="owls", focus=focus)
    return Practice(context, None)


def with_a_puzzle(context):
    practice = Practice(context, 2)
    lay_out(practice, Puzzle((1, 2, 3, 4), (3, 1, 6)))
    return practice


def meet_a_dead_end(practice):
    assert give(practice, [1, 2])["phase"] == "stuck"
    press(practice, "back")


def climb_a_level(practice):
    for rightly in (True, False, False, True, True):  # So she is placed at Sums to 10.
        if not rightly:
            give(practice, wrong(asked(practice)))
        give(practice, right(asked(practice)))
        press(practice, "next")
    finish(practice)
    while not any(each["words"].startswith("New level") for each in practice.view["news"]):
        assert practice._scene.sums.level == 2
        press(practice, "again")
        finish(practice)


def child(knows=(), days=0):
    """She has answered these facts rightly on each of so many days up to yesterday."""

    def prepare(store):
        learner, clock = "guest-a", store.database.clock
        journal = store.journal(learner)
        attempts = [Attempt(fact, True, given=answer_to(fact)) for fact in knows]
        for ago in range(days, 0, -1):
            store.database.clock = lambda ago=ago: clock() - ago * DAY
            journal.save(Change(new_id(), "other", journal.revision("other"), {}, {}, attempts))
        store.database.clock = clock
        return learner

    return prepare


def sitting(play, level=None, screen=Practice, **history):
    return {"open_screen": partial(screen, level=level), "play": play, "prepare": child(**history)}


SITTINGS = {
    **{LEVELS[level].name: sitting(partial(finish, with_slips=True), level) for level in PATH},
    **{
        f"daily puzzle, {LEVELS[level].name}": sitting(shut_the_daily_box, level, DailyPuzzle)
        for level in PATH
    },
    "placement": sitting(finish_twice),
    "a change of level": sitting(change_level),
    "a teacher's focus": {"open_screen": focused, "play": ask_for_another_level},
    "filling a box": sitting(finish, 1, knows=LEVELS[1].facts, days=2),
    "filling part of a box": sitting(finish, 4, knows=LEVELS[4].facts, days=2),
    "nearer to a star": sitting(finish, 1, knows=LEVELS[1].facts, days=1),
    "a full shelf": sitting(finish, 5, knows=EVERY_FACT, days=3),
    "a new level": sitting(climb_a_level),
    "a dead end": {"open_screen": with_a_puzzle, "play": meet_a_dead_end},
}
