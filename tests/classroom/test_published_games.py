"""What a teacher can do about the games that pupils publish."""

import json
from functools import partial

import pytest

from shutbox_edu.lessons import Publish
from tests.harness.published import (
    LESSON,
    MARK,
    NAMES,
    PUBLISH,
    RUDE,
    cards,
    open_lesson,
    play_out,
    publish,
)
from tests.harness.pupils import enrol
from tests.harness.widgets import body, poll, press
from tests.lessons.pupil import act


@pytest.fixture
def opened(sit):
    return partial(open_lesson, sit)


def test_the_teacher_reads_projects_takes_down_and_puts_back(opened, store, teach):
    group, ada, ben, _ = enrol(store, *NAMES)
    author, reader, board, wall = opened(Publish, ada), opened(Publish, ben), teach(), teach()
    publish(author, RUDE), publish(reader, "Mine")
    where = {"class": group, "lesson": LESSON, "step": PUBLISH}
    entry, _ = body(board, "lessons", lesson=LESSON)["showcases"][0]["entries"]
    assert entry["names"] == NAMES[0] and "rude" in entry["card"]["reason"]
    press(board, "show", **where)
    assert body(wall, "wall")["count"] == "2 of 3 have published a game"
    assert not any(each in json.dumps(wall.view) for each in ("rude", ada, *NAMES))
    press(board, "show", **where, part="games", detail=entry["card"]["id"])
    assert poll(wall)["body"]["showcase"]["games"] == [entry["card"]]

    act(author, "change"), publish(author, "Ruder")
    assert "Ruder" not in json.dumps(poll(wall))
    act(author, "change"), act(author, "choose"), act(author, "save", text="Rudest")
    press(board, "take_game_down", **where, pupil=ada, down=True)
    assert [card["reason"] for card in cards(reader)] == ["Mine"]
    assert "taken your game down" in poll(author)["say"]["words"]
    act(author, "change"), act(author, "publish"), act(author, "open", card=cards(author)[0]["id"])
    play_out(author)
    assert len(cards(reader)) == 1 and opened(Publish, ada).view["done"]

    press(board, "take_game_down", **where, pupil=ada, down=False)
    assert [card["reason"] for card in cards(reader)] == ["Mine", "Ruder"]


def test_a_pairs_game_is_shown_once_and_taken_down_for_both(opened, store, teach):
    group, ada, ben, cosima = enrol(store, *NAMES)
    pair, reader, board = (
        opened(Publish, ada, partners=((ben, 0),)),
        opened(Publish, cosima),
        teach(),
    )
    publish(pair, "Ours"), publish(reader, "Mine")
    assert [card["reason"] for card in cards(reader)] == ["Mine", "Ours"]
    entry, _ = body(board, "lessons", lesson=LESSON)["showcases"][0]["entries"]
    assert entry["names"] == "Adalind, Benedek"
    press(
        board,
        "take_game_down",
        **{"class": group},
        lesson=LESSON,
        step=PUBLISH,
        pupil=ben,
        down=True,
    )
    act(pair, "open", card=cards(pair)[0]["id"])
    play_out(pair)
    assert len(cards(reader)) == 1
    assert all(store.journal(each).mark(LESSON, MARK)["down"] for each in (ada, ben))
