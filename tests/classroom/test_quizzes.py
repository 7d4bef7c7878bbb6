"""The Quizzes tab, and a quiz's answers as they travel."""

import csv
import io
import json
import re
from datetime import date

import pytest

from shutbox_edu.classroom.printing.quizzes import quiz_sheet
from shutbox_edu.cli import demo
from shutbox_edu.hosts.site import runnable_notebooks
from shutbox_edu.records import quiz_releases, summary_tables
from tests.harness.homes import School
from tests.harness.laptops import DAY, work_of
from tests.harness.notebooks import save
from tests.harness.pupils import enrol
from tests.harness.widgets import body, poll, press
from tests.lessons.pupil import build
from tests.lessons.quiz.sitting import QUIZZES, give, sit_quiz

BEFORE, AFTER = "quizzes/addition-before", "quizzes/addition-after"
OWN = """from shutbox_edu.lessons import Question, Quiz
Quiz("Mine", Question("=1+1?", 2, marks=3, lesson="crossing TEN"), Question("Half?", "1/2"))"""


@pytest.fixture
def opened(sit):
    def opened(learner, address=AFTER, path=None):
        sit(page=address, learner=learner)
        return build(path or QUIZZES[address].path)

    return opened


def tell(dashboard, name, **fields):
    place = dashboard.view["place"]
    return press(dashboard, name, **{"class": place["class"], "quiz": place["quiz"]} | fields)


def statuses(view):
    return [pupil["status"] for pupil in view["body"]["pupils"]]


def test_a_release_reaches_those_who_have_begun_and_one_who_was_away_can_still_sit_it(
    store, teach, opened
):
    _, ada, ben, cy = enrol(store, "Ada", "Ben", "Cy")
    dashboard = teach()
    body(dashboard, "quizzes", quiz=AFTER)
    assert "Nobody has answered" in tell(dashboard, "release")["page"]["refusal"]
    done, working, looking = opened(ada), opened(ben), opened(cy)
    sit_quiz(done), sit_quiz(working, upto=2, hand_in=False), press(looking, "go", to=0)
    assert statuses(poll(dashboard)) == ["Handed in", "Working", "Not begun"]
    assert statuses(tell(dashboard, "release")) == ["Released", "Released", "Not begun"]
    assert [poll(each)["quiz"]["screen"] for each in (done, working)] == ["marks", "marks"]
    assert sit_quiz(looking)["quiz"]["screen"] == "sent"
    assert statuses(tell(dashboard, "take_back", pupil=ben)) == ["Released", "Working", "Handed in"]
    assert statuses(tell(dashboard, "take_back")) == ["Handed in", "Working", "Handed in"]
    tell(dashboard, "release")
    assert statuses(tell(dashboard, "clear_quiz")) == ["Not begun"] * 3
    assert poll(done)["quiz"]["screen"] == "start"
    assert sit_quiz(done, upto=1)["quiz"]["screen"] == "sent"


def test_teach_again_counts_only_what_half_the_class_reached(store, teach, opened):
    _, *pupils = enrol(store, "Ada", "Ben", "Cy", "Dee", "Eve")
    for pupil in pupils[:3]:
        sit_quiz(opened(pupil), wrong=[3], upto=5)
    for pupil in pupils[3:]:
        sit_quiz(opened(pupil), wrong=[11])
    seen = body(teach(), "quizzes")
    assert seen["address"] == AFTER
    assert seen["to_teach"] == [
        {"title": "Splitting numbers", "address": "lessons/1", "share": 40, "reached": 5}
        | {"missed": ["Ada", "Ben", "Cy"]}
    ]
    figures = [(each["reached"], each["share"]) for each in seen["questions"]]
    assert (figures[0], figures[11], figures[12]) == ((5, 100), (2, 0), (2, 100))


def test_before_stands_beside_after_on_the_screen_and_in_the_export(store, teach, opened):
    _, ada, ben, _ = enrol(store, "Ada", "=Ben", "Cy")
    sit_quiz(opened(ada, BEFORE), wrong=[0], upto=5)
    sit_quiz(opened(ada), wrong=[1], upto=11), sit_quiz(opened(ben))
    dashboard = teach()
    seen = body(dashboard, "quizzes", quiz=AFTER)
    assert seen["shares"] == [80, 80] and not seen["opened"]
    assert (seen["pupils"][1]["before"], seen["pupils"][1]["total"]) == ("4 of 5", "10 of 11")
    assert [each["before"] for each in seen["questions"][:7]] == [0, *[100] * 4, None, None]
    assert len(body(dashboard, "quizzes", pupil=ada)["opened"]) == 14
    text = tell(dashboard, "quiz_marks")["page"]["file"]["text"]
    rows = {row["Name"]: row for row in csv.DictReader(io.StringIO(text.lstrip("\ufeff")))}
    wanted = ["Marks", "Out of", "Marks reached", "Marks before", "Q2 Parts and wholes (out of 1)"]
    wanted += ["Q12 Crossing ten (out of 1)", "Q2 answer"]
    assert [rows["Ada"][each] for each in wanted] == ["10", "14", "11", "4", "0", "", "1"]
    assert rows["'=Ben"]["Marks"] == "14" and set(map(rows["Cy"].get, wanted)) == {""}


def test_the_lessons_tab_and_the_projector_never_show_a_quiz(store, teach, opened):
    _, ada = enrol(store, "Ada")
    sit_quiz(opened(ada))
    dashboard = teach()
    body(dashboard, "today"), tell(dashboard, "send", page=AFTER)
    assert "quiz" not in json.dumps(body(dashboard, "lessons", lesson=AFTER)).lower()
    assert "Sums quiz" not in json.dumps(body(dashboard, "wall", lesson=AFTER))
    assert tell(dashboard, "show", lesson=AFTER, step=0, revealed=True)["page"]["refusal"]
    for name in ("release", "quiz_marks"):
        assert "projector" in tell(dashboard, name, quiz=AFTER)["page"]["refusal"]


def test_a_teachers_own_quiz_is_marked_but_kept_off_the_site(store, teach, opened, tmp_path):
    _, ada = enrol(store, "Ada")
    path = save(tmp_path / "own", "mine", OWN)
    save(path.parent, "luck", "import random\n" + OWN.replace(", 2,", ", random.random(),"))
    quiz = opened(ada, "mine/mine", path)
    give(quiz, 0, 5), give(quiz, 1, "50")
    dashboard = teach(own_lessons=str(path.parent))
    seen = body(dashboard, "quizzes")
    assert seen["pupils"][0]["total"] == "½ of 4"
    assert seen["to_teach"][0]["address"] == "lessons/4"
    assert "a seed" in body(dashboard, "quizzes", quiz="mine/luck")["problem"]
    taken, left_out = runnable_notebooks.own_lessons(path.parent)
    assert not taken and "would show anyone its answers" in left_out[0]


def test_answers_version_and_release_go_to_another_laptop(laptops):
    here, there = laptops
    group, _, ben = enrol(here, "Ada", "Ben")
    sit_quiz(here.open(ben, AFTER), upto=3)
    sat_on = here.overview.last_active(group)
    here.now += 3 * DAY
    quiz_releases.release(here.database, [ben], AFTER)
    there.take(here.file(group, ben))
    quiz = there.open(ben, AFTER)
    assert (quiz.sheet.version, quiz.sheet.total, quiz.marked) == (1, 3, True)
    assert there.journal(ben).place_in_class() == 0
    here.now += 1
    quiz_releases.release(here.database, [ben], AFTER, released=False)
    there.take(here.file(group, ben))
    assert poll(quiz)["quiz"]["screen"] == "sent"
    summary_tables.rebuild(here.database, ben)
    assert here.overview.last_active(group) == sat_on == {ben: date(2027, 1, 4)}
    assert [*there.overview.last_active(there.people.learner(ben).class_id).values()] == [
        sat_on[ben]
    ]
    here.people.delete_learner(ben)
    assert not any(work_of(here, ben).values())


def test_with_a_home_card_the_teacher_marks_it_and_schools_sitting_stands(laptops, teach):
    school = School(laptops[1])
    bens_home = school.home_of(school.ben)
    for home in (school.home, bens_home):
        view = sit_quiz(home.open(AFTER))
        assert view["quiz"]["screen"] == "sent" and "homework" in view["say"]["words"]
    assert press(bens_home.open(AFTER), "reopen")["quiz"]["screen"] == "sent"
    quiz_releases.release(bens_home.store.database, [school.ben], AFTER)
    sit_quiz(school.laptop.open(school.ben, AFTER), upto=2, hand_in=False)
    assert "answers to the quiz" in school.collect(school.home.hand_in(), bens_home.hand_in())[0]
    dashboard = teach()
    rows = body(dashboard, "quizzes")["pupils"]
    seen = [(row["total"], row["from_home"], row["status"]) for row in rows]
    assert seen == [("14 of 14", True, "Handed in"), ("2 of 2", False, "Working")]
    assert body(dashboard, "homework")["pupils"][0]["lessons"] == "Sums quiz: after"


def test_the_demo_class_has_a_quiz_to_release(store, teach):
    demo.fill(store)
    seen = body(teach(), "quizzes")
    assert seen["address"] == AFTER and seen["to_teach"] and seen["shares"][0] < seen["shares"][1]
    assert {"Handed in", "Working", "Not begun"} == {each["status"] for each in seen["pupils"]}


@pytest.mark.parametrize("address", QUIZZES)
def test_each_version_prints_and_only_the_mark_scheme_has_the_answers(address):
    paper = build(QUIZZES[address].path).paper
    *versions, scheme = quiz_sheet(QUIZZES[address]).split("<section")[1:]
    for letter, sheet, questions in zip("ABC", versions, paper.versions, strict=True):
        assert f'class="version">{letter}<' in sheet and sheet.count('class="task"') == 14
        assert all(each.words in sheet for each in questions)
        assert not any(each.because in sheet for each in questions if each.because)
        tasks = sheet.partition("</header>")[2]
        assert set(re.findall(r' (?:fill|stroke)="(#\w+)', tasks)) <= {"#000", "#777", "#fff"}
    answers = [each.answers()[0] for forms in zip(*paper.versions, strict=True) for each in forms]
    assert re.findall("<td><b>(.*?)</b>", scheme) == answers
