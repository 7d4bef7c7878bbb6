"""The log of one learner's presses, which is only ever added to."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from typing import NamedTuple

from shutbox_edu.engine.journal import Change, Json, Mark, Record, Roll, Withdrawal
from shutbox_edu.records.database import Database
from shutbox_edu.records.packing import packed
from shutbox_edu.sums.memory import Attempt


class Event(NamedTuple):
    id: str
    at: float
    activity: str
    records: list[Record]


def append(db: Database, learner: str, change: Change, now: float, withdrawn: list[Event]) -> bool:
    """False if it is there already."""
    records = []
    for record in change.records:
        if isinstance(record, Withdrawal):
            records.append({"record": "withdrawal", "events": [event.id for event in withdrawn]})
        else:
            records.append({"record": type(record).__name__.lower(), **asdict(record)})
    row = (learner, change.id, now, change.activity, packed(change.intent), packed(records))
    return bool(db.write("INSERT OR IGNORE INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?)", *row))


def standing(db: Database, learner: str) -> Iterator[Event]:
    """The newest first, less the rolls and attempts that have been withdrawn."""
    withdrawn: set[str] = set()
    sql = """SELECT id, at, activity, records FROM events
             WHERE learner = ? AND records != '[]' ORDER BY seq DESC"""
    for event_id, at, activity, text in db.read(sql, learner):
        records: list[Record] = []
        with suppress(ValueError, LookupError, TypeError):  # Damage costs only that press.
            for fields in json.loads(text):
                if fields["record"] == "withdrawal":
                    withdrawn.update(fields["events"])
                elif fields["record"] == "mark" or event_id not in withdrawn:
                    records.append(_record(fields))
        yield Event(event_id, at, activity, records)


def withdrawn_by(db: Database, learner: str, change: Change) -> list[Event]:
    """The events that a change takes back: a mistyped roll's, and perhaps the answers to it."""
    for withdrawal in change.records:
        if isinstance(withdrawal, Withdrawal):
            roll, answers = Roll(tuple(withdrawal.faces), "real"), list[Event]()
            for event in standing(db, learner):
                if event.activity != change.activity:
                    continue
                if roll in event.records:
                    return [event, *answers]
                if withdrawal.answers:
                    if any(isinstance(record, Roll) for record in event.records):
                        break  # The mistyped roll was never noted. Older answers are not to it.
                    answers.append(event)
    return []


def parsed(text: str) -> list[Record]:
    """The records of an event that withdraws nothing."""
    return [_record(fields) for fields in json.loads(text)]


def _record(fields: Json) -> Record:
    kind = fields.pop("record")
    if kind == "roll":
        return Roll(tuple(fields["faces"]), fields["source"])
    return Mark(**fields) if kind == "mark" else Attempt.from_dict(fields)
