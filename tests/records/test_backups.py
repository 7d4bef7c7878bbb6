"""Daily backups, and deleting when it cannot all be done."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

import shutbox_edu as sb
from shutbox_edu.engine.journal import Mark, StoreError
from shutbox_edu.hosts.server.backup_schedule import look_after
from shutbox_edu.records import backups, data_file, erasing
from tests.harness.pupils import enrol, work
from tests.harness.widgets import press

DAY = 24 * 60 * 60
NOON = 1_800_014_400
# A limit on the size of files stands in for a disk with only so much room.
CRAMPED = """import resource, signal, sys
from pathlib import Path
from shutbox_edu.records import Store
store = Store(Path(sys.argv[1]))
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, [int(sys.argv[3])] * 2)
try:
    store.people.delete_learner(sys.argv[2])
except ValueError as refusal:
    print(refusal)"""


def holding(data, word):
    paths = [path for path in data.rglob("*") if path.is_file()]
    return {path.name for path in paths if word.encode() in path.read_bytes()}


def test_five_days_are_kept_and_deleting_reaches_them(store, data):
    _, doomed, _ = enrol(store, "Quillon", "Keptwell")
    by_hand = backups.make(store.database.path, "backup", NOON - DAY)
    for now in range(NOON, NOON + 8 * DAY, DAY // 3):
        backups.keep_daily(store.database.path, now)
    first, *daily = store.database.backups()
    assert first == by_hand and len({path.name[:10] for path in daily}) == len(daily) == 5
    assert daily[-1].name[:10] == backups.stamp(now)[:10]
    store.people.delete_learner(doomed)
    assert not holding(data, "Quillon") and len(holding(data, "Keptwell")) == 7


def test_a_wrong_clock_neither_stops_the_backups_nor_pushes_out_the_true_ones(store):
    for days in (0, 4000, 1, 2, 3, 4):
        backups.keep_daily(store.database.path, NOON + days * DAY)
    kept = [path.name[:10] for path in store.database.backups()]
    assert kept == [backups.stamp(NOON + days * DAY)[:10] for days in range(5)]


def test_the_server_copies_only_a_sound_file_with_something_in_it(store, data, caplog):
    look_after(data)
    enrol(store, "Ana")
    store.database.write("PRAGMA writable_schema = ON")
    swap = "UPDATE sqlite_master SET sql = replace(sql, ?, ?) WHERE name = 'learners_by_class'"
    store.database.write(swap, "(class_id)", "(name)")  # quick_check passes this.
    look_after(data)
    assert "backup was not made" in caplog.text and not list(data.glob("backups/*"))
    store.database.write(swap, "(name)", "(class_id)")
    look_after(data)
    assert len(store.database.backups()) == 1


def test_a_daily_backup_never_takes_the_last_of_the_disk(store, data, monkeypatch):
    usage = shutil.disk_usage(data)._replace(free=backups.SPARE)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(StoreError, match="nearly full"):
        backups.keep_daily(store.database.path, NOON)
    assert not store.database.backups()


@pytest.mark.skipif(sys.platform == "win32", reason="Needs POSIX limits")
@pytest.mark.parametrize(("room", "deleted"), [(1000, False), (150_000, True)])
def test_deleting_with_little_room_is_not_begun_or_is_owed(store, data, sit, room, deleted):
    group, doomed, kept = enrol(store, "Quillon", "Keptwell")
    work(store, kept, Mark("long", "x" * 300_000))
    store.database.back_up()
    store.database.write("PRAGMA wal_checkpoint(TRUNCATE)")
    command = [sys.executable, "-c", CRAMPED, data, doomed, str(room)]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert said.startswith("Nothing was deleted.") != deleted
    assert len(store.people.pupils(group)) == 2 - deleted
    sit(page="teacher", teacher=True)
    dashboard = sb.dashboard()
    assert bool(dashboard.view["warnings"]["owed"]) == deleted
    assert holding(data, "Quillon")
    assert press(dashboard, "finish_deleting")["warnings"]["owed"] == ""
    assert bool(holding(data, "Quillon")) != deleted


def test_a_backup_that_cannot_be_changed_is_named_and_shields_no_other(store, data):
    _, doomed = enrol(store, "Quillon")
    broken, whole = (backups.make(store.database.path, "backup", NOON + n) for n in (0, 1))
    broken.write_bytes(b"\xff" * 100 + broken.read_bytes()[100:])
    store.people.delete_learner(doomed)
    assert holding(data, "Quillon") == {broken.name}
    with pytest.raises(StoreError, match=f"{broken.name} cannot be changed. Delete it"):
        erasing.finish(store.database)
    broken.unlink()
    look_after(data)
    assert not erasing.owed(store.database)
    with closing(sqlite3.connect(whole)) as copy:
        assert copy.execute("SELECT count(*) FROM classes").fetchone() == (1,)


def test_guests_who_come_later_are_not_caught_by_deleting_that_is_owed(store, data):
    work(store, "guest-early", Mark("note", 1))
    backups.make(store.database.path, "backup", NOON).write_bytes(b"\xff" * 4096)
    store.people.delete_guests()
    work(store, "guest-later", Mark("note", 1))
    later = store.database.back_up()
    look_after(data)
    assert erasing.owed(store.database) and later.name in holding(data, "guest-later")


def test_a_windows_share_is_addressed_as_sqlite_wants():
    share = PureWindowsPath(r"\\school\staff\my copy.db")
    assert data_file.address(share, "ro") == "file:////school/staff/my%20copy.db?mode=ro"


# SQLite's lock on copying the log into the file is one byte of the -shm file.
CHECKPOINTING = """import fcntl, sys, time
with open(sys.argv[1], "r+b") as index:
    fcntl.lockf(index, fcntl.LOCK_EX, 1, 121)
    print(flush=True)
    time.sleep(1)"""


@pytest.mark.skipif(sys.platform == "win32", reason="Needs POSIX locks")
def test_deleting_waits_for_a_press_that_is_copying_the_log(store, data):
    _, doomed = enrol(store, "Quillon")
    command = [sys.executable, "-c", CHECKPOINTING, data / "shutbox.db-shm"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as pupil:
        pupil.stdout.readline()
        assert store.database.value("PRAGMA wal_checkpoint(TRUNCATE)") == 1
        store.people.delete_learner(doomed)
    assert not erasing.owed(store.database) and not holding(data, "Quillon")
