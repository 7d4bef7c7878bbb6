"""Which facts the next question is drawn from: the level's own, earlier ones, or a teacher's."""

from random import Random

from shutbox_edu.sums import tuning
from shutbox_edu.sums.facts import ADDING_PATH, FACTS, LEVELS, Fact
from shutbox_edu.sums.ladder import Ladder
from shutbox_edu.sums.memory import day
from shutbox_edu.sums.scheduler import Memories, Schedule, is_weak


def for_level(
    ladder: Ladder, schedule: Schedule, memories: Memories, now: float, random: Random
) -> list[Fact]:
    own = LEVELS[ladder.level].facts
    if ladder.level in ADDING_PATH and not (ladder.whole_path and ladder.climbs):
        return _adding(own, memories)
    earlier = schedule.rested(_earlier(ladder, memories))
    if returning := [fact for fact in schedule.returning if fact in earlier]:
        return [*own, *returning]
    done = all(memories[fact].last_day == day(now) and not is_weak(memories[fact]) for fact in own)
    share = tuning.SPARE_REVIEW_SHARE if done else tuning.REVIEW_SHARE
    return earlier if earlier and random.random() < share else list(own)


def _adding(own: tuple[Fact, ...], memories: Memories) -> list[Fact]:
    """The level's facts, and any from lower levels that the child has met, to keep them fresh."""
    most = max(map(sum, own))
    return [fact for fact in FACTS if fact in own or (sum(fact) <= most and memories[fact].tries)]


def _earlier(ladder: Ladder, memories: Memories) -> list[Fact]:
    """A child who climbs also gets those that placement passed over, in case there are gaps."""
    own = set(LEVELS[ladder.level].facts)
    facts = dict.fromkeys(fact for level in ladder.earlier for fact in LEVELS[level].facts)
    return [fact for fact in facts if fact not in own and (ladder.climbs or memories[fact].tries)]
