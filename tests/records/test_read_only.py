"""Permissions, with a user who is really held to them."""

import os
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

import shutbox_edu as sb
from shutbox_edu.records import Store
from tests.harness.damage import HOLD
from tests.harness.widgets import press

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Needs POSIX permissions")
NOBODY = 65534


@pytest.fixture
def folder():
    with tempfile.TemporaryDirectory() as name:
        Store(Path(name)).close()
        command = [sys.executable, "-c", HOLD, f"{name}/shutbox.db"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
            holder.stdout.readline()
            root = os.geteuid() == 0
            if root:
                press(sb.play(), "roll")  # Imports, while Python's own files can be read.
                for path in (name, *Path(name).iterdir()):
                    os.chown(path, NOBODY, -1)
                os.seteuid(NOBODY)
            try:
                yield Path(name)
            finally:
                if root:
                    os.seteuid(0)


def allow(folder, pattern, writing):
    for path in (folder, *folder.glob(pattern)):
        path.chmod(0o700 if writing else 0o500)


@pytest.mark.parametrize("refusals", [0, 2])
@pytest.mark.parametrize("pattern", ["*", "*.db"])
def test_the_next_press_works_once_the_folder_is_mended(folder, sit, pattern, refusals):
    allow(folder, pattern, writing=False)
    sit(folder=str(folder))
    board = sb.play()
    for _ in range(refusals):
        view = press(board, "roll")
        assert "read-only" in view["page"]["refusal"] and not view["faces"]
    allow(folder, pattern, writing=True)
    view = press(board, "roll")
    assert view["faces"] and not view["page"]["refusal"]
    with closing(Store(folder)) as store:
        assert store.journal(board.journal.learner).revision("play") == 1


def test_so_does_a_write_outside_a_transaction(folder):
    allow(folder, "*", writing=False)
    with closing(Store(folder)) as store:
        allow(folder, "*", writing=True)
        assert store.database.write("INSERT INTO learners (id, kind) VALUES ('g', 'guest')") == 1


def test_a_save_reaches_the_disk_itself_on_macos(store):
    assert store.database.value("PRAGMA fullfsync") == 1
