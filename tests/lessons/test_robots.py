"""The class's robots: their exact means, and the table that ranks them."""

import json
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

import shutbox_edu as sb
from shutbox_edu.engine.journal import Mark
from shutbox_edu.lessons import League, Lesson, Robot, Talk, league
from shutbox_edu.odds.robots import DESIGNS, Design, exact_scores
from tests.harness.designs import entered
from tests.harness.pupils import enrol, work
from tests.harness.widgets import poll, press
from tests.lessons.pupil import act, block, sets

# Written again from the rules' labels. Each gives the moves that it keeps.
KEEPS = {
    "highest": lambda moves: [m for m in moves if m[-1] == max(n[-1] for n in moves)],
    "lowest": lambda moves: [m for m in moves if m[0] == min(n[0] for n in moves)],
    "fewest": lambda moves: [m for m in moves if len(m) == min(map(len, moves))],
    "most": lambda moves: [m for m in moves if len(m) == max(map(len, moves))],
    "save-1": lambda moves: [m for m in moves if 1 not in m] or moves,
    "closest": lambda moves: [m for m in moves if m[-1] - m[0] == min(n[-1] - n[0] for n in moves)],
}
TOTALS = [red + blue for red, blue in product(range(1, 7), repeat=2)]
making = cache(sets)


def plain_mean(first, second):
    @cache
    def mean(tiles):
        found = Fraction(0)
        for total in range(2, 13):
            moves = KEEPS[second](KEEPS[first](making(tiles, total)))
            after = [mean(tuple(tile for tile in tiles if tile not in move)) for move in moves]
            worth = sum(after) / len(after) if after else 45 - sum(tiles)
            found += Fraction(TOTALS.count(total), 36) * worth
        return found

    return mean(tuple(range(1, 10)))


def at_the_table():
    """The pupil's better test is of Highest tile, then Most tiles."""
    builder = Robot("Build.", sb.random_move, games=100)
    lesson = Lesson("T", builder, League("Ours.", builder))
    act(lesson, "test"), act(lesson, "rule", place=0, choice=0), act(lesson, "test")
    press(lesson, "next")
    return lesson


@pytest.mark.slow
def test_every_exact_mean_agrees_with_a_plain_calculation():
    assert len(DESIGNS) == len(KEEPS) ** 2
    for design in DESIGNS:
        assert exact_scores(design).mean == plain_mean(*design), design


def test_robots_are_ranked_by_exact_mean_whatever_their_tests_said(sit, store):
    marks = [entered("fewest", "fewest", 34.0), entered("fewest", "most", 32.5)]
    marks += [entered("fewest", "highest", 33.0), entered("fewest", "highest", 33.9)]
    marks += [entered("fewest", "lowest", 33.7)]
    _, ada, *others = enrol(store, "Ada", *(f"Pupil {n}" for n in range(len(marks))))
    sit(page="mine/t", learner=ada)
    lesson = at_the_table()
    for pupil, mark in zip(others, marks, strict=True):
        work(store, pupil, Mark("robots:1", mark), activity="mine/t")
    rows = block(poll(lesson), "league")["rows"]
    assert [(row["rank"], row["tied"], row["exact"]) for row in rows] == [
        (1, False, "33.6769"),
        (2, False, "33.6765"),
        (3, True, "33.17"),
        (3, True, "33.17"),
        (5, False, "33.16"),
    ]
    assert (rows[0]["tested"], rows[0]["luck"]) == ("33.0 to 33.9", [-0.7, 0.2])
    assert [row["robot"] for row in rows if row["mine"] is not None] == [
        "Highest tile, then Most tiles"
    ]
    mean = lesson.steps[0].state["means"]["Highest tile, then Most tiles"]
    assert store.journal(ada).mark("mine/t", "robots:1") == entered("highest", "most", mean)
    assert "Pupil" not in json.dumps(lesson.view)


def test_only_the_names_of_our_rules_make_a_robot():
    odd = [None, "most", entered("most", "__import__('os')", 20), entered("most", ["most"], 20)]
    odd += [entered("most", "most", mean) for mean in (-1, 46, "20", float("nan"))]
    found = league.entries([*odd, entered("most", "most", 20.5)])
    assert found == [(Design("most", "most"), 20.5)]
    with pytest.raises(sb.ShutboxError, match="Robot step"):
        League("Ours.", Talk("Hello."))


def test_alone_the_class_is_simulated_and_says_so():
    view = at_the_table().view
    luck = [each for row in block(view, "league")["rows"] for each in row["luck"]]
    assert "29 simulated classmates" in view["who"]
    assert len(luck) == 30 and -4 < min(luck) < 0 < max(luck) < 4
