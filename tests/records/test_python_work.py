"""Notebooks in the store: their limits, and going wherever the rest of a pupil's work goes."""

import json

import pytest

from shutbox_edu import ShutboxError
from shutbox_edu.records import erasing, python_work, repair_notices
from shutbox_edu.records.python_work import MOST_BYTES, Notebooks
from tests.harness.notebook_client import notebook_of
from tests.harness.pupils import enrol


def save(store, pupil, path, notebook):
    with store.database.transaction():
        Notebooks(store.database, pupil).save(path, notebook)


def written(store, pupil):
    kept = Notebooks(store.database, pupil).kept
    return {path: each.notebook["cells"][0]["source"] for path, each in kept.items()}


def test_what_was_written_is_kept_when_its_outputs_are_too_big(store):
    _, ada = enrol(store, "Ada")
    notebook = notebook_of("small", "huge", "\ud800")
    for cell, size in zip(notebook["cells"], (10, MOST_BYTES, 0), strict=True):
        cell["outputs"] = [{"output_type": "stream", "text": "x" * size, "n": float("nan")}]
    save(store, ada, "a.ipynb", notebook)
    kept = Notebooks(store.database, ada).kept["a.ipynb"]
    assert [len(cell["outputs"]) for cell in kept.notebook["cells"]] == [1, 0, 1]
    json.dumps(kept.notebook, allow_nan=False, ensure_ascii=False).encode()


def test_a_full_shelf_refuses_more_but_takes_less(store, monkeypatch):
    _, ada = enrol(store, "Ada")
    for number in range(10):
        save(store, ada, f"{number}.ipynb", notebook_of("#" * (MOST_BYTES - 1000)))
    with pytest.raises(ShutboxError, match="5 MB"):
        save(store, ada, "more.ipynb", notebook_of("#" * 20_000))
    monkeypatch.setattr(python_work, "MOST_IN_ALL", 1000)  # As after two laptops' work is joined.
    monkeypatch.setattr(python_work, "MOST_NAMES", 10)
    save(store, ada, "0.ipynb", notebook_of("less"))
    with pytest.raises(ShutboxError, match="10 names"):
        monkeypatch.setattr(python_work, "MOST_IN_ALL", 10**7)
        save(store, ada, "more.ipynb", notebook_of("x"))
    assert len(written(store, ada)) == 10


def test_only_the_latest_save_takes_room(store):
    _, ada = enrol(store, "Ada")
    for number in range(30):
        save(store, ada, "a.ipynb", notebook_of(f"{number}" + "#" * 100_000))
    assert len(store.database.image()) < 1_000_000


def test_a_damaged_notebook_costs_only_itself_and_the_teacher_is_told(store):
    group, ada = enrol(store, "Ada")
    for name in "ab":
        save(store, ada, f"{name}.ipynb", notebook_of(name))
    store.database.write("UPDATE places SET state = '{' WHERE activity = 'notebook:a.ipynb'")
    assert written(store, ada) == {"b.ipynb": "b"}
    save(store, ada, "a.ipynb", notebook_of("again"))
    assert repair_notices.unread(store.database, group) == [(ada, "notebook:a.ipynb")]


def test_a_backup_has_them_until_the_pupil_is_deleted(store, data):
    _, ada = enrol(store, "Ada")
    save(store, ada, "a.ipynb", notebook_of("unmistakable words"))
    assert b"unmistakable words" in store.database.back_up().read_bytes()
    erasing.erase(store.database, "learner", ada)
    assert not [p for p in data.rglob("*") if p.is_file() and b"unmistakable" in p.read_bytes()]


def test_a_hand_over_takes_them_and_keeps_both_where_two_laptops_differ(laptops):
    here, there = laptops
    group, ada = enrol(here, "Ada")
    save(here, ada, "a.ipynb", notebook_of("é" * (MOST_BYTES // 6 - 100)))
    there.take(here.file(group))
    assert written(there, ada) == written(here, ada) != {}
    save(here, ada, "a.ipynb", notebook_of("here"))
    save(there, ada, "a.ipynb", notebook_of("there"))
    there.take(here.file(group))
    both = written(there, ada)
    assert both.keys() == {"a.ipynb", "a (other copy).ipynb"}
    assert set(both.values()) == {"here", "there"}
    save(there, ada, "a.ipynb", notebook_of("later"))
    here.take(there.file(group))
    assert written(here, ada) == written(there, ada) == both | {"a.ipynb": "later"}
