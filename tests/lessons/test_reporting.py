"""What the dashboard and the projector make of a real lesson's marks."""

import re
from fractions import Fraction

import pytest

import shutbox_edu as sb
from shutbox_edu.classroom.reports import lessons as reports_lessons
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.lessons import HiddenTile, Lesson, MakeTen, Pool, Question, Rolls, Talk
from tests.harness.pupils import enrol
from tests.harness.widgets import press
from tests.lessons.pupil import act, finish_step, work_until


def test_marks_that_an_edit_removed_leave_the_reports(sit, store):
    group, ada = enrol(store, "Ada")
    rolls, kept = Rolls("Roll.", 5), Question("Kept?", 1)

    def worked(*steps, exits):
        sit(page="mine/ours", learner=ada)
        lesson = Lesson("T", *steps, exits=exits)
        press(lesson, "review")
        work_until(lesson)
        marks = store.overview.marks(group, "mine/ours")[ada]
        asked = [each.question for each in reports_lessons.questions([marks])]
        return asked, len(reports_lessons.pools([marks])), reports_lessons.exit_score(marks)

    before = worked(rolls, Pool("Ours.", rolls), exits=[kept, Question("Cut?", 2)])
    assert before == (["Kept?", "Cut?"], 1, (2, 2))
    assert worked(Talk("Hello."), exits=[kept]) == (["Kept?"], 0, (1, 1))


def test_the_projector_draws_each_model_of_a_pool(sit, store):
    group, ada = enrol(store, "Ada")
    sit(page="lessons/6", learner=ada)
    rolls = Rolls("Roll.", 42, doubles=True)
    models = {f"{n} outcomes": {"Double": Fraction(6, n)} for n in (21, 36)}
    work_until(Lesson("T", rolls, Pool("Ours.", rolls, models=models)))
    sit(page="teacher", teacher=True)
    board = sb.dashboard()
    press(board, "open", tab="wall")
    shown = press(board, "show", lesson="lessons/6", step=4, **{"class": group})
    pools = shown["body"]["charts"]
    assert [pool["title"] for pool in pools] == ["Doubles: 21 outcomes", "Doubles: 36 outcomes"]
    assert [re.search(r"\d+\.\d", pool["table"])[0] for pool in pools] == ["12.0", "7.0"]
    assert all("Expected" in pool["svg"] for pool in pools)


@pytest.mark.parametrize("odd", [3, {"M": 3}, {"M": {"2": "x"}}, {"M": {"2": -1}}])
def test_an_odd_model_is_passed_over(odd):
    mark = {"title": "T", "counts": {"2": 1}, "models": odd}
    (pool,) = reports_lessons.pools([{"pool:a": mark}])
    assert pool.models == {}


def test_a_child_who_keeps_missing_with_counters_needs_help(sit, store):
    group, ada = enrol(store, "Ada")
    sit(page="lessons/3", learner=ada)
    lesson = Lesson("T", HiddenTile("Find.", [(6, 4)]), MakeTen("Fill.", [(9, 6)]))
    for _ in range(2):
        if isinstance(lesson.step, MakeTen):
            act(lesson, "move", frame=0)
        for choice in (8, 9):
            act(lesson, "choose", choice=choice)
        finish_step(lesson)
        press(lesson, "next")
    (pupil,) = reports.pupils(store, group)
    assert (pupil.stuck_on, pupil.asked, pupil.right) == ([(4, 6), (6, 9)], 2, 0)
