"""The data folder on Windows, whose folders are simulated."""

import subprocess
import sys
from contextlib import closing

import pytest

from shutbox_edu.engine.journal import StoreError
from shutbox_edu.hosts import data_folder
from shutbox_edu.records import Store
from tests.harness.damage import HOLD
from tests.harness.pupils import enrol

USUAL = "AppData/Local/shutbox"
STORES = (
    "AppData/Local/Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0"
    "/LocalCache/Local/shutbox"
)


def used(folder):
    with closing(Store(folder)) as store:
        enrol(store, "Quillon")
        store.database.back_up()
    (folder / "keys.json").write_text("{}")
    (folder / "Cache").mkdir()
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


def test_new_work_goes_outside_app_data_and_looking_makes_nothing(tmp_path):
    assert data_folder.on_windows(tmp_path, tmp_path / USUAL) == tmp_path / "shutbox-data"
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("former", [USUAL, STORES])
def test_work_backups_and_keys_are_carried_over_and_no_name_stays_behind(tmp_path, former):
    before = used(tmp_path / former)
    for _ in range(2):
        folder = data_folder.on_windows(tmp_path, tmp_path / USUAL)
        assert {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*.*")} == before
    assert [path.name for path in (tmp_path / former).iterdir()] == ["Cache"]


def test_a_full_disk_leaves_the_work_where_it_was(tmp_path, monkeypatch):
    def full(*_):
        raise OSError("No space left on device")

    before = used(former := tmp_path / USUAL)
    monkeypatch.setattr(data_folder, "_copy", full)
    with pytest.raises(StoreError, match="disk is full"):
        data_folder.on_windows(tmp_path, former)
    assert {path.name for path in tmp_path.iterdir()} <= {"AppData", "shutbox-data.lock"}
    assert {path.relative_to(former): path.read_bytes() for path in former.rglob("*.*")} == before


def test_nothing_is_moved_from_under_a_running_server(tmp_path):
    used(former := tmp_path / USUAL)
    command = [sys.executable, "-c", HOLD, former / "shutbox.db"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        server.stdout.readline()
        with pytest.raises(StoreError, match="still using"):
            data_folder.on_windows(tmp_path, former)
    assert not (tmp_path / "shutbox-data").exists()


def test_a_later_empty_store_is_not_taken_for_the_teachers(tmp_path):
    used(tmp_path / STORES)
    Store(tmp_path / USUAL).close()
    with closing(Store(data_folder.on_windows(tmp_path, tmp_path / USUAL))) as store:
        assert store.people.classes()
