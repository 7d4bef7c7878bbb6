"""One pupil's work on two laptops, made into one. Nothing here touches the data file."""

import heapq
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, replace
from hashlib import sha256
from itertools import takewhile

from shutbox_edu.engine.journal import Mark
from shutbox_edu.records import tables
from shutbox_edu.records.database import Database
from shutbox_edu.records.handover import layout
from shutbox_edu.records.handover.layout import Row, Work
from shutbox_edu.records.handover.writing import work_of
from shutbox_edu.records.packing import packed, sealed, unsealed, unsealed_memory

_MERGE = packed({"do": "merge"})  # The intent of an event that is no press.


@dataclass
class Merged:
    kept: int  # So many of our events stay where they are.
    work: Work  # The events after those, the places that change, and every summary.


def merge(ours: Work, theirs: Work) -> Merged | None:
    """None if they have no press that we lack."""
    here = {event[0]: event for event in ours["events"]}
    there = {event[0] for event in theirs["events"]}
    new = [_sound(event) for event in theirs["events"] if event[0] not in here]
    if not new:
        return None
    places = _further(ours, theirs)
    if here.keys() <= there and layout.summaries_fit(theirs):  # They have all of ours.
        pairs = zip(ours["events"], theirs["events"], strict=False)
        kept = len(list(takewhile(lambda pair: pair[0][0] == pair[1][0], pairs)))
        rows = here | {event[0]: event for event in new}
        events = [rows[event[0]] for event in theirs["events"][kept:]]
        return Merged(kept, theirs | {"events": events, "places": places})
    return interleaved(ours, theirs, new, places)


def interleaved(ours: Work, theirs: Work, new: list[Row], places: list[Row]) -> Merged:
    """With their `new` events among ours, and their `places` in place of ours."""
    # What both had comes first, whatever the clocks say. The rest are put in order of time.
    there = {event[0] for event in theirs["events"]}
    kept = len(list(takewhile(lambda event: event[0] in there, ours["events"])))
    kept += len(list(takewhile(lambda event: event[1] <= new[0][1], ours["events"][kept:])))
    events = list(heapq.merge(ours["events"][kept:], new, key=lambda event: event[1]))
    work = _summarised(ours["events"][:kept] + events)
    sides = [side for side in (ours, theirs) if layout.summaries_fit(side)]
    work["facts"] = _still_won(work["facts"], [row for side in sides for row in side["facts"]])
    taken = {place[0] for place in places}
    standing = [
        mark for side in sides for mark in side["marks"] if (mark[0] in taken) == (side is theirs)
    ]
    restated, work["marks"] = _restated(work["marks"], standing, events[-1])
    return Merged(kept, work | {"events": events + restated, "places": places})


def _sound(event: Row) -> Row:
    """As in the data file, damage costs only that press."""
    return event if layout.records_fit(event[-1]) else (*event[:-1], "[]")


def _further(ours: Work, theirs: Work) -> list[Row]:
    """Their places that are to be taken in place of ours."""
    own = {place[0]: place for place in ours["places"]}
    only_here, only_there = _pressed_only(ours, theirs), _pressed_only(theirs, ours)
    places = []
    for place in theirs["places"]:
        activity, revision, *rest = place
        if activity not in own:
            places.append(place)
        elif activity in only_there and (
            activity not in only_here or claim(theirs, place) > claim(ours, own[activity])
        ):
            # An open page knows of a change only by a new revision.
            places.append((activity, max(revision, own[activity][1] + 1), *rest))
    return places


def _pressed_only(one: Work, other: Work) -> set[str]:
    """The activities in which one laptop has a press that the other lacks."""
    known = {event[0] for event in other["events"]}
    return {
        activity
        for event_id, _, activity, intent, _ in one["events"]
        if event_id not in known and intent != _MERGE
    }


def claim(side: Work, place: Row) -> tuple[bool, int, float]:
    """In a lesson, the side that got further wins. Anywhere else, the later one does."""
    activity, revision, at, *_ = place
    for *named, text, _, checksum in side["marks"]:
        if named == [activity, "progress"]:
            with suppress(*layout.MISFITS):
                progress = unsealed(text, checksum)
                return progress["done"] is True, int(progress["step"]), at
            return False, revision, at
    return False, 0, at


def _summarised(events: list[Row]) -> Work:
    """In a store of its own, as this is slow, and the class would have to wait."""
    with closing(Database(None, lambda: 0, thorough=False)) as scratch:
        with scratch.transaction():
            scratch.write("INSERT INTO learners (id, kind) VALUES ('', 'guest')")
            sql = "INSERT INTO events VALUES (NULL, '', ?, ?, ?, ?, ?)"
            scratch.write_many(sql, (event for event in events if event[-1] != "[]"))
            tables.rebuild(scratch, "")
            scratch.write("DELETE FROM events")
        return work_of(scratch, "")


def _still_won(facts: list[Row], earlier: list[Row]) -> list[Row]:
    """A slip on one laptop must not take out of its box a fact that was won on the other."""
    won: dict[Row, int] = {}
    for a, b, *saved in [*earlier, *facts]:
        if day := unsealed_memory(*saved).won:
            won[a, b] = min(day, won.get((a, b), day))
    rows = []
    for a, b, *saved in facts:
        memory = unsealed_memory(*saved)
        rows.append((a, b, *sealed(replace(memory, won=won.get((a, b), 0)).to_dict())))
    return rows


def _restated(latest: list[Row], standing: list[Row], last: Row) -> tuple[list[Row], list[Row]]:
    """A level or a lesson's marks must agree with the place that was kept, not just be the latest.

    Gives the events that say so, which keep it so at any later rebuilding, and all the marks.
    """
    marks, events, at = {mark[:2]: mark for mark in latest}, [], last[1]
    for activity, name, text, _, checksum in standing:
        if (activity, name) in marks and marks[activity, name][2] != text:
            marks[activity, name] = (activity, name, text, at, checksum)
            record = {"record": "mark", **asdict(Mark(name, unsealed(text, checksum)))}
            # Two laptops that merge the same work must make the same event.
            event_id = sha256(packed([last[0], activity, record]).encode()).hexdigest()[:24]
            events.append((event_id, at, activity, _MERGE, packed([record])))
    return events, list(marks.values())
