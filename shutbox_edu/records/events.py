"""The log of one learner's presses. Everything else that is known of their work follows from it."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from shutbox_edu.engine.journal import Json, Roll
from shutbox_edu.records.database import Database
from shutbox_edu.records.stored_json import packed
from shutbox_edu.sums.facts import Fact
from shutbox_edu.sums.memory import Attempt

FROM_HOME = packed({"do": "homework"})  # The intent of every press that was handed in.
BY_TEACHER = packed({"do": "teacher"})  # That of a change that a teacher made to their work.
MISFITS = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
TICK = 0.001  # Seconds that set a press after the one before, if the clock does not.

is_lesson = re.compile(r"make|lessons/[0-9]{1,3}|(quizzes|mine)/[\w-]{1,300}").fullmatch


class Event(NamedTuple):
    """A press. Sorting events puts them in the same order on every device."""

    ordered_at: float  # Its time, or later if it would otherwise come before what it followed.
    id: str
    at: float  # By the clock of the device where it was made,
    day: int  # and in that device's time zone.
    activity: str
    intent: str  # JSON, as are the records.
    records: str

    @property
    def from_home(self) -> bool:
        return self.intent == FROM_HOME

    @property
    def time(self) -> float:
        """As well as we can tell. At home, the card shows when a clock is slow."""
        return self.ordered_at if self.from_home else self.at

    @property
    def is_well_timed(self) -> bool:
        """False if its clock disagreed with the work or the card that came before it."""
        return self.ordered_at - self.at < 60

    @property
    def has_marks(self) -> bool:
        return '"mark"' in self.records


@dataclass(frozen=True)
class Marked:
    """A Mark as it is stored."""

    name: str
    value: Any
    replaces: Sequence[str]  # The ids of the events whose marks of this name it follows on from.


@dataclass(frozen=True)
class Won:
    """A fact went into its box. A slip that was made elsewhere cannot take it out again."""

    fact: Fact
    day: int


@dataclass(frozen=True)
class Withdrawn:
    events: Sequence[str]  # Only their marks still count.


Stored = Attempt | Roll | Marked | Won | Withdrawn

_NAMES = {Attempt: "attempt", Roll: "roll", Marked: "mark", Won: "won", Withdrawn: "withdrawal"}
COLUMNS = ", ".join(Event._fields)
SLOTS = ", ".join("?" * len(Event._fields))
_SELECT = f"SELECT {COLUMNS} FROM events WHERE learner = ?"


def encoded(records: Iterable[Stored]) -> str:
    return packed([{"record": _NAMES[type(record)], **vars(record)} for record in records])


def decoded(text: str) -> list[Stored]:
    """Raises one of the MISFITS if they are damaged."""
    return [_record(fields) for fields in json.loads(text)]


def records_of(event: Event) -> list[Stored]:
    """Damage costs only that press."""
    if event.records != "[]":
        with suppress(*MISFITS):
            return decoded(event.records)
    return []


def counting(in_order: Sequence[Event]) -> list[tuple[Event, list[Stored]]]:
    """Each event with its records, less those that a later one has withdrawn."""
    found = [(event, records_of(event)) for event in in_order]
    withdrawn = withdrawn_by(in_order)
    return [(event, [] if event.id in withdrawn else records) for event, records in found]


def withdrawn_by(some: Iterable[Event]) -> set[str]:
    records = (each for e in some if '"withdrawal"' in e.records for each in records_of(e))
    return {which for each in records if isinstance(each, Withdrawn) for which in each.events}


def add(db: Database, learner: str, new: Iterable[Event]) -> None:
    sql = f"REPLACE INTO events (learner, {COLUMNS}) VALUES (?, {SLOTS})"
    db.write_many(sql, ((learner, *event) for event in new))


def since(db: Database, learner: str, start: float = 0) -> list[Event]:
    sql = f"{_SELECT} AND ordered_at >= ? ORDER BY ordered_at, id"
    return list(map(Event._make, db.read(sql, learner, start)))


def latest(db: Database, learner: str) -> Event | None:
    rows = db.read(f"{_SELECT} ORDER BY ordered_at DESC LIMIT 1", learner)
    return Event._make(rows[0]) if rows else None


def by_id(db: Database, learner: str, ids: Iterable[str]) -> dict[str, Event]:
    found, wanted = dict[str, Event](), list(ids)
    for start in range(0, len(wanted), 500):  # SQLite takes only so many values at once.
        some = wanted[start : start + 500]
        sql = f"{_SELECT} AND id IN ({', '.join('?' * len(some))})"
        found |= {event.id: event for event in map(Event._make, db.read(sql, learner, *some))}
    return found


def with_marks(db: Database, learner: str, activity: str) -> list[Event]:
    sql = f"""{_SELECT} AND activity = ? AND instr(records, '"mark"')"""
    return list(map(Event._make, db.read(sql, learner, activity)))


def mistyped(db: Database, learner: str, activity: str, roll: Roll, answers: bool) -> list[str]:
    """The ids of the newest press that noted this roll, and perhaps of the `answers` to it."""
    later: list[str] = []
    withdrawn: set[str] = set()
    for event in _newest_first(db, learner, activity):
        withdrawn |= withdrawn_by([event])
        records = [] if event.id in withdrawn else records_of(event)
        if roll in records:
            return [event.id, *later]
        if answers:
            if any(isinstance(record, Roll) for record in records):
                break  # The mistyped roll was never noted. Older answers are not to it.
            later.append(event.id)
    return []


def _newest_first(db: Database, learner: str, activity: str) -> Iterator[Event]:
    sql = f"""{_SELECT} AND activity = ? AND records != '[]' AND intent != ?
              ORDER BY ordered_at DESC"""
    return map(Event._make, db.read(sql, learner, activity, FROM_HOME))


def _record(fields: Json) -> Stored:
    match fields.pop("record"):
        case "attempt":
            return Attempt.from_dict(fields)
        case "roll":
            return Roll(tuple(fields["faces"]), fields["source"])
        case "mark":
            return Marked(fields["name"], fields["value"], fields.get("replaces", ()))
        case "won":
            first, second = fields["fact"]
            return Won((first, second), fields["day"])
        case "withdrawal":
            return Withdrawn(fields["events"])
    raise ValueError("That is no kind of record.")
