"""A learner's history as lines of JSON, in every kind of file. All that is read is checked."""

import json
from collections.abc import Iterable
from contextlib import suppress
from gzip import GzipFile
from operator import call
from typing import Any

from shutbox_edu.records.events import MISFITS, Event
from shutbox_edu.records.history import History
from shutbox_edu.records.saved_places import DAMAGED, Place
from shutbox_edu.records.value_checks import (
    is_count,
    is_day,
    is_flag,
    is_text,
    is_time,
    records_fit,
)
from shutbox_edu.upgrades.history import from_file

END = ["end"]  # The line after each learner's work.
LONGEST_LINE = 2_000_000
MOST_PLACES = 5_000

_encode = json.JSONEncoder(separators=(",", ":"), default=repr).encode  # Damage can leave bytes.


class TooBig(Exception):
    """Each kind of file has its own words for it."""


_EVENT = (is_time, is_text, is_time, is_day, is_text, is_text, is_text)
_PLACE = (is_text, is_text, is_time, is_count, is_text, is_flag)


def as_lines(values: Iterable[object]) -> bytes:
    return "".join(f"{_encode(value)}\n" for value in values).encode()


def history_lines(history: History) -> bytes:
    """As damage would, a row that no reader would take costs only itself."""
    rows: list[object] = []
    for event in history.events:
        rows.append(["event", *event._replace(records=_short(event.records) or "[]")])
    for place in history.places:
        rows.append(["place", *place._replace(state=_short(place.state) or DAMAGED)])
    return as_lines([*rows, END])


def read_line(file: GzipFile) -> Any:
    line = file.readline(LONGEST_LINE)
    if len(line) == LONGEST_LINE:
        raise TooBig
    text = line.decode("ascii")
    value = json.loads(text)
    if "\\ud" in text or "\\uD" in text:  # Half of a letter cannot be stored.
        json.dumps(value, ensure_ascii=False).encode()
    return value


def read_history(file: GzipFile, version: int, most_bytes: int, most_presses: int) -> History:
    """The records inside its events have yet to be checked, with `records_fit`."""
    rows: dict[str, list[list[Any]]] = {}
    furthest, count = file.tell() + most_bytes, 0
    while (line := read_line(file)) != END:
        kind, *values = line
        rows.setdefault(kind, []).append(values)
        count += 1
        if count % 256 == 0 and (file.tell() > furthest or count > most_presses + MOST_PLACES):
            raise TooBig
    if file.tell() > furthest:
        raise TooBig
    found = from_file(rows) if version == 1 else _history(rows)
    if len({event.id for event in found.events}) < len(found.events):
        raise ValueError
    longest = max((len(event.records) for event in found.events), default=0)
    if len(found.places) > MOST_PLACES or longest > LONGEST_LINE // 3:
        raise TooBig
    return History(found.events, [_sound(place) for place in found.places])


def mended(history: History) -> History:
    """As in the data file, damage costs only that press."""
    sound = [e if records_fit(e.records) else e._replace(records="[]") for e in history.events]
    return History(sound, history.places)


def _short(text: object) -> str:
    return text if isinstance(text, str) and len(text) < LONGEST_LINE // 3 else ""


def _history(rows: dict[str, list[list[Any]]]) -> History:
    for kind, found in rows.items():
        checks = {"event": _EVENT, "place": _PLACE}[kind]
        if not all(len(row) == len(checks) and all(map(call, checks, row)) for row in found):
            raise ValueError
    presses = list(map(Event._make, rows.get("event", ())))
    return History(presses, list(map(Place._make, rows.get("place", ()))))


def _sound(place: Place) -> Place:
    """A state that is not a JSON object is marked as damaged, which costs only that activity."""
    with suppress(*MISFITS):
        state = json.loads(place.state)
        json.dumps(state, allow_nan=False, ensure_ascii=False).encode()
        if place.state.isascii() and isinstance(state, dict | None):
            return place
    return place._replace(state=DAMAGED)
