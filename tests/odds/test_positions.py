import doctest
from fractions import Fraction
from pathlib import Path

import icepool
import pytest

import shutbox_edu as sb
from shutbox_edu.odds.masks import mask_of, plays
from shutbox_edu.rules.options import ONE_DIE_RULES, Options
from shutbox_edu.rules.tiles import moves
from tests.odds import plain


@pytest.mark.parametrize(
    ("tiles", "rule", "shut", "score"),
    [
        (9, "never", "466473281/6530347008", 33.842492),
        (9, "last-tile", "1231009045/14693280768", 33.865941),
        (9, "total-6", "956177159/9795520512", 33.978879),
        (9, "top-shut", "956177159/9795520512", 33.990791),
        (12, "never", "275901419419/76169967501312", 42.918579),
    ],
)
def test_best_play_from_a_full_box(tiles, rule, shut, score):
    odds = sb.solve(tiles=tiles, one_die=rule)
    assert odds.chance_to_shut == Fraction(shut)
    assert round(float(odds.mean_score), 6) == score


def test_published_figures():
    assert round(float(sb.chance_to_shut(range(1, 10), one_die="never")), 5) == 0.07143
    assert round(float(sb.chance_to_shut(range(1, 13), one_die="never")), 10) == 0.0036221811


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [*(Options(9, rule) for rule in ONE_DIE_RULES), Options(9, dice=1), Options(4), Options(12)],
    ids=str,
)
def test_every_position_agrees_with_the_plain_recursion(options):
    shut, score = plain.solver(options, "shut"), plain.solver(options, "score")
    for tiles in plain.positions(options.tiles):
        odds = sb.solve(tiles, options.one_die, options.dice, options.tiles)
        assert (odds.chance_to_shut, odds.mean_score) == (shut(tiles), score(tiles))


@pytest.mark.parametrize("size", range(4, 13))
def test_masks_allow_just_the_moves_that_the_rules_do(size):
    for tiles in plain.positions(size):
        legal = [(total, mask_of(move)) for total in range(1, 13) for move in moves(tiles, total)]
        assert sorted(plays(size)[mask_of(tiles)]) == sorted(legal)


def test_the_chance_of_being_stuck_agrees_with_icepool():
    for tiles in plain.positions(9)[1:]:
        sums = {0}
        for tile in tiles:
            sums |= {made + tile for made in sums}
        for dice, _, _, stuck in sb.solve(tiles, "top-shut").throws():
            throw = dice @ icepool.d6
            assert stuck == sum(throw.probability(total) for total in throw if total not in sums)
    assert str(sb.solve([2, 5]).chance_stuck) == "25 out of 36 = 25/36"


def test_two_dice_can_beat_one():
    throws = sb.solve([3, 4], "top-shut").throws()
    assert [throw[:2] for throw in throws] == [(2, Fraction(41, 216)), (1, Fraction(1, 18))]
    assert [throw.dice for throw in sb.solve([2]).throws()] == [1, 2]
    assert [throw.dice for throw in sb.solve([4]).throws()] == [2]


def test_the_best_move_depends_on_the_goal():
    odds = sb.solve([1, 3, 4, 6], "never")
    assert [(move.leaves, move.chance_to_shut) for move in odds.moves(7)] == [
        ((3, 4), Fraction(19, 108)),
        ((1, 6), Fraction(18, 108)),
    ]
    assert odds.moves(7, "score")[0].leaves == (1, 6)


def test_moves_that_other_programs_missed():
    assert [move.tiles for move in sb.solve([2, 3, 4]).moves(5)] == [(2, 3)]
    assert sb.solve([1, 2, 3, 4]).moves(10) == [((1, 2, 3, 4), (), 1, 45)]
    assert [move.tiles for move in sb.solve([1, 2], "low-tiles").moves(1)] == [(1,)]
    assert sb.solve([9]).moves(5) == []


def test_a_shut_box():
    odds = sb.solve([])
    assert (odds.chance_to_shut, odds.mean_score, odds.chance_stuck) == (1, 45, 0)
    assert dict(odds.scores()) == {45: 1}


def test_the_score_counts_the_whole_box():
    assert sb.solve([1], "never").mean_score == 44
    assert sb.solve([1], "never", tiles=12).mean_score == 77
    assert sb.solve([11], "never").mean_score == 67 + Fraction(11 * 2, 36)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: sb.chance_to_shut([16]), "no tile 16"),
        (lambda: sb.chance_to_shut([2, 2]), "only one tile 2"),
        (lambda: sb.chance_to_shut(9), "as a list"),
        (lambda: sb.chance_to_shut([1], one_die="often"), "not a one-die rule"),
        (lambda: sb.chance_to_shut([1], rule="never"), "no option called rule"),
        (lambda: sb.solve().moves(1), "from 2 to 12"),
        (lambda: sb.solve(dice=1).moves(7), "from 1 to 6"),
        (lambda: sb.solve([9]).moves(7, "fun"), "not a goal"),
    ],
)
def test_refusals(ask, message):
    with pytest.raises(sb.ShutboxError, match=message):
        ask()


def test_the_manuals_examples():
    pytest.importorskip("pandas")
    manual = Path(__file__).parents[2] / "docs" / "python" / "odds.md"
    failed, tried = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert tried and not failed
