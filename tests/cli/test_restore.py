"""A laptop dies in mid-lesson, leaving a log beside a file that may be damaged."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import shutbox_edu as sb
from shutbox_edu.cli import main
from shutbox_edu.engine.journal import StoreError
from shutbox_edu.records import Store, backups, erasing
from tests.harness.damage import HOLD
from tests.harness.laptops import Laptop
from tests.harness.pupils import enrol, said, work
from tests.harness.widgets import press
from tests.releases.version_1 import restore

MONDAY = 1_700_000_000


@pytest.fixture
def killed(data, tmp_path):
    """Ana was there on Monday, Ben came on Tuesday, and Cy is only in the log."""
    with closing(Store(tmp_path / "live")) as store:
        group, ana = enrol(store, "Ana")
        work(store, ana, said((5, 8), 13))
        backups.make(store.database.path, "daily", MONDAY)
        store.people.add_pupils(group, ["Ben"])
        backups.make(store.database.path, "daily", MONDAY + 86_400)
        store.database.write("PRAGMA wal_checkpoint(TRUNCATE)")
        store.people.add_pupils(group, ["Cy"])
        shutil.copytree(tmp_path / "live", data)
    return data / "shutbox.db"


def scribble(path):
    content = path.read_bytes()
    path.write_bytes(content[:-8192] + b"\xff" * 4096 + content[-4096:])


def contents(folder):
    """Less the -shm file, which is only an index that SQLite makes again."""
    paths = [path for path in folder.glob("shutbox.db*") if path.suffix != ".db-shm"]
    return {path.name: path.read_bytes() for path in paths}


def names(data):
    with closing(Store(data, thorough=True)) as store:
        return [pupil.name for pupil in store.people.pupils(store.people.classes()[0].id)]


@pytest.mark.parametrize("command", [["serve", "--port", "0", "--no-browser"], ["class", "list"]])
def test_starting_on_a_damaged_file_leaves_it_and_its_log_untouched(killed, data, capsys, command):
    scribble(killed)
    before = contents(data)
    assert main(command) == 2
    words = capsys.readouterr().err
    assert "has not been changed" in words and "shutbox restore" in words
    assert contents(data) == before and before["shutbox.db-wal"]


def misname_a_column(path):
    path.write_bytes(path.read_bytes().replace(b"unaided INTEGER", b"unaidad INTEGER"))


@pytest.mark.parametrize(
    "harm", [scribble, misname_a_column, Path.unlink, lambda path: path.write_bytes(b"")]
)
def test_the_newest_backup_is_restored_and_the_damaged_files_are_kept(killed, data, capsys, harm):
    harm(killed)
    before = contents(data)
    with pytest.raises(StoreError, match="put back a backup"):
        Store(data, thorough=True)
    assert main(["restore"]) == 0
    (kept,) = (data / "damaged").iterdir()
    assert contents(kept) == before and str(kept) in capsys.readouterr().out
    assert names(data) == ["Ana", "Ben"]


def test_work_that_has_gone_missing_is_not_quietly_begun_again(killed, data, capsys):
    for path in data.glob("shutbox.db*"):
        path.unlink()
    assert main(["class", "list"]) == 2
    assert "is missing" in capsys.readouterr().err and not killed.exists()
    assert main(["restore"]) == 0 and names(data) == ["Ana", "Ben"]


def test_a_damaged_backup_is_passed_over(killed, data, capsys):
    newest = backups.listed(killed)[-1]
    for path in (killed, newest):
        scribble(path)
    assert main(["restore"]) == 0
    assert f"{newest.name} cannot be used" in capsys.readouterr().out
    assert names(data) == ["Ana"]


def test_a_backup_copied_in_by_hand_is_not_given_the_old_log(killed, data, capsys):
    shutil.copy(backups.listed(killed)[0], killed)
    before = contents(data)
    with pytest.raises(StoreError):  # As a notebook's dashboard opens it.
        Store(data)
    assert main(["class", "list"]) == 2
    assert "belongs to the file that it replaced" in capsys.readouterr().err
    assert contents(data) == before
    assert main(["restore"]) == 0
    assert names(data) == ["Ana"]


def test_sound_work_is_replaced_only_by_name_and_that_can_be_undone(killed, data, capsys):
    oldest = backups.listed(killed)[0].name
    assert main(["restore"]) == 0
    assert f"shutbox restore {oldest}" in capsys.readouterr().out
    assert main(["restore", oldest]) == 0
    undo = capsys.readouterr().out.split()[-1]
    assert names(data) == ["Ana"] and not (data / "damaged").exists()
    assert main(["restore", undo]) == 0
    assert names(data) == ["Ana", "Ben", "Cy"]


def test_a_downloaded_backup_is_restored_on_a_new_laptop(killed, data, tmp_path):
    download = shutil.copy(backups.listed(killed)[-1], tmp_path / "my copy #2 (100%).db")
    shutil.rmtree(data)
    assert main(["restore", str(download)]) == 0
    assert names(data) == ["Ana", "Ben"]


@pytest.mark.parametrize("content", [None, b"", b"Name\nAna\n" * 50])
def test_what_is_not_a_backup_is_refused(killed, data, tmp_path, capsys, content):
    if content is not None:
        (tmp_path / "copy.db").write_bytes(content)
    before = contents(data)
    assert main(["restore", str(tmp_path / "copy.db")]) == 2
    assert "copy.db" in capsys.readouterr().err and contents(data) == before


def test_with_no_backup_nothing_is_moved(killed, data, capsys):
    scribble(killed)
    shutil.rmtree(data / "backups")
    before = contents(data)
    assert main(["restore"]) == 2
    assert "no sound backup" in capsys.readouterr().err and contents(data) == before


def test_nothing_is_restored_under_a_running_server(killed, data, capsys):
    command = [sys.executable, "-c", HOLD, killed]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        server.stdout.readline()
        assert main(["restore", backups.listed(killed)[0].name]) == 2
    assert "still using" in capsys.readouterr().err
    assert names(data) == ["Ana", "Ben", "Cy"] and len(backups.listed(killed)) == 2


def test_a_pupil_whose_deleting_was_owed_does_not_come_back(killed, data, monkeypatch):
    with monkeypatch.context() as patch, closing(Store(data)) as store:
        patch.setattr(erasing, "finish", lambda _: None)
        store.people.delete_learner(store.people.pupils(store.people.classes()[0].id)[0].id)
    assert main(["restore", backups.listed(killed)[-1].name]) == 0
    assert names(data) == ["Ben"]
    assert not any(b"Ana" in path.read_bytes() for path in backups.listed(killed))


def test_the_dashboard_says_that_deleting_cannot_reach_damaged_files(killed, data):
    scribble(killed)
    assert main(["restore"]) == 0
    dashboard = sb.dashboard()
    assert str(data / "damaged") in press(dashboard, "open")["warnings"]["beyond"]
    shutil.rmtree(data / "damaged")
    assert press(dashboard, "open")["warnings"]["beyond"] == ""
    dashboard.close()


def test_after_a_restoring_damage_does_not_bring_back_what_was_rejected(killed, data, monkeypatch):
    monkeypatch.setattr(backups, "SPARE", 2**60)
    assert main(["restore", backups.listed(killed)[0].name]) == 0
    scribble(killed)
    assert main(["restore"]) == 0 and names(data) == ["Ana"]


def test_a_copy_from_before_a_restoring_is_used_only_by_name(killed, data):
    assert main(["restore", backups.listed(killed)[-1].name]) == 0
    next(data.glob("backups/*-restored.db")).unlink()
    scribble(killed)
    assert main(["restore"]) == 0 and names(data) == ["Ana", "Ben"]


@pytest.mark.parametrize("same", [True, False])
def test_the_teacher_is_told_of_a_deleted_name_in_a_copy_under_another_id(killed, data, same):
    assert main(["restore", backups.listed(killed)[-1].name]) == 0
    (copy,) = data.glob("backups/*-before-restore.db")
    with closing(Store(data)) as store:
        (cy,) = store.people.add_pupils(store.people.classes()[0].id, ["Cy"])
    dashboard = sb.dashboard()
    assert press(dashboard, "open", tab="pupils")["warnings"]["lookalikes"] == ""
    assert (
        copy.name in press(dashboard, "delete_pupil", pupil=cy, sure=True)["warnings"]["lookalikes"]
    )
    assert press(dashboard, "lookalikes", same=same)["warnings"]["lookalikes"] == ""
    dashboard.close()
    with closing(sqlite3.connect(copy)) as file:
        left = [name for (name,) in file.execute("SELECT name FROM learners ORDER BY name")]
    assert left == ["Ana", "Ben", *([] if same else ["Cy"])]


@pytest.mark.parametrize("damaged", [False, True])
def test_a_deleted_pupil_stays_out_after_a_version_1_backup_is_restored(data, damaged):
    restore(data, "last-steps.sql")
    with closing(Laptop(data)) as laptop:
        group = laptop.people.classes()[0].id
        file, (pupil, *_) = laptop.file(group), laptop.people.pupils(group)
        laptop.people.delete_learner(pupil.id)
        (backup,) = laptop.database.backups()
    if damaged:
        (data / "shutbox.db").write_bytes(b"\xff" * 4096)
    assert backup.name.endswith("version-1.db") and main(["restore", backup.name]) == 0
    with closing(Laptop(data)) as laptop:
        assert f"deleted from this laptop: {pupil.name}" in laptop.take(file)
        assert not laptop.people.learner(pupil.id)
