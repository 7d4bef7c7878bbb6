import pickle
import random
from collections import Counter
from itertools import count

import pytest

import shutbox_edu as sb
from shutbox_edu.odds.results import MOST_ROWS


def with_a_memory():
    turns = count()
    return lambda moves: moves[next(turns) % len(moves)]


@pytest.mark.parametrize("seed", [None, 3])
@pytest.mark.parametrize(
    "strategy", [sb.best, sb.random_move, with_a_memory(), random.SystemRandom().choice]
)
def test_rows_are_the_games_that_were_counted(strategy, seed):
    run = sb.simulate(strategy, games=2000, seed=seed)
    rows = run.rows()
    assert Counter(row["score"] for row in rows) == run.scores
    assert sum(row["won"] for row in rows) == run.wins > 0
    assert rows == run.rows() == pickle.loads(pickle.dumps(run)).rows()


def test_rows_are_in_the_order_played():
    rows = sb.simulate(sb.highest_tile, games=60, seed=5, tiles=12).rows()
    for games in range(1, 61):
        so_far = sb.simulate(sb.highest_tile, games=games, seed=5, tiles=12)
        assert Counter(row["score"] for row in rows[:games]) == so_far.scores


def test_a_row_holds_plain_values_and_asking_plays_nothing():
    asked = []
    run = sb.simulate(lambda moves: asked.append(1) or moves[0], 50, open_tiles=[1], tiles=12)
    before = len(asked)
    assert {repr(row) for row in run.rows()} == {
        "{'score': 77, 'won': False}",
        "{'score': 78, 'won': True}",
    }
    assert len(asked) == before


def test_a_longer_run_keeps_no_rows_and_says_what_to_do():
    assert len(sb.simulate(sb.best, MOST_ROWS, open_tiles=[1]).rows()) == MOST_ROWS
    race = sb.compare(sb.best, sb.most_tiles, games=MOST_ROWS + 1, open_tiles=[1])
    assert len(pickle.dumps(race[0])) < 500 and len(race.rows()) == 2
    with pytest.raises(sb.ShutboxError, match=r"100,001 games.*\.scores.*100,000 games or fewer"):
        race[0].rows()


def test_strategies_can_be_named():
    named = sb.compare({"Red": sb.best, "Blue": sb.random_move}, games=3000, seed=1)
    plain = sb.compare(sb.best, sb.random_move, games=3000, seed=1)
    assert [run.scores for run in named] == [run.scores for run in plain]
    assert named.verdict == "Best at shutting the box: Red. Best mean score: Red."
    red, blue = named.rows()
    assert (red["name"], blue["name"], blue["games"]) == ("Red", "Blue", 3000)
    assert (red["wins"], red["win_rate"]) == (named[0].wins, named[0].win_rate)
    assert (blue["win_low"], blue["win_high"]) == named[1].win_range
    assert blue["score_low"] < blue["mean_score"] < blue["score_high"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ([{}], "from 2 to 40 strategies"),
        ([{"Red": sb.best}], "from 2 to 40 strategies"),
        ([{"Red": sb.best}, sb.best], "all in one dict"),
        ([{sb.best: "Red", sb.most_tiles: "Blue"}], "name must be some text"),
        ([{" ": sb.best, "Blue": sb.best}], "name must be some text"),
        ([{"Red": "best", "Blue": sb.best}], "must be a function"),
        ([{"Red": sb.best, "Blue": lambda moves: None}], "Blue returned None"),
        ([{"Red": sb.best, "Blue": lambda: None}], r"but Blue takes \(\)"),
    ],
)
def test_refusals(given, message):
    with pytest.raises(sb.ShutboxError, match=message):
        sb.compare(*given, games=10)


def test_pandas_agrees_with_a_run_and_a_comparison():
    pd = pytest.importorskip("pandas")
    race = sb.compare({"Red": sb.highest_tile, "Blue": sb.random_move}, games=2000)
    games = pd.DataFrame(race[0].rows())
    assert games.dtypes.to_dict() == {"score": "int64", "won": "bool"}
    assert games["score"].mean() == pytest.approx(race[0].mean_score)
    assert games["won"].mean() == pytest.approx(race[0].win_rate)
    table = pd.DataFrame(race.rows()).set_index("name")
    assert table.loc["Blue", "mean_score"] == race[1].mean_score
