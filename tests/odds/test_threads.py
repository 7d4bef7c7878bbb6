"""A class's pages work out their odds side by side, in one Python."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import shutbox_edu as sb
from shutbox_edu.odds import duels, scores
from shutbox_edu.odds.strategies import Player
from shutbox_edu.rules.options import Options


@pytest.fixture
def together():
    before = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    with ThreadPoolExecutor(6) as threads:
        yield threads
    sys.setswitchinterval(before)


def test_seeded_runs_and_exact_scores_do_not_disturb_each_other(together):
    def work_out(seed):
        exact = scores.distribution(Player(sb.highest_tile, Options()), 0b111111111)
        return dict(exact), list(sb.simulate(sb.random_move, 500, seed).scores)

    assert list(together.map(work_out, range(12))) == list(map(work_out, range(12)))


def test_a_duel_is_solved_once_for_all_who_ask(together):
    duels._solved.cache_clear()
    list(together.map(duels.winning_chances, [9] * 6))
    assert duels._solved.cache_info().misses == 1
