"""Noticing whose screens a write may have changed."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from shutbox_edu.engine.journal import Mark, StoreError
from shutbox_edu.records import Store
from shutbox_edu.records.changes import ChangeWatch
from tests.harness.pupils import enrol, work


@pytest.fixture
def kernels_store(store, data):
    with closing(Store(data, for_threads=True)) as watched:
        yield watched


@pytest.fixture
def look(kernels_store):
    return ChangeWatch(kernels_store.database).since_last_look


def test_work_is_noticed_once_whoever_saved_it(store, kernels_store, look):
    _, ana, tom = enrol(store, "Ana", "Tom")
    assert look().everyone and not look()
    for saver, pupil in ((store, ana), (kernels_store, tom)):
        work(saver, pupil)
        found = look()
        assert (found.everyone, found.learners, found.marked) == (False, {pupil}, set())
        assert not look()


def test_a_mark_is_news_only_for_that_class_on_that_page(store, look):
    _, ana, tom = enrol(store, "Ana", "Tom")
    _, stranger = enrol(store, "Bo", called="3A")
    look()
    work(store, ana, Mark("pool", 1), activity="lessons/7#2")
    found = look()
    assert found.has_news_for(tom, "lessons/7")
    assert not found.has_news_for(tom, "lessons/8")
    assert not found.has_news_for(stranger, "lessons/7")


def test_what_a_teacher_changes_is_for_everyone(store, look):
    group, ana = enrol(store, "Ana")
    look()
    for change in (
        lambda: store.people.pause(group, True),
        lambda: store.paces.hold(group, "lessons/7", "step"),
        lambda: store.people.set_level(ana, 3),
    ):
        change()
        assert look().everyone and not look()


def test_work_is_noticed_when_it_reuses_a_deleted_pupils_numbers(store, look):
    _, ana, tom = enrol(store, "Ana", "Tom")
    work(store, ana), work(store, ana), look()
    store.people.delete_learner(ana)
    assert look().everyone
    work(store, tom)
    assert look().learners == {tom}


def test_another_thread_carries_on_from_the_last_look(store, kernels_store, look):
    group, ana = enrol(store, "Ana")
    look(), work(store, ana)
    with ThreadPoolExecutor(1) as other:
        found = other.submit(look).result()
        assert found.learners == {ana} and not found.everyone
        store.people.pause(group, True)
        assert other.submit(look).result().everyone
        other.submit(kernels_store.close).result()
    assert not look()


def test_a_new_thread_never_makes_a_file_in_place_of_one_that_has_gone(data):
    store = Store(data, for_threads=True)
    store.close()
    (data / "shutbox.db").unlink()
    with ThreadPoolExecutor(1) as thread, pytest.raises(StoreError):
        thread.submit(store.people.classes).result()
    assert not (data / "shutbox.db").exists()
