from shutbox_edu.engine.journal import Roll
from shutbox_edu.records.events import Event, Won
from shutbox_edu.records.summaries import Counts, Replay
from shutbox_edu.sums.memory import Attempt, Memory

NOW, TODAY = 1_800_000_000, 740_000
PRESS = Event(NOW, "a", NOW, TODAY, "practice", "{}", "")


def test_attempts_build_on_each_other_and_only_first_tries_are_counted():
    known = {(1, 1): Memory(tries=3, days=3, won=5), (2, 2): Memory(tries=2, days=2)}
    slip, retry = Attempt((5, 8), False, given=12), Attempt((5, 8), True, retry=True)
    noted = [(PRESS, [slip, retry, Attempt((2, 2), True), Attempt((3, 3), True, hinted=True)])]
    counts, replay = Counts(), Replay(dict(known))
    counts.add(noted), replay.add(noted)
    assert (counts.asked.total(), counts.unaided.total(), replay.secure) == (3, 1, {TODAY: (2, 2)})
    assert replay.before == {PRESS: {(5, 8): None, (2, 2): known[2, 2], (3, 3): None}}
    assert replay.memories[5, 8].wrong == (slip,) and replay.won_by(PRESS) == [Won((2, 2), TODAY)]


def test_rolls_add_up_and_can_be_taken_off_again():
    noted = [(PRESS, [Roll((3, 4), "fair"), Roll((6, 1), "fair"), Roll((2,), "real")])]
    counts = Counts()
    counts.add(noted)
    assert counts.rolls == {("fair", 2, 7): 2, ("real", 1, 2): 1}
    counts.add(noted, times=-1)
    assert not any(counts.rolls.values())
