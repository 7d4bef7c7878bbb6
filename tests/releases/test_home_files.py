"""Homework and a family's copy, of each version, are read by every later release.

The files in home-1 and home-2 are of one simulated child, and never change.
"""

from pathlib import Path

import pytest

from shutbox_edu.records.home import collecting, family, homework
from tests.harness.homes import Home

CHILD = "auscxocbjcevhuvy"


@pytest.fixture(params=["home-1", "home-2"])
def files(request):
    return Path(__file__).with_name(request.param)


def answers(store):
    memories = store.journal(CHILD).memories().values()
    return sum(each.tries for each in memories), sum(each.right for each in memories)


def test_homework_is_collected_whole(laptops, files):
    laptop, _ = laptops
    laptop.people.add_nameless(laptop.people.add_class("2B", nameless=True).id, CHILD)
    collecting.collect(laptop.people, homework.read((files / "homework.txt").read_bytes()), None)
    assert answers(laptop) == (14, 11)
    assert laptop.journal(CHILD).mark("lessons/3", "progress")["done"]


def test_a_familys_copy_is_opened_whole(laptops, files):
    home = Home(laptops[0])
    family.take(home.store.people, (files / "family.txt").read_bytes())
    assert home.open("practice").view["done"] == 1
    home.who = CHILD
    view = home.open("practice").view
    assert (view["page"]["name"], view["page"]["handsIn"], view["done"]) == ("Zoë", True, 3)
    assert answers(home.store) == (14, 11) and home.open("lessons/3").view["phase"] == "Finished"
