"""The site's Python, given what a browser has kept."""

import sqlite3
from contextlib import closing

import pytest

from shutbox_edu.hosts.site.browser import tab
from shutbox_edu.records import Store, schema
from tests.harness.homes import Home
from tests.harness.widgets import press


@pytest.fixture
def home():
    return Home(Store(None))


def changed(image, *statements):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as file:
        if image:
            file.deserialize(image)
        for statement in statements:
            file.execute(statement)
        return file.serialize()


def test_work_that_is_newer_or_damaged_is_refused_and_never_written_over(home):
    home.practise(1)
    image = home.image()
    cases = {changed(image, "PRAGMA user_version = 99"): tab.TOO_NEW}
    cases |= dict.fromkeys([image[:-8192], image[:8192] + bytes(len(image) - 8192)], tab.DAMAGED)
    for kept, words in cases.items():
        home.take_image(kept)
        assert home.ask("practice") == {"failure": words} and home.image() is None
    home.take_image(image)
    assert home.open("practice").view["done"] == 1


def test_work_of_an_earlier_format_is_brought_up_to_date(home):
    stamps = [f"PRAGMA application_id = {schema.APPLICATION_ID}", "PRAGMA user_version = 1"]
    child = "INSERT INTO learners (id, kind, name, picture) VALUES ('a', 'home', 'Ada', 'fox')"
    home.take_image(changed(b"", *schema.STEPS[0], *stamps, child))
    home.who = "a"
    assert home.practise(1).view["page"]["name"] == "Ada"


def test_a_press_that_was_not_kept_is_taken_back(home):
    board = home.open("play")
    image = home.image()
    assert press(board, "roll")["faces"]
    home.take_image(image)
    home.unsaved("Full.")
    assert not board.view["faces"] and board.view["page"]["refusal"] == "Full."
    assert press(board, "roll")["faces"]


def test_each_device_has_a_guest_of_its_own_and_a_removed_child_falls_back_to_it(home):
    other = Home(Store(None))
    home.who = "removed"
    assert home.open().learner == home.open().learner != other.open().learner


def test_a_bad_card_or_lesson_is_explained_and_adds_nobody(home):
    assert "Scan it again" in home.ask("practice", "card=abc")["failure"]
    home._contents["pages"]["mine/odd"] = ["raise ValueError('It is 42')"]
    assert home.ask("mine/odd") == {"failure": tab.MISTAKE}
    assert home.open().view["profiles"] == []
    assert "scan the card" in press(home.open(), "hand_in")["page"]["refusal"]
