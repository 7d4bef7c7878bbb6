"""The teacher takes a chart's data, or a lesson's answers, away."""

import csv
import json

import pytest

from shutbox_edu.classroom.reports.export import marks_csv
from shutbox_edu.engine.journal import Roll
from shutbox_edu.engine.spreadsheets import csv_file, spreadsheet_text, unguarded
from shutbox_edu.lessons import Explain, Pool, Question
from tests.harness.files import frame
from tests.harness.pupils import enrol, work
from tests.harness.widgets import body, press
from tests.lessons.pupil import PAGES, act, build, work_until

LESSON = PAGES[6]
FORMULA = '=SUM(1,2) "Zoë" <b>'


@pytest.fixture
def taught(store, sit):
    """Ada has written, and slipped on a question. Bo has got as far as the pool."""
    group, ada, bo, _ = enrol(store, "Ada", "=Bo", "Cy")
    sit(page=LESSON.address, learner=bo)
    work_until(build(LESSON.path), Pool)
    sit(page=LESSON.address, learner=ada)
    lesson = build(LESSON.path)
    work_until(lesson, Explain)
    act(lesson, "save", text=FORMULA)
    work_until(lesson, Question)
    act(lesson, "type", text="5/36")
    work_until(lesson, Explain)
    act(lesson, "draft", text="Not saved")
    return group, ada, {"class": group, "lesson": LESSON.address}


@pytest.mark.slow
def test_the_answers_are_pupil_by_question_in_the_lessons_order(taught, teach):
    table = frame(press(teach(), "answers", **taught[2])).set_index("Name")
    table.columns = [heading.split(":")[0] for heading in table]
    assert list(table.loc["Ada"].items()) == [
        ("Progress", "Step 11 of 13"),
        ("Step 1, prediction", 11),
        ("Step 2, prediction", 7),
        ("Step 6, writing", f"'{FORMULA}"),
        ("Step 9, first answer", "'5/36"),
        ("Step 9, right or wrong", "wrong"),
        ("Step 10, first answer", "7, twice as often"),
        ("Step 10, right or wrong", "right"),
    ]
    assert table.count(axis="columns").to_dict() == {"Ada": 8, "'=Bo": 3, "Cy": 0}


@pytest.mark.slow
def test_a_first_answer_is_exported_as_it_was_typed(store, sit, teach):
    group, ada = enrol(store, "Ada")
    sit(page=LESSON.address, learner=ada)
    lesson = build(LESSON.path)
    work_until(lesson, Question)
    act(lesson, "type", text="=4 out of 36")
    table = frame(press(teach(), "answers", **{"class": group, "lesson": LESSON.address}))
    assert table.filter(like="first answer").to_numpy().tolist() == [["'=4 out of 36"]]


@pytest.mark.slow
def test_the_projector_gives_a_pools_data_but_no_answers(taught, teach):
    dashboard, fields = teach(), taught[2]
    body(dashboard, "wall")
    pool, title = press(dashboard, "show", step=4, **fields)["body"]["data"]
    counts = frame(press(dashboard, "data", pool=pool, title=title, each=False, **fields))
    assert list(counts)[:3] == ["Source", "Result", "Count"] and counts["Count"].sum() == 60
    assert list(counts["Expected: 36 outcomes"]) == [10, 50]
    page = press(dashboard, "answers", **fields)["page"]
    assert page["file"] is None and "have names" in page["refusal"]


@pytest.mark.slow
def test_a_draft_never_reaches_the_projector_and_deletion_reaches_what_did(
    taught, teach, store, data
):
    (_, ada, fields), dashboard, wall = taught, teach(), teach()
    body(dashboard, "lessons", lesson=LESSON.address)
    press(dashboard, "look", pupil=ada, step=10)
    assert press(dashboard, "put_up", pupil=ada, step=10, **fields)["page"]["refusal"]
    press(dashboard, "look", pupil=ada, step=5)
    press(dashboard, "put_up", pupil=ada, step=5, **fields)
    assert "=SUM(1,2)" in json.dumps(body(wall, "wall"))
    store.database.back_up()
    store.people.delete_learner(ada)
    assert not any(b"=SUM(1,2)" in path.read_bytes() for path in data.rglob("*.db*"))


@pytest.mark.parametrize(("demo", "source"), [(False, "Class"), (True, "Simulated class")])
def test_the_dice_are_sorted_by_total_whoever_threw_them(store, teach, demo, source):
    group, ada, bo = enrol(store, "Ada", "Bo")
    work(store, ada, Roll((6, 6), "fair"), Roll((1, 2), "fair"), Roll((1, 1), "chosen"))
    work(store, bo, Roll((3, 4), "fair"))
    results = frame(press(teach(demo=demo), "data", each=True, **{"class": group}))
    assert results.to_dict("list") == {"Source": [source] * 3, "Total": [3, 7, 12]}


@pytest.mark.parametrize(
    ("intent", "fields", "words"),
    [
        ("data", {"each": True}, "no results yet"),
        ("data", {"each": True, "class": "another"}, "Another class is open"),
        ("data", {"each": True, "lesson": "play", "pool": "pool:x", "title": ""}, "no results"),
        ("answers", {"lesson": "lessons/2"}, "Nobody has begun"),
    ],
)
def test_what_cannot_be_exported_says_why(store, teach, intent, fields, words):
    group, _ = enrol(store, "Ada")
    page = press(teach(), intent, **{"class": group} | fields)["page"]
    assert words in page["refusal"] and page["file"] is None


def test_numbers_stay_numbers_and_nothing_else_is_reinterpreted():
    file = csv_file("../2B: é", [[-2, "1.97", "-2+3", "@a", "1/6", "3-4", None]])
    assert file.name == "shutbox-2b-é.csv"
    assert file.text == "\ufeff-2,1.97,'-2+3,'@a,'1/6,'3-4,\r\n"


@pytest.mark.parametrize("name", ["3/4", "3-4", "1/2/3", "5E1", "07", "3.10", "Mar 3", "4 May"])
def test_a_class_whose_name_is_like_a_date_or_a_number_is_exported_as_text(store, name):
    group, _ = enrol(store, "Ada", called=name)
    _, row = csv.reader(marks_csv(store, group).decode("utf-8-sig").splitlines())
    assert row[3] == f"'{name}" and unguarded(row[3]) == name


@pytest.mark.parametrize("name", ["4", "4B", "Year 3/4", "May", "Mary 2", "3.1"])
def test_other_names_are_left_alone(name):
    assert spreadsheet_text(name) == name
