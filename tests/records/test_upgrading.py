"""Bringing an older data file up to date, when things are in the way."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from shutbox_edu.classroom.reports.export import marks_csv
from shutbox_edu.engine.journal import StoreError
from shutbox_edu.records import Store, database, mark_versions, summary_tables
from shutbox_edu.records.stored_json import packed
from shutbox_edu.upgrades.history import converted
from tests.harness.frozen import thaw
from tests.harness.laptops import Laptop

OLDER_SERVER = """import sqlite3, sys
file = sqlite3.connect(sys.argv[1])
file.execute("PRAGMA journal_mode = WAL")
print(file.execute("SELECT count(*) FROM places").fetchone(), flush=True)
sys.stdin.read()"""
OPEN = (
    "import sys, pathlib; from shutbox_edu.records import Store; Store(pathlib.Path(sys.argv[1]))"
)


def version(data):
    with closing(sqlite3.connect(data / "shutbox.db")) as file:
        return file.execute("PRAGMA user_version").fetchone()[0]


def test_tries_on_a_nearly_full_disk_leave_one_copy_between_them(data, monkeypatch):
    def full(*_):
        raise OSError("No space left on device")

    thaw("class", data)
    with monkeypatch.context() as patch:
        patch.setattr(summary_tables, "rebuild", full)
        for now in (1e9, 1.1e9, 1.2e9):
            with pytest.raises(StoreError, match="disk is full"):
                Store(data, lambda now=now: now)
            assert version(data) == 2 and len(list(data.glob("backups/*"))) == 1
    Store(data).close()
    assert version(data) == 3 and len(list(data.glob("backups/*"))) == 1


def test_it_is_refused_while_an_older_server_has_the_file_open(data, monkeypatch):
    monkeypatch.setattr(database, "WAIT_FOR_OTHERS", 0.2)
    command = [sys.executable, "-c", OLDER_SERVER, thaw("class", data) / "shutbox.db"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        server.stdout.readline()
        with pytest.raises(StoreError, match="An older Shut the Box is still using"):
            Store(data)
        assert version(data) == 2 and not list(data.glob("backups/*"))
    Store(data).close()
    assert version(data) == 3


@pytest.mark.slow
def test_several_programs_that_start_together_upgrade_it_once(data):
    with closing(sqlite3.connect(thaw("class", data) / "shutbox.db")) as file:
        file.execute("PRAGMA journal_mode = WAL")
    programs = [subprocess.Popen([sys.executable, "-c", OPEN, data]) for _ in range(4)]
    assert [each.wait() for each in programs] == [0] * 4
    assert version(data) == 3 and len(list(data.glob("backups/*"))) == 1


def changed(data, *statements):
    with closing(sqlite3.connect(thaw("class", data) / "shutbox.db")) as file, file:
        for statement in ("DROP TRIGGER events_never_change", *statements):
            assert file.execute(statement).rowcount
    return closing(Laptop(data))


@pytest.mark.parametrize(
    "damage",
    [
        """UPDATE events SET records = replace(records, '"correct":true', '"correct":null')""",
        """UPDATE events SET records = replace(records, '"faces":[', '"faces":["a",')""",
        """UPDATE events SET records = replace(records, '"name":"exit:1"', '"name":1')""",
        "UPDATE places SET at = 'noon', revision = x'00'",
        "UPDATE places SET at = 1e200",
    ],
)
def test_a_damaged_value_stops_neither_the_upgrade_nor_a_hand_over(data, damage):
    with changed(data, damage) as laptop, closing(Laptop(data.with_name("other"))) as other:
        group = laptop.people.classes()[0].id
        assert "Added 5 pupils" in other.take(laptop.file(group))
        assert marks_csv(other, group) == marks_csv(laptop, group)


def test_presses_under_a_clock_that_was_put_back_keep_their_order(data):
    with changed(data, "UPDATE events SET at = at - 3 * 86400 WHERE seq % 50 > 25") as laptop:
        (pupil, *_) = laptop.people.pupils(laptop.people.classes()[0].id)
        sql = "SELECT id FROM events WHERE learner = ? AND id NOT LIKE 'won %' ORDER BY "
        with closing(sqlite3.connect(laptop.database.backups()[0])) as old:
            stored = old.execute(f"{sql} seq", [pupil.id]).fetchall()
        assert list(map(tuple, laptop.database.read(f"{sql} ordered_at", pupil.id))) == stored


def test_a_pupil_who_was_sent_back_by_an_edit_is_not_taken_for_finished():
    def press(at, step, steps, done):
        mark = {"step": step, "steps": steps, "done": done, "marks": []}
        records = packed([{"record": "mark", "name": "progress", "value": mark}])
        return {"id": str(at), "at": at, "activity": "mine/own", "intent": "{}", "records": records}

    presses = [press(1e9, 3, 3, True), press(1.1e9, 1, 4, False)]
    history = converted({"events": presses, "places": [], "facts": [], "days": []})
    ((last,),) = mark_versions.versions_in(history.events).values()
    assert not last.value["done"] and not history.places
