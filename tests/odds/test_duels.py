from math import sqrt
from random import Random

import pytest

import shutbox_edu as sb
from shutbox_edu.odds.duels import first_player_wins, winning_chances
from shutbox_edu.odds.masks import mask_of
from shutbox_edu.odds.opponent import STRENGTHS, choose_dice, choose_move
from shutbox_edu.rules.tiles import full_box, moves
from tests.odds import plain


def played(table, strengths, random):
    while not table.over:
        strength = strengths[table.state.seat]
        table.roll(dice=choose_dice(table, strength))
        if table.moves():
            play = table.flip if isinstance(table, sb.Duel) else table.shut
            play(choose_move(table, strength, random))
    return table


def test_the_first_players_chance_on_nine_tiles():
    assert round(first_player_wins(9), 10) == 0.5265908437


@pytest.mark.parametrize("size", range(5, 13))
@pytest.mark.slow
def test_every_position_is_worth_what_its_rolls_lead_to(size):
    wins, box = winning_chances(size), full_box(size)
    assert wins[0] == 1
    for left in plain.positions(size)[1:]:
        stuck = 1 - wins[mask_of(box - left)]
        expected = sum(
            float(chance)
            * max((wins[mask_of(left - {*move})] for move in moves(left, total)), default=stuck)
            for total, chance in plain.rolls(2).items()
        )
        assert abs(wins[mask_of(left)] - expected) < 1e-11


@pytest.mark.slow
@pytest.mark.parametrize(("size", "games"), [(5, 3000), (9, 1500), (12, 200)])
def test_real_duels_agree_with_the_solver(size, games):
    duels = (played(sb.Duel(tiles=size, seed=seed), ["hard"] * 2, None) for seed in range(games))
    share = sum(duel.winner == "Red" for duel in duels) / games
    assert abs(share - first_player_wins(size)) < 3 * sqrt(0.25 / games)


@pytest.mark.slow
def test_hard_beats_easy_in_a_duel():
    duels = (
        played(sb.Duel(seed=seed), ["easy", "hard"], Random(-seed - 999)) for seed in range(400)
    )
    assert sum(duel.winner == "Blue" for duel in duels) > 230


@pytest.mark.slow
def test_each_strength_scores_more_than_the_last():
    match = sb.Match(STRENGTHS, target=10_000, equal_turns=True, seed=1)
    easy, medium, hard = played(match, STRENGTHS, Random(2)).scores.values()
    assert easy + 500 < medium < hard - 500


def test_hard_plays_for_score_in_a_match():
    match = sb.Match(first="Red", one_die="never")
    for faces, move in [((4, 5), 9), ((4, 4), 8), ((3, 4), 7), ((2, 3), 5), ((1, 1), 2)]:
        match.roll(*faces)
        match.shut(move)
    match.roll(3, 4)
    assert choose_move(match, "hard", Random(1)) == (3, 4)


@pytest.mark.parametrize("strength", STRENGTHS)
def test_the_computer_leaves_the_dice_alone(strength):
    duel = played(sb.Duel(seed=3), [strength] * 2, Random(1))
    again = sb.Duel(seed=3)
    for kind, numbers in duel.events:
        if kind == "roll":
            assert again.roll() == numbers
        else:
            again.flip(numbers)


def test_refusals():
    with pytest.raises(sb.ShutboxError, match="Roll the dice first"):
        choose_move(sb.Duel(), "hard", Random(1))
    with pytest.raises(sb.ShutboxError, match="not a strength"):
        choose_dice(sb.Duel(), "fierce")
    with pytest.raises(sb.ShutboxError, match="from 5 to 12"):
        first_player_wins(4)
