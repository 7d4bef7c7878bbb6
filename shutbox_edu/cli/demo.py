"""A simulated class for `shutbox serve --demo`. Its pupils are named after trees and birds."""

import ast
import time
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from shutbox_edu.engine.journal import Change, Mark, Record, Roll
from shutbox_edu.lessons import catalogue
from shutbox_edu.lessons.lesson import LessonPlayer, Reached
from shutbox_edu.records import Store
from shutbox_edu.records.people import new_id
from shutbox_edu.rules.dice import throw
from shutbox_edu.sums.facts import FACTS, Fact
from shutbox_edu.sums.memory import Attempt

NAME = "Simulated class"
PUPILS = (
    "Alder, Ash, Aspen, Beech, Birch, Cedar, Dove, Elm, Fern, Finch, Hazel, Heron, Holly, Jay, "
    "Juniper, Lark, Linnet, Maple, Olive, Robin, Robin, Rowan, Willow, Wren"
)
DAY = 24 * 60 * 60
WEEKS = 6
SITTINGS = [7 * week + day for week in range(WEEKS) for day in (0, 3)]  # In days ago.
QUESTIONS = 16
UNDER_WAY = "lessons/4"


def fill(store: Store) -> dict[str, str]:
    """Add the class to a scratch store. Returns the page that each pupil is "on", by id."""
    random, clock, now = Random(6), store.database.clock, time.time()
    pages = sorted(catalogue.lessons(), key=lambda page: page.address == UNDER_WAY)
    lessons = {page.address: opened(page) for page in pages}
    with store.database.transaction():
        group = store.people.add_class(NAME)
        *pupils, _not_started = store.people.add_pupils(group.id, PUPILS.split(", "))
        try:
            for pupil in pupils:
                skill = random.random() ** 0.6
                for sitting, ago in enumerate(reversed(SITTINGS)):
                    if random.random() < 0.9:
                        store.database.clock = partial(float, now - ago * DAY)
                        _save(store, pupil, "practice", _sitting(random, skill, sitting))
                store.database.clock = clock
                rolls = [Roll(throw(random), "fair") for _ in range(random.randint(25, 50))]
                _save(store, pupil, "play", rolls)
                for address, lesson in lessons.items():
                    marks = lesson_marks(lesson, random, skill, address == UNDER_WAY)
                    _save(store, pupil, address, marks)
        finally:
            store.database.clock = clock
    places = ["practice", "play", UNDER_WAY, UNDER_WAY]
    return {pupil: random.choice(places) for pupil in pupils if random.random() < 0.8}


def opened(page: catalogue.Page) -> LessonPlayer:
    """One of the kit's own lessons, run as its app runs it, so the demo never drifts from them."""
    code = ast.parse("\n".join(catalogue.app_code(page.path)))
    last = code.body.pop()
    names: dict[str, Any] = {}
    exec(compile(code, page.path, "exec"), names)
    widget = eval(ast.unparse(last), names)
    widget.close()
    lesson: LessonPlayer = widget.screen
    return lesson


def lesson_marks(lesson: LessonPlayer, random: Random, skill: float, under_way: bool) -> list[Mark]:
    steps = len(lesson.steps)
    done = random.random() < (0.3 if under_way else 0.9)
    reached = steps if done else random.randint(2, steps)
    marks = []
    answered = lesson.steps if done else lesson.steps[: reached - 1]
    for name, step in zip(lesson.mark_names, answered, strict=False):
        if name and (result := step.simulated_result(random, skill)):
            marks.append(Mark(name, result))
    progress = Reached(step=reached, steps=steps, done=done, marks=[mark.name for mark in marks])
    return [Mark("progress", progress), *marks]


def _save(store: Store, pupil: str, activity: str, records: Sequence[Record]) -> None:
    """With no state, so that anyone who joins as this pupil starts the activity afresh."""
    journal = store.journal(pupil)
    if records:
        revision = journal.revision(activity)
        journal.save(Change(new_id(), activity, revision, {"do": "simulate"}, None, records))


def _sitting(random: Random, skill: float, number: int) -> list[Record]:
    """The facts widen as the weeks pass, and bigger ones are missed more often."""
    facts = sorted(FACTS, key=sum)[: min(len(FACTS), round(14 + (2.2 + 2 * skill) * number))]
    asked = random.sample(facts[-24:], min(len(facts), QUESTIONS - 4)) + random.sample(facts, 4)
    attempts: list[Record] = []
    for fact in asked:
        risk = 0.005 + (1 - skill) ** 2 * (1.1 if sum(fact) > 11 and fact[0] > 3 else 0.08)
        if random.random() < risk:
            attempts += [_slip(random, fact), Attempt(fact, True, given=sum(fact), retry=True)]
        else:
            attempts.append(Attempt(fact, True, given=sum(fact)))
    return [*attempts, Mark("level", 2 if len(facts) <= 25 else 4 if len(facts) < 45 else 5)]


def _slip(random: Random, fact: Fact) -> Attempt:
    if random.random() < 0.15:
        return Attempt(fact, False, given=sum(fact), kind="missing", part=fact[1])
    return Attempt(fact, False, given=max(1, sum(fact) + random.choice((-1, -1, -1, 1, 2))))
