"""A namesake's label is printed on their card, so it must not move to another child."""

import sqlite3
from contextlib import closing

from shutbox_edu.records import Store, schema
from tests.harness.pupils import enrol


def labels(store, group):
    """They must be the same wherever they are shown."""
    pupils = store.people.pupils(group)
    for pupil in pupils:
        assert store.people.learner(pupil.id).label == pupil.label
        assert store.journal(pupil.id).standing().name == pupil.label
    return [pupil.label for pupil in pupils]


def test_numbers_stay_put_as_namesakes_come_and_go(store):
    enrol(store, "Sam", called="1A")
    group, first, second, _ = enrol(store, "Sam", "Sam", "SAM")
    store.people.delete_learner(first)
    assert labels(store, group) == ["Sam (2)", "SAM (3)"]
    store.people.delete_learner(second)
    assert labels(store, group) == ["SAM"]
    store.people.add_pupils(group, ["Sam"])
    assert labels(store, group) == ["SAM (3)", "Sam (4)"]


def test_a_renamed_pupil_takes_nobodys_number(store):
    group, samuel, first, _ = enrol(store, "Samuel", "Sam", "Sam")
    store.people.rename(samuel, "Sam")
    store.people.rename(first, "SAM")
    assert labels(store, group) == ["Sam (3)", "SAM (1)", "Sam (2)"]


def test_cards_printed_by_the_first_release_stay_true(data):
    data.mkdir()
    with closing(sqlite3.connect(data / "shutbox.db", isolation_level=None)) as file:
        for statement in schema.STEPS[0]:
            file.execute(statement)
        file.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
        file.execute("PRAGMA user_version = 1")
        file.execute("INSERT INTO classes (id, name, code, nameless) VALUES ('c', '2B', 'B', 0)")
        sql = "INSERT INTO learners (id, kind, class_id, name, number) VALUES (?, ?, 'c', ?, ?)"
        for number, name in enumerate(["Sam", "Ana", "sam", "Sam"], 1):
            file.execute(sql, (f"p{number}", "pupil", name, number))
    with closing(Store(data)) as store:
        assert labels(store, "c") == ["Sam (1)", "Ana", "sam (2)", "Sam (3)"]
        store.people.delete_learner("p1")
        assert labels(store, "c") == ["Ana", "sam (2)", "Sam (3)"]
