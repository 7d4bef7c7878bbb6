"""One bad byte costs at most one place, and the teacher is told."""

import json
from random import Random

import pytest

import shutbox_edu as sb
from shutbox_edu.classroom.reports.export import marks_csv
from shutbox_edu.classroom.reports.lessons import questions
from shutbox_edu.engine.journal import Mark
from shutbox_edu.lessons import Lesson, Question, Talk
from tests.harness.pupils import enrol, said, summaries, work
from tests.harness.widgets import poll, press

SCREENS = {  # How each opens, a press, and what that press changes in the view.
    "play": (sb.play, "roll", "faces"),
    "practice": (sb.practice, "hint", "help"),
    "lessons/1": (lambda: Lesson("Two", Talk("One"), Talk("Two")), "next", "at"),
}


def spoil(store, table, column, learner, place, flip):
    """Change one byte of one of the learner's values, as a failing disk would."""
    sql = f"SELECT CAST({column} AS BLOB) FROM {table} WHERE learner = ?"
    whole = store.database.value(sql, learner)
    spoilt = bytearray(whole)
    spoilt[place % len(spoilt)] ^= flip
    sql = f"UPDATE {table} SET {column} = CAST(? AS TEXT) WHERE CAST({column} AS BLOB) = ?"
    assert store.database.write(f"{sql} AND learner = ?", bytes(spoilt), whole, learner) == 1


@pytest.fixture
def teacher(sit, store):
    def teacher():
        sit(page="teacher", teacher=True)
        return sb.dashboard()

    return teacher


@pytest.mark.parametrize("flip", [1, 128])
@pytest.mark.parametrize("page", SCREENS)
def test_a_damaged_place_starts_afresh(store, sit, teacher, page, flip):
    _, ana, _ = enrol(store, "Ana", "Ben")
    opening, intent, key = SCREENS[page]
    sit(page=page, learner=ana)
    screen = opening()
    fresh = screen.view[key]
    for place in Random(1).sample(range(10_000), 5):
        assert press(screen, intent)[key] != fresh
        spoil(store, "places", "state", ana, place, flip)
        sit(page=page, learner=ana)
        screen = opening()
        assert screen.view[key] == fresh
    dashboard = teacher()
    (words,) = dashboard.view["warnings"]["repairs"]
    assert words.startswith("Ana’s saved place in “") and f"“{page}”" not in words
    assert "Ana" not in json.dumps(press(dashboard, "open", tab="wall"))
    press(dashboard, "open", tab="today")
    assert press(dashboard, "repairs_read")["warnings"]["repairs"] == []


@pytest.mark.parametrize("reader", ["pupil", "press", "dashboard", "export"])
@pytest.mark.parametrize(("table", "column"), [("facts", "memory"), ("marks", "value")])
def test_a_damaged_summary_is_made_again_from_the_events(store, teacher, table, column, reader):
    group, ana, ben = enrol(store, "Ana", "Ben")
    for given in (12, 13, 13):
        work(store, ana, said((5, 8), given), Mark("level", 4))
    whole, export = summaries(store, ana), marks_csv(store, group)
    for place, flip in [(0, 1), (9, 1), (9, 128), (30, 64)]:  # The second turns 3 tries into 2.
        spoil(store, table, column, ana, place, flip)
        if reader == "export":
            assert marks_csv(store, group) == export
        elif reader == "dashboard":
            assert teacher().view["body"]["answered"] == 1
        elif table == "marks":
            assert store.journal(ben).classmates("practice", "level") == [4]
        elif reader == "pupil":
            assert store.journal(ana).memories()[5, 8].tries == 3
        else:
            work(store, ana, said((5, 8), 13))
            assert store.journal(ana).memories()[5, 8].tries == 4
            break
        assert summaries(store, ana) == whole
    (words,) = teacher().view["warnings"]["repairs"]
    assert "Ana’s totals" in words


def test_a_damaged_event_costs_only_its_own_press(store):
    _, ana = enrol(store, "Ana")
    for given in (12, 13, 13):
        work(store, ana, said((5, 8), given))
    store.database.write("DROP TRIGGER events_never_change")
    spoil(store, "events", "records", ana, 0, 128)
    spoil(store, "facts", "memory", ana, 0, 1)
    assert store.journal(ana).memories()[5, 8].recent == "rr"


def test_a_bad_byte_in_a_name_stops_nobody(store):
    group, *_ = enrol(store, "Ana", "Ben")
    store.database.write("UPDATE learners SET name = CAST(x'41ee61' AS TEXT) WHERE name = 'Ana'")
    assert [pupil.name for pupil in store.people.pupils(group)] == ["A\ufffda", "Ben"]


@pytest.mark.parametrize("noticed", [poll, lambda board: press(board, "roll")])
def test_a_guests_open_duel_is_not_written_back_after_deletion(store, sit, data, noticed):
    sit(learner="guest-a")
    board = sb.play()
    players = [{"name": name, "seat": "person"} for name in ("Quillon", "Zed")]
    form = board.view["form"] | {"game": "duel", "tiles": 9, "players": players}
    assert press(board, "start", **form)["game"] == "duel"
    store.people.delete_guests()
    assert noticed(board)["game"] == sb.Game.kind
    assert press(board, "roll")["faces"]
    assert not any(b"Quillon" in path.read_bytes() for path in data.iterdir())


def test_a_damaged_lesson_is_done_again_but_its_first_answers_stand(store, sit):
    group, ana = enrol(store, "Ana")

    def answer(*typed):
        sit(page="lessons/1", learner=ana)
        lesson = Lesson("T", Question("3 + 4?", 7), Question("4 + 4?", 8))
        for text in typed:
            press(lesson, "step", action="type", text=text)
            press(lesson, "next")

    answer("6", "7")
    spoil(store, "places", "state", ana, 5, 1)
    answer("7")
    answer("8")
    asked = questions(store.overview.marks(group, "lessons/1").values())
    assert [(each.answers, each.right) for each in asked] == [({"6": 1}, 0), ({"8": 1}, 1)]
