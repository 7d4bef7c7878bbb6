from datetime import date, datetime

import pytest

from shutbox_edu.classroom.reports import advice
from shutbox_edu.classroom.reports import lessons as reports_lessons
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.cli import demo
from shutbox_edu.engine.journal import Roll
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.sums.boxes import boxes_of
from shutbox_edu.sums.facts import EVERY_FACT, LEVELS
from shutbox_edu.sums.memory import Attempt
from tests.harness.pupils import answered_in, enrol, said, work


@pytest.mark.parametrize(
    ("part", "whole", "share"),
    [(0, 0, None), (0, 4, 0), (1, 1000, 1), (2, 3, 67), (999, 1000, 99), (5, 5, 100)],
)
def test_a_share_never_rounds_to_all_or_nothing(part, whole, share):
    assert reports.share(part, whole) == share


def test_only_two_fair_dice_of_this_class_are_pooled(store):
    group, ada, ben, _ = enrol(store, "Ada", "Ben", "Cy")
    _, outsider = enrol(store, "Di", called="3A")
    others = [Roll((6, 6), source) for source in ("real", "chosen", "mystery")]
    work(store, ada, Roll((3, 4), "fair"), Roll((1, 1), "fair"), Roll((5,), "fair"), *others)
    work(store, ben, Roll((2, 5), "fair"))
    work(store, outsider, Roll((2, 2), "fair"))
    work(store, "guest-a", Roll((2, 2), "fair"))
    assert reports.pooled_dice(store, group) == ({7: 2, 2: 1}, 2)
    assert reports.pooled_dice(store, None) == ({}, 0)


def test_progress_carries_secure_facts_through_weeks_with_no_practice(store):
    group, ada, ben = enrol(store, "Ada", "Ben")
    days = [(ada, 1, 5), (ada, 1, 6), (ada, 1, 7), (ben, 6, 14), (ben, 6, 15), (ben, 6, 16)]
    for pupil, month, day in [*days, (ben, 6, 17)]:
        store.database.clock = datetime(2026, month, day, 12).timestamp
        work(store, pupil, said((1, 1), 2), said((2, 2), 4 if pupil == ben else 5))
    weeks = reports.progress(store, group, date(2026, 6, 24))
    assert len(weeks) == 12 and weeks[0] == reports.Week(date(2026, 4, 6), 0, 0, 1)
    assert weeks[-3:] == [
        reports.Week(date(2026, 6, 8), 2, 2, 0.5),  # The 14th is a Sunday.
        reports.Week(date(2026, 6, 15), 6, 6, 1.5),
        reports.Week(date(2026, 6, 22), 0, 0, 1.5),
    ]
    assert [w.secure for w in reports.progress(store, group, date(2026, 6, 24), ben)] == [0, 2, 2]


@pytest.mark.parametrize(
    ("slips", "opening"),
    [
        ([said((5, 8), 12), said((5, 8), 14)], "Out by one"),
        ([said((5, 8), 3), said((5, 8), 12)], "Make ten: 8 and 2 make 10."),
        ([Attempt((5, 8), False, given=21, kind="missing")] * 2, "May not see"),
        ([said((5, 8), 12), said((2, 8), 9)] * 2, "Secure 8 + 2 first"),
        ([Attempt((13, -5), False, given=18, kind="take")] * 2, "Adds instead"),
        ([Attempt((14, 2), False, given=28, kind="half")] * 2, "Doubles instead"),
        ([Attempt((43, -5), False, given=65, numbers=(62, -7))] * 2, "Takes the smaller digit"),
        ([Attempt((38, 62), False, given=72, kind="missing", part=38)] * 2, "Out by ten"),
    ],
)
def test_advice_fits_the_mistake(store, slips, opening):
    group, ada = enrol(store, "Ada")
    work(store, ada, *slips)
    assert advice.after_slips(reports.pupils(store, group)[0], slips[0].fact).startswith(opening)


def test_no_short_cut_for_a_child_who_counts_is_counting_on():
    for fact in EVERY_FACT:
        name, words, _ = advice.short_cut(fact)
        assert words and "count on" not in f"{name} {words}".lower(), fact


def test_a_child_who_counts_starts_on_the_earliest_short_cut_worth_a_lesson(store):
    group, ada = enrol(store, "Ada")
    pairs = [(2, 8), (3, 7), (4, 6)]
    work(store, ada, *answered_in(20, (1, 2), *pairs, *LEVELS[6].facts))
    (pupil,) = reports.pupils(store, group)
    assert advice.next_by_heart(pupil) == pairs
    assert advice.instead_of_counting(pupil, (10, -4)).startswith("Learn 6 + 4 by heart first.")


def answer(*tries, right="3"):
    wrong = [each for each in tries if each != right]
    return {"question": "How many?", "answer": tries[0], "correct": not wrong, "wrong": wrong}


def test_answers_count_first_tries_and_wrong_ones_count_pupils():
    everyone = [{"exit:1": answer(*tries)} for tries in ("3", "553", "753")]
    (asked,) = reports_lessons.questions(everyone)
    assert asked.answers == {"3": 1, "5": 1, "7": 1} and asked.wrong == {"5": 2, "7": 1}
    assert (asked.right, asked.marked) == (1, 3)


def test_pools_are_summed_and_odd_marks_are_passed_over():
    odd = [None, 3, "x", [], {}, {"question": 1, "answer": 1}, {"title": "T", "counts": [1]}]
    odd += [{"title": "T", "counts": {"2": count}} for count in ("1", -1, 1.5, True, 10**400)]
    everyone = [dict.fromkeys(["pool:a", "exit:1", "progress"], mark) for mark in odd]
    everyone += [{"pool:a": {"title": "T", "counts": {"2": n, "3": 1}}} for n in (2, 5)]
    everyone += [{"pool:b": {"title": "T", "counts": dict.fromkeys(map(str, range(999)), 1)}}]
    assert reports_lessons.pools(everyone) == [
        reports_lessons.Pooled("pool:a", "T", {"2": 7, "3": 2}, 2)
    ]
    assert not reports_lessons.questions(everyone)
    assert not any(map(reports_lessons.progress, odd))


def test_the_demo_has_something_in_every_report(store):
    on = demo.fill(store)
    (group,) = store.people.classes()
    pupils = reports.pupils(store, group.id)
    assert "Simulated" in group.name
    assert set(on) < {(p.learner.id,) for p in pupils} and {*on.values()} <= {
        *catalogue.for_pupils()
    }
    assert 3 <= sum(bool(p.stuck_on) for p in pupils) <= 12 and any(not p.asked for p in pupils)
    assert len({p.level for p in pupils}) > 10 and 2 <= sum(p.counts for p in pupils) <= 6
    assert len({sum(bool(box.finished_on) for box in boxes_of(p.memories)) for p in pupils}) > 5
    assert any(p.focus(store.database.clock()) for p in pupils)
    assert len(reports.progress(store, group.id, date.today())) >= 6
    assert reports.pooled_dice(store, group.id)[0].total() > 500
    assert catalogue.lessons()
    for page in catalogue.lessons():
        everyone = store.overview.marks(group.id, page.address).values()
        kinds = {asked.kind for asked in reports_lessons.questions(everyone)}
        assert reports_lessons.questions(everyone)[0].choices
        assert "prediction:1" in reports_lessons.lesson_order(everyone)
        assert kinds >= {"prediction", "exit"} and reports_lessons.pools(everyone), page.address
