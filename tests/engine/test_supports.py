"""Whose supports a page is told of."""

from functools import partial

import pytest

import shutbox_edu as sb
from shutbox_edu.engine.supports import Supports
from tests.harness.supports import give
from tests.harness.together import Classroom, a_move, opened
from tests.harness.widgets import press
from tests.lessons import pupil

ANAS, BENS = Supports(dots=True, switches=2), Supports(aloud=True, large=True, switches=1)


@pytest.fixture
def room(store, monkeypatch):
    room = Classroom(store, "Ana", "Ben", "Cleo")
    give(monkeypatch, {room.pupils[0]: {"supports": ANAS}, room.pupils[1]: {"supports": BENS}})
    return room


def told(screen):
    return Supports(**screen.view["page"]["supports"])


def test_on_a_shared_board_they_follow_the_turn(store, room):
    board = opened(store, "play", sb.play, *room.pupils)
    for expected in (ANAS, BENS):
        assert told(board) == expected
        press(board, "move", tiles=a_move(press(board, "roll", faces=[4, 5])))
    assert told(board) == Supports()


def test_a_shared_lesson_has_everyones(store, room):
    page = pupil.PAGES[1]
    lesson = opened(store, page.address, partial(pupil.build, page.path), *room.pupils)
    assert told(lesson) == Supports(aloud=True, dots=True, large=True, switches=1)


def test_at_a_table_they_follow_the_turn_and_reach_no_other_device(room):
    ana, ben, cleo = room.pupils
    pair, alone = room.open(ana, ben), room.open(cleo)
    room.press(pair, "start", game="match", others=[{"who": cleo}])
    for name, expected in (("Ana", ANAS), ("Ben", BENS)):
        room.play_until(lambda name=name: is_to_roll(pair.view, name))
        assert (told(pair), told(alone)) == (expected, Supports())


def is_to_roll(view, name):
    active = next(each["name"] for each in view["players"] if each["active"])
    return view["phase"] == "roll" and active == name
