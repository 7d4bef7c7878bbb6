import random
from collections import Counter
from functools import partial
from itertools import count
from math import sqrt

import pytest

import shutbox_edu as sb
from shutbox_edu.odds import simulation
from shutbox_edu.odds.results import Comparison, Run
from shutbox_edu.odds.strategies import plain_dice


def by_game(strategy, seed, **options):
    game = sb.Game(seed=seed, **options)
    while not game.over:
        if strategy is sb.best:
            choice = len(game.state.turn.dice_allowed) > 1
            game.roll(dice=sb.hint(game).dice if choice else None)
        else:
            game.roll(dice=plain_dice(game.options, game.open_tiles))
        if game.moves():
            game.shut(sb.hint(game).move if strategy is sb.best else strategy(game.moves()))
    return game.score


def assert_agrees(counts, exact):
    """Every score turns up within four standard deviations of its expected count."""
    games = sum(counts.values())
    assert set(counts) <= set(exact)
    for score, chance in exact.items():
        assert abs(counts.get(score, 0) - games * chance) <= 4 * sqrt(games * chance) + 1


@pytest.mark.parametrize(
    "options", [{"one_die": "top-shut"}, {"tiles": 12}, {"tiles": 4, "dice": 1}]
)
@pytest.mark.parametrize("strategy", [sb.highest_tile, sb.most_tiles, sb.best])
def test_a_simulated_game_is_the_real_game_with_that_seed(strategy, options):
    for seed in range(60):
        run = sb.simulate(strategy, 1, seed, **options)
        assert run.scores == {by_game(strategy, seed, **options): 1}


@pytest.mark.slow
@pytest.mark.parametrize("strategy", [sb.best, sb.most_tiles])
def test_real_games_agree_with_the_exact_scores(strategy):
    counts = Counter(by_game(strategy, seed, one_die="total-6") for seed in range(3000))
    assert_agrees(counts, sb.solve(one_die="total-6").scores(strategy))


@pytest.mark.parametrize("strategy", [sb.random_move, sb.highest_tile, sb.most_tiles, sb.best])
def test_simulation_agrees_with_the_exact_scores(strategy):
    assert_agrees(sb.simulate(strategy, 50_000, seed=1).scores, sb.solve().scores(strategy))


def test_a_random_strategy_is_simulated_truly_and_repeatably():
    before = random.getstate()
    run = sb.simulate(lambda moves: random.choice(moves), 30_000, seed=1)
    assert_agrees(run.scores, sb.solve().scores(sb.random_move))
    assert random.getstate() == before
    assert sb.simulate(random.choice, 30_000, seed=1).scores == run.scores
    assert sb.simulate(random.choice, 30_000, seed=2).scores != run.scores


def test_a_strategy_with_memory_is_asked_every_time():
    asked = []

    def remembering(moves):
        asked.append(moves.pop())  # Spoiling the list must not spoil the next game.
        return asked[-1]

    run = sb.simulate(remembering, 600, seed=1, open_tiles=[7])
    assert asked == [(7,)] * run.wins and run.wins > 50


class Robot:
    def __call__(self, moves, open_tiles):
        assert open_tiles.issuperset(moves[-1])
        return max(moves)


@pytest.mark.parametrize(
    "strategy",
    [
        Robot(),
        partial(Robot().__call__),
        lambda moves, tiles: Robot()(moves, tiles),
        lambda open_tiles, moves: Robot()(moves, open_tiles),
        lambda moves, *, open_tiles=None: Robot()(moves, open_tiles),
        lambda moves, pick=max: pick(moves),
        lambda moves: list(reversed(max(moves))),
        lambda moves: set(max(moves)),
        lambda moves: max(moves) if len(max(moves)) > 1 else max(moves)[0],
    ],
)
def test_ways_to_write_a_strategy(strategy):
    assert sb.simulate(strategy, 100, seed=1).scores == sb.simulate(max, 100, seed=1).scores


@pytest.mark.parametrize("answer", [None, (1, 1), (3, 4), "7", 3.5, [[7]], [7, 7], ()])
def test_an_illegal_move_is_shown_with_its_position(answer):
    with pytest.raises(sb.ShutboxError) as refusal:
        sb.simulate(lambda moves: answer, seed=1, open_tiles=[7])
    assert f"With 7 open and a roll of 7, your strategy returned {answer!r}" in str(refusal.value)
    assert "The moves were [(7,)]" in str(refusal.value)


def test_a_strategy_that_raises_is_shown_with_its_line():
    def second(moves):
        return moves[1]

    with pytest.raises(sb.ShutboxError, match="roll of 7, second stopped with IndexError") as fault:
        sb.simulate(second, seed=1, open_tiles=[7])
    assert "return moves[1]" in str(fault.value)
    assert isinstance(fault.value.__cause__, IndexError)


def test_a_short_run_is_quiet_and_a_long_one_shows_progress(capsys, monkeypatch):
    monkeypatch.setattr(simulation, "monotonic", lambda: 0)
    quiet = sb.simulate(sb.best, 100, seed=1)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(simulation, "monotonic", count().__next__)
    assert sb.simulate(sb.best, 100, seed=1) == quiet
    assert capsys.readouterr().err.endswith("\rbest: 100 of 100 games\n")


def test_an_interrupt_stops_the_run_and_leaves_nothing_behind():
    def interrupted(moves):
        raise KeyboardInterrupt

    before = random.getstate()
    with pytest.raises(KeyboardInterrupt):
        sb.simulate(interrupted, 10**8, seed=1, one_die="never")
    assert random.getstate() == before
    assert sb.best([(1, 6), (3, 4)], [1, 3, 4, 6]) == (3, 4)  # Under "never" it would be 1 and 6.


def test_ranges_match_the_tables():
    run = Run("a", {45: 1, 35: 9}, 45)
    assert run.win_range == pytest.approx((0.0179, 0.4042), abs=1e-4)
    assert run.score_range == pytest.approx((36 - 2.262, 36 + 2.262), abs=0.005)
    one = Run("a", {30: 1}, 45)
    assert one.win_range == pytest.approx((0, 0.7935), abs=1e-4) and one.score_range == (0, 45)


def test_ranges_hold_the_truth_about_95_times_in_100():
    exact = sb.solve(tiles=6).scores(sb.highest_tile)
    runs = [sb.simulate(sb.highest_tile, 200, seed, tiles=6) for seed in range(400)]
    assert 365 <= sum(run.win_range[0] <= exact[21] <= run.win_range[1] for run in runs) <= 393
    assert (
        365 <= sum(low <= exact.mean <= high for low, high in (r.score_range for r in runs)) <= 393
    )


def test_a_comparison_names_a_winner_only_when_the_games_can_tell():
    many = sb.compare(sb.random_move, sb.best, seed=1)
    assert many[1] == sb.simulate(sb.best, seed=1)
    assert many.verdict == "Best at shutting the box: best. Best mean score: best."
    assert sb.compare([sb.random_move, sb.best], games=1, seed=1).verdict.count("too close") == 2
    twins = sb.compare(max, max, games=100, seed=1)
    assert [run.name for run in twins] == ["max (1)", "max (2)"]
    assert twins.verdict.count("too close") == 2


def test_a_close_comparison_names_only_its_leaders():
    wins = {"a": 83, "b": 84, "c": 9, "d": 21}
    runs = Comparison(Run(name, {45: n, 20: 1000 - n}, 45) for name, n in wins.items())
    close = "too close to tell between a and b"
    assert runs.verdict == f"Best at shutting the box: {close}. Best mean score: {close}."


def test_results_draw_themselves_and_names_stay_text():
    def mine(moves):
        return moves[0]

    mine.__name__ = "<b>mine"
    run = sb.simulate(mine, 500, seed=1)
    for result in (run, run.chart(), sb.compare(mine, sb.random_move, games=500, seed=1)):
        page = result._repr_html_()
        assert result._repr_svg_() in page and "<table>" in page
        assert "&lt;b&gt;mine" in page and "<b>" not in page
        assert " at 0x" not in repr(result)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: sb.simulate("best"), "must be a function"),
        (lambda: sb.simulate(lambda: 1), r"takes \(moves\)"),
        (lambda: sb.simulate(sb.best, 0), "number of games"),
        (lambda: sb.simulate(sb.best, 10**9), "number of games"),
        (lambda: sb.simulate(sb.best, seed="x"), "seed"),
        (lambda: sb.simulate(sb.best, n=5), "no option called n"),
        (lambda: sb.compare(sb.best), "from 2 to 40"),
    ],
)
def test_refusals(ask, message):
    with pytest.raises(sb.ShutboxError, match=message):
        ask()


def test_a_run_in_which_every_game_scored_the_same_still_has_a_range():
    run = sb.simulate(sb.best, games=10, seed=1, open_tiles=[12])
    low, high = run.score_range
    assert run.wins == 0 and low < sb.solve([12]).mean_score < high
