"""The class's boxes and robots, on the dashboard and the projector."""

import json

import pytest

from shutbox_edu.engine.journal import Mark
from shutbox_edu.lessons import League
from tests.harness.designs import entered
from tests.harness.pupils import enrol, work
from tests.harness.widgets import body, poll, press
from tests.lessons.pupil import PAGES, block, build

NAMES = ["Adalind", "Benedek", "Cosima"]


def tell(screen, group, intent, **fields):
    return press(screen, intent, **{"class": group}, **fields)


@pytest.fixture
def robots(store, teach):
    """The class's id, a dashboard, and a projector that is on the table of robots."""
    group, *pupils = enrol(store, *NAMES)
    designs = [("most", "most", 21.0), ("highest", "fewest", 33.2), ("closest", "most", 31.0)]
    for pupil, design in zip(pupils, designs, strict=True):
        work(store, pupil, Mark("robots:1", entered(*design)), activity="lessons/9")
    step = [type(each) for each in build(PAGES[9].path).steps].index(League)
    board, wall = teach(), teach()
    body(board, "lessons", lesson="lessons/9")
    tell(board, group, "show", lesson="lessons/9", step=step)
    body(wall, "wall")
    return group, board, wall


def test_the_teacher_and_the_projector_have_one_table(robots):
    _, board, wall = robots
    table = wall.view["body"]["showcase"]
    assert board.view["body"]["showcases"] == [table]
    assert [row["exact"] for row in table["robots"]] == ["33.63", "30.93", "20.83"]
    assert not any(name in json.dumps(wall.view) for name in NAMES)


def test_two_robots_are_replayed_on_the_same_dice_a_roll_at_a_time(robots, teach):
    group, board, wall = robots
    assert "moved on" in tell(board, group, "replay", move="roll")["page"]["refusal"]
    step = board.view["body"]["remote"]["step"]
    tell(board, group, "show", lesson="lessons/9", step=step, part="replay")
    rolls = 0
    while not poll(wall)["body"]["remote"]["replay"]["over"]:
        assert len(wall.view["body"]["replay"]["throws"]) == rolls
        tell(board, group, "replay", move="roll")
        rolls += 1
    replay = body(teach(), "wall")["replay"]  # As after a reload.
    assert replay == wall.view["body"]["replay"]
    totals = [sum(faces) for faces in replay["throws"]]
    for side in replay["sides"]:
        assert [sum(move) for move in side["moves"]] == totals[: len(side["moves"])]
        assert side["words"].endswith(f" {sum(map(sum, side['moves']))}")
    tell(
        board,
        group,
        "replay",
        move="choose",
        side=1,
        robot=wall.view["body"]["remote"]["replay"]["chosen"][0],
    )
    for _ in range(9):
        tell(board, group, "replay", move="roll")
    twins = poll(wall)["body"]["replay"]
    assert twins["sides"] == [replay["sides"][0]] * 2 and twins["words"] == "A draw"
    assert tell(board, group, "replay", move="choose", side=0, robot="max")["page"]["refusal"]
    tell(board, group, "replay", move="again")
    assert poll(wall)["body"]["replay"]["throws"] == []


def test_a_box_is_projected_and_its_ways_wait_to_be_asked_for(store, teach):
    group, ada, ben, _ = enrol(store, *NAMES)
    board, wall, code = teach(), teach(), "1 2 3 4/5 5"
    tell(board, group, "send", page="make")
    assert block(body(wall, "wall")["screen"], "workshop")
    work(store, ada, Mark("challenge:1", {"box": code, "shut": [code]}), activity="make")
    work(store, ben, Mark("challenge:1", {"box": "1 2/3", "shut": [code]}), activity="make")
    shown = poll(wall)["body"]["showcase"]
    assert shown["count"] == "2 of 3 have made a box. Classmates have shut them 1 time."
    assert {box["code"] for box in shown["boxes"]} == {code, "1 2/3"}
    assert not any(name in json.dumps(wall.view) for name in NAMES)
    chosen = {"lesson": "make", "step": 0, "part": "boxes", "detail": code}
    screen = tell(wall, group, "show", **chosen)["body"]["screen"]
    assert block(screen, "puzzle")["rolls"] == [5, 5] and not block(screen, "ways")
    screen = tell(wall, group, "show", **chosen, revealed=True)["body"]["screen"]
    assert block(screen, "ways")["count"] == 2
    store.database.write("DELETE FROM learners WHERE id = ?", ada)
    assert [box["code"] for box in poll(wall)["body"]["showcase"]["boxes"]] == ["1 2/3"]
    body(board, "lessons")
    press(board, "look", pupil=ben, step=0)
    tell(board, group, "put_up", pupil=ben, step=0)
    (piece,) = poll(wall)["body"]["chosen"]
    assert block(piece["screen"], "puzzle")["tiles"] == [1, 2]
