"""A family saves its work on one device, and opens it on another."""

import pytest

from shutbox_edu.engine.journal import Mark
from tests.harness.homes import Home, card_link, copy_of, open_copy
from tests.harness.laptops import work_of
from tests.harness.pupils import enrol, said, work
from tests.harness.widgets import press


@pytest.fixture
def devices(laptops):
    return Home(laptops[0]), Home(laptops[0])


def add(home, name, picture="fox"):
    home.who = press(home.open(), "add", name=name, picture=picture)["who"]
    return home.who


def test_everyone_carries_on_where_they_were_and_a_card_comes_too(devices, laptops):
    (tablet, phone), laptop = devices, laptops[0]
    tablet.practise(1)
    zoe = add(tablet, "Zoë")
    tablet.practise(3)
    _, pupil = enrol(laptop, "Ben")
    work(laptop, pupil, Mark("level", 9))
    tablet.scan(card_link(laptop, pupil))
    press(tablet.open(), "rename", who=pupil, name="Benji")
    question = tablet.practise(2).view["things"]
    assert "added" in open_copy(phone, copy_of(tablet))
    assert phone.store.people.profiles() == tablet.store.people.profiles()
    assert work_of(phone.store, zoe) == work_of(tablet.store, zoe)
    for phone.who, done in (("", 1), (zoe, 3), (pupil, 2)):
        assert phone.open("practice").view["done"] == done
    assert phone.open("practice").view["things"] == question and phone.hand_in()
    assert "already" in open_copy(phone, copy_of(tablet)) and "already" in open_copy(
        tablet, copy_of(phone)
    )


def test_a_child_who_was_added_on_both_keeps_the_work_of_both(devices):
    for home, name in zip(devices, ("Ada", "ADA"), strict=True):
        work(home.store, add(home, name), said((2, 3), 5))
    for home, other in (devices, devices[::-1], devices):
        open_copy(home, copy_of(other))
        (profile,) = home.store.people.profiles()
        assert home.store.journal(profile.id).memories()[2, 3].tries == 2


def test_a_bad_file_or_too_many_names_change_nothing(devices, monkeypatch):
    tablet, phone = devices
    add(tablet, "Ada"), add(tablet, "Ben", "owl"), add(phone, "Cy")
    tablet.practise(1)
    data, before = copy_of(tablet), phone.image()
    monkeypatch.setattr("shutbox_edu.records.people.MOST_PROFILES", 2)
    for bad, words in ((data[:-90], "cut short"), (b"Hello", "not a copy"), (data, "room for 2")):
        assert words in open_copy(phone, bad) and phone.image() == before
    assert "20 MB" in press(phone.open(), "take", size=10**9)["page"]["refusal"]


def test_one_who_is_removed_is_in_no_byte_that_the_browser_keeps(devices):
    tablet, _ = devices
    child = add(tablet, "Quillon")
    tablet.practise(2)
    tablet.take_image(tablet.image())
    view = press(tablet.open(), "remove", who=child)
    assert (view["who"], view["profiles"]) == ("", [])
    assert b"Quillon" not in tablet.image() and child.encode() not in tablet.image()
