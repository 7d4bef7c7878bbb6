"""Which facts the next question is drawn from: the level's own, earlier ones, or a teacher's."""

from random import Random

from shutbox_edu.sums import tuning
from shutbox_edu.sums.facts import ADDING_LEVELS, FACTS, LEVELS, Fact
from shutbox_edu.sums.ladder import Ladder
from shutbox_edu.sums.memory import Memory, day, is_due, is_secure
from shutbox_edu.sums.scheduler import Memories, Schedule, is_weak


def for_level(
    ladder: Ladder, schedule: Schedule, memories: Memories, now: float, random: Random
) -> list[Fact]:
    own = LEVELS[ladder.level].facts
    if ladder.level in ADDING_LEVELS and not ladder.climbs:
        return _adding(own, memories)
    earlier = schedule.rested(_earlier(ladder, memories))
    if ladder.climbs and sum(schedule.missed[-tuning.MISSES_RUNNING :]) == tuning.MISSES_RUNNING:
        known = [fact for fact in earlier if memories[fact].right and not is_weak(memories[fact])]
        if known:
            return known
    if returning := [fact for fact in schedule.returning if fact in earlier]:
        return [*own, *returning]
    waiting = [fact for fact in earlier if _is_wanted(memories[fact], now)]
    own_waiting = [fact for fact in schedule.rested(own) if _is_wanted(memories[fact], now)]
    if earlier and random.random() < _review_share(len(own_waiting), len(waiting)):
        return waiting or earlier
    return list(own)


def _is_wanted(memory: Memory, now: float) -> bool:
    """Whether asking it today could do any good."""
    if is_weak(memory):
        return True
    return is_due(memory, now) if is_secure(memory) else memory.last_day != day(now)


def _review_share(own: int, earlier: int) -> float:
    """It grows with the number of earlier facts that are waiting, against the level's own."""
    if not own:
        return tuning.SPARE_REVIEW_SHARE
    least, most = tuning.REVIEW_SHARES
    return min(max(earlier / (earlier + tuning.OWN_WEIGHT * own), least), most)


def _adding(own: tuple[Fact, ...], memories: Memories) -> list[Fact]:
    """The level's facts, and any from lower levels that the child has met, to keep them fresh."""
    most = max(map(sum, own))
    return [fact for fact in FACTS if fact in own or (sum(fact) <= most and memories[fact].tries)]


def _earlier(ladder: Ladder, memories: Memories) -> list[Fact]:
    """A child who climbs also gets those that placement passed over, in case there are gaps."""
    own = set(LEVELS[ladder.level].facts)
    facts = dict.fromkeys(fact for level in ladder.earlier for fact in LEVELS[level].facts)
    return [fact for fact in facts if fact not in own and (ladder.climbs or memories[fact].tries)]
