from datetime import date, timedelta

import pytest

import shutbox_edu as sb
from shutbox_edu.sums.facts import LEVELS
from shutbox_edu.sums.focus import Focus
from tests.harness.pupils import enrol, missed, work
from tests.harness.widgets import body, poll, press


def in_days(days):
    return date.today() + timedelta(days)


def ticked(*pupils):
    return [{"id": pupil} for pupil in pupils]


def focus(board, *pupils, days=3, **fields):
    fields = {"pupils": ticked(*pupils), "until": in_days(days).isoformat()} | fields
    return press(board, "focus", **fields)


def held(view):
    return [(row["name"], row["names"], row["until"]) for row in view["body"]["focus"]["current"]]


def test_it_is_plain_who_has_which_focus_until_it_is_ended_or_over(teach, store):
    _, ada, ben, cy = enrol(store, "Ada", "Ben", "Cy")
    board = teach()
    focus(board, ada, ben, cy, level=9, days=0)
    view = focus(board, ben, facts=[{"key": "13--5"}, {"key": "5-8"}])
    assert held(view) == [
        ("Back across ten", ["Ada", "Cy"], in_days(0).isoformat()),
        ("8 + 5; 13 − 5", ["Ben"], in_days(3).isoformat()),
    ]
    assert held(press(board, "end_focus", pupils=ticked(ada, ben)))[0][1] == ["Cy"]
    store.people.set_focus([cy], Focus(in_days(-1).toordinal(), level=9))
    assert not held(poll(board))


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"days": -1}, "has passed"),
        ({"days": 367}, "more than a year"),
        ({"until": "0026-01-01"}, "has passed"),
        *(({"until": text}, "not a date") for text in ("", "2027-02-30", "20270-01-01")),
        ({"level": 14}, "0 to 13"),
        ({"level": None, "facts": []}, "No fact is ticked"),
        ({"level": None, "facts": [{"key": "5-99"}]}, "not understood"),
        ({"pupils": []}, "No pupil is ticked"),
    ],
)
def test_a_refused_focus_says_why_and_changes_nothing(teach, store, fields, words):
    _, ada = enrol(store, "Ada")
    board = teach()
    before = held(focus(board, ada, level=6))
    view = focus(board, ada, **{"level": 9} | fields)
    assert words in view["page"]["refusal"] and held(view) == before


def test_nobody_gets_a_focus_if_one_pupil_is_not_in_the_class(teach, store):
    _, ada = enrol(store, "Ada")
    _, outsider = enrol(store, "Di", called="3A")
    assert focus(teach(), ada, outsider, level=9)["page"]["refusal"]
    assert [store.people.learner(pupil).focus for pupil in (ada, outsider)] == [None, None]


def test_one_press_focuses_a_group_and_a_pupil_in_two_keeps_both(teach, store):
    _, ada, ben, cy = enrol(store, "Ada", "Ben", "Cy")
    for pupil, facts in {ada: [(5, 8), (14, 2)], ben: [(5, 8)], cy: [(14, 2)]}.items():
        work(store, pupil, *missed(*facts))
    store.people.set_focus([ben], Focus(in_days(-1).toordinal(), chosen=((1, 1),)))
    store.people.set_focus([cy], Focus(in_days(30).toordinal(), chosen=((1, 1),)))
    board = teach()

    def pairs():
        today = body(board, "today")
        return [each for each in today["groups"] + today["other_groups"] if len(each["pupils"]) > 1]

    for group in pairs():
        assert not group["focused"]
        view = press(board, "add_focus", pupils=group["pupils"], facts=group["facts"])
    assert [group["focused"] for group in pairs()] == [True, True]
    assert held(view) == [
        ("half of 14; 8 + 5", ["Ada"], in_days(7).isoformat()),
        ("8 + 5", ["Ben"], in_days(7).isoformat()),
        ("1 + 1; half of 14", ["Cy"], in_days(30).isoformat()),
    ]


def test_a_focus_comes_before_a_set_level_which_then_takes_over(teach, sit, store):
    _, ada = enrol(store, "Ada")
    board = teach()
    press(board, "level", pupil=ada, level=11)
    focus(board, ada, level=9)
    sit(page="practice", learner=ada)
    practice = sb.practice()

    def answer():
        question = sb.Sums.from_dict(practice.dump()["sums"]).ask()
        given = {"tiles": [*question.solution]} if question.tiles else {"number": question.solution}
        press(practice, "answer", **given)
        press(practice, "next")
        return question.fact

    assert {answer() for _ in range(4)} <= {*LEVELS[9].facts}
    press(board, "end_focus", pupils=ticked(ada))
    assert {answer() for _ in range(12)} & {*LEVELS[11].facts}  # Among some review.
