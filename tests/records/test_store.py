import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from shutbox_edu.engine.journal import Change, Mark, Roll, StoreError
from shutbox_edu.records import Store, schema
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.sums.memory import Attempt
from tests.harness.server import until


def step(name, revision, *records):
    return Change(name, "play", revision, {"do": "roll"}, {"at": name}, records)


def test_a_press_sent_twice_counts_once(store):
    journal, attempt = store.journal("guest-a"), Attempt((3, 4), True)
    assert journal.save(step("one", 0, attempt))
    assert not journal.save(step("one", 0, attempt)) and not journal.save(step("one", 1, attempt))
    assert journal.memories()[3, 4].tries == 1


def test_the_slower_of_two_tabs_is_turned_away(store):
    journal = store.journal("guest-a")
    assert journal.save(step("one", 0)) and not journal.save(step("two", 0))
    assert journal.load("play") == (1, {"at": "one"})


def test_events_cannot_be_changed(store):
    store.journal("guest-a").save(step("one", 0))
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        store.database.write("UPDATE events SET intent = ''")


def test_a_full_disk_is_named_and_nothing_is_half_saved(store):
    journal = store.journal("guest-a")
    store.database.write(f"PRAGMA max_page_count = {store.database.value('PRAGMA page_count')}")
    with pytest.raises(StoreError, match="disk is full"):
        journal.save(step("one", 0, Attempt((3, 4), True), Mark("big", "x" * 50_000)))
    assert (journal.load("play"), journal.memories()) == ((0, None), {})


def test_a_folder_that_cannot_be_made_names_the_cure(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StoreError, match="set SHUTBOX_DATA"):
        Store(tmp_path / "file" / "data")


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as other:
        other.executescript(sql)


def scribble(path):
    content = bytearray(path.read_bytes())
    content[8192:12288] = b"\xff" * 4096
    path.write_bytes(content)


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer"),
        (lambda path: run_sql(path, "PRAGMA application_id = 0"), "not a Shut the Box file"),
        (lambda path: path.write_text("Name\nAna\n" * 100), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (scribble, "damaged"),
    ],
)
def test_a_newer_or_damaged_file_is_refused_and_left_alone(data, harm, words):
    Store(data).close()
    harm(data / "shutbox.db")
    before = {path.name: path.read_bytes() for path in data.iterdir()}
    with pytest.raises(StoreError, match=words):
        Store(data, thorough=True)
    assert {path.name: path.read_bytes() for path in data.iterdir()} == before


@pytest.mark.parametrize("works", [True, False])
def test_a_migration_is_backed_up_first_and_is_all_or_nothing(data, monkeypatch, works):
    with closing(Store(data)) as store:
        store.people.add_profile("Ana", "fox")
    version = len(schema.STEPS)
    later = ("ALTER TABLE learners ADD COLUMN new", "SELECT 1" if works else "SELECT missing")
    with monkeypatch.context() as patch:
        patch.setattr(schema, "STEPS", [*schema.STEPS, later])
        try:
            Store(data).close()
        except StoreError:
            assert not works
    (backup,) = (data / "backups").iterdir()
    for path, migrated in ((backup, False), (data / "shutbox.db", works)):
        with closing(sqlite3.connect(path)) as file:
            assert file.execute("PRAGMA user_version").fetchone() == (version + migrated,)
            rows = file.execute("SELECT * FROM learners")
            assert (rows.description[-1][0] == "new") == migrated
            assert "Ana" in rows.fetchone()


def test_classmates_are_the_rest_of_ones_own_class(store):
    ours, theirs = store.people.add_class("3A"), store.people.add_class("3B")
    pupils = store.people.add_pupils(ours.id, "AB") + store.people.add_pupils(theirs.id, "C")
    for value, pupil in enumerate(pupils):
        store.journal(pupil).save(step("one", 0, Mark("pool:x", value), Roll((1, 2), "fair")))
    assert store.journal(pupils[0]).classmates("play", "pool:x") == [1]
    assert store.journal("guest-a").classmates("play", "pool:x") is None


def test_a_list_with_one_bad_name_adds_nobody(store):
    group = store.people.add_class("3A")
    with pytest.raises(ShutboxError, match="blank"):
        store.people.add_pupils(group.id, ["Ana", " "])
    assert store.people.pupils(group.id) == []


WRITER = """
import itertools, sys
from pathlib import Path
from shutbox_edu.engine.journal import Roll, Change
from shutbox_edu.records import Store
journal = Store(Path(sys.argv[1])).journal(sys.argv[2])
for n in itertools.count() if sys.argv[3] == "endless" else range(25):
    assert journal.save(Change(str(n), "play", n, {}, {"n": n}, [Roll((1, 2), "fair")]))
    print(n, flush=True)
"""


@pytest.mark.slow
def test_thirty_writers_lose_no_confirmed_event_though_some_are_killed(data, tmp_path):
    writers = {}
    try:
        for n in range(30):
            with (tmp_path / f"guest-{n}").open("w") as confirmed:
                command = [
                    sys.executable,
                    "-c",
                    WRITER,
                    data,
                    f"guest-{n}",
                    "some" if n % 3 else "endless",
                ]
                writers[Path(confirmed.name)] = subprocess.Popen(command, stdout=confirmed)
        doomed = {log: writer for log, writer in writers.items() if "endless" in writer.args}

        def all_killed():  # They do nothing but write, so each dies in or beside a transaction.
            for log in [log for log in doomed if log.stat().st_size > 10]:
                doomed.pop(log).kill()
            return not doomed

        until(all_killed, 120)
        assert [writer.wait(120) for writer in writers.values()].count(0) == 20
    finally:
        for writer in writers.values():
            writer.kill()
    with closing(Store(data, thorough=True)) as store:
        for log in writers:
            kept = [
                row[0]
                for row in store.database.read("SELECT id FROM events WHERE learner = ?", log.name)
            ]
            assert set(log.read_text().split()) <= set(kept)
            assert store.journal(log.name).load("play") == (len(kept), {"n": len(kept) - 1})
            assert store.database.value(
                "SELECT count FROM rolls WHERE learner = ?", log.name
            ) == len(kept)
