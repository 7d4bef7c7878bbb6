from fractions import Fraction

import pytest

import shutbox_edu as sb
from shutbox_edu.odds.hints import outlook
from shutbox_edu.odds.opponent import choose_move


def rolled(tiles, *faces, rule="never"):
    game = sb.Game(open_tiles=tiles, one_die=rule)
    game.roll(*faces)
    return game


def test_a_hint_names_its_goal():
    game = rolled([1, 3, 4, 6], 3, 4)
    shut, score = sb.hint(game), sb.hint(game, goal="score")
    assert (shut.move, score.move) == ((1, 6), (3, 4))
    assert str(shut).startswith("To shut the box, the best move is 1 and 6.")
    assert "about 18 times in 100" in str(shut)
    assert str(score).startswith("For a high score, the best move is 3 and 4.")


def test_three_steps():
    nudge, way, answer = sb.hint(rolled(range(1, 10), 3, 5)).steps
    assert nudge == ("Start at 5 and count on 3. Which tiles make that?", ())
    assert len(way.tiles) == 2 and way.words.endswith("{} + {} = 8.".format(*way.tiles))
    assert answer.tiles == (8,)


@pytest.mark.parametrize(
    ("game", "why"),
    [
        (rolled([2, 3], 1, 4), "That shuts them all!"),
        (rolled([2, 3, 4], 1, 4), "It is the only move."),
        (rolled([2, 3, 5, 7], 1, 4), "least likely to get stuck"),
        (rolled([1, 3, 4, 6], 3, 4, rule="top-shut"), "just as good"),
    ],
)
def test_the_reason_fits_the_position(game, why):
    assert why in str(sb.hint(game))


def test_a_box_that_cannot_be_shut():
    game = sb.Game(dice=1)
    game.roll(5)
    assert "No move can shut it now" in str(sb.hint(game))
    assert sb.hint(game).move == sb.hint(game, "score").move


@pytest.mark.parametrize(("tiles", "dice", "words"), [([2], 1, "one die"), ([3, 4], 2, "two dice")])
def test_one_die_or_two(tiles, dice, words):
    advice = sb.hint(sb.Game(open_tiles=tiles, one_die="top-shut"))
    assert (advice.dice, advice.move, len(advice.steps)) == (dice, (), 3)
    assert str(advice).startswith(f"To shut the box, it is best to roll {words}.")


@pytest.mark.parametrize("goal", ["shut", "score"])
@pytest.mark.parametrize("kind", [sb.Game, sb.Duel, sb.Match])
def test_hints_can_be_followed_to_the_end_and_change_nothing(kind, goal):
    aims = {"shut": "To shut the box", "score": "For a high score", "win": "To win the duel"}
    for seed in range(10):
        table = kind(seed=seed)
        while not table.over:
            table.roll()
            if not table.moves():
                continue
            before, advice = table.to_dict(), sb.hint(table, goal)
            assert table.to_dict() == before
            assert advice.goal == ("win" if kind is sb.Duel else goal)
            assert str(advice).startswith(aims[advice.goal])
            assert advice.steps[1].tiles in table.moves()
            if kind is sb.Duel:
                assert advice.move == choose_move(table, "hard", None)
            (table.flip if kind is sb.Duel else table.shut)(advice.move)


def test_the_outlook():
    assert outlook(sb.Game(open_tiles=[2, 5])).stuck_next == Fraction(25, 36)
    assert outlook(sb.Game(open_tiles=[2])) == (Fraction(1, 6), Fraction(5, 6))
    assert outlook(rolled([1, 3, 4, 6], 3, 4), "score") == (Fraction(19, 108), None)
    assert outlook(rolled([9], 1, 1)) == (0, None)
    assert outlook(sb.Game(open_tiles=[])) == (1, None)


def test_the_outlook_in_a_duel_is_the_movers():
    duel = sb.Duel()
    assert outlook(duel) == (sb.chance_to_shut(one_die="never"), 0)
    duel.roll(1, 1)
    duel.flip(2)
    duel.roll(1, 1)
    assert outlook(duel) == (Fraction(1, 36), Fraction(35, 36))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((sb.Game(),), "Roll the dice first"),
        ((rolled([9], 1, 1),), "is over"),
        ((rolled([2], 1, 1), "win"), "not a goal"),
        (([1, 2],), "Give a Game"),
    ],
)
def test_refusals(arguments, message):
    with pytest.raises(sb.ShutboxError, match=message):
        sb.hint(*arguments)
