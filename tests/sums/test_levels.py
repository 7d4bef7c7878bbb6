"""Every question of every level is right, can be reached, and can be solved."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox_edu.sums import puzzles
from shutbox_edu.sums.explanations import explain, explain_fact
from shutbox_edu.sums.facts import EVERY_FACT, KINDS, LEVELS, PATH, is_fact, sums_of
from shutbox_edu.sums.posing import pose, sets_making
from shutbox_edu.sums.sitting import Sums

NEW = range(6, 14)
READINGS = {  # Worked out from the words alone, as a child would.
    r"What do (\d+) and (\d+) make\?": lambda a, b: a + b,
    r"(\d+) and what make (\d+)\?": lambda a, b: b - a,
    r"(?:What is|Shut the tile that is|Shut tiles that make) (\d+) take away (\d+).": int.__sub__,
    r"(?:What is|Shut tiles that make) half of (\d+).": lambda a: a / 2,
    r"Shut tiles that make (\d+)\.": lambda a: a,
    r"Shut tiles that make (\d+) and (\d+) together\.": lambda a, b: a + b,
    r"Shut tiles that take the score from (\d+) to (\d+)\.": lambda a, b: b - a,
}


def read(words):
    (answer,) = (
        reading(*map(int, found.groups()))
        for pattern, reading in READINGS.items()
        if (found := re.fullmatch(pattern, words))
    )
    return answer


def assert_true_sums(words):
    for *parts, total in re.findall(r"(\d+) and (\d+) make (\d+)\.", words):
        assert sum(map(int, parts)) == int(total) or re.search(r"\d, \d", words), words
    for total, *parts in re.findall(r"(\d+) is (\d+) and (\d+)\.", words):
        assert sum(map(int, parts)) == int(total), words
    for whole, taken, left in re.findall(r"(\d+) take away (\d+) is (\d+)\.", words):
        assert int(whole) - int(taken) == int(left), words


def assert_right(question):
    wanted = read(question.words)
    if question.tiles:
        assert set(question.solution) <= set(question.tiles) and len(question.tiles) <= 6
        assert sum(question.solution) == wanted
    else:
        assert question.solution == wanted and 0 < wanted <= 100
    for tell in (False, True):
        explanation = explain(question, tell)
        assert_true_sums(explanation.words)
        assert explanation.helper is None or is_fact(explanation.helper)
        assert all(number >= 0 for number in explanation.parts)


def test_the_path_has_each_level_once_and_the_first_five_are_as_they_were():
    assert sorted(PATH) == list(LEVELS) == list(range(14))
    sizes = [len(level.facts) for level in LEVELS.values()]
    assert sizes == [28, 6, 25, 25, 20, 45, 45, 37, 19, 36, 10, 70, 6, 3]


@pytest.mark.parametrize("level", PATH[1:])
def test_every_sum_of_every_fact_is_asked_rightly_in_each_of_its_forms(level):
    random = Random(level)
    for fact in LEVELS[level].facts:
        for _ in range(3 * len(sums_of(fact)) + 9):
            question = pose(fact, level, random, boxes=True)
            assert question.fact == fact
            assert_right(question)
            if question.tiles:
                assert sets_making(question.tiles, question.target) == [question.solution]


def test_each_kind_holds_what_its_name_says():
    def crosses(start, step):
        return (start + step) // 10 != start // 10 and start % 10 and (start + step) % 10

    assert all(crosses(large, small) for small, large in sums_of((5, 38)))
    assert all(crosses(*each) for each in sums_of((43, -5)))
    assert not any(crosses(large, small) for small, large in sums_of((5, 34)) + sums_of((6, 34)))
    assert not any(crosses(*each) for each in sums_of((47, -5)) + sums_of((40, -3)))
    pairs = {each for fact in LEVELS[13].facts for each in sums_of(fact)}
    assert pairs == {(part, 100 - part) for part in range(1, 50) if part % 10}
    assert all(fact in sums_of(fact) for fact in KINDS)


def test_a_teacher_is_told_a_true_method_for_every_fact():
    for fact in EVERY_FACT:
        assert_true_sums(explain_fact(fact).words)
    assert explain_fact((13, -5)).words == (
        "13 take away 3 is 10. 5 is 3 and 2. Take 2 more from 10. 13 take away 5 is 8."
    )


@settings(max_examples=25)
@given(seed=st.integers(0, 10**6))
@pytest.mark.parametrize("level", LEVELS)
def test_every_puzzle_can_be_shut(level, seed):
    puzzle = puzzles.for_level(level, Random(seed))
    assert len(puzzle.rolls) == 3
    for _ in puzzle.rolls:
        question = puzzle.question(dots=False)
        assert_right(question)
        puzzle = puzzle.after(question.solution)
    assert not puzzle.open_tiles


@pytest.mark.parametrize("level", NEW)
def test_a_chosen_level_reaches_all_its_facts_and_reviews_only_what_was_met(level):
    sums, asked = Sums(level, seed=1, boxes=True), set()
    for turn in range(200):
        question = sums.ask()
        if question.kind != "puzzle":
            assert question.fact in LEVELS[level].facts or sums.memories[question.fact].tries
            asked.add(question.fact)
        if turn % 7 == 0 and question.tiles != question.solution:
            assert not sums.answer(question.tiles or question.solution + 1).correct
            sums = Sums.from_dict(sums.to_dict(), memories=sums.memories)
        assert sums.answer(sums.ask().solution).correct
    assert asked >= set(LEVELS[level].facts)


def test_with_no_level_it_places_on_the_whole_path():
    sums, levels = Sums(seed=1), []
    while sums.placing:
        levels.append(sums.level)
        sums.answer(sums.ask().solution)
    assert (*levels, sums.level) == PATH[1:]
