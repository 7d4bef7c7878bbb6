"""A simulated class for `shutbox serve --demo`. Its pupils are named after trees and birds."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from shutbox_edu.classroom.lesson_loader import load_lesson
from shutbox_edu.classroom.quizzes.papers import quiz_at
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.classroom.reports.certificates import earned
from shutbox_edu.engine.company import Children
from shutbox_edu.engine.journal import Change, Mark, Record, Roll
from shutbox_edu.lessons.lesson import LessonPlayer
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.lessons.notebooks.units import ADDING
from shutbox_edu.lessons.quiz.answer_sheet import AnswerSheet
from shutbox_edu.lessons.quiz.paper import Paper
from shutbox_edu.lessons.quiz.player import PROGRESS
from shutbox_edu.lessons.reporting import Reached
from shutbox_edu.records import Store, quiz_releases
from shutbox_edu.records.people import new_id
from shutbox_edu.rules.dice import throw
from shutbox_edu.sums.facts import (
    KINDS,
    LEVELS,
    MISSING_PARTS,
    PATH,
    Fact,
    answer_to,
    is_half,
    is_taking,
    parts_of,
    sums_of,
)
from shutbox_edu.sums.focus import Focus
from shutbox_edu.sums.memory import Attempt, day
from shutbox_edu.sums.tuning import SECURE_DAYS

NAME = "Simulated class"
PUPILS = (
    "Alder, Ash, Aspen, Beech, Birch, Cedar, Dove, Elm, Fern, Finch, Hazel, Heron, Holly, Jay, "
    "Juniper, Lark, Linnet, Maple, Olive, Robin, Robin, Rowan, Willow, Wren"
)
DAY = 24 * 60 * 60
WEEKS = 12
REVIEWED = 6  # Facts that come back each week, besides those being learnt.
UNDER_WAY = "lessons/4"


def fill(store: Store) -> dict[Children, str]:
    """Add the class to a scratch store. Returns the page that each pupil is "on"."""
    random, clock, now = Random(6), store.database.clock, time.time()
    pages = [*catalogue.lessons(), catalogue.for_pupils()[catalogue.MAKE]]
    pages.sort(key=lambda page: page.address == UNDER_WAY)
    lessons = {page.address: load_lesson(page) for page in pages}
    with store.database.transaction():
        group = store.people.add_class(NAME)
        *pupils, _not_started = store.people.add_pupils(group.id, PUPILS.split(", "))
        skills = [0.2 + 0.8 * rank / (len(pupils) - 1) for rank in range(len(pupils))]
        random.shuffle(skills)
        levels = [PATH[1 + round(skill**1.5 * (len(PATH) - 2))] for skill in skills]
        try:
            for place, (pupil, skill, level) in enumerate(zip(pupils, skills, levels, strict=True)):
                risk = 0.7 - skill / 2 if skill < 0.3 or place % 4 == 1 else 0.04
                for week, attempts in enumerate(_weeks(random, level, risk, place % 6 == 2), 1):
                    store.database.clock = partial(float, now - 7 * (WEEKS - week) * DAY)
                    _save(store, pupil, "practice", [*attempts, Mark("level", level)])
                store.database.clock = clock
                rolls = [Roll(throw(random), "fair") for _ in range(random.randint(25, 50))]
                _save(store, pupil, "play", rolls)
                for address, lesson in lessons.items():
                    marks = lesson_marks(lesson, random, skill, address == UNDER_WAY)
                    _save(store, pupil, address, marks)
        finally:
            store.database.clock = clock
        _sit_quizzes(store, dict(zip(pupils, skills, strict=True)))
        revising = [pupil for pupil, level in zip(pupils, levels, strict=True) if level == 10]
        store.people.set_focus(revising, Focus(day(now) + 4, level=9))
        finished = earned(reports.pupils(store, group.id))
        older = [each for each in finished if each.day.toordinal() < day(now)]
        store.people.certify((each.learner.id, each.level) for each in older)
    places = ["practice", "play", UNDER_WAY, UNDER_WAY]
    return {(pupil,): random.choice(places) for pupil in pupils if random.random() < 0.8}


def lesson_marks(lesson: LessonPlayer, random: Random, skill: float, under_way: bool) -> list[Mark]:
    steps = len(lesson.steps)
    done = random.random() < (0.3 if under_way else 0.9)
    reached = steps if done else random.randint(min(2, steps), steps)
    marks = []
    answered = lesson.steps if done else lesson.steps[: reached - 1]
    for name, step in zip(lesson.mark_names, answered, strict=False):
        if name and (result := step.simulated_result(random, skill)):
            marks.append(Mark(name, result))
    progress = Reached(step=reached, steps=steps, done=done, marks=[mark.name for mark in marks])
    return [Mark("progress", progress), *marks]


def _sit_quizzes(store: Store, skills: dict[str, float]) -> None:
    """The quiz before the unit has been released. The one after it is waiting to be."""
    random, (before, after) = Random(7), map(quiz_at, catalogue.quizzes(ADDING))
    for (activity, paper), learnt in ((before, 0), (after, 0.3)):
        for pupil, skill in skills.items():
            journal = store.journal(pupil)
            version = (journal.place_in_class() or 0) % len(paper.versions)
            sheet = _answer_sheet(paper, version, random, skill + 2 * learnt)
            sheet.handed_in = not learnt or random.random() < 0.9
            marks = [Mark(PROGRESS, sheet.progress)]
            journal.save(Change(new_id(), activity, 0, {"do": "simulate"}, sheet.dump(), marks))
    quiz_releases.release(store.database, skills, before.activity)


def _answer_sheet(paper: Paper, version: int, random: Random, skill: float) -> AnswerSheet:
    """Later questions are harder, and a pupil who has missed two takes the next stop."""
    sheet, missed = AnswerSheet(paper, version, at=len(paper.questions)), 0
    for place, question in enumerate(sheet.questions):
        if place in paper.stops and missed > 1 and random.random() < 0.5:
            break
        hardness = place / 22 + 0.45 * (place % 7 == 3)
        right = random.random() < 0.62 + 0.3 * skill - hardness
        slips = [
            each for each in (*question.feedback, *question.choices) if each != question.answer
        ]
        slip = slips[0] if random.random() < 0.6 else random.choice(slips)
        sheet.answers[place], missed = str(question.answer if right else slip), missed + (not right)
    return sheet


def _save(store: Store, pupil: str, activity: str, records: Sequence[Record]) -> None:
    """With no state, so that anyone who joins as this pupil starts the activity afresh."""
    journal = store.journal(pupil)
    if records:
        revision = journal.revision(activity)
        journal.save(Change(new_id(), activity, revision, {"do": "simulate"}, None, records))


def _weeks(random: Random, level: int, risk: float, counts: bool) -> Iterator[list[Attempt]]:
    """A steady climb to `level`, asking each fact until it is secure.

    `risk` is the chance of missing a new fact with no small part. One who `counts` is slow.
    """
    levels = PATH[1 : PATH.index(level) + 1]
    facts = list(dict.fromkeys(fact for number in levels for fact in LEVELS[number].facts))
    run = dict.fromkeys(facts, 0)  # Right answers in a row.
    all_met = WEEKS - random.randint(1, 2)  # The week.
    for week in range(1, WEEKS + 1):
        met = facts[: max(REVIEWED, len(facts) * week // all_met)]
        learning = [fact for fact in met if run[fact] < SECURE_DAYS]
        attempts = []
        for fact in dict.fromkeys(learning + random.sample(met, REVIEWED)):
            right = _right(random, fact)
            if level > 2 and run[fact] == 2 and fact in LEVELS[MISSING_PARTS].facts:
                right = replace(right, kind="missing", given=fact[0])
            hard = min(parts_of(fact)) > 2 and fact in facts[-25:] and run[fact] < 2
            if random.random() < (risk if hard else risk / 30):
                attempts += [_slip(random, right), replace(right, retry=True)]
                run[fact] = 0
            else:
                seconds = random.uniform(4, 16) if counts else random.uniform(1.5, 9 if hard else 5)
                attempts.append(replace(right, seconds=round(seconds, 1)))
                run[fact] += 1
        yield attempts


def _right(random: Random, fact: Fact) -> Attempt:
    asked = random.choice(sums_of(fact))
    kind = "take" if is_taking(fact) else "half" if is_half(fact) else "add"
    numbers = asked if fact in KINDS else None
    return Attempt(fact, True, given=answer_to(asked), kind=kind, numbers=numbers)


def _slip(random: Random, right: Attempt) -> Attempt:
    first, second = asked = right.numbers or right.fact
    wrong = replace(right, correct=False)
    if right.kind == "missing" or (right.kind == "add" and first and random.random() < 0.15):
        return replace(wrong, given=first + second, kind="missing", part=second)
    if right.kind == "take" and random.random() < 0.3:
        return replace(wrong, given=first - second)
    return replace(wrong, given=answer_to(asked) + random.choice((-1, -1, -1, 1, 2)))
