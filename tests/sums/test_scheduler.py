from collections import Counter
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox_edu.sums.explanations import explain_fact
from shutbox_edu.sums.facts import EVERY_FACT, FACTS, LEVELS
from shutbox_edu.sums.memory import Attempt, Memory, remember, status
from shutbox_edu.sums.sitting import Sums

DAY = 86_400
START = 1_900_000_000
WEAK = [(7, 8), (6, 9), (5, 8), (4, 7), (8, 9)]


def ticking(step):
    return count(START, step).__next__


def drill(sums, questions, wrong=()):
    """The facts asked of a child who always slips on those that are `wrong`."""
    asked = []
    for _ in range(questions):
        question = sums.ask()
        asked.append(question.fact)
        if question.fact in wrong:
            sums.answer(question.solution + 1)
        sums.answer(question.solution)
    return asked


@pytest.mark.parametrize("step", [0, 5, 2000], ids=["stopped", "seconds", "days"])
@pytest.mark.parametrize("few", [1, 3, 5])
@pytest.mark.parametrize("seed", [1, 2])
def test_weak_facts_get_their_share_and_none_is_starved(seed, few, step):
    asked = drill(Sums(level=5, seed=seed, clock=ticking(step)), 600, WEAK[:few])
    for stretch in (asked[:300], asked[300:]):
        counts = Counter(stretch)
        assert 1 / 7 <= sum(counts[fact] for fact in WEAK[:few]) / len(stretch) < 1 / 2
        assert set(counts) == set(FACTS)


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.integers(1, 5), st.integers(), st.sets(st.sampled_from(FACTS)))
def test_every_fact_can_be_reached(level, seed, wrong):
    asked = drill(Sums(level, seed, clock=ticking(0)), 600, wrong)
    assert set(asked) == set(LEVELS[level].facts)
    assert all(len(set(asked[n : n + 3])) == 3 for n in range(len(asked) - 2))


@pytest.mark.parametrize("seed", range(5))
def test_a_slipped_fact_returns_soon(seed):
    sums = Sums(level=5, seed=seed)
    drill(sums, 10)
    [slipped] = drill(sums, 1, FACTS)
    assert slipped in drill(sums, 4)


def test_a_child_with_many_gaps_still_mostly_succeeds():
    wrong = LEVELS[4].facts
    asked = drill(Sums(level=5, seed=1), 400, wrong)
    assert sum(fact in wrong for fact in asked) < len(asked) / 2


def secure_on(day):
    memory = Memory()
    for back in (2, 1, 0):
        memory = remember(memory, Attempt((1, 1), True), START + (day - back) * DAY)
    return memory


def test_due_facts_come_first():
    due = FACTS[::9]
    memories = {fact: secure_on(-12 if fact in due else -1) for fact in FACTS}
    assert {fact for fact in FACTS if status(memories[fact], START) == "due"} == set(due)
    assert set(drill(Sums(5, 1, clock=ticking(0), memories=memories), 5)) == set(due)


def test_crossing_ten_keeps_easier_facts_fresh():
    sums = Sums(4, 1, clock=ticking(0), memories={(2, 3): secure_on(-30)})
    assert set(drill(sums, 60)) == {(2, 3), *LEVELS[4].facts}


def test_an_able_child_reaches_hard_sums_in_the_first_sitting():
    sums = Sums(seed=1)
    asked = drill(sums, 12)
    assert (sums.level, sums.placing) == (13, False)
    assert sum(asked[-1]) > 10


@pytest.mark.parametrize(("known_to", "level"), [(0, 0), (5, 2), (10, 4)])
def test_placement_stops_where_the_child_does(known_to, level):
    sums = Sums(seed=1)
    drill(sums, 12, [fact for fact in FACTS if sum(fact) > known_to])
    assert (sums.level, sums.placing) == (level, False)


def test_the_level_follows_the_child_unless_it_was_chosen():
    moving, chosen = Sums(seed=1), Sums(1, seed=1)
    drill(moving, 2, FACTS)
    assert (moving.level, moving.placing) == (0, False)
    drill(moving, 120)
    drill(chosen, 120)
    assert (moving.level, chosen.level) == (6, 1)
    drill(moving, 150, EVERY_FACT)
    assert moving.level == 0


def test_new_facts_wait_while_a_child_is_not_coping():
    known = dict.fromkeys(FACTS[:5], secure_on(0))
    asked = drill(Sums(5, 1, clock=ticking(5), memories=known), 100, FACTS[5:])
    assert sum(fact in known for fact in asked) >= 50


def test_a_fact_is_brought_in_first_and_rests_longer_if_its_helper_is_known():
    helped = {fact for fact in LEVELS[4].facts if explain_fact(fact).helper == (1, 9)}
    for seed in range(5):
        sums = Sums(4, seed, clock=ticking(0), memories={(1, 9): secure_on(0)})
        assert len(helped) > 4 and drill(sums, 1)[0] in helped
    just_due = secure_on(-secure_on(0).stability)
    for helper, wanted in ((secure_on(0), False), (Memory(), True)):
        sums = Sums(4, 1, clock=ticking(0), memories={(4, 9): just_due, (1, 9): helper})
        assert ((4, 9) in drill(sums, 8)) == wanted
