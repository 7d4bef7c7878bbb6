"""Up to 15 tiles, and up to three dice of 4 to 12 sides."""

import gc
import json
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import product
from random import Random

import pytest

import shutbox_edu as sb
from shutbox_edu.cli import main
from shutbox_edu.odds import solver
from shutbox_edu.odds.masks import mask_of
from shutbox_edu.odds.opponent import choose_dice, choose_move
from shutbox_edu.odds.slices import Solving, is_quick
from shutbox_edu.rules.options import ONE_DIE_RULES, Options
from tests.odds import plain

LARGEST = Options(15, dice=3, sides=12)


@pytest.mark.parametrize(
    ("tiles", "dice", "sides", "exact"),
    [
        (6, 2, 4, "19435/131072"),
        (9, 2, 8, "24908826281/274877906944"),
        (12, 3, 6, "2404798022539612577/37907050706572935168"),
    ],
)
def test_known_chances(tiles, dice, sides, exact):
    found = sb.chance_to_shut(tiles=tiles, dice=dice, sides=sides, one_die="never")
    assert found == Fraction(exact)


@pytest.mark.parametrize(("dice", "sides"), list(product((1, 2, 3), (4, 7, 12))))
def test_every_position_agrees_with_the_plain_recursion(dice, sides):
    for size, rule in zip((4, 5, 6, 7, 8), ONE_DIE_RULES, strict=True):
        options = Options(size, rule, dice, sides)
        for goal in solver.GOALS:
            solved, expected = solver.solution(options, goal), plain.solver(options, goal)
            assert solved.values == [expected(t) * solved.scale for t in plain.positions(size)]


@pytest.mark.parametrize("goal", solver.GOALS)
def test_positions_in_the_largest_box_agree_with_it_too(goal):
    solved, expected = solver.solution(LARGEST, goal), plain.solver(LARGEST, goal)
    for seed in range(12):
        tiles = frozenset(Random(seed).sample(range(1, 16), 7))
        assert solved.values[mask_of(tiles)] == expected(tiles) * solved.scale


def test_a_chance_is_counted_over_the_throws_of_those_dice():
    assert str(sb.chance(9, sides=8)) == "8 out of 64 = 1/8"
    assert str(sb.chance([10, 11], dice=3)) == "54 out of 216 = 1/4"
    assert sb.solve([15], dice=3, one_die="never").chance_stuck == 1 - Fraction(10, 216)


@pytest.mark.parametrize(("tiles", "size"), [([9], 9), ([10], 12), ([12], 12), ([13], 15)])
def test_an_unsized_box_is_the_smallest_usual_one_that_holds_its_tiles(tiles, size):
    assert sb.Game(open_tiles=tiles).options.tiles == sb.solve(tiles).options.tiles == size


def test_one_die_is_offered_in_place_of_three():
    game = sb.Game(dice=3, sides=8, open_tiles=[2])
    with pytest.raises(sb.ShutboxError, match="three dice"):
        game.roll(dice=2)
    with pytest.raises(sb.ShutboxError, match="from 1 to 8"):
        game.roll(9)
    nudge, ranges, advice = (step.words for step in sb.hint(game).steps)
    assert "One die makes 1 to 8. Three dice make 3 to 24." in ranges and "big roll" in nudge
    assert advice.endswith("roll one die. Then you shut it about 12 times in 100.")
    assert len(game.roll(dice=1)) == 1


def test_a_hint_speaks_of_the_dice_that_were_thrown():
    three, one = sb.Game(15, dice=3, sides=8), sb.Game(dice=1, sides=10)
    three.roll(2, 8, 5), one.roll(9)
    assert sb.hint(three).steps[0].words.startswith("Start at 8, add 5, then add 2.")
    assert sb.hint(three).move == (15,)
    assert sb.hint(one).steps[0].words.startswith("Read the die.")


def test_a_seeded_match_is_saved_and_goes_on_with_the_same_dice():
    match, random = sb.Match(tiles=13, dice=3, sides=10, seed=4, rounds=2), Random(1)
    while not match.over:
        copy = sb.Match.from_dict(json.loads(json.dumps(match.to_dict())))
        dice = choose_dice(match, "hard")
        assert match.roll(dice=dice) == copy.roll(dice=dice)
        if match.faces and not match.over:
            match.shut(choose_move(match, "hard", random))
    faces = {face for event in match.events if event.kind == "roll" for face in event.numbers}
    assert faces == set(range(1, 11))


@pytest.mark.parametrize("strategy", [sb.best, sb.random_move, max])
def test_simulation_agrees_with_the_exact_scores(strategy):
    rules = {"open_tiles": [1, 2, 4, 6, 9, 14], "dice": 3, "sides": 7, "one_die": "total-6"}
    exact, run = sb.solve(**rules).scores(strategy), sb.simulate(strategy, 20_000, 1, **rules)
    assert run.win_range[0] < exact[120] < run.win_range[1]
    assert run.score_range[0] < exact.mean < run.score_range[1]
    assert (exact[120] == sb.chance_to_shut(**rules)) or strategy is not sb.best


def test_a_simulation_throws_what_a_game_throws():
    for seed in range(20):
        game = sb.Game(14, "never", 3, seed, sides=9)
        while not game.over:
            game.roll()
            if moves := game.moves():
                game.shut(sb.highest_tile(moves))
        (run, _) = sb.compare(
            sb.highest_tile, min, games=1, seed=seed, tiles=14, dice=3, sides=9, one_die="never"
        )
        assert run.scores == {game.score: 1}


def test_a_large_box_is_solved_in_slices_that_outlast_a_full_cache():
    solver.solution.cache_clear()
    gc.collect()
    solving, seen = Solving(Options(14, dice=3)), []
    while (done := solving.progress) is not None:
        seen.append(done)
        solving.advance()
        solver.solution.cache_clear()
    assert seen == sorted(set(seen)) and seen[0] == 0 and len(seen) > 10
    assert not solver.solution(Options(14, dice=3), "score").unsolved
    assert is_quick(Options(12)) and Solving(Options(12)).progress is None


def test_only_so_many_solutions_are_kept():
    solver.solution.cache_clear()
    for dice, sides in product((1, 2, 3), range(4, 13)):
        sb.chance_to_shut(tiles=5, dice=dice, sides=sides)
    gc.collect()
    assert sum(options.tiles == 5 for options, _ in solver._in_use) == solver.KEPT


def test_threads_share_one_solve():
    options = Options(11, dice=3, sides=5)
    shared = solver.Solution(options, "shut")
    with ThreadPoolExecutor(6) as threads:
        found = list(threads.map(lambda _: list(shared.values), range(6)))
    assert found == [solver.Solution(options, "shut").values] * 6


def test_the_command_shows_progress_apart_from_its_results(capsys):
    solver.solution.cache_clear()
    gc.collect()
    assert main(["odds", "--tiles", "12", "--dice", "3", "--one-die", "never", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["chance_to_shut"] == "2404798022539612577/37907050706572935168"
    assert err.count("Solving 4,096 positions") > 2
    main(["odds", "--sides", "8", "--one-die", "never"])
    out, err = capsys.readouterr()
    assert "24908826281/274877906944" in out and "2, with 8 sides" in out and not err
