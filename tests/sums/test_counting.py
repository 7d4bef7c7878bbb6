"""The level before adding."""

from collections import Counter
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from shutbox_edu.sums.boxes import boxes_of
from shutbox_edu.sums.counting import three_about
from shutbox_edu.sums.explanations import explain
from shutbox_edu.sums.facts import COUNTING, SUMS
from shutbox_edu.sums.posing import pose
from shutbox_edu.sums.sitting import Sums

DAY = 86_400


def read(words):
    """From the words alone, as a child would."""
    prompt, _, dots = words.partition("? ")
    groups = [len(group) for group in dots.split(" | ")]
    if prompt == "How many dots":
        return groups[0]
    if prompt in ("Which has more", "Which has fewer"):
        assert len(set(groups)) == 2
        return max(groups) if "more" in prompt else min(groups)
    number = int(prompt.rstrip(".").split()[-1])
    assert prompt.startswith("Count out") or groups.count(number) == 1
    return number


@given(st.sampled_from(sorted(COUNTING)), st.integers())
def test_every_question_has_one_right_answer_among_its_choices(fact, seed):
    question = pose(fact, 0, Random(seed), boxes=True)
    assert (question.fact, question.solution) == (fact, read(question.words))
    assert all(1 <= each <= 6 for each in (*question.choices, question.solution))
    assert question.kind == "count" or question.choices.count(question.solution) == 1
    assert not any(letter.isdigit() for letter in explain(question, tell=False).words)
    assert str(question.solution) in explain(question, tell=True).words


def test_the_answers_place_gives_nothing_away():
    places = Counter(three_about(4, 1, 6, Random(seed)).index(4) for seed in range(300))
    assert min(places[place] for place in range(3)) > 75
    sides = Counter(pose((-4, 5), 0, Random(seed), True).choices.index(5) for seed in range(200))
    assert min(sides[0], sides[1]) > 75


@given(st.integers(), st.lists(st.booleans(), min_size=20, max_size=60))
def test_a_sitting_asks_only_counting_and_resumes_anywhere(seed, results):
    sums = Sums(0, seed, boxes=True)
    for right in results:
        question = sums.ask()
        assert question.fact in COUNTING
        if not right:
            assert not sums.answer(question.solution + 1).correct
        sums = Sums.from_dict(sums.to_dict(), memories=sums.memories)
        assert sums.ask() == question and sums.answer(question.solution).correct
    assert sums.tally.unaided == sum(results) and "sum" not in sums.tally.words


@given(st.integers())
def test_a_child_who_cannot_add_is_counting_by_the_third_question(seed):
    sums = Sums(seed=seed, boxes=True)
    for _ in range(2):
        solution = sums.ask().solution
        sums.answer(solution + 1), sums.answer(solution)
    assert sums.ask().fact in COUNTING and sums.ask().solution <= 2


def month_of(sums, time, can_do):
    asked = []
    for _ in range(30):
        for _ in range(20):
            question = sums.ask()
            asked.append(question.fact)
            if question.fact not in can_do:
                sums.answer(question.solution + 1)
            sums.answer(question.solution)
        time[0] += DAY
    return asked


def test_a_child_who_can_only_count_mostly_succeeds_and_fills_their_box():
    time = [1_900_000_000]
    sums = Sums(seed=1, clock=lambda: time[0])
    asked = month_of(sums, time, COUNTING)
    assert sum(fact in COUNTING for fact in asked) > 0.6 * len(asked)
    assert boxes_of(sums.memories)[0].level == 0 and boxes_of(sums.memories)[0].finished_on


def test_a_child_who_can_add_is_never_asked_to_count_and_has_no_box_for_it():
    time = [1_900_000_000]
    sums = Sums(seed=1, clock=lambda: time[0])
    assert COUNTING.keys().isdisjoint(month_of(sums, time, SUMS))
    assert boxes_of(sums.memories)[0].level == 1
