"""The tables that summarise the events: bringing them up to date, and reading them.

A press and a file of presses take the same way in. Summaries are wound back to the earliest event
that arrives, and played forward again, so they depend only on which events there are.
"""

import sqlite3
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date

from shutbox_edu.records import events, mark_versions, repair_notices
from shutbox_edu.records.database import Database
from shutbox_edu.records.events import MISFITS, Event
from shutbox_edu.records.stored_json import sealed, unsealed, unsealed_memory
from shutbox_edu.records.summaries import Counts, Noted, Replay, changes_memory, days_practised
from shutbox_edu.rules.errors import T
from shutbox_edu.sums.facts import Fact
from shutbox_edu.sums.memory import Memory

SUMMARIES = ("facts", "days", "rolls", "marks", "home_days", "last_days", "rewinds")
# Seconds of a learner's latest work that can be wound back. Before that, all of it is replayed.
REWIND = 60 * 24 * 60 * 60

_SET_SECURE = """INSERT INTO days VALUES (?, ?, 0, 0, ?, ?) ON CONFLICT (learner, day) DO UPDATE SET
    secure = excluded.secure, secure_in_all = excluded.secure_in_all"""
_ADD_TO_DAY = (
    "UPDATE days SET asked = asked + ?, unaided = unaided + ? WHERE (learner, day) = (?, ?)"
)
_ADD_AT_HOME = """INSERT INTO home_days VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT (learner, day, activity) DO UPDATE SET presses = presses + excluded.presses,
    asked = asked + excluded.asked, unaided = unaided + excluded.unaided"""
_ADD_ROLLS = """INSERT INTO rolls VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (learner, source, dice, total) DO UPDATE SET count = count + excluded.count"""


@dataclass
class Update:
    """What some events change in one learner's summaries. Making one writes nothing."""

    afresh: bool = False  # It replaces the summaries, and does not add to them.
    counts: Counts = field(default_factory=Counts)
    facts: dict[Fact, Memory | None] = field(default_factory=dict)
    replay: Replay = field(default_factory=lambda: Replay({}))
    start: float = 0  # Where the replay began.
    versions: dict[mark_versions.Key, list[mark_versions.Version]] = field(default_factory=dict)
    last: Event | None = None


def update_for(db: Database, learner: str, arriving: Collection[Event]) -> Update:
    """For events that are not yet in the log, or are to replace their copies there."""
    if not arriving:
        return Update()
    ids = {event.id for event in arriving} | events.withdrawn_by(arriving)
    start = min([*arriving, *events.by_id(db, learner, ids).values()]).ordered_at
    held = events.since(db, learner, start)
    before, after = events.counting(held), events.counting(_with(held, arriving))
    update = Update(start=start, versions=versions_with(db, learner, arriving))
    update.last = _last_of_their_own(event for event, _ in after)
    update.counts.add(after)
    update.counts.add(before, times=-1)
    if any(changes_memory(each) for _, records in (*before, *after) for each in records):
        try:
            _replay(db, learner, update, before, after)
        except MISFITS:
            return _afresh(_with(events.since(db, learner), arriving))
    return update


def versions_with(
    db: Database, learner: str, arriving: Collection[Event]
) -> dict[mark_versions.Key, list[mark_versions.Version]]:
    """Of every mark in the activities where one arrives."""
    marking = [event for event in arriving if event.has_marks]
    activities = {event.activity for event in marking}
    held = [event for each in activities for event in events.with_marks(db, learner, each)]
    return mark_versions.versions_in(_with(held, marking))


def write(db: Database, learner: str, update: Update) -> None:
    for table in SUMMARIES if update.afresh else ():
        db.write(f"DELETE FROM {table} WHERE learner = ?", learner)
    _write_memories(db, learner, update)
    _write_counts(db, learner, update.counts)
    if update.last:
        last_day = date.fromordinal(update.last.day).isoformat()
        db.write("REPLACE INTO last_days VALUES (?, ?)", learner, last_day)
    rows = []
    for key, versions in update.versions.items():
        text, checksum = sealed(mark_versions.joined(key.name, versions))
        rows.append((learner, *key, text, versions[-1].event.time, checksum))
    db.write_many("REPLACE INTO marks VALUES (?, ?, ?, ?, ?, ?)", rows)


def rebuild(db: Database, learner: str) -> None:
    with db.transaction():
        write(db, learner, _afresh(events.since(db, learner)))


def read(
    db: Database, unseal: Callable[[object, object], T], sql: str, *values: object
) -> list[tuple[sqlite3.Row, T]]:
    """For a query whose columns begin with the learner, and end with JSON and its checksum.

    Gives each row with the value that it holds. Damaged summaries are first made again.
    """
    rows = db.read(sql, *values)
    with suppress(ValueError):
        return [(row, unseal(row[-2], row[-1])) for row in rows]
    for learner in {row[0] for row in rows if _is_damaged(unseal, row)}:
        with db.transaction():
            rebuild(db, learner)
            repair_notices.note(db, learner, repair_notices.SUMMARIES)
    return [(row, unseal(row[-2], row[-1])) for row in db.read(sql, *values)]


def _with(held: list[Event], arriving: Collection[Event]) -> list[Event]:
    return sorted({event.id: event for event in (*held, *arriving)}.values())


def _last_of_their_own(some: Iterable[Event]) -> Event | None:
    return max((event for event in some if event.intent != events.BY_TEACHER), default=None)


def _afresh(everything: list[Event]) -> Update:
    noted = events.counting(everything)
    update = Update(
        afresh=True, versions=mark_versions.versions_in(e for e in everything if e.has_marks)
    )
    update.counts.add(noted)
    update.replay.add(noted)
    update.facts, update.last = dict(update.replay.memories), _last_of_their_own(everything)
    _trim(update.replay)
    return update


def _replay(db: Database, learner: str, update: Update, before: Noted, after: Noted) -> None:
    """Raises if the memories are damaged, or cannot be wound back so far."""
    if days_practised(before) - days_practised(after):
        raise LookupError("A day now ends on an attempt from before the start.")
    sql = "SELECT a, b, memory, checksum FROM facts WHERE learner = ?"
    now = {(a, b): unsealed_memory(*saved) for a, b, *saved in db.read(sql, learner)}
    sql = "SELECT event, memories, checksum FROM rewinds WHERE learner = ? AND ordered_at >= ?"
    rewinds = {event: saved for event, *saved in db.read(sql, learner, update.start)}
    then: dict[Fact, Memory | None] = dict(now)
    for event, records in reversed(before):
        if any(map(changes_memory, records)):
            for a, b, memory in unsealed(*rewinds[event.id]):
                then[a, b] = memory and Memory.from_dict(memory)
    replay = update.replay = Replay({fact: memory for fact, memory in then.items() if memory})
    replay.add(after)
    _trim(replay)
    for fact in now.keys() | replay.memories.keys():
        if replay.memories.get(fact) is not now.get(fact):
            update.facts[fact] = replay.memories.get(fact)


def _trim(replay: Replay) -> None:
    oldest = max((event.ordered_at for event in replay.before), default=0) - REWIND
    replay.before = {e: was for e, was in replay.before.items() if e.ordered_at >= oldest}


def _write_memories(db: Database, learner: str, update: Update) -> None:
    for fact, memory in update.facts.items():
        if memory:
            row = (learner, *fact, *sealed(memory.to_dict()))
            db.write("REPLACE INTO facts VALUES (?, ?, ?, ?, ?)", *row)
        else:
            db.write("DELETE FROM facts WHERE (learner, a, b) = (?, ?, ?)", learner, *fact)
    for day, secure in update.replay.secure.items():
        db.write(_SET_SECURE, learner, date.fromordinal(day).isoformat(), *secure)
    if not update.replay.before:
        return
    oldest = max(update.replay.before).ordered_at - REWIND
    db.write("DELETE FROM rewinds WHERE learner = ? AND ordered_at < ?", learner, oldest)
    db.write("DELETE FROM rewinds WHERE learner = ? AND ordered_at >= ?", learner, update.start)
    for event, was in update.replay.before.items():
        memories = [[*fact, memory and memory.to_dict()] for fact, memory in was.items()]
        rewind = (learner, event.ordered_at, event.id, *sealed(memories))
        db.write("INSERT INTO rewinds VALUES (?, ?, ?, ?, ?)", *rewind)


def _write_counts(db: Database, learner: str, counts: Counts) -> None:
    for session, presses in counts.presses.items():
        day = date.fromordinal(session.day).isoformat()
        sums = counts.asked[session], counts.unaided[session]
        if any(sums):
            db.write(_ADD_TO_DAY, *sums, learner, day)
        if session.from_home and (presses or any(sums)):
            db.write(_ADD_AT_HOME, learner, day, session.activity, presses, *sums)
            if presses < 0:
                db.write("DELETE FROM home_days WHERE learner = ? AND presses < 1", learner)
    for thrown, count in counts.rolls.items():
        if count:
            db.write(_ADD_ROLLS, learner, *thrown, count)
        if count < 0:
            db.write("DELETE FROM rolls WHERE learner = ? AND count < 1", learner)


def _is_damaged(unseal: Callable[[object, object], object], row: sqlite3.Row) -> bool:
    try:
        unseal(row[-2], row[-1])
    except ValueError:
        return True
    return False
