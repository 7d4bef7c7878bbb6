"""Bringing an older data file up to date, when things are in the way."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from shutbox_edu.engine.journal import StoreError
from shutbox_edu.records import Store, database, tables
from tests.harness.frozen import thaw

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
        patch.setattr(tables, "rebuild", full)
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
