"""A child's way through the levels: placement, review, fluency and a teacher's focus."""

from collections import Counter
from itertools import combinations

import pytest

from shutbox_edu.sums.facts import LEVELS, PATH, home_level
from shutbox_edu.sums.fluency import pace
from shutbox_edu.sums.focus import Focus
from shutbox_edu.sums.memory import day
from shutbox_edu.sums.sitting import Sums

NOON = 1_900_000_000
DAY = 24 * 60 * 60


class Child:
    def __init__(self, level=None, seed=1):
        self.now = NOON
        self.sums = Sums(level, seed, clock=lambda: self.now)

    def answer(self, right=True, seconds=None):
        question = self.sums.ask()
        if not right:
            self.sums.answer(question.solution + 1, seconds)
        self.sums.answer(question.solution, seconds)
        return question.fact


@pytest.mark.parametrize("place", range(1, 14))
def test_placement_finds_the_first_level_that_is_not_known_in_one_sitting(place):
    child = Child()
    while child.sums.placing:
        child.answer(right=child.sums.level in PATH[:place])
    assert child.sums.level == (0 if place == 1 else PATH[place])  # Who cannot add, counts.
    assert child.sums.tally.questions <= 17


def test_two_careless_slips_do_not_hold_an_able_child_back():
    for careless in combinations(PATH[1:-1], 2):
        child, slips = Child(), set(careless)
        while child.sums.placing:
            level = child.sums.level
            child.answer(right=level not in slips)
            slips.discard(level)
        assert child.sums.level == 13 and child.sums.tally.questions <= 17


def test_lucky_answers_are_checked_on_the_way_down():
    child = Child()
    while child.sums.placing:
        lucky = child.sums.tally.questions < 5
        child.answer(right=lucky or child.sums.level in PATH[:3])
    assert child.sums.level == 3


def test_a_child_climbs_the_path_in_order_and_earlier_levels_come_back():
    child, climbed, review = Child(), [0], Counter()
    child.answer(right=False), child.answer(right=False)
    while child.sums.level != 13:
        level = child.sums.level
        fact = child.answer()
        assert PATH.index(home_level(fact)) <= PATH.index(level)
        review[level] += fact not in LEVELS[level].facts
        if child.sums.level != level:
            climbed.append(child.sums.level)
            assert child.sums.tally.reached[-1] == child.sums.level
        child.now += DAY / 17
    assert tuple(climbed) == PATH and sum(review.values()) > 100


def test_no_level_waits_on_speed():
    def questions_to_the_top(seconds):
        child = Child()
        child.answer(right=False), child.answer(right=False)
        while child.sums.level != 13:
            child.answer(seconds=seconds)
        return child.sums.tally.questions

    assert questions_to_the_top(25) < 1.15 * questions_to_the_top(2)


@pytest.mark.parametrize(("line", "sooner"), [(6, True), (30, False), (None, False)])
def test_a_fact_that_is_worked_out_comes_round_sooner(line, sooner):
    child, slow, asked = Child(level=4), (5, 8), Counter()
    child.sums.direct(None, line)
    for _ in range(400):
        asked[child.answer(seconds=25 if child.sums.ask().fact == slow else 2)] += 1
    assert (asked[slow] > 1.5 * 400 / 20) == sooner
    memories = child.sums.memories
    paces = [pace(fact, memories[fact], line) for fact in (slow, (6, 7))]
    assert paces == {6: ["works it out", "recalls"], 30: ["recalls"] * 2, None: [None] * 2}[line]
    assert bool(memories[slow].times) == bool(line)


def test_only_a_right_unaided_answer_in_a_sensible_time_is_timed():
    child = Child(level=4)
    untimed = [child.answer(right=False, seconds=3), child.answer(seconds=500)]
    child.sums.ask(), child.sums.hint()
    untimed.append(child.answer(seconds=3))
    assert not any(child.sums.memories[fact].times for fact in untimed)


def test_a_focus_on_a_level_holds_until_its_day_and_leaves_the_childs_own_level():
    child = Child(level=2)
    child.sums.direct(Focus(day(NOON) + 1, level=9), 6)
    child.now += DAY
    assert {child.answer() for _ in range(20)} <= set(LEVELS[9].facts)
    child.now += DAY
    assert {child.answer() for _ in range(20)} <= set(LEVELS[2].facts)


@pytest.mark.parametrize("chosen", [((13, -5),), ((5, 8), (13, -5), (30, 40), (5, 38))])
def test_chosen_facts_get_most_of_the_turns_that_they_can_and_move_no_level(chosen):
    child = Child()
    child.sums.direct(Focus(day(NOON), chosen=chosen), 6)
    asked = [child.answer() for _ in range(60)]
    assert set(chosen) <= set(asked) and child.sums.placing
    assert sum(fact in chosen for fact in asked) >= (15 if len(chosen) == 1 else 33)


def test_a_child_who_cannot_take_away_never_slips_four_times_running():
    sums, results = Sums(seed=3), ""
    for _ in range(40):
        question = sums.ask()
        if question.kind == "take":
            sums.answer(question.solution + 1)
        sums.answer(question.solution)
        results += "w" if question.kind == "take" else "r"
    assert "www" in results and "wwww" not in results
