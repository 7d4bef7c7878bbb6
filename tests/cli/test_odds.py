import json
from fractions import Fraction

import pytest

from shutbox_edu.cli import main


@pytest.fixture
def odds(capsys):
    def run(line):
        assert main(["odds", *line.split()]) == 0
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in line else printed

    return run


@pytest.mark.parametrize(
    ("line", "shut", "score"),
    [
        ("", "1231009045/14693280768", 33.865941),
        ("--tiles 12 --one-die never", "275901419419/76169967501312", 42.918579),
        ("--open 6 --tiles 6 --dice 1", "1/6", 16),
        ("--open 1 --one-die never", "0", 44),
    ],
)
def test_json_holds_fractions(odds, line, shut, score):
    data = odds(f"{line} --json")
    assert data.keys() == {"chance_to_shut", "mean_score"} and data["chance_to_shut"] == shut
    assert round(float(Fraction(data["mean_score"])), 6) == score


def test_moves_come_best_first_for_the_goal(odds):
    line = "--open 1,3,4,6 --roll 7 --one-die never --json"
    moves = odds(line)["moves"]
    assert [(move["tiles"], move["chance_to_shut"]) for move in moves] == [
        ([1, 6], "19/108"),
        ([3, 4], "1/6"),
    ]
    assert Fraction(moves[0]["mean_score"]) < Fraction(moves[1]["mean_score"])
    assert odds(f"{line} --goal score")["moves"] == moves[::-1]


@pytest.mark.parametrize("tiles", ["1 3 4", "1, 3, 4"])
def test_tiles_may_be_spaced(odds, tiles):
    assert odds(f"--open {tiles} --roll 4") == odds("--open 1,3,4 --roll 4")


def test_a_roll_with_no_move(odds):
    assert odds("--open 9 --roll 2 --json")["moves"] == []
    assert "no move for a roll of 2" in odds("--open 9 --roll 2")


def test_the_duel(odds):
    assert odds("--duel --json")["first_player_wins"] == 0.5265908437
    assert "first player wins 52.6591%" in odds("--duel")


def test_the_table(odds):
    lines = [" ".join(line.split()) for line in odds("--open 3,4 --one-die top-shut").splitlines()]
    assert "Chance to shut 18.981% (41/216)" in lines
    assert lines[-1].startswith("1 5.556% (1/18)")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--tiles 16", "from 4 to 15"),
        ("--sides 20", "from 4 to 12"),
        ("--dice 3 --sides 8 --roll 25", "from 3 to 24"),
        ("--duel --sides 8", "two six-sided dice"),
        ("--duel --tiles 13", "from 5 to 12"),
        ("--tiles nine", "--tiles"),
        ("--open 1,x", "like --open 1,3,4,6"),
        ("--open 1,1", "only one tile 1"),
        ("--tiles 9 --open 10", "no tile 10"),
        ("--roll 3+4", "Give the total, like --roll 7"),
        ("--roll 0", "from 2 to 12"),
        ("--dice 1 --roll 7", "from 1 to 6"),
        ("--one-die often", "last-tile"),
        ("--goal fun", "score"),
        ("--duel --tiles 4", "from 5 to 12"),
        ("--duel --roll 7", "from its start"),
    ],
)
def test_refusals(capsys, line, message):
    assert main(["odds", *line.split()]) == 2
    out, err = capsys.readouterr()
    assert not out and message in err and err.count("\n") == 1
