import pytest

from shutbox_edu.sums.boxes import boxes_of
from shutbox_edu.sums.facts import LEVELS, PATH
from shutbox_edu.sums.memory import Attempt, Memory, day, is_secure, remember
from shutbox_edu.sums.sitting import Sums

MONDAY, DAY = 1_800_000_000, 86_400


def practised(fact, days):
    memory = Memory()
    for number in range(days):
        memory = remember(memory, Attempt(fact, True), MONDAY + number * DAY)
    return memory


def test_a_box_is_finished_on_the_day_that_its_last_fact_is_first_secure():
    first, *rest = LEVELS[1].facts
    memories = {fact: practised(fact, 5) for fact in rest} | {first: practised(first, 2)}
    boxes = boxes_of(memories)
    assert [box.level for box in boxes] == list(PATH[1:])
    assert (len(boxes[0].won), boxes[0].finished_on) == (5, None)
    assert not boxes[-1].begun

    memories[first] = remember(memories[first], Attempt(first, True), MONDAY + 9 * DAY)
    assert boxes_of(memories)[0].finished_on == day(MONDAY) + 9


def test_a_slip_empties_no_box():
    memories = {fact: practised(fact, 3) for fact in LEVELS[1].facts}
    before = boxes_of(memories)
    memories[1, 1] = remember(memories[1, 1], Attempt((1, 1), False, given=3), MONDAY + 9 * DAY)
    assert not is_secure(memories[1, 1])
    assert boxes_of(memories) == before


def test_the_box_of_missing_parts_is_not_filled_by_adding():
    memories = {fact: practised(fact, 3) for fact in LEVELS[2].facts}
    _, adding, missing, *_ = boxes_of(memories)
    assert adding.finished_on and not missing.won and not missing.begun
    for fact, memory in memories.items():
        memories[fact] = remember(memory, Attempt(fact, True, kind="missing"), MONDAY + 9 * DAY)
    assert boxes_of(memories)[2].finished_on == day(MONDAY) + 9


@pytest.mark.slow
def test_a_child_who_is_placed_at_the_top_still_fills_every_box():
    now = [MONDAY]
    sums = Sums(seed=1, clock=lambda: now[0])
    for _ in range(100):
        for _ in range(20):
            sums.answer(sums.ask().solution)
        now[0] += DAY
    assert [box.level for box in boxes_of(sums.memories) if not box.finished_on] == []
