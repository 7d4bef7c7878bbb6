import pytest

import shutbox_edu as sb


def take_turn(match, score):
    """Score exactly this much (2 to 9, or 0 on four tiles), then get stuck."""
    if score:
        match.roll(score // 2, score - score // 2), match.shut(score)
    match.roll(1, 1) if score == 2 else match.roll(6, 6)


def four_tiles(names, **options):
    return sb.Match(names, tiles=4, first=names[0], **options)


def test_the_duel_goes_back_and_forth_as_it_stands():
    duel = sb.Duel(["Red", "Blue"])
    assert (duel.player, duel.open_tiles) == ("Red", set())
    duel.roll(3, 5), duel.flip(2, 6), duel.roll(1, 1)
    assert (duel.player, duel.open_tiles, duel.faces) == ("Blue", {2, 6}, ())
    duel.roll(3, 3), duel.flip(6), duel.roll(3, 3)
    assert (duel.player, duel.open_tiles) == ("Red", {2})
    duel.roll(1, 2)
    with pytest.raises(sb.ShutboxError, match="Tile 2 is already up"):
        duel.flip(1, 2)
    duel.flip(3), duel.roll(1, 1), duel.roll(2, 3), duel.flip(2, 3)
    assert duel.winner == "Blue"
    with pytest.raises(sb.ShutboxError, match="over: Blue won"):
        duel.roll()


def test_the_first_duellist_wins_with_every_tile_up_and_always_throws_two():
    duel = sb.Duel(["Red", "Blue"], tiles=5)
    duel.roll(6, 6), duel.flip(1, 2, 4, 5)
    with pytest.raises(sb.ShutboxError, match="Throw two"):
        duel.roll(dice=1)
    duel.roll(1, 2), duel.flip(3)
    assert (duel.winner, duel.open_tiles) == ("Red", {1, 2, 3, 4, 5})


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: sb.Duel(["Red", "Blue"], tiles=4), "from 5 to 12"),
        (lambda: sb.Duel(["Red"]), "for two players"),
        (lambda: sb.Duel(["Red", " \u200b"]), "blank"),
        (lambda: sb.Match(["Zoë", "zoe\u0308 "]), "Two players are called"),
        (lambda: sb.Match("Red"), "as a list"),
        (lambda: sb.Match([]), "from 1 to 40"),
        (lambda: sb.Match(["Red", 2]), "in quotes"),
        (lambda: sb.Match(["R" * 61]), "too long"),
        (lambda: sb.Match(["Red"], first="Blue"), "Blue is not playing"),
        (lambda: sb.Match(["Red"], target=0), "target must be"),
        (lambda: sb.Match(["Red"], stake=-1), "counters"),
        (lambda: sb.Match(["Red"], equal_turns="no"), "True or False"),
        (lambda: sb.Match(["Red"], goal=1), "no option called goal"),
    ],
)
def test_bad_players_and_options_are_refused(make, words):
    with pytest.raises(sb.ShutboxError, match=words):
        make()


def test_the_highest_roller_starts_and_only_those_tied_throw_again():
    ties = 0
    for seed in range(60):
        match = sb.Match(["Red", "Blue", "Gold"], seed=seed)
        throwing = {0, 1, 2}
        for throws in match.state.roll_off:
            assert set(throws) == throwing
            highest = max(map(sum, throws.values()))
            throwing = {seat for seat, faces in throws.items() if sum(faces) == highest}
        assert throwing == {match.players.index(match.player)}
        ties += len(match.state.roll_off) > 1
    assert ties


def test_a_score_counts_when_the_turn_ends_and_play_goes_round():
    match = sb.Match(["Red", "Blue", "Gold"], first="Gold")
    match.roll(1, 1), match.shut(2)
    assert match.scores["Gold"] == 0
    match.roll(1, 1)
    assert (match.scores["Gold"], match.player, len(match.open_tiles)) == (2, "Red", 9)


def test_reaching_the_target_wins_at_once_and_the_broken_round_is_paid_back():
    match = four_tiles(["Red", "Blue"], target=4, stake=5)
    assert (match.pool, match.counters) == (10, {"Red": -5, "Blue": -5})
    take_turn(match, 4)
    assert (match.winner, match.pool, match.counters) == ("Red", 0, {"Red": 0, "Blue": 0})


def test_equal_turns_finish_the_round_and_a_tie_plays_another():
    match = four_tiles(["Red", "Blue"], target=4, equal_turns=True)
    for score in (4, 4, 2):
        take_turn(match, score)
        assert match.winner is None
    take_turn(match, 3)
    assert match.winner == "Blue"
    assert match.rounds == [{"Red": 4, "Blue": 4}, {"Red": 2, "Blue": 3}]


def test_tied_winners_share_the_pool_and_the_rest_goes_to_the_match_winner():
    match = four_tiles(["Red", "Blue", "Gold"], target=8, stake=1)
    for score in (4, 4, 0):
        take_turn(match, score)
    assert (match.pool, match.counters) == (4, {"Red": -1, "Blue": -1, "Gold": -2})
    take_turn(match, 4)
    assert (match.pool, match.counters) == (0, {"Red": 1, "Blue": 0, "Gold": -1})


def test_a_win_on_a_rounds_last_turn_still_pays_that_round():
    match = four_tiles(["Red", "Blue"], target=4, stake=2)
    take_turn(match, 3), take_turn(match, 4)
    assert match.counters == {"Red": -2, "Blue": 2}


def test_golf_scores_the_open_tiles_and_the_lowest_wins_after_three_rounds():
    match = four_tiles(["Red", "Blue"], scoring="golf", stake=1)
    for _ in range(3):
        assert not match.over
        take_turn(match, 4), take_turn(match, 0)
    assert match.rounds == [{"Red": 6, "Blue": 10}] * 3
    assert (match.winner, match.counters) == ("Red", {"Red": 3, "Blue": -3})
    assert sb.Match.from_dict(match.to_dict()).scores == {"Red": 18, "Blue": 30}


@pytest.mark.parametrize(("scoring", "totals"), [("shut", [6, 7]), ("golf", [14, 13])])
def test_a_tie_after_the_last_round_plays_another(scoring, totals):
    match = four_tiles(["Red", "Blue"], scoring=scoring, rounds=1)
    take_turn(match, 3), take_turn(match, 3), take_turn(match, 3)
    assert not match.over
    take_turn(match, 4)
    assert (match.winner, len(match.rounds), [*match.scores.values()]) == ("Blue", 2, totals)


def test_a_match_of_so_many_rounds_goes_on_past_200():
    match = sb.Match(["Red"], first="Red", rounds=30)
    while not match.over:
        match.roll(4, 5), match.shut(9), match.skip()
    assert match.scores == {"Red": 270}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"scoring": "low"}, "Choose 'shut' or 'golf'"),
        ({"rounds": 0}, "from 1 to 100"),
        ({"rounds": 2, "target": 50}, "has no target"),
        ({"scoring": "golf", "target": 50}, "has no target"),
    ],
)
def test_scoring_that_makes_no_sense_is_refused(options, words):
    with pytest.raises(sb.ShutboxError, match=words):
        sb.Match(**options)


def test_a_skipped_turn_ends_as_it_stands():
    match = sb.Match(first="Red")
    match.roll(3, 5), match.shut(8), match.roll(1, 2), match.skip()
    assert (match.player, match.scores, match.faces) == ("Blue", {"Red": 8, "Blue": 0}, ())
