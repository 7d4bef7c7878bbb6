import copy
import json
import pickle
import subprocess
import sys
from collections import Counter

import pytest

import shutbox_edu as sb


def test_a_roll_that_largest_first_search_misses_can_be_played():
    game = sb.Game(open_tiles=[2, 3, 4])
    game.roll(1, 4)
    assert (game.over, game.moves()) == (False, [(2, 3)])
    with pytest.raises(sb.ShutboxError, match=r"You chose 4, but you rolled 5\. You need 1 more"):
        game.shut(4)
    assert game.open_tiles == {2, 3, 4}


@pytest.mark.parametrize(("tiles", "faces"), [([1, 2, 3, 4], (4, 6)), ([5], (2, 3))])
def test_shutting_the_last_tiles_wins_at_once(tiles, faces):
    game = sb.Game(open_tiles=tiles)
    game.roll(*faces)
    game.shut(*tiles)
    assert game.won and game.over and game.score == 45


def test_moves_are_rising_and_fewest_tiles_first():
    game = sb.Game()
    assert game.moves() == []
    game.roll(3, 5)
    assert game.moves() == sb.ways(8) == [(8,), (1, 7), (2, 6), (3, 5), (1, 2, 5), (1, 3, 4)]
    assert (len(sb.ways(7)), len(sb.ways(10)), sb.ways(12, tiles=12)[0]) == (5, 9, (12,))


def test_a_roll_with_no_move_ends_the_game_and_stays_on_show():
    game = sb.Game(open_tiles=[9])
    game.roll(1, 2)
    assert (game.over, game.won, game.faces, game.score) == (True, False, (1, 2), 36)


@pytest.mark.parametrize(
    ("rule", "allowed", "refused"),
    [
        ("last-tile", [[1], [2], [3]], [[4], [1, 2]]),
        ("low-tiles", [[1, 2], [1, 2, 3]], [[4], [1, 4]]),
        ("total-6", [[6], [2, 4], [1, 2, 3]], [[7], [3, 4]]),
        ("top-shut", [[1, 2, 3, 4, 5, 6]], [[7], [1, 7]]),
        ("never", [], [[1]]),
    ],
)
def test_one_die_is_a_choice_where_the_rule_allows(rule, allowed, refused):
    for tiles in allowed:
        assert len(sb.Game(open_tiles=tiles, one_die=rule).roll(dice=1)) == 1
        assert len(sb.Game(open_tiles=tiles, one_die=rule).roll()) == 2
    for tiles in refused:
        with pytest.raises(sb.ShutboxError, match="Throw two"):
            sb.Game(open_tiles=tiles, one_die=rule).roll(dice=1)


def test_one_die_showing_one_shuts_the_one():
    game = sb.Game(open_tiles=[1, 2], one_die="low-tiles")
    game.roll(1)
    game.shut(1)
    assert game.open_tiles == {2} and not game.over


def test_the_youngest_throw_one_die_throughout():
    assert len(sb.Game(tiles=6, dice=1).roll()) == 1
    with pytest.raises(sb.ShutboxError, match="only one die"):
        sb.Game(tiles=6, dice=1).roll(1, 2)


def test_totals_come_from_two_dice():
    totals = Counter(sum(sb.Game(seed=seed).roll()) for seed in range(7200))
    assert totals[7] == pytest.approx(1200, abs=100)
    assert totals[2] == pytest.approx(200, abs=45)


@pytest.mark.parametrize(
    ("refused", "words"),
    [
        (lambda game: game.shut(2, 5), "2 and 5 make 7, but you rolled 8. You need 1 more."),
        (lambda game: game.shut(4, 6), "That is 2 too many."),
        (lambda game: game.shut(4, 4), "only one tile 4"),
        (lambda game: game.shut(3, 5), "Tile 3 is already shut"),
        (lambda game: game.shut(10), "There is no tile 10"),
        (lambda game: game.shut(True, 7), "There is no tile True"),
        (lambda game: game.shut("8"), "There is no tile '8'"),
        (lambda game: game.shut(), "Choose some tiles"),
        (lambda game: game.roll(), "already rolled 4 and 4"),
        (lambda game: game.roll(7, 1), "from 1 to 6, not 7"),
        (lambda game: game.undo(), "only until you roll again"),
    ],
)
def test_a_refusal_explains_and_changes_nothing(refused, words):
    game, twin = sb.Game(seed=3), sb.Game(seed=3)
    for each in (game, twin):
        each.roll(1, 2), each.shut(3), each.roll(4, 4)
    with pytest.raises(sb.ShutboxError) as refusal:
        refused(game)
    assert words in str(refusal.value)
    game.shut(8), twin.shut(8)
    assert game.roll() == twin.roll() and game.to_dict() == twin.to_dict()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"tiles": 3}, "from 4 to 15"),
        ({"tiles": 16}, "from 4 to 15"),
        ({"tiles": 9.5}, "whole number"),
        ({"dice": 4}, "from 1 to 3"),
        ({"sides": 3}, "sides must be a whole number from 4 to 12"),
        ({"sides": 13}, "from 4 to 12"),
        ({"sides": 8.0}, "from 4 to 12"),
        ({"one_die": "often"}, "Choose 'last-tile'"),
        ({"colour": "red"}, "no option called colour"),
        ({"seed": [1]}, "seed must be"),
        ({"open_tiles": "123"}, "as a list"),
        ({"tiles": 9, "open_tiles": [10]}, "no tile 10"),
    ],
)
def test_bad_options_name_their_cure(options, words):
    with pytest.raises(sb.ShutboxError, match=words):
        sb.Game(**options)


def test_undo_takes_back_the_move_but_not_the_roll():
    game = sb.Game()
    game.roll(3, 5), game.shut(2, 6), game.undo()
    assert (game.faces, game.score) == ((3, 5), 0)


def test_a_saved_game_goes_on_with_the_same_dice():
    game = sb.Game(tiles=12, seed=5)
    game.roll(), game.shut(game.moves()[0])
    twins = [sb.Game.from_dict(json.loads(json.dumps(game.to_dict())))]
    twins += [copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    assert {twin.roll() for twin in twins} == {game.roll()}


@pytest.mark.parametrize(
    "saved",
    [None, {}, sb.Duel().to_dict(), sb.Game().to_dict() | {"events": [["move", 9]]}],
)
def test_what_is_not_a_saved_game_is_refused(saved):
    with pytest.raises(sb.ShutboxError):
        sb.Game.from_dict(saved)


def test_a_game_draws_itself_with_names_as_text():
    assert "Open tiles: 2 and 3" in sb.Game(open_tiles=[2, 3])._repr_svg_()
    assert "<b>" not in sb.Duel(["<b>", "Blue"])._repr_svg_()


def test_the_rules_odds_and_sums_need_only_the_standard_library():
    code = """
import sys
before = set(sys.modules)
import shutbox_edu as sb
sb.Game()._repr_svg_(), sb.chance(7), sb.Sums().ask(), sb.simulate(sb.best, games=2).chart()
print({name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "{'shutbox_edu'}\n"
