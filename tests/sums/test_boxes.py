from shutbox_edu.sums.boxes import boxes_of
from shutbox_edu.sums.facts import LEVELS, PATH
from shutbox_edu.sums.memory import Attempt, Memory, day, is_secure, remember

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
    assert [box.level for box in boxes] == list(PATH)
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


def test_a_fact_that_was_secure_in_version_1_is_in_its_box():
    saved = practised((1, 1), 3).to_dict()
    del saved["won"], saved["times"]
    assert Memory.from_dict(saved).won == day(MONDAY) + 2
