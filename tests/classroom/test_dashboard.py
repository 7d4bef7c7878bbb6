import json
import sqlite3
from contextlib import closing

import pytest

import shutbox_edu as sb
from shutbox_edu.classroom import presence
from shutbox_edu.classroom.dashboard.dashboard import TABS
from shutbox_edu.classroom.reports.export import marks_csv
from shutbox_edu.engine.journal import Mark, Roll
from shutbox_edu.lessons import Lesson, Predict, Question
from tests.harness.pupils import answered_in, enrol, missed, said, work
from tests.harness.widgets import body, poll, press, taught

FINISHED = Mark("progress", {"step": 5, "steps": 5, "done": True})
GUESS = {"question": "Which?", "answer": "7", "correct": True, "wrong": [], "solved": True}


def cell(board, key, **place):
    return next(each for each in body(board, "sums", **place)["cells"] if each["key"] == key)


def unrunnable(folder):
    """A teacher's lesson, "mine/odd", of which nothing can be known but its marks."""
    cell = {"cell_type": "code", "metadata": {}, "source": "Lesson(1 / 0)"}
    (folder / "odd.ipynb").write_text(json.dumps({"cells": [cell]}))
    return str(folder)


def test_a_pupils_kernel_is_refused(sit):
    sit(page="mine/copied")
    with pytest.raises(sb.ShutboxError, match="for the teacher"):
        sb.dashboard()


@pytest.mark.parametrize("then", ["open", "delete_pupil", "delete_class", "delete_guests"])
def test_a_backup_is_offered_only_until_a_deletion_or_another_tab(teach, store, then):
    enrol(store, "Ada", called="A")
    group, ben = enrol(store, "Ben", called="B")
    board = teach()
    body(board, "pupils", **{"class": group})
    assert press(board, "back_up")["body"]["backup"]
    view = press(board, then, tab="pupils", pupil=ben, sure=True, **{"class": group})
    assert (view["page"]["refusal"], view["body"]["backup"]) == ("", "")


def test_five_right_of_five_is_100_percent_live_and_after_a_reload(teach, store):
    _, ada = enrol(store, "Ada")
    board = teach()
    body(board, "sums")
    for n in range(1, 6):
        work(store, ada, said((1, n), 1 + n))
        (live,) = poll(board)["body"]["pupils"]
        assert (live["asked"], live["right"]) == (n, 100)
    assert body(teach(), "sums") == board.view["body"]


def test_a_finish_is_credited_to_one_pupil(teach, store):
    _, _, second = enrol(store, "Sam", "Sam")
    work(store, second, FINISHED, Mark("exit:1", GUESS), activity="lessons/2")
    shown = body(teach(), "lessons")
    idle, finished = shown["pupils"]
    assert (idle["progress"], idle["exit"]) == (None, None)
    assert (finished["id"], finished["progress"]["done"], finished["exit"]) == (
        second,
        True,
        [1, 1],
    )


def test_lessons_open_on_the_latest_and_stay_there(teach, store):
    group, ada = enrol(store, "Ada")
    for lesson in ("lessons/1", "lessons/3", "mine/since-deleted"):
        work(store, ada, FINISHED, activity=lesson)
    board = teach()
    assert body(board, "lessons")["address"] == "lessons/3"
    work(store, ada, FINISHED, activity="lessons/2")
    assert poll(board)["body"]["address"] == "lessons/3"
    sent = press(board, "send", page="lessons/4", **{"class": group})
    assert sent["body"]["address"] == "lessons/4"


def test_a_real_lessons_marks_are_understood(teach, sit, store):
    _, ada, _ = enrol(store, "Ada", "Ben")
    sit(page="lessons/1", learner=ada)
    last = Question("Which is more?", "9", choices=["6", "9"])
    lesson = Lesson("Short", Predict("Will it?", ["Yes", "No"]), exits=[last])
    press(lesson, "step", action="choose", choice=1)
    press(lesson, "next")
    for choice in (0, 1):
        press(lesson, "step", action="choose", choice=choice)
    shown = body(teach(), "lessons")
    assert [(each["answers"], each["right"], each["crossed"]) for each in shown["questions"]] == [
        ([["Yes", 0], ["No", 1]], None, []),
        ([["6", 1], ["9", 0]], [0, 1], ["6"]),
    ]
    assert (shown["pupils"][0]["progress"]["words"], shown["pupils"][0]["exit"]) == (
        "Finished",
        [0, 1],
    )


def test_the_help_flag_clears_in_every_view(teach, store):
    group, ada = enrol(store, "Ada")
    board = teach()

    def flags():
        return [
            body(board, "today")["help"],
            body(board, "today")["sheet"],
            cell(board, "5-8", pupil="", fact="5-8")["stuck"],
            board.view["body"]["pupils"][0]["stuck"],
            board.view["body"]["fact"]["slipped"],
            cell(board, "5-8", pupil=ada)["stuck"],
            board.view["body"]["one"]["facts"],
            b"8 + 5" in marks_csv(store, group),
        ]

    work(store, ada, said((5, 8), 12), said((5, 8), 12))
    assert all(flags())
    assert flags()[0][0]["facts"] == [{"sum": "8 + 5", "wrong": ["8 + 5 = 12 (twice)"]}]
    work(store, ada, said((5, 8), 13), said((5, 8), 13))
    assert not any(flags())


def test_those_who_have_not_started_are_not_counted_as_wrong(teach, store):
    _, *pupils = enrol(store, *(f"Pupil {n:02}" for n in range(30)))
    for pupil in pupils[:2]:
        work(store, pupil, said((1, 1), 2))
    board = teach()
    assert (board.view["body"]["answered"], len(board.view["body"]["pupils"])) == (2, 30)
    assert (cell(board, "1-1")["right"], cell(board, "1-1")["tried"]) == (100, 2)
    assert cell(board, "9-9")["right"] is None
    assert [pupil["right"] for pupil in board.view["body"]["pupils"]] == [100] * 2 + [None] * 28


def test_pupils_with_one_need_share_a_sheet(teach, store):
    _, *pupils = enrol(store, "Ada", "Ben", "Cy")
    for pupil, fact in zip(pupils, [(5, 8), (4, 9), (6, 7)], strict=True):
        work(store, pupil, said(fact, 2), said(fact, 2))
    groups = teach().view["body"]["groups"]
    assert taught(groups) == [("Make ten", ["Ada", "Ben"]), ("Near double", ["Cy"])]
    assert groups[0]["sheet"] == "print/worksheet?sums=9%2B4,8%2B5"


def test_the_sheet_for_them_all_has_something_for_each(teach, store):
    _, ada, ben = enrol(store, "Ada", "Ben")
    for fact in [(small, big) for small in (2, 3, 4) for big in range(5, 10)]:
        work(store, ada, said(fact, 2), said(fact, 2))
    work(store, ben, said((6, 7), 2), said((6, 7), 2))
    assert "7%2B6" in teach().view["body"]["sheet"]


def test_today_names_each_pupil_once_and_keeps_their_other_needs(teach, store):
    _, ada, ben, cy, di = enrol(store, "Ada", "Ben", "Cy", "Di")
    make_ten, near_double = (5, 8), (6, 7)
    work(store, ada, *missed(make_ten, near_double))
    work(store, ben, *missed(make_ten))
    work(store, cy, *missed(make_ten), *answered_in(12, (2, 2), (3, 3), (4, 4)))
    work(store, di, *missed(near_double))
    today = teach().view["body"]
    assert taught(today["groups"]) == [("Make ten", ["Ada", "Ben", "Cy"]), ("Near double", ["Di"])]
    assert taught(today["other_groups"]) == [("Near double", ["Ada", "Di"]), ("Double", ["Cy"])]


def test_the_projector_is_sent_no_names_and_no_marking(teach, store, tmp_path):
    _, ada, _ = enrol(store, "Adalind", "Benedikt")
    marks = Mark("prediction:1", GUESS), Mark("exit:1", GUESS | {"question": "Last?"})
    work(store, ada, *marks, Roll((3, 4), "fair"), activity="mine/odd")
    presence.write(tmp_path / "on.json", {(ada,): "play", ("guest-x",): "play"})
    board = teach(join_url="http://127.0.0.1:1/join", own_lessons=unrunnable(tmp_path))
    press(board, "open", tab="sums", pupil=ada)
    views = [
        press(board, "open", tab=t, lesson=n) for t in ("join", "wall") for n in ("", "mine/odd")
    ]
    assert not [word for word in ("Adalind", "Benedikt", ada, "Last?") if word in json.dumps(views)]
    assert (views[0]["body"]["joined"], views[2]["body"]["charts"][0]["rolls"]) == (
        "1 of 2 joined",
        1,
    )
    assert views[3]["body"]["bars"] == [{"label": "7", "count": 1, "right": None, "tiles": []}]


def test_the_controls_reach_the_pupil(teach, store):
    group, ada = enrol(store, "Ada")
    board, ours = teach(), {"class": group}
    press(board, "send", page="lessons/2", **ours)
    assert press(board, "send", page="teacher", **ours)["page"]["refusal"]
    press(board, "pause", paused=True, **ours)
    press(board, "level", pupil=ada, level=4)
    press(board, "rename", pupil=ada, name="Adah")
    press(board, "reset", pupil=ada)
    now = store.journal(ada).standing()
    assert (now.sent_to, now.paused, now.level, now.name) == ("lessons/2", True, 4, "Adah")
    assert now.resets == 1


def test_home_profiles_show_at_home_but_not_to_a_class_server(teach, store):
    child = store.people.add_profile("Homebody", "fox")
    work(store, child, said((1, 1), 2))
    assert body(teach(), "sums")["pupils"][0]["right"] == 100
    board = teach(join_url="http://127.0.0.1:1/join")
    assert "Homebody" not in json.dumps(press(board, "open", tab="pupils", **{"class": "home"}))
    assert press(board, "delete_pupil", pupil=child, sure=True)["page"]["refusal"]


@pytest.mark.parametrize("what", ["pupil", "class", "profile", "guests"])
def test_what_is_deleted_is_gone_from_every_byte(teach, store, data, what):
    _, kept = enrol(store, "Keptwell", called="A")
    group, doomed = enrol(store, "Quillon" if what in ("pupil", "class") else "Ben", called="B")
    if what == "profile":
        group, doomed = "home", store.people.add_profile("Quillon", "fox")
    doomed = "guest-quillon" if what == "guests" else doomed
    board = teach()
    for _ in range(50):
        work(store, doomed, said((5, 8), 12), Mark("note", "Zygomatic"))
    work(store, kept, said((1, 1), 2))
    press(board, "back_up")
    work(store, doomed, Mark("later", "Zygomatic"))
    press(board, "open", tab="pupils", **{"class": group})

    def holding(*words):
        paths = [path for path in data.rglob("*") if path.is_file()]
        return {p.name for p in paths for word in words if word.encode() in p.read_bytes()}

    intent = "delete_" + what.replace("profile", "pupil")
    fields = {"class": group, "pupil": doomed}
    assert "not confirmed" in press(board, intent, **fields)["page"]["refusal"]
    (backup,) = store.database.backups()
    assert holding("Zygomatic") >= {"shutbox.db-wal", backup.name}
    assert not press(board, intent, sure=True, **fields)["page"]["refusal"]
    assert not holding("Quillon", "Zygomatic", doomed)
    assert holding("Keptwell") == {"shutbox.db", backup.name}
    with closing(sqlite3.connect(backup)) as copy:
        assert copy.execute("SELECT learner FROM facts").fetchall() == [(kept,)]


def test_a_refresh_reads_no_events_and_an_idle_one_reads_no_table(teach, store, tmp_path):
    _, ada = enrol(store, "Ada")
    work(store, ada, said((1, 1), 2), FINISHED, activity="lessons/1")
    board, read = teach(), set()

    def watch(action, table, *_):
        read.update([table] * (action == sqlite3.SQLITE_READ))
        return sqlite3.SQLITE_OK

    board.desk.store.database.connection.set_authorizer(watch)
    for tab in TABS:
        body(board, tab)
    assert "facts" in read and "events" not in read
    body(board, "today")
    asked = []
    board.desk.store.database.connection.set_trace_callback(asked.append)
    poll(board)
    assert asked == ["PRAGMA data_version"]
    presence.write(tmp_path / "on.json", {(ada,): "practice"})
    assert poll(board)["body"]["pupils"][0]["doing"]


def test_every_tab_survives_an_empty_class_and_its_deletion(teach, store):
    board = teach()
    group = press(board, "nameless", name="Owls")["group"]
    for tab in TABS:
        view = press(board, "open", tab=tab, pupil="?", fact="?", lesson="?")
        assert (view["tab"], view["page"]["refusal"]) == (tab, "")
    store.people.delete_class(group["id"])
    assert poll(board)["tab"] == "new"


def test_adding_says_what_was_done_with_a_doubtful_name(teach, store):
    group, _ = enrol(store, "Ana")
    board = teach()
    body(board, "pupils")

    def add(name):
        added = press(board, "add", name=name, **{"class": group})["body"]["added"]
        assert added["id"] == store.people.pupils(group)[-1].id
        return added["words"]

    assert add(" Ben ") == "Ben has been added."
    assert "Ana (2) has been added. That name was already here, and is shown as Ana (1)" in add(
        "Ana"
    )
    assert "already here, and is shown as Ben." in add("Bén")
    assert "as one pupil" in add("Kit One, Kit Two")
    assert "Kit" not in json.dumps(press(board, "open", tab="wall"))


def test_own_lessons_are_labelled(teach, store, tmp_path):
    enrol(store, "Ada")
    cell = {"cell_type": "markdown", "metadata": {}, "source": "# The long run"}
    (tmp_path / "copy.ipynb").write_text(json.dumps({"cells": [cell]}))
    view = press(teach(own_lessons=str(tmp_path)), "open", tab="lessons")
    assert view["activities"][-1] == ["mine/copy", "Your own: The long run"]
    assert view["body"]["lessons"][-1][1] == "Your own: The long run"


def test_a_second_window_knows_the_lesson_last_sent(teach, store):
    group, _ = enrol(store, "Ada")
    store.people.send(group, "lessons/6")
    assert teach().view["group"]["lesson"] == body(teach(), "lessons")["address"] == "lessons/6"
    store.people.send(group, "play")
    assert teach().view["group"]["lesson"] == ""


def test_the_wall_has_every_choice_the_counts_and_the_lessons_order(teach, store, tmp_path):
    group, ada, ben = enrol(store, "Ada", "Ben")
    pool = {"title": "T", "counts": {"A": 3, "B": 4}, "models": {"M": {"A": 0.5, "B": 0.5}}}
    guess = GUESS | {"choices": ["12", "7", "2"]}
    marks = {"prediction:1": guess, "pool:a": pool, "prediction:2": guess | {"answer": "Cut"}}
    for pupil, made in ((ada, ["prediction:1", "prediction:2"]), (ben, [*marks])):
        progress = Mark("progress", FINISHED.value | {"marks": made})
        work(store, pupil, progress, *(Mark(n, marks[n]) for n in made), activity="mine/odd")
    board = teach(own_lessons=unrunnable(tmp_path))
    steps = body(board, "wall", lesson="mine/odd")["remote"]["steps"]
    assert steps == ["1. Predict: Which?", "2. Our class: T", "3. Predict: Which?"]
    first, pooled, last = (
        press(board, "show", lesson="mine/odd", step=step, **{"class": group})["body"]
        for step in range(3)
    )
    assert [(bar["label"], bar["count"]) for bar in first["bars"]] == [
        ("12", 0),
        ("7", 2),
        ("2", 0),
    ]
    assert (last["bars"][-1]["label"], last["bars"][-1]["count"]) == ("Other answers", 2)
    assert pooled["charts"][0]["counts"] == [["A", 3], ["B", 4]]
    assert pooled["count"] == "7 results from 1 of 2 pupils"


def test_one_pupils_wrong_answer_is_not_common(teach, store):
    _, ada, ben = enrol(store, "Ada", "Ben")
    for pupil, wrong in ((ada, ["6", "8", "8"]), (ben, ["6"])):
        work(store, pupil, Mark("question:1", GUESS | {"wrong": wrong}), activity="lessons/2")
    assert body(teach(), "lessons", lesson="lessons/2")["questions"][0]["wrong"] == [["6", 2]]


def test_a_bookmark_to_a_tab_that_has_gone_opens_its_class_at_today(teach, store):
    enrol(store, "Ada")
    other = store.people.add_class("Wrens").id
    view = press(teach(tab_unknown=True), "open", tab="dice", **{"class": other})
    assert (view["tab"], view["group"]["id"], view["page"]["refusal"]) == ("today", other, "")
