"""A lesson that was worked on both at school and at home.

At home it starts from the first step, so its early answers may be a second go. Those that the
teacher already has stand, unless they came from that device.
"""

import json
from contextlib import suppress
from typing import Any

from shutbox_edu.engine.journal import Json
from shutbox_edu.records.handover import layout
from shutbox_edu.records.handover.layout import Row, Work
from shutbox_edu.records.handover.merging import claim
from shutbox_edu.records.packing import sealed, unsealed

_FIRST_ANSWERS, _WRITING = ("prediction:", "question:", "exit:"), "explain:"
Marks = dict[str, Any]


def carried_on(school: Work, home: Work) -> tuple[list[Row], list[Row]]:
    """The places and the marks of the lessons in which the pupil is to carry on from home."""
    begun = {place[0]: place for place in school["places"]}
    places, marks = [], []
    for place in home["places"]:
        lesson = place[0]
        if lesson not in begun:
            places.append(place)
            marks += [mark for mark in home["marks"] if mark[0] == lesson]
            continue
        with suppress(*layout.MISFITS):  # One that is damaged stays as it is at school.
            if joined := _joined(school, begun[lesson], home, place):
                places.append(joined[0])
                marks += joined[1]
    return places, marks


def _joined(school: Work, ours: Row, home: Work, theirs: Row) -> tuple[Row, list[Row]] | None:
    """None unless they got further at home, or as far and with something to add."""
    lesson, revision, at, *saved = theirs
    had, marks = _marks(school, lesson), _marks(home, lesson)
    given = _ever_given(home, lesson)
    standing = [name for name in _listed(had) if (name, had.get(name)) not in given]
    news = {name for name in _listed(marks) if marks[name] != had.get(name)} - set(standing)
    at_home, at_school = claim(home, theirs)[:2], claim(school, ours)[:2]
    if at_home < at_school or (at_home == at_school and not news):
        return None

    state = unsealed(*saved)
    for name in standing:
        if name.startswith((*_FIRST_ANSWERS, _WRITING)) and had.get(name):
            marks[name] = had[name]
            marks["progress"]["marks"] = [*dict.fromkeys([*_listed(marks), name])]
            _hold(state, name, had[name], ours)
    rows = []
    for name, value in marks.items():
        text, checksum = sealed(value)
        rows.append((lesson, name, text, at, checksum))
    # An open page knows of a change only by a new revision.
    return (lesson, max(revision, ours[1] + 1), at, *sealed(state)), rows


def _hold(state: Json, name: str, mark: Json, place: Row) -> None:
    """So that the next press leaves the mark as it is. Writing can still be improved."""
    written = _written(place, mark["text"]) if name.startswith(_WRITING) else {}
    state["steps"] |= written
    if not written:
        state["kept"] = [*state.get("kept", ()), name]


def _written(place: Row, text: str) -> Json:
    """The states of the steps that have this writing, by their keys."""
    with suppress(*layout.MISFITS):
        steps = unsealed(*place[3:])["steps"]
        states = {key: step for key, step in steps.items() if isinstance(step, dict)}
        return {key: step for key, step in states.items() if step.get("text") == text}
    return {}


def _marks(side: Work, lesson: str) -> Marks:
    rows = (row[1:] for row in side["marks"] if row[0] == lesson)
    return {name: unsealed(text, checksum) for name, text, _, checksum in rows}


def _listed(marks: Marks) -> list[str]:
    return list(marks.get("progress", {}).get("marks", ()))


def _ever_given(side: Work, lesson: str) -> list[tuple[str, object]]:
    events = (event for event in side["events"] if event[2] == lesson)
    records = (record for event in events for record in json.loads(event[-1]))
    return [(each["name"], each["value"]) for each in records if each["record"] == "mark"]
