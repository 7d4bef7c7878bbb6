from shutbox_edu.engine.journal import Mark, Roll
from shutbox_edu.records.summaries import Summary, summarise
from shutbox_edu.sums.memory import Attempt, Memory

NOW = 1_800_000_000


def test_attempts_build_on_each_other_and_only_first_tries_are_counted():
    known = {(1, 1): Memory(tries=3, days=3), (2, 2): Memory(tries=2, days=2)}
    slip, retry = Attempt((5, 8), False, given=12), Attempt((5, 8), True, retry=True)
    attempts = [slip, retry, Attempt((2, 2), True), Attempt((3, 3), True, hinted=True)]
    summary = summarise(attempts, known.copy, NOW)
    assert (summary.asked, summary.unaided, summary.secure) == (3, 1, 2)
    assert set(summary.memories) == {(5, 8), (2, 2), (3, 3)}
    assert summary.memories[5, 8].wrong == (slip,)


def test_rolls_add_up_and_the_last_mark_stands_with_no_memory_read():
    records = [Roll((3, 4), "fair"), Roll((6, 1), "fair"), Roll((2,), "real")]
    summary = summarise([*records, Mark("level", 1), Mark("level", 2)], None, NOW)
    assert summary == Summary(rolls={("fair", 2, 7): 2, ("real", 1, 2): 1}, marks={"level": 2})
