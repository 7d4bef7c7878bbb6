"""What was stored with a release opens, whole, in every later one.

The files in version-1 were made by commit b7511e4, and never change. shown.json is what that
release showed on opening last-steps.sql again, and marks.csv is its export.
"""

import csv
import sqlite3
from contextlib import closing

import pytest

import shutbox_edu as sb
from shutbox_edu.classroom.reports.export import marks_csv
from shutbox_edu.lessons import Explain, League
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.records import Store, summary_tables
from shutbox_edu.sums.memory import is_secure
from tests.harness.practice import asked, give, right
from tests.harness.widgets import press
from tests.lessons.pupil import PAGES, build, work_until
from tests.releases.version_1 import FROZEN, SHOWN, assert_shows, restore, sitting

NOTEBOOKS = {page.address: page.path for page in PAGES.values()}
NOTEBOOKS["mine/own-lesson"] = FROZEN / "own-lesson.ipynb"


@pytest.fixture
def old(data):
    restore(data, "last-steps.sql")
    with closing(Store(data)) as store:
        yield store


@pytest.mark.parametrize("was", SHOWN["lessons"], ids=lambda was: was["page"])
def test_a_lesson_resumes_at_its_last_step_with_all_its_work(old, sit, was):
    _, saved = old.journal(was["learner"]).load(was["page"])
    marks = old.database.read("SELECT * FROM marks WHERE name NOT GLOB 'exit:*'")
    sit(learner=was["learner"], page=was["page"])
    lesson = build(NOTEBOOKS[was["page"]])
    released = [step for step in lesson.steps if not isinstance(step, Explain | League)]
    assert (released.index(lesson.step), lesson.view["words"]) == (was["at"], was["words"])
    kept = lesson.dump()["steps"]
    for key, state in saved["steps"].items():
        if key.startswith("Robot-"):  # Its rules were kept by their place in a list.
            assert state["rules"] == [2, 3]
            state["rules"] = ["fewest", "most"]
        assert {name: kept[key][name] for name in state} == state, key
    press(lesson, "review")
    assert work_until(lesson)["phase"] == "Finished"
    now = {tuple(row)[:4] for row in old.database.read("SELECT * FROM marks")}
    assert {tuple(row)[:4] for row in marks if row["name"] != "progress"} <= now


@pytest.mark.parametrize("was", SHOWN["boards"], ids=lambda was: was["game"])
def test_each_game_resumes_in_mid_turn(old, sit, was):
    sit(learner=was["learner"], page="play")
    board = sb.play()
    assert_shows(board.view, was, "game", "phase", "open", "faces", "lit", "plan", "detail")
    assert_shows(board.view["helps"], was["helps"], *was["helps"])
    assert [player.get("score") for player in board.view.get("players", [])] == was["scores"]
    played = len(board.game.events)
    press(board, "computer" if was["plan"] else "move", tiles=list(board.game.moves()[0]))
    assert len(board.game.events) == played + 1


@pytest.mark.parametrize("was", SHOWN["sittings"], ids=lambda was: str(was["done"]))
def test_a_sitting_resumes_at_its_question_and_keeps_its_length(old, was):
    practice = sitting(old, was["learner"])
    assert_shows(practice.view, was, "phase", "done", "level", "headline", "aloud")
    words = []
    while press(practice, "next")["phase"] != "end":
        question = sb.Sums.from_dict(practice.dump()["sums"]).ask()
        words.append(question.words)
        if question.tiles:
            press(practice, "answer", tiles=list(question.solution))
        else:
            press(practice, "answer", number=question.solution)
    expected = was["asked"]
    assert len(words) == len(expected)  # After any open question, the scheduler chooses afresh.
    assert was["phase"] != "ask" or words[0] == expected[0]


def test_the_next_sitting_is_at_the_same_level(old):
    practice = sitting(old, SHOWN["sittings"][0]["learner"])
    while press(practice, "next")["phase"] != "end":
        give(practice, right(asked(practice)))
    before = practice.dump()["sums"]["ladder"]
    press(practice, "again")
    assert before["level"] == 5 and before["climbs"]
    assert practice.dump()["sums"]["ladder"] == before


def test_an_older_file_is_backed_up_then_marked_as_one_that_its_release_cannot_read(old):
    (backup,) = old.database.backups()
    assert backup.name.endswith("version-1.db") and old.database.value("PRAGMA user_version") == 3


def test_the_export_keeps_its_columns_and_their_values(old):
    def rows(data):
        return list(csv.DictReader(data.decode("utf-8-sig").splitlines()))

    before = rows((FROZEN / "marks.csv").read_bytes())
    after = rows(marks_csv(old, old.people.classes()[0].id))
    for was, now in zip(before, after, strict=True):
        del was["Last active"]  # A local date, so it moves with the time zone.
        assert_shows(now, was, *was)


def test_every_activity_resumes_from_a_version_1_file(data, sit):
    restore(data, "third-steps.sql")
    with closing(Store(data)) as store:
        (pupil,) = store.people.pupils(store.people.classes()[0].id)
        assert (pupil.name, store.people.profiles()[0].picture) == ("Zoë", "owl")
        assert store.journal(pupil.id).memories()[2, 6].right >= 1

    sit(learner=pupil.id, page="play")
    match = sb.play().game
    assert (match.player, match.faces, match.pool, 6 in match.open_tiles) == (
        "Zoë",
        (1, 3),
        4,
        False,
    )
    sit(learner=pupil.id, page="practice")
    assert sb.practice().view["done"] == 3
    for page in map(PAGES.get, range(1, 11)):
        sit(learner=pupil.id, page=page.address)
        view = build(page.path).view
        assert (view["at"], view["done"]) == (2, True), page.address


def test_an_old_copy_of_a_kit_lesson_is_not_listed_as_the_teachers_own(tmp_path):
    own = (FROZEN / "own-lesson.ipynb").read_text(encoding="utf-8")
    (tmp_path / "own.ipynb").write_text(own, encoding="utf-8")
    (tmp_path / "kit.ipynb").write_text(own.replace("Our long", "The long"), encoding="utf-8")
    assert [page.address for page in catalogue.own_lessons(tmp_path)] == ["mine/own"]


@pytest.mark.parametrize("was", SHOWN["lessons"], ids=lambda was: was["page"])
def test_the_grid_has_every_step_that_was_done(old, sit, was):
    sit(page="teacher", teacher=True, own_lessons=str(FROZEN))
    board, group = sb.dashboard(), old.people.learner(was["learner"]).class_id or "home"
    shown = press(board, "open", tab="lessons", lesson=was["page"], **{"class": group})["body"]
    (row,) = (row for row in shown["pupils"] if row["id"] == was["learner"])
    steps = zip(shown["steps"][: row["at"]], row["cells"], strict=False)
    earlier = {cell for step, cell in steps if step["phase"] != "Explain"}
    assert shown["steps"][row["at"]]["words"] == was["words"]
    assert earlier and earlier <= {"done", "right", "mended"}
    assert press(board, "look", pupil=row["id"], step=0)["body"]["opened"]["screen"]["blocks"]


def test_boxes_hold_what_the_old_answers_earned(old):
    def days():
        learners = [row[0] for row in old.database.read("SELECT DISTINCT learner FROM facts")]
        return {
            (learner, fact): (memory.won, memory.found)
            for learner in learners
            for fact, memory in old.journal(learner).memories().items()
        }

    upgraded = days()
    assert any(found for _, found in upgraded.values())
    for learner in {learner for learner, _ in upgraded}:
        old.database.write("DELETE FROM facts WHERE learner = ?", learner)
        summary_tables.rebuild(old.database, learner)
    assert days() == upgraded


def test_a_fact_that_was_secure_in_version_1_is_in_its_box(data):
    restore(data, "last-steps.sql")
    with closing(sqlite3.connect(data / "shutbox.db")) as file, file:
        for days in (1, 2):  # The same sums again, on two more days.
            file.execute(
                """INSERT INTO events (learner, id, at, activity, intent, records)
                   SELECT learner, id || '+' || ?1, at + 86400 * ?1, activity, intent, records
                   FROM events WHERE activity = 'practice' AND id NOT LIKE '%+%' ORDER BY seq""",
                [days],
            )
    with closing(Store(data)) as old:
        learners = [row["id"] for row in old.database.read("SELECT id FROM learners")]
        memories = [each for one in learners for each in old.journal(one).memories().values()]
    secure = [memory for memory in memories if is_secure(memory)]
    assert secure and all(0 < memory.won <= memory.last_day for memory in secure)
