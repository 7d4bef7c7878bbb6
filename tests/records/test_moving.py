import time
from contextlib import closing
from dataclasses import replace

import pytest

from shutbox_edu.classroom import move_messages
from shutbox_edu.engine.journal import Mark, StoreError
from shutbox_edu.records import Store, erasing, moving_pupils, restoring
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.sums.focus import Focus
from tests.harness.laptops import answer, work_of
from tests.harness.pupils import enrol, said, work


def labels(store, group):
    return [pupil.label for pupil in store.people.pupils(group)]


def move(store, source, to, *only):
    classes = {group.id: group for group in store.people.classes()}
    moved = moving_pupils.move(store.people, source, classes.get(to, to), only or None)
    return " ".join(move_messages.after_moving(moved))


def holding(data, word):
    return [path for path in data.rglob("*") if path.is_file() and word in path.read_bytes()]


def test_a_pupil_keeps_everything_and_an_open_page_goes_on_saving_to_them(laptops):
    laptop, _ = laptops
    (old, ada, ben), (new, cy) = enrol(laptop, "Ada", "Ben"), enrol(laptop, "Cy", called="3A")
    laptop.people.set_level(ada, 4)
    laptop.people.set_line([ada], 9)
    laptop.people.set_focus([ada], Focus(800_000, level=6))
    page = laptop.practise(ada, 3)
    before, was = work_of(laptop, ada), laptop.people.learner(ada)
    assert laptop.people.group(new).code in move(laptop, old, new, ada)
    assert work_of(laptop, ada) == before and labels(laptop, old) == ["Ben"]
    assert laptop.people.learner(ada) == replace(was, class_id=new)
    answer(page)
    assert page.view["done"] == 4 and not page.view["page"]["go"]
    assert not work_of(laptop, ben)["events"] and not work_of(laptop, cy)["events"]


def test_pooled_marks_follow_the_pupil(store):
    (old, ada, ben), (new, cy) = enrol(store, "Ada", "Ben"), enrol(store, "Cy", called="3A")
    work(store, ada, Mark("pool", 7), activity="lessons/5")
    move(store, old, new, ada)
    pooled = [store.journal(pupil).classmates("lessons/5", "pool") for pupil in (ben, cy)]
    assert pooled == [[], [7]]


def test_a_whole_class_leaves_its_code_and_its_id_leading_to_the_new_one(store):
    (first, _), (second, _) = enrol(store, "Ada"), enrol(store, "Ben", called="2C")
    third, _ = enrol(store, "Cy", called="4A")
    codes = list(store.people.codes())
    move(store, first, "3A")
    assert store.people.group(first).name == "3A"
    move(store, second, first)
    move(store, first, third)
    (group,) = store.people.classes()
    assert labels(store, third) == ["Cy", "Ada", "Ben"]
    assert store.people.codes() == dict.fromkeys(codes, group)
    assert store.people.successor(first) == store.people.successor(second) == group


def test_namesakes_keep_their_numbers_where_they_can(store):
    (old, _, second), (new, resident) = enrol(store, "Sam", "Sam"), enrol(store, "Sam", called="3A")
    assert "new cards for Sam (1) and Sam (3)" in move(store, old, new)
    assert [store.people.learner(each).label for each in (resident, second)] == [
        "Sam (1)",
        "Sam (2)",
    ]


def test_animals_stay_apart_and_can_be_given_cards(store):
    owls, wrens = (store.people.add_class(name, nameless=True).id for name in ("Owls", "Wrens"))
    fox, frog = (store.people.add_nameless(owls) for _ in range(2))
    move(store, owls, wrens, frog)
    store.people.add_nameless(wrens)
    assert labels(store, wrens) == ["Frog 2", "Panda 3"]
    assert "print their cards" in move(store, wrens, enrol(store, "Ada")[0], frog)
    move(store, owls, "Larks", fox)
    assert store.people.group(store.people.learner(fox).class_id).nameless


def test_a_refused_move_changes_nothing(laptops, monkeypatch):
    laptop, _ = laptops
    (old, ada, _), (full, cy) = enrol(laptop, "Ada", "Ben"), enrol(laptop, "Cy", called="3A")
    nameless = laptop.people.add_class("Owls", nameless=True).id
    monkeypatch.setattr(moving_pupils, "MOST_PUPILS", 2)
    before = laptop.everything()
    for words, *asked in [
        ("holds up to 2", old, full),
        ("in 2B already", old, old),
        ("no names", old, nameless, ada),
        ("moved or removed", old, "New", ada, cy),
        ("already a class", old, "3a"),
        ("no pupils", nameless, "New"),
    ]:
        with pytest.raises(ShutboxError, match=words):
            move(laptop, *asked)
        assert laptop.everything() == before


@pytest.mark.parametrize("whole", [True, False])
def test_deleting_a_class_reaches_backups_made_before_its_pupils_came(store, data, whole):
    (old, ada), (new, _) = enrol(store, "Quillon", called="Larkspur"), enrol(store, "Cy")
    store.database.back_up()
    move(store, old, new, *([] if whole else [ada]))
    store.people.delete_class(new)
    assert not holding(data, b"Quillon") and not holding(data, ada.encode())
    assert bool(holding(data, b"Larkspur")) != whole


@pytest.mark.parametrize("owed", [False, True])
def test_deleting_the_class_that_they_left_keeps_them_in_the_backups(data, monkeypatch, owed):
    def no_room(_):
        raise StoreError("The disk is full.")

    with closing(Store(data)) as store, monkeypatch.context() as patch:
        old, ada, ben = enrol(store, "Ada", "Quillon")
        work(store, ada, said((2, 3), 5))
        before, backup = work_of(store, ada), store.database.back_up()
        move(store, old, "3A", ada)
        if owed:
            patch.setattr(erasing, "finish", no_room)
        store.people.delete_class(old)
    restoring.restore(data / "shutbox.db", backup, time.time())
    with closing(Store(data)) as store:
        assert work_of(store, ada) == before and store.people.learner(ada).class_id
        assert not holding(data, b"Quillon") and erasing.was_deleted(store.database, ben)
