"""Time the solver, simulation and the duel, each beside a baseline in the same run.

Run from the project's folder: python tests/benchmarks/odds.py
Times are processor seconds, the least of several tries. Exits 1 if a target is missed.
"""

import gc
import sys
import tracemalloc
from math import inf
from pathlib import Path
from time import process_time

sys.path.insert(0, str(Path(__file__).parents[2]))

import shutbox_edu as sb
from shutbox_edu.odds import chances, duels, masks, slices, solver, strategies
from shutbox_edu.odds.results import MOST_ROWS
from shutbox_edu.rules import tiles
from shutbox_edu.rules.options import Options
from tests.odds import plain

GAMES = 100_000
LARGEST = Options(15, dice=3, sides=12)


def timed(job, tries=5):
    """The least time that the job takes with every cache empty, and its result."""
    times = []
    for _ in range(tries):
        for module in (chances, duels, masks, solver, strategies, tiles):
            for thing in vars(module).values():
                if hasattr(thing, "cache_clear"):
                    thing.cache_clear()
        began = process_time()
        result = job()
        times.append(process_time() - began)
    return min(times), result


def report(what, ours, baseline, least):
    ratio = baseline / ours
    print(f"{what}: {ours:.4f} s against {baseline:.4f} s, {ratio:.1f} times as fast", end=" ")
    print(f"(target {least}{'' if ratio >= least else ': MISSED'})")
    return ratio >= least


def solved(options, goal):
    solution = solver.solution(options, goal)
    return solution.values, solution.scale


def solving(options, goal, least, turns=7):
    positions = plain.positions(options.tiles)
    ours = baseline = inf
    for _ in range(turns):  # Take turns, so that a busy spell slows both.
        our_time, (values, scale) = timed(lambda: solved(options, goal), tries=1)
        its_time, expected = timed(lambda: [*map(plain.solver(options, goal), positions)], tries=1)
        ours, baseline = min(ours, our_time), min(baseline, its_time)
    assert [value * scale for value in expected] == values
    box = f"{options.tiles} tiles, {options.dice} dice of {options.sides} sides"
    return report(f"{box}, {goal}", ours, baseline, least)


def slicing():
    """How the largest solve is cut up, and what it leaves in memory."""
    solver.solution.cache_clear()
    work, times = slices.Solving(LARGEST), []
    while work.progress is not None:
        began = process_time()
        work.advance()
        times.append(process_time() - began)
    print(f"Both goals: {len(times)} slices, the longest {max(times) * 1000:.0f} ms")
    tracemalloc.start()
    kept = solver.Solution(LARGEST, "score")
    assert kept.values
    gc.collect()
    now, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    print(f"One solution: {now / 1e6:.1f} MB kept, {peak / 1e6:.1f} MB at the peak")


def through_game():
    for seed in range(GAMES):
        game = sb.Game(one_die="never", seed=seed)
        while not game.over:
            game.roll()
            if moves := game.moves():
                game.shut(sb.highest_tile(moves))


def simulation(strategy, games):
    return timed(lambda: sb.simulate(strategy, games, seed=1, one_die="never"), tries=3)[0]


def simulating():
    baseline, _ = timed(through_game, tries=1)
    built_in = (sb.highest_tile, sb.most_tiles, sb.best, sb.random_move)
    times = {strategy: simulation(strategy, GAMES) for strategy in built_in}
    met = [
        report(f"{GAMES:,} games, {strategy.__name__}", ours, baseline, 10)
        for strategy, ours in times.items()
    ]
    growth = simulation(sb.highest_tile, 10 * GAMES) / times[sb.highest_tile]
    print(f"Ten times the games take {growth:.1f} times as long (target about 10, at most 12)")
    return all(met) and growth <= 12


def peak_memory(games):
    tracemalloc.start()
    sb.simulate(sb.highest_tile, games, seed=1, one_die="never")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def keeping_rows():
    """The longest run that has rows(), beside the shortest that does not, and a far longer one."""
    sizes = MOST_ROWS, MOST_ROWS + 1, 10 * MOST_ROWS
    kept, counted = (simulation(sb.highest_tile, games) for games in sizes[:2])
    print(f"Keeping rows: {kept:.3f} s against {counted:.3f} s (target at most 1.2 times as long)")
    peaks = [peak_memory(games) for games in sizes]
    for games, peak in zip(sizes, peaks, strict=True):
        print(f"{games:,} games: {peak / 1000:,.0f} kB at the peak")
    return kept <= 1.2 * counted and peaks[2] <= 1.2 * peaks[1]


def duelling():
    once, _ = timed(lambda: solved(Options(12), "shut"))
    for size in (9, 12):
        ours, _ = timed(lambda size=size: duels.winning_chances(size))
        print(f"Duel on {size} tiles: {ours:.3f} s, {ours / once:.1f} twelve-tile solitaire solves")


if __name__ == "__main__":
    met = [
        solving(Options(size), goal, 15 if size == 12 else 10)
        for size in (9, 12)
        for goal in solver.GOALS
    ]
    met += [solving(LARGEST, goal, 10, turns=1) for goal in solver.GOALS]
    slicing()
    met += [simulating(), keeping_rows()]
    duelling()
    sys.exit(0 if all(met) else 1)
