"""One learner's rows from version 1 or 2 of the store, or from a file of version 1."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from math import inf
from typing import Any

from shutbox_edu.engine.journal import Json
from shutbox_edu.records import events, mark_versions
from shutbox_edu.records.events import FROM_HOME, MISFITS, TICK, Event, Marked, Won
from shutbox_edu.records.history import History
from shutbox_edu.records.saved_places import DAMAGED, Place
from shutbox_edu.records.stored_json import packed, unsealed
from shutbox_edu.records.value_checks import checked, is_count, is_time, records_fit
from shutbox_edu.sums.facts import is_fact
from shutbox_edu.sums.memory import day
from shutbox_edu.upgrades import marks

Rows = dict[str, list[Json]]  # By table.

COLUMNS = {
    "events": ("id", "at", "activity", "intent", "records"),
    "places": ("activity", "revision", "at", "state", "checksum"),
    "facts": ("a", "b", "memory", "checksum"),
    "days": ("day", "asked", "unaided", "secure", "secure_in_all"),
}
_HOUR, _DAY, _EPOCH = 3600, 24 * 3600, date(1970, 1, 1).toordinal()


def from_file(rows: dict[str, list[list[Any]]]) -> History:
    """The fields that are not checked here are checked as they are converted."""
    old = {
        table: [dict(zip(columns, row, strict=True)) for row in rows.get(table, ())]
        for table, columns in COLUMNS.items()
    }
    for row in old["events"]:
        checked(row, {"at": is_time})
    for row in old["places"]:
        checked(row, {"at": is_time, "revision": is_count})
    return converted(old)


def converted(old: Rows, now: float = inf) -> History:
    """Give `now` for this computer's own work, some of which may be dated after it."""
    presses = marks.linked(_dated(old, now))
    return History(sorted([*presses, *_wins(old)]), _places(old, presses))


def _dated(old: Rows, now: float) -> list[Event]:
    """School's presses keep their stored order. Merges could misplace those from home."""
    dated, latest = [], dict[bool, Event]()
    for row in filter(None, map(_as_a_press, old["events"])):
        event = Event(ordered_at=row["at"], day=day(row["at"]), **row)
        before = latest.get(event.from_home, event._replace(ordered_at=0, at=-1))
        went_back = event.at <= before.ordered_at and not event.from_home
        if went_back or event.at == before.at or event.at > now + _DAY:
            event = event._replace(ordered_at=before.ordered_at + TICK)
        latest[event.from_home] = event
        dated.append(event)
    return _in_their_own_zone(dated, old["days"])


def _as_a_press(row: Json) -> Json | None:
    """Collecting wrote an event of totals. Only the level that it gives is not in the others."""
    row = row | {name: str(row[name]) for name in ("id", "activity", "intent", "records")}
    if row["activity"] == mark_versions.HOMEWORK:
        try:
            totals = json.loads(row["records"])[0]["value"]
            level = events.encoded([Marked("level", int(totals["level"]), [])])
            row |= {"at": totals["last"], "activity": "practice", "intent": FROM_HOME}
        except MISFITS:
            return None
        row["records"] = level
    if not records_fit(row["records"]):  # Damage costs only that press.
        row["records"] = "[]"
    return row if is_time(row["at"]) else None


def _in_their_own_zone(dated: list[Event], days: list[Json]) -> list[Event]:
    """No event kept its day, but the totals for each day tell which time zone they were made in."""
    asked = {row["day"]: row["asked"] for row in days if row["asked"]}
    tries = [(e, e.records.count('"attempt"') - e.records.count('"retry":true')) for e in dated]
    tries = [(event, count) for event, count in tries if count]

    def fits(days_there: Iterator[int]) -> bool:
        counts = Counter[int]()
        for day_there, (_, count) in zip(days_there, tries, strict=True):
            counts[day_there] += count
        return asked == {date.fromordinal(each).isoformat(): n for each, n in counts.items()}

    def day_in(hours: int, event: Event) -> int:
        return _EPOCH + int(event.at + hours * _HOUR) // _DAY

    if asked and not fits(event.day for event, _ in tries):
        for hours in range(-12, 15):
            if fits(day_in(hours, event) for event, _ in tries):
                return [event._replace(day=day_in(hours, event)) for event in dated]
    return dated


def _wins(old: Rows) -> Iterator[Event]:
    """The day on which a fact was won was kept only in its memory."""
    for row in old["facts"]:
        with suppress(*MISFITS):
            fact, won = (row["a"], row["b"]), unsealed(row["memory"], row["checksum"]).get("won")
            if type(won) is int and _EPOCH < won < _EPOCH + 10**5 and is_fact(fact):
                at = (won - _EPOCH - 1) * _DAY  # Before any press of that day, in any zone.
                name, records = "won {} {} {}".format(*fact, won), events.encoded([Won(fact, won)])
                yield Event(at, name, at, won, "practice", packed({"do": "upgrade"}), records)


def _places(old: Rows, presses: list[Event]) -> list[Place]:
    by_activity = defaultdict(list)
    for event in presses:
        by_activity[event.activity].append(event)
    found = {}
    for row in old["places"]:
        activity, state = row["activity"], DAMAGED
        with suppress(*MISFITS):
            state = packed(unsealed(row["state"], row["checksum"]))
        if made := by_activity.get(activity):
            saved_at = row["at"] if is_time(row["at"]) else made[-1].at
            last = min(reversed(made), key=lambda event: abs(event.at - saved_at))
            at = last.ordered_at + max(saved_at - last.at, 0)
            revision = row["revision"] if is_count(row["revision"]) else 1
            found[activity, last.id] = Place(activity, last.id, at, revision, state, last.from_home)
    # A merge kept one side's place. The other's progress still says which steps were done there.
    for key, sides in mark_versions.versions_in(e for e in presses if e.has_marks).items():
        for _, event, progress in sides if key.name == "progress" and len(sides) > 1 else ():
            state, at = packed({"steps": {}, "progress": progress}), event.ordered_at - TICK
            place = Place(key.activity, event.id, at, 1, state, event.from_home)
            found.setdefault((key.activity, event.id), place)
    return list(found.values())
