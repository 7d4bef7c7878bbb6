"""What events add up to. Nothing here knows of SQL."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from shutbox_edu.engine.journal import Roll
from shutbox_edu.records.events import Event, Stored, Won
from shutbox_edu.sums.facts import COUNTING, FACTS, Fact
from shutbox_edu.sums.memory import Attempt, Memory, is_secure, remember

Noted = Sequence[tuple[Event, Sequence[Stored]]]  # In order, each with the records that count.

_COUNTING = frozenset(COUNTING)
_FIRST_45 = frozenset(FACTS)


class Thrown(NamedTuple):
    source: str
    dice: int
    total: int


class Session(NamedTuple):
    """A day's work in one activity."""

    day: int
    activity: str
    from_home: bool


@dataclass
class Counts:
    """The sums that do not depend on the order of events."""

    presses: Counter[Session] = field(default_factory=Counter)
    asked: Counter[Session] = field(default_factory=Counter)  # First tries.
    unaided: Counter[Session] = field(default_factory=Counter)  # Those right with no hint.
    rolls: Counter[Thrown] = field(default_factory=Counter)

    def add(self, noted: Noted, times: int = 1) -> None:
        for event, records in noted:
            session = Session(event.day, event.activity, event.from_home)
            self.presses[session] += times
            for record in records:
                if isinstance(record, Roll):
                    self.rolls[Thrown(record.source, len(record.faces), sum(record.faces))] += times
                elif isinstance(record, Attempt) and not record.retry:
                    self.asked[session] += times
                    self.unaided[session] += times * (record.correct and not record.hinted)


class Secure(NamedTuple):
    of_45: int
    in_all: int


@dataclass
class Replay:
    """What events do to a learner's memories, which does depend on their order."""

    memories: dict[Fact, Memory]
    secure: dict[int, Secure] = field(default_factory=dict)  # After each day's last attempt.
    # For each event, the memories that it changed, as they were before it.
    before: dict[Event, dict[Fact, Memory | None]] = field(default_factory=dict)

    def add(self, noted: Noted) -> None:
        secure = {fact for fact, memory in self.memories.items() if is_secure(memory)}
        for event, records in noted:
            for record in filter(changes_memory, records):
                assert isinstance(record, Attempt | Won)
                fact, was = record.fact, self.memories.get(record.fact)
                self.before.setdefault(event, {}).setdefault(fact, was)
                memory = was or Memory()
                if isinstance(record, Won):
                    self.memories[fact] = replace(
                        memory, won=min(memory.won or record.day, record.day)
                    )
                    continue
                memory = self.memories[fact] = remember(memory, record, event.time, event.day)
                (secure.add if is_secure(memory) else secure.discard)(fact)
                self.secure[event.day] = Secure(len(secure & _FIRST_45), len(secure - _COUNTING))

    def won_by(self, last: Event) -> list[Won]:
        """The facts that the last event put into their boxes."""
        unwon = [fact for fact, was in self.before.get(last, {}).items() if not (was and was.won)]
        return [Won(fact, self.memories[fact].won) for fact in unwon if self.memories[fact].won]


def changes_memory(record: Stored) -> bool:
    return isinstance(record, Attempt | Won)


def days_practised(noted: Noted) -> set[int]:
    return {e.day for e, records in noted if any(isinstance(each, Attempt) for each in records)}
