import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox_edu import Game, ways
from shutbox_edu.sums import puzzles
from shutbox_edu.sums.explanations import explain
from shutbox_edu.sums.facts import ADDING_LEVELS, FACTS, LEVELS
from shutbox_edu.sums.posing import pose
from shutbox_edu.sums.questions import Question

ADDING = [LEVELS[number] for number in ADDING_LEVELS]  # test_levels.py has all thirteen.


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from(ADDING), st.integers())
def test_every_puzzle_can_be_solved(level, seed):
    puzzle = puzzles.build(level.facts, Random(seed))
    assert len(puzzle.rolls) == 3
    assert max(puzzle.rolls) <= max(map(sum, level.facts))
    assert [sum(move) for move in puzzle.plan] == list(puzzle.rolls)
    assert sorted(tile for move in puzzle.plan for tile in move) == list(puzzle.tiles)


def test_a_puzzle_agrees_with_the_game():
    puzzle = puzzles.Puzzle((1, 2, 3, 4, 5), (5, 4, 6))
    game = Game(open_tiles=puzzle.tiles)
    for total, move in zip(puzzle.rolls, puzzle.plan, strict=True):
        game.roll(1, total - 1)
        game.shut(*move)
    assert game.won
    assert puzzle.after((1, 4)).dead_end


@pytest.mark.parametrize("level", ADDING, ids=ADDING_LEVELS)
def test_offered_tiles_make_the_target_only_by_the_fact(level):
    posed = [
        (fact, pose(fact, level.number, Random(seed), boxes=True))
        for fact in level.facts
        for seed in range(30)
    ]
    assert all(question.fact == fact for fact, question in posed)
    tiled = [(fact, question) for fact, question in posed if question.tiles]
    assert {fact for fact, _ in tiled} == {(a, b) for a, b in level.facts if a != b}
    for fact, question in tiled:
        assert len(question.tiles) >= 3
        assert [way for way in ways(question.total) if set(way) <= set(question.tiles)] == [fact]


@pytest.mark.parametrize("kind", ["add", "missing"])
def test_every_sum_in_an_explanation_is_true(kind):
    for parts in [*FACTS, *(fact[::-1] for fact in FACTS)]:
        told = explain(Question(kind, parts), tell=True)
        sums = re.findall(r"(\d+) and (\d+) make (\d+)", told.words)
        assert int(sums[-1][2]) == sum(parts) == sum(told.parts)
        sums += [(a, b, c) for c, a, b in re.findall(r"(\d+) is (\d+) and (\d+)", told.words)]
        assert all(int(a) + int(b) == int(c) for a, b, c in sums)
        assert told.helper is None or (told.helper in FACTS and sum(told.helper) < sum(parts))


def test_a_hint_leaves_the_total_to_the_child():
    for fact in FACTS:
        words = explain(Question("add", fact), tell=False).words
        assert str(sum(fact)) not in re.findall(r"\d+", words)


@pytest.mark.parametrize(
    ("kind", "parts", "words"),
    [
        ("add", (5, 8), "8 and 2 make 10. 5 is 2 and 3. So it is 10 and 3 more. 8 and 5 make 13."),
        ("add", (6, 7), "6 and 6 make 12. Add 1 more. 6 and 7 make 13."),
        ("add", (3, 7), "7 and 3 fill the frame. 7 and 3 make 10."),
        ("add", (2, 6), "Start at 6. Count on 2 more. 6 and 2 make 8."),
        ("missing", (3, 4), "Start at 3. Count up to 7. 3 and 4 make 7."),
    ],
)
def test_each_fact_gets_a_way_that_suits_it(kind, parts, words):
    assert explain(Question(kind, parts), tell=True).words == words
