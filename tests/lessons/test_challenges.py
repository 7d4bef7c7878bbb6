"""Making a puzzle box, and the class's gallery of them."""

import json
from random import Random

import pytest

from shutbox_edu.engine.journal import Mark
from shutbox_edu.lessons import Challenge, Lesson, Talk
from shutbox_edu.records.moving_pupils import move
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.sums import designed_boxes
from shutbox_edu.sums.puzzles import Puzzle
from tests.harness.designs import MAKE, design
from tests.harness.pupils import enrol, work
from tests.harness.widgets import poll, press
from tests.lessons.pupil import act, block, build, plans


@pytest.fixture
def opened(sit):
    def opened(learner=None):
        sit(page="make", **({"learner": learner} if learner else {}))
        return build(MAKE.path)

    return opened


def solve(lesson):
    box = block(lesson.view, "puzzle")
    for tiles in plans(box["tiles"], box["rolls"])[0]:
        act(lesson, "shut", picked=list(tiles))
    return lesson.view


def publish(lesson, tiles, rolls):
    design(lesson, tiles, rolls)
    solve(lesson)
    return act(lesson, "leave")


def codes(lesson):
    return [card and card["code"] for card in block(poll(lesson), "boxes")["cards"]]


def test_any_design_is_mended_and_its_ways_agree_with_a_plain_search():
    random = Random(1)
    for _ in range(150):
        tiles = tuple(sorted(random.sample(range(1, 10), random.randint(2, 9))))
        box = Puzzle(tiles, tuple(random.choices(range(1, 13), k=random.randint(0, 5))))
        assert bool(designed_boxes.fault(box)) != bool(plans(tiles, box.rolls))
        mended = designed_boxes.mended(box)
        assert designed_boxes.box_of(designed_boxes.code_of(mended)) == mended
        assert mended.tiles == tiles and designed_boxes.mended(mended) == mended
        found = [
            list(each.played) for each in designed_boxes.endings(mended) if not each.open_tiles
        ]
        assert sorted(found) == sorted(plans(tiles, mended.rolls))


@pytest.mark.parametrize(
    ("tiles", "rolls", "words", "mended"),
    [
        ([1, 5], [3, 3], "No tiles here make 3.", [6]),
        ([1, 2, 4], [3], "The rolls need 4 more.", [3, 4]),
        ([1, 2, 4], [3, 6], "The rolls have 2 too many.", [3, 4]),
        ([1, 2, 7], [1, 1, 8], "Two rolls need the same tile.", [1, 9]),
    ],
)
def test_a_box_that_cannot_be_shut_is_explained_and_mended(opened, tiles, rolls, words, mended):
    lesson = opened()
    view = design(lesson, tiles, rolls)
    assert words in view["say"]["words"] and not view["say"]["tone"]
    assert [each["label"] for each in view["buttons"] if each["main"]] == ["Mend"]
    assert block(act(lesson, "mend"), "workshop")["rolls"] == mended
    assert block(act(lesson, "try"), "puzzle")


def test_a_box_joins_the_gallery_only_once_its_maker_has_shut_it(opened, store):
    ada, ben = map(opened, enrol(store, "Ada", "Ben")[1:])
    publish(ada, [1, 2], [3])
    assert not design(ben, [1, 2, 3, 4], [5, 5])["done"]
    act(ben, "shut", picked=[1, 4])
    assert codes(ada) == ["1 2/3"]
    assert act(ben, "shut", picked=[2, 3])["done"]
    assert codes(ada) == ["1 2/3", "1 2 3 4/5 5"]
    assert block(act(ben, "leave"), "boxes")["solvers"] == 0
    assert "ways" not in json.dumps(act(ada, "any"))
    assert block(solve(ada), "ways")["count"] == 2
    assert block(poll(ben), "boxes")["solvers"] == 1
    act(ada, "leave"), act(ada, "open", box="1 2 3 4/5 5"), solve(ada)
    assert block(poll(ben), "boxes")["solvers"] == 1
    assert "Ada" not in json.dumps(ben.view)
    assert not store.database.read("SELECT 1 FROM facts UNION ALL SELECT 1 FROM rolls")


def test_a_dead_end_is_no_slip_and_undo_goes_back_far_enough(opened):
    lesson = opened()
    design(lesson, [1, 2, 3, 9], [3, 9, 1, 2])
    assert act(lesson, "shut", picked=[9])["say"]["words"] == "Too many. Try again."
    act(lesson, "shut", picked=[1, 2])
    view = act(lesson, "shut", picked=[9])
    assert view["say"] == {"words": "That was right, but now no tiles make 1.", "tone": ""}
    assert block(act(lesson, "undo"), "puzzle")["played"] == []
    assert block(act(lesson, "hint"), "puzzle")["lit"] == [3]
    assert block(solve(lesson), "ways")["words"] == "1 dead end"


def test_no_box_moves_as_others_arrive_change_or_go(opened, store):
    group, ada, *others = enrol(store, *(f"Pupil {n}" for n in range(37)))
    lesson = opened(ada)
    publish(lesson, [1, 2], [3])
    boxes = [f"{a} {b}/{b} {a}" for a in range(1, 9) for b in range(a + 1, 10)]
    for pupil, code in zip(others, boxes, strict=True):
        work(store, pupil, Mark("challenge:1", {"box": code, "shut": []}), activity="make")
    assert sorted(before := codes(lesson)) == sorted(["1 2/3", *boxes])
    work(store, others[0], Mark("challenge:1", {"box": "4 5/9", "shut": []}), activity="make")
    move(store.people, group, "3A", only=[others[1]])
    store.database.write("DELETE FROM learners WHERE id = ?", others[2])
    assert codes(lesson) == [*(None if code in boxes[:3] else code for code in before), "4 5/9"]
    assert "has gone" in act(lesson, "open", box=boxes[2])["say"]["words"]
    act(lesson, "open", box=boxes[3])
    store.database.write("DELETE FROM learners WHERE id = ?", others[3])
    assert solve(lesson)["words"] == "You shut the box!"
    act(lesson, "leave")
    assert [*filter(None, codes(lesson))] == [*(c for c in before if c not in boxes[:4]), "4 5/9"]


def test_a_mark_that_is_no_box_is_passed_over(opened, store):
    odd = ["1 2/4", "2 1/3", "1 1/2", "<b>", "9 8/17", 7, "1 2/3\n"]
    marks = [None, [], {"box": "1 3/4"}, *({"box": code, "shut": []} for code in odd)]
    _, ada, *others = enrol(store, *(f"Pupil {n}" for n in range(len(marks) + 1)))
    for pupil, mark in zip(others, marks, strict=True):
        work(store, pupil, Mark("challenge:1", mark), activity="make")
    lesson = opened(ada)
    publish(lesson, [4, 5], [9])
    assert codes(lesson) == ["4 5/9"]


def test_another_week_a_new_box_replaces_the_old_once_it_is_shut(opened, store):
    _, ada, ben = enrol(store, "Ada", "Ben")
    publish(opened(ada), [1, 2], [3])
    publish(watching := opened(ben), [4, 5], [9])
    lesson = opened(ada)
    act(lesson, "new")
    assert design(lesson, [2, 3], [5])["done"] and codes(watching) == ["4 5/9", "1 2/3"]
    solve(lesson)
    assert codes(watching) == ["4 5/9", None, "2 3/5"]


@pytest.mark.parametrize("tiles", [4, 9])
def test_alone_the_other_boxes_are_the_computers(tiles):
    lesson = Lesson("T", Challenge("Make one.", tiles=tiles), Talk("Done."))
    view = publish(lesson, [1, 2], [3])
    mine, *cards = block(view, "boxes")["cards"]
    assert view["words"] == "The computer's boxes" and block(view, "boxes")["solvers"] is None
    assert mine["whose"] == "mine" and {card["whose"] for card in cards} == {"computer"}
    for card in cards:
        assert max(card["tiles"]) <= tiles
        act(lesson, "any"), solve(lesson), act(lesson, "leave")
    assert lesson.view["say"]["words"] == "You have shut them all!"
    assert press(lesson, "next")["words"] == "Done."


def test_limits_are_kept_and_stray_presses_change_nothing(opened):
    with pytest.raises(ShutboxError, match="number of tiles"):
        Challenge("Make one.", tiles=12)
    lesson = opened()
    assert "two tiles" in act(lesson, "tiles", picked=[3])["say"]["words"]
    for action in ("shut", "undo", "hint", "try", "mend", "open", "any", "new", "roll"):
        assert "not understood" in act(lesson, action, picked=[1], roll=1)["page"]["refusal"]
    assert block(design(lesson, [1, 2], [1] * 6), "workshop")["rolls"] == [1] * 5
    assert act(lesson, "roll", roll=13)["page"]["refusal"]
    assert block(act(lesson, "remove", place=0), "workshop")["rolls"] == [1] * 4
    assert act(lesson, "leave")["checked"] == [1, 2]


def test_a_classmate_who_makes_the_same_box_has_not_shut_yours(opened, store):
    _, ada, ben, cy = enrol(store, "Ada", "Ben", "Cy")
    hers, his, other = opened(ada), opened(ben), opened(cy)
    for lesson in (hers, his):
        publish(lesson, [1, 2, 3], [3, 3])
    publish(other, [1, 2, 4], [3, 4])
    assert block(poll(hers), "boxes")["solvers"] == 0
    act(other, "any"), solve(other)
    assert "1 classmate has shut yours" in poll(hers)["say"]["words"]
