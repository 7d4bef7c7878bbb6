"""The page that mends the saved work while the kit is stopped."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from shutbox_edu.hosts.desktop.rescue.server import RescueServer
from shutbox_edu.records import Store, backups, data_file
from tests.harness.server import until


def fetch(rescue, sent=None, **form):
    body = urlencode(form).encode() if form else sent
    request = Request(rescue.url, body, method="PUT" if sent is not None else None)
    with build_opener(ProxyHandler({})).open(request, timeout=60) as page:
        return page.read().decode()


@contextmanager
def asking(data):
    fault = None
    try:
        Store(data, thorough=True).close()
    except data_file.Damaged as damage:
        fault = damage
    with closing(RescueServer(lambda: data)) as rescue, ThreadPoolExecutor() as threads:
        threads.submit(rescue.visit.ask, fault)
        until(lambda: "One moment" not in fetch(rescue))
        try:
            yield rescue
        finally:
            fetch(rescue, do="stop")


def classes(data):
    with closing(Store(data, thorough=True)) as store:
        return [each.name for each in store.people.classes()]


@pytest.fixture
def copies(data):
    """One with a class, then one with two. The work itself has three."""
    made = []
    with closing(Store(data)) as store:
        for name in ("2B", "3A"):
            store.people.add_class(name)
            made.append(store.database.back_up())
        store.people.add_class("4C")
    return made


def test_the_newest_sound_backup_is_offered_first(data, copies):
    for path in (data / "shutbox.db", copies[1]):
        path.write_bytes(b"\xff" * 4096)
    with asking(data) as rescue:
        assert copies[0].name in fetch(rescue).partition("Restore that backup")[0]
        assert "Choose another" in fetch(rescue, do="restore", backup=copies[1].name)
        fetch(rescue, do="restore", backup=copies[0].name)
    assert classes(data) == ["2B"] and list(data.glob("damaged/*/shutbox.db"))


def test_a_restore_can_be_undone_and_is_not_done_twice(data, copies):
    with asking(data) as rescue:
        for each in copies:
            fetch(rescue, do="restore", backup=each.name)
    assert classes(data) == ["2B"]
    (before,) = data.glob(f"backups/*{backups.REPLACED}.db")
    with asking(data) as rescue:
        fetch(rescue, sent=before.read_bytes())
    assert classes(data) == ["2B", "3A", "4C"]


def test_what_is_not_a_backup_changes_nothing(data, copies):
    with asking(data) as rescue:
        for sent in (b"", b"Ada\nBen", copies[0].read_bytes()[:-5000]):
            assert "Nothing was changed" in fetch(rescue, sent=sent)
        assert "no longer there" in fetch(rescue, do="restore", backup="../shutbox.db")
        assert "<h1>Restore a backup" in fetch(rescue, do="afresh")
    assert classes(data) == ["2B", "3A", "4C"]


def test_with_no_sound_backup_a_teacher_can_start_afresh_and_nothing_is_destroyed(data, copies):
    for path in (data / "shutbox.db", *copies):
        path.write_bytes(b"\xff" * 4096)
    with asking(data) as rescue:
        assert "Start with no classes" in fetch(rescue)
        fetch(rescue, do="afresh")
    assert classes(data) == [] and len(list(data.glob("damaged/*/*.db"))) == 3


def test_a_backup_that_was_copied_in_by_hand_is_finished(data, copies):
    shutil.copy(copies[0], data / "shutbox.db")
    (data / "shutbox.db-wal").write_bytes(b"An older file's log")
    with asking(data) as rescue:
        assert "Use that backup" in fetch(rescue)
        fetch(rescue, do="finish")
    assert classes(data) == ["2B"]
