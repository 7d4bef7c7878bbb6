"""Pupils' Python on the dashboard and the projector, and as a download."""

import json
import re
from io import BytesIO
from zipfile import ZipFile

import nbformat
import pytest

import shutbox_edu as sb
from shutbox_edu.classroom.python_work import handing_in
from shutbox_edu.classroom.python_work.archive import archive
from shutbox_edu.classroom.python_work.handing_in import Report
from shutbox_edu.engine.journal import Mark
from shutbox_edu.hosts.lite import fetching
from shutbox_edu.odds import deals
from shutbox_edu.odds.robots import Written
from shutbox_edu.odds.strategies import Player
from shutbox_edu.records.python_work import Notebooks
from shutbox_edu.rules.options import Options
from shutbox_edu.rules.tiles import moves
from tests.harness.designs import entered
from tests.harness.notebook_client import notebook_of
from tests.harness.pupils import enrol, work
from tests.harness.widgets import body, poll, press

NAMES = ["Adalind", "Benedek", "Cosima"]
CODE = "def fewest_tiles(moves):\n    return '<b>' + moves\n"


def tell(screen, group, intent, **fields):
    return press(screen, intent, **{"class": group}, **fields)


def checked(store, pupil, *signs, code=CODE, address="lessons/9", name="fewest_tiles"):
    for sign in signs:
        handing_in.keep(store, (pupil,), address, Report(name, sign, f"It was {sign}", code))


def enter(store, pupil, strategy):
    table = Written.of(Player(strategy, Options(9, one_die="never"))).table
    return handing_in.enter(store, pupil, {"table": table})


def test_the_grid_gains_a_column_for_each_check_once_the_class_turns_to_python(store, teach):
    _, ada, ben, cosima = enrol(store, *NAMES)
    board = teach()
    assert len(body(board, "lessons", lesson="lessons/9")["steps"]) == 11
    checked(store, ada, "…", "✓")
    checked(store, ben, "…", "✗", "…", "✓")
    checked(store, cosima, "✓", "✗")
    checked(store, cosima, "…", name="deviation")
    enter(store, ada, sb.highest_tile)
    shown = poll(board)["body"]
    assert [(each["sign"], each["words"]) for each in shown["steps"][11:]] == [
        ("A", "fewest_tiles"),
        ("B", "deviation"),
        ("C", "Our robots in Python"),
    ]
    assert [row["cells"][11:] for row in shown["pupils"]] == [
        ["right", "waiting", "done"],
        ["mended", "waiting", "waiting"],
        ["wrong", "working", "waiting"],
    ]


def test_the_code_that_was_read_is_what_is_projected_with_no_name(store, teach):
    group, ada, *_ = enrol(store, *NAMES)
    checked(store, ada, "✗")
    board, wall = teach(), teach()
    body(board, "lessons", lesson="lessons/9")
    opened = tell(board, group, "look", pupil=ada, step=11)["body"]["opened"]
    assert (opened["writing"], opened["verdict"]) == (CODE, "It was ✗")
    checked(store, ada, "✓", code="# Slipped in by Adalind")
    assert tell(board, group, "put_up", pupil=ada, step=11)["body"]["opened"]["changed"]
    assert [each["code"] for each in body(wall, "wall")["chosen"]] == [CODE]
    tell(board, group, "show", lesson="lessons/9", step=11)
    assert poll(wall)["body"]["count"] == "1 of 3 have it right"
    assert not any(name in json.dumps(wall.view) for name in NAMES)


def test_a_written_robot_is_in_the_one_table_and_can_be_replayed(store, teach):
    group, ada, ben, cosima = enrol(store, *NAMES)
    work(store, ada, Mark("robots:1", entered("most", "most", 21.0)), activity="lessons/9")
    for pupil in (ben, cosima):
        ranking = enter(store, pupil, sb.highest_tile)
    assert [row[0::2] for row in ranking.rows] == [["1", "33.63"], ["2", "20.83"]]
    board = teach()
    (table,) = body(board, "lessons", lesson="lessons/9")["showcases"]
    assert table["count"] == "1 of 3 have tested a robot · 2 of 3 have entered one in Python"
    assert [(row["exact"], row["entries"]) for row in table["robots"]] == [
        ("33.63", 2),
        ("20.83", 1),
    ]
    tell(board, group, "show", lesson="lessons/9", step=table["step"], part="replay")
    tell(board, group, "replay", move="roll")
    replay = body(teach(), "wall")["replay"]
    total = sum(replay["throws"][0])
    assert re.fullmatch("Python robot [0-9A-F]{4}", replay["sides"][0]["robot"])
    assert replay["sides"][0]["moves"] == [list(sb.highest_tile(sb.ways(total)))]


def test_the_solver_has_a_grid_of_its_exercises_and_the_second_league(store, teach):
    group, ada, *_ = enrol(store, *NAMES)
    games = deals.played(lambda rolls, tiles: sb.highest_tile(moves(tiles, rolls[0])), "")
    handing_in.enter(store, ada, {"games": games})
    board = teach()
    shown = body(board, "lessons", lesson="solver")
    assert not shown["problem"] and not shown["has_app"] and shown["notebook"] == "python/solver"
    assert shown["pupils"][0]["cells"] == [*["waiting"] * 4, "done"]
    assert "shuts 489" in tell(board, group, "look", pupil=ada, step=4)["body"]["opened"]["verdict"]
    tell(board, group, "show", lesson="solver", step=4)
    assert [row["boxes"] for row in body(teach(), "wall")["showcase"]["planners"]] == [489]


@pytest.mark.parametrize("ready", [True, False])
def test_a_class_is_sent_to_a_notebook_only_once_it_can_open(store, teach, monkeypatch, ready):
    monkeypatch.setattr(fetching, "is_fetched", lambda: ready)
    group, *_ = enrol(store, *NAMES)
    board = teach()
    body(board, "lessons")
    assert not any("quiz" in address for address, _ in board.view["notebooks"])
    view = tell(board, group, "send", page="python/lessons/9")
    assert store.people.group(group).sent_to == "python/lessons/9" * ready
    assert ("one download" in view["page"]["refusal"]) != ready
    assert (len(view["body"]["steps"]) == 14 and view["body"]["address"] == "lessons/9") == ready


def test_the_download_has_nbgraders_folders_and_no_output_that_could_run(store):
    group, *pupils = enrol(store, "Zoë ../A", "zoë a", "🦊", "Nobody")
    notebook = notebook_of("x")
    data = {"text/html": "<script>", "application/javascript": "1", "text/plain": "words"}
    notebook["cells"][0]["outputs"] = [
        {"output_type": "display_data", "data": data, "metadata": {}}
    ]
    notebook["cells"][0]["metadata"] = {"trusted": True}
    for pupil in pupils[:3]:
        with store.database.transaction():
            Notebooks(store.database, pupil).save("probability/09-robot.ipynb", notebook)
    with ZipFile(BytesIO(archive(store, group))) as file:
        names = [name for name in file.namelist() if name.endswith(".ipynb")]
        assert len({name.casefold() for name in names}) == 3
        for name in names:
            assert re.fullmatch(r"submitted/[\w-]+/09-robot/09-robot.ipynb", name)
            stamp = file.read(name.replace("09-robot.ipynb", "timestamp.txt")).decode()
            assert re.fullmatch(r"\d{4}-\d\d-\d\d [\d:]{8}\.\d{6} UTC", stamp)
            nbformat.validate(saved := nbformat.reads(file.read(name), 4))
            assert saved.cells[0].outputs[0].data == {"text/plain": "words"}
            assert saved.metadata.kernelspec.name == "python3" and not saved.cells[0].metadata
