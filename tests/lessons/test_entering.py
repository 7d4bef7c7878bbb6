"""The two leagues for robots in Python, against calculations that share nothing with them."""

import random
from functools import cache
from itertools import combinations

import pytest

import shutbox_edu as sb
from shutbox_edu.lessons import entering, league, planners
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.odds import deals
from shutbox_edu.odds.robots import Written, exact_scores, game
from shutbox_edu.odds.strategies import Player
from shutbox_edu.rules.options import Options


def table_of(strategy):
    return Written.of(Player(strategy, Options(9, one_die="never")))


def ways(tiles, total):
    sizes = range(1, 5)
    return [way for n in sizes for way in combinations(sorted(tiles), n) if sum(way) == total]


@cache
def most_points(rolls, tiles):
    found = ways(tiles, rolls[0]) if rolls else []
    return max((rolls[0] + most_points(rolls[1:], tiles - set(way)) for way in found), default=0)


def perfect(rolls, tiles):
    return max(ways(tiles, rolls[0]), key=lambda way: most_points((*rolls[1:],), tiles - set(way)))


def greedy(rolls, tiles):
    return sb.highest_tile(ways(tiles, rolls[0]))


def keeps_the_middle(moves, open_tiles):
    return min(moves, key=lambda move: (5 in move and len(open_tiles) > 4, len(move), move))


@pytest.mark.parametrize("strategy", [sb.highest_tile, sb.most_tiles, sb.best, keeps_the_middle])
def test_a_table_of_moves_scores_and_plays_exactly_as_its_strategy_does(strategy):
    robot = table_of(strategy)
    assert robot.is_sound
    assert dict(exact_scores(robot)) == dict(sb.solve(one_die="never").scores(strategy))
    first = strategy(sb.ways(9), range(1, 10)) if strategy.__code__.co_argcount == 2 else None
    assert game(robot, [9], random.Random(1)) == [first or strategy(sb.ways(9))]


def test_the_order_of_a_tables_digits_is_stored_format():
    table = table_of(sb.highest_tile).table
    assert (len(table), league.tag_of(table)) == (1774, "16AF")


def test_outside_a_class_it_says_how_the_robot_did_and_that_chance_was_fixed():
    assert sb.enter(sb.highest_tile).lines == [
        "Its exact mean score is 33.63. The best possible is 33.84.",
        entering.NO_CLASS,
    ]
    assert entering.BY_CHANCE in sb.enter(sb.random_move).lines


def test_the_deals_are_the_solver_notebooks_and_planning_wins_on_them():
    cells = [cell for cell in catalogue.app_code(catalogue.SOLVER.path) if "def deal(" in cell]
    names = {"Random": random.Random, "THROWS": [a + b for a in range(1, 7) for b in range(1, 7)]}
    exec(cells[0], names)
    assert list(map(tuple, names["deals"])) == deals.deals()
    best = [most_points(deal, frozenset(range(1, 10))) for deal in deals.deals()]
    assert best.count(45) == deals.SHUTTABLE
    kept = [entering.judged({"games": deals.played(each, "")})[1] for each in (greedy, perfect)]
    assert (kept[0]["boxes"], kept[1]["boxes"], kept[1]["points"]) == (489, 610, sum(best))
    fewer_points = kept[1] | {"points": 38_000, "tag": "00AA"}
    rows = planners.standings(planners.planned([*kept, fewer_points, kept[1], {"boxes": "all"}]))
    assert [(row.rank, row.boxes, row.entries) for row in rows] == [
        (1, 610, 2),
        (2, 610, 1),
        (3, 489, 1),
    ]


@pytest.mark.parametrize(
    "moves",
    [
        {},
        {"table": "0"},
        {"table": "f" * len(table_of(sb.highest_tile).table)},
        {"games": [""] * 999},
        {"games": ["f"] * 1000},
        {"games": ["-"] * 1000},
        {"games": ["0" * 30] * 1000},
        {"games": [0] * 1000},
    ],
)
def test_moves_that_could_not_be_made_are_refused(moves):
    with pytest.raises(sb.ShutboxError, match="nothing was entered"):
        entering.judged(moves)


@pytest.mark.parametrize(
    ("robot", "ahead", "words"),
    [
        ("best", False, "no quotes and no brackets"),
        (greedy, False, r"sb.enter\(greedy, rolls_ahead=True\)"),
        (sb.highest_tile, True, r"must take \(rolls, tiles\)"),
        (lambda moves: None, False, "Did you forget `return`"),
        (lambda rolls, tiles: (1, 1), True, r"to come, <lambda> returned \(1, 1\)"),
        (lambda rolls, tiles: 1 / 0, True, "(?s)ZeroDivisionError.*line .*1 / 0"),
    ],
)
def test_a_robot_that_cannot_play_is_told_why(robot, ahead, words):
    with pytest.raises(sb.ShutboxError, match=words):
        sb.enter(robot, rolls_ahead=ahead)
