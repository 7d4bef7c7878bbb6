import random
from fractions import Fraction
from itertools import count

import pytest

import shutbox_edu as sb
from shutbox_edu.rules.options import ONE_DIE_RULES


@pytest.mark.parametrize(
    ("strategy", "shut"),
    [
        (sb.random_move, 0.0203934956),
        (sb.highest_tile, 0.0695829302),
        (lambda moves: max(moves, key=max), 0.0695829302),
    ],
)
def test_known_strategies(strategy, shut):
    assert round(float(sb.solve(one_die="never").scores(strategy)[45]), 10) == shut


@pytest.mark.parametrize("rule", ONE_DIE_RULES)
def test_best_reaches_the_solvers_chance_under_each_rule(rule):
    odds = sb.solve(one_die=rule)
    assert odds.scores(sb.best)[45] == odds.chance_to_shut


def test_playing_for_score_reaches_the_best_mean():
    def for_score(moves, open_tiles):
        return sb.solve(open_tiles, "never").moves(sum(moves[0]), "score")[0].tiles

    odds = sb.solve(one_die="never")
    assert odds.scores(for_score).mean == odds.mean_score > odds.scores(sb.best).mean


@pytest.mark.slow
def test_best_knows_the_options_inside_a_pupils_function():
    odds = sb.solve(tiles=12, one_die="never")
    scores = odds.scores(lambda moves, open_tiles: sb.best(moves, open_tiles))
    assert scores[78] == odds.chance_to_shut


def test_a_small_distribution_counted_out():
    # Of 36 throws, 1 shuts the 2 and leaves the 1 for good, and 2 shut both.
    scores = sb.solve([1, 2], "never").scores(sb.random_move)
    assert scores.weights == {42: 33, 44: 1, 45: 2}
    assert (str(scores[45]), scores[43], 43 in scores) == ("2 out of 36 = 1/18", 0, False)
    assert scores.mean == Fraction(42 * 33 + 44 + 90, 36)
    assert repr(scores) == "<Scores from 42 to 45, mean 42.22>"
    assert "2 out of 36" in scores._repr_html_() and scores._repr_svg_().startswith("<svg")


def test_a_plain_strategy_throws_one_die_only_at_a_total_of_six_or_less():
    assert sb.solve([6], "top-shut").scores(sb.highest_tile)[45] == Fraction(1, 6)
    assert sb.solve([3, 4], "top-shut").scores(sb.highest_tile)[45] == Fraction(41, 216)


def test_chance_or_memory_gets_no_exact_answer():
    calls, own = count(), random.Random(1)
    for strategy in (
        random.choice,
        own.choice,
        lambda moves: moves[next(calls) % len(moves)],
        lambda moves: moves[-(random.random() < 1e-9)],
    ):
        with pytest.raises(sb.ShutboxError, match="Use simulate"):
            sb.solve().scores(strategy)
