import json
from dataclasses import replace
from datetime import datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox_edu import ShutboxError
from shutbox_edu.sums.facts import FACTS, LEVELS
from shutbox_edu.sums.memory import Attempt, Memory, needs_help, remember, status

RIGHT = Attempt((5, 8), True, given=13)
SLIP = Attempt((5, 8), False, given=12)
HINT = Attempt((5, 8), False, hinted=True)
HINTED = Attempt((5, 8), True, hinted=True, given=13)
RETRY = Attempt((5, 8), True, given=13, retry=True)

histories = st.lists(st.sampled_from([RIGHT, SLIP, HINT, HINTED, RETRY]), max_size=40)


def on(day, hour=12):
    return (datetime(2030, 1, 1, hour) + timedelta(days=day)).timestamp()


def daily(attempts):
    memory = Memory()
    for day, attempt in enumerate(attempts):
        memory = remember(memory, attempt, on(day))
    return memory


def test_the_levels_cover_the_45_facts():
    assert len(set(FACTS)) == 45
    assert [len(level.facts) for level in LEVELS.values()][1:6] == [6, 25, 25, 20, 45]


def test_three_separate_days_make_a_fact_secure():
    assert status(Memory(), on(0)) == "unseen"
    assert status(daily([RIGHT] * 2), on(2)) == "learning"
    assert status(daily([RIGHT] * 3), on(2)) == "secure"


def test_days_turn_at_local_midnight():
    memory = Memory()
    for hour in range(24):
        memory = remember(memory, RIGHT, on(0, hour))
    assert memory.days == 1
    assert remember(memory, RIGHT, on(1, 0)).days == 2


def test_reviews_spread_out_while_each_is_right():
    memory, today, waits = Memory(), 0, []
    for _ in range(7):
        memory = remember(memory, RIGHT, on(today))
        waits.append(memory.stability)
        today += memory.stability
    assert waits == [3, 8, 20, 48, 116, 180, 180]


def test_an_early_answer_gains_less_and_a_second_in_a_day_gains_nothing():
    assert [right_on(0, later).stability for later in (0, 1, 3, 30)] == [3, 5, 8, 8]


def test_a_slip_brings_the_review_nearer_and_slows_what_follows():
    slipped = remember(right_on(0, 3, 11), SLIP, on(31))
    assert slipped.stability == 6
    assert 6 < remember(slipped, RIGHT, on(37)).stability < 6 * 2.4


@settings(derandomize=True, deadline=None)
@given(histories)
def test_a_secure_fact_comes_due(history):
    memory, today = daily([*history, RIGHT, RIGHT, RIGHT]), len(history) + 2
    assert status(memory, on(today + memory.stability - 1)) == "secure"
    assert status(memory, on(today + memory.stability)) == "due"
    assert memory.stability <= 30


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([SLIP, HINT, HINTED, RETRY]), max_size=20))
def test_help_never_counts_as_knowing(history):
    memory = daily(history)
    assert (memory.right, memory.days) == (0, 0)


def test_a_slip_unsettles_a_secure_fact_for_more_than_a_day():
    memory = daily([RIGHT] * 5 + [SLIP])
    for _ in range(5):
        memory = remember(memory, RIGHT, on(5))
    assert status(memory, on(5)) == "learning"


def test_only_unaided_success_clears_the_help_flag():
    assert not needs_help(daily([SLIP]))
    assert needs_help(daily([SLIP, RETRY, SLIP, RETRY, *[HINTED] * 20]))
    assert needs_help(daily([SLIP, SLIP, RIGHT]))
    assert not needs_help(daily([SLIP, SLIP, RIGHT, RIGHT]))


def test_a_retry_is_not_a_first_try():
    memory = daily([SLIP, RETRY, HINT, RETRY, RIGHT])
    assert (memory.tries, memory.right, memory.hints, memory.recent) == (3, 1, 1, "whr")


def test_a_memory_stays_small_and_survives_json():
    memory = daily([SLIP, RIGHT, HINT] * 1000)
    saved = json.dumps(memory.to_dict())
    assert len(saved) < 600
    assert Memory.from_dict(json.loads(saved)) == memory


@pytest.mark.parametrize(
    ("attempt", "said"),
    [
        (SLIP, "8 + 5 = 12"),
        (HINT, "8 + 5 = ?"),
        (Attempt((5, 8), False, given=4, kind="missing"), "8 + ? = 13: said 4"),
        (Attempt((5, 8), False, given=7, kind="missing", part=5), "5 + ? = 13: said 7"),
        (Attempt((5, 8), False, given=12, kind="tiles"), "Make 13 (8 + 5): chose tiles worth 12"),
    ],
)
def test_an_attempt_says_what_the_child_did(attempt, said):
    assert str(attempt) == said


def test_nonsense_is_refused():
    with pytest.raises(ShutboxError, match="not a fact"):
        Attempt((8, 5), True)
    with pytest.raises(ShutboxError, match="not a saved memory"):
        Memory.from_dict({"tries": 1})


def right_on(*days):
    memory = Memory()
    for day in days:
        memory = remember(memory, RIGHT, on(day))
    return memory


@pytest.mark.parametrize("days", [(0, -1, 0), (0, -400, 0), (0, -1, 0, -1, 0, -1, 0)])
def test_a_clock_that_is_put_back_and_corrected_adds_no_day(days):
    assert right_on(*days) == replace(right_on(*[0] * len(days)), seen=on(0))


def test_a_clock_that_ran_far_ahead_holds_no_fact_back():
    memory = right_on(0, 4000, 0, 1, 2)
    assert (memory.days, status(memory, on(2)), status(memory, on(14))) == (3, "secure", "due")


def test_nor_does_it_put_a_review_off():
    assert status(right_on(0, 1, 2, 365), on(3)) == "due"
    memory = right_on(0, 1, 2, 365, 3)
    assert [status(memory, on(day)) for day in (3, 30)] == ["secure", "due"]
