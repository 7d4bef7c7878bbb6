"""What the hand shows, and to whom it is offered."""

from dataclasses import replace
from functools import partial
from itertools import combinations

import pytest

import shutbox_edu as sb
from shutbox_edu.engine.demonstrations import Asking, hand_for
from shutbox_edu.engine.examples import EXAMPLES
from shutbox_edu.pictures.icons import ICONS
from tests.harness.pupils import enrol
from tests.harness.supports import give
from tests.harness.together import Classroom, a_move, opened
from tests.harness.widgets import press
from tests.lessons import pupil


def pieces(example):
    return [*example.shown, *example.choices, *filter(None, [example.button])]


def tapped(example):
    return [pieces(example)[tap.place].value for tap in example.taps]


def hand(screen):
    return screen.view["page"]["hand"]


def offer(screen):
    """The icon of the example's button, and whether it plays at once."""
    return (hand(screen)["example"]["button"] or {}).get("value"), hand(screen)["atOnce"]


@pytest.mark.parametrize("kind", EXAMPLES)
def test_an_example_can_be_played_and_is_never_the_question_on_show(kind):
    for example in EXAMPLES[kind]:
        assert tapped(example)
        assert all(len(tap.then) in (0, len(example.shown)) for tap in example.taps)
        for piece in pieces(example):
            assert piece.value in ICONS or piece.look not in ("icon", "picture-key", "button")
        for size in range(1, len(example.numbers) + 1):
            for numbers in combinations(example.numbers, size):
                chosen = hand_for(Asking(EXAMPLES[kind], numbers), {"ana": 5}).example
                assert not {*chosen.numbers} & {*numbers}


@pytest.mark.parametrize("kind", ["add", "missing", "take", "take-tile", "half", "hidden-tile"])
def test_the_sum_that_the_hand_fills_in_is_true(kind):
    for example in EXAMPLES[kind]:
        filled = [tap.then for tap in example.taps if tap.then][-1]
        written = "".join(str(each.value) for each in filled if each.look != "frame")
        assert eval(written.replace("=", "==").replace("−", "-").replace("½", "0.5*")) is True


def test_the_hand_taps_the_right_tiles_and_cards():
    for kind in ("shut", "raise", "tiles", "puzzle", "wall", "target", "glance", "match"):
        for example in EXAMPLES[kind]:
            assert sum(tapped(example)[:-1]) == sum(each.value for each in example.shown)
    for kind, pick in (("more", max), ("fewer", min)):
        for example in EXAMPLES[kind]:
            assert tapped(example) == [pick(each.value for each in example.choices), "check"]
    assert all(len(each.taps) - 1 == each.shown[0].value for each in EXAMPLES["count"])


@pytest.mark.parametrize(
    "ages, unasked", [([None], True), ([8], True), ([9], False), ([9, 5], True), ([9, 15], False)]
)
def test_from_nine_it_comes_only_on_asking(ages, unasked):
    asking = Asking(EXAMPLES["add"], first=True)
    offered = hand_for(asking, dict(zip("ab", ages, strict=False)))
    assert (offered.atOnce, offered.whenIdle) == (unasked, unasked)
    assert not hand_for(replace(asking, lingers=True), {"a": 5}).whenIdle


def test_the_board_shows_a_first_roll_and_move_and_saves_nothing_for_it(store):
    _, ana = enrol(store, "Ana")
    board = partial(opened, store, "play", sb.play, ana)
    assert offer(board()) == ("dice", True) and store.journal(ana).revision("play") == 0
    press(board(), "helps", **board().view["helps"] | {"aloud": True})
    assert offer(board()) == ("dice", True)
    press(board(), "roll")
    assert offer(board()) == ("down", True)
    press(board(), "move", tiles=a_move(board().view))
    assert offer(board()) == ("dice", False)
    while (view := board().view)["phase"] != "over":
        assert not hand(board())["atOnce"]
        press(board(), *(["move"] if view["faces"] else ["roll"]), **_tiles(view))
    assert hand(board()) is None
    press(board(), "again")
    assert offer(board()) == ("dice", False)


def _tiles(view):
    return {"tiles": a_move(view)} if view["faces"] else {}


def test_partners_each_get_it_by_their_own_age(store, monkeypatch):
    _, ana, ben, cleo = enrol(store, "Ana", "Ben", "Cleo")
    give(monkeypatch, {ben: {"age": 12}})
    board, seen = opened(store, "play", sb.play, ana, ben, cleo), []
    for _ in range(2):
        seen.append(hand(board)["atOnce"])
        press(board, "move", tiles=a_move(press(board, "roll", faces=[2 + len(seen), 4])))
    assert [*seen, hand(board)["atOnce"]] == [True, False, True]


def test_at_a_table_only_the_mover_is_offered_it(store):
    room = Classroom(store, "Ana", "Ben")
    ana, ben = map(room.open, room.pupils)
    room.press(ana, "start", game="duel", others=[{"who": room.pupils[1]}])
    assert offer(ana) == ("dice", True) and hand(ben) is None
    room.play_until(lambda: ben.view["mine"] and ben.view["phase"] == "roll")
    assert offer(ben) == ("dice", True) and hand(ana) is None


def test_in_everyones_box_it_shows_shutting_once_and_never_rolling(store):
    room = Classroom(store, "Ana")
    ana = room.open(*room.pupils)
    room.teacher("everyones_box", box="9")
    assert hand(ana) is None
    for number, first in enumerate([True, False]):
        room.teacher("roll_for_all", after=number, faces=[3, 5 - number])
        assert offer(ana) == ("down", first)
        room.press(ana, "move", tiles=[8 - number])
        assert hand(ana) is None


@pytest.mark.parametrize("number", [1, 2, 3, 4, 5])
def test_every_step_for_infants_has_it_and_a_kind_is_new_only_once(store, number):
    _, ana = enrol(store, "Ana")
    page = pupil.PAGES[number]
    lesson, met = opened(store, page.address, partial(pupil.build, page.path), ana), set()
    while lesson.step:
        if number == 5:
            assert hand(lesson) is None
        else:
            assert hand(lesson)["atOnce"] == (type(lesson.step) not in met)
        met.add(type(lesson.step))
        pupil.finish_step(lesson)
        assert number == 5 or offer(lesson)[0] == "next"
        press(lesson, "next")
    assert hand(lesson) is None
