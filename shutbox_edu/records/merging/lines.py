"""A learner's history as lines of JSON, in every kind of file. All that is read is checked."""

import json
import re
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from datetime import date
from functools import lru_cache
from gzip import GzipFile
from operator import call
from typing import Any

from shutbox_edu.engine.journal import Json, Roll
from shutbox_edu.records import events
from shutbox_edu.records.events import MISFITS, Event, Marked, Stored, Withdrawn, Won
from shutbox_edu.records.history import History
from shutbox_edu.records.older import work as older
from shutbox_edu.records.places import DAMAGED, Place
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.sums.facts import LEVELS, is_fact, tracked_as
from shutbox_edu.sums.memory import Attempt

END = ["end"]  # The line after each learner's work.
LONGEST_LINE = 2_000_000
MOST_RECORDS = 500  # In one press. A lesson's first has a mark for each of up to 60 steps.
MOST_PLACES = 5_000

Check = Callable[[Any], object]  # It may also refuse by raising one of the MISFITS.

_LAST = date(2999, 1, 1)  # Windows cannot show a much later time.
LAST_DAY, _LAST_TIME = _LAST.toordinal(), (_LAST - date(1970, 1, 1)).days * 86_400
_encode = json.JSONEncoder(separators=(",", ":"), default=repr).encode  # Damage can leave bytes.


class TooBig(Exception):
    """Each kind of file has its own words for it."""


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**32


def is_time(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value < _LAST_TIME


def is_day(value: Any) -> bool:
    return type(value) is int and 0 < value <= LAST_DAY


def is_flag(value: object) -> bool:
    return type(value) is bool


def is_text(value: object) -> bool:
    return type(value) is str


def among(choices: Collection[object]) -> Check:
    return lambda value: type(value) is not float and value in choices


def optional(check: Check) -> Check:
    return lambda value: value is None or check(value)


is_id = re.compile("[a-z]{16}").fullmatch

_EVENT = (is_time, is_text, is_time, is_day, is_text, is_text, is_text)
_PLACE = (is_text, is_text, is_time, is_count, is_text, is_flag)
_OLD = {"at": is_time, "revision": is_count}  # The other fields are checked as they are converted.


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


def checked(fields: Json, checks: dict[str, Check]) -> Json:
    """Only the fields that we know."""
    with suppress(ShutboxError):  # Words about one name would not help.
        if all(check(fields[name]) for name, check in checks.items()):
            return {name: fields[name] for name in checks}
    raise ValueError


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
    found = _version_1(rows) if version == 1 else _version_2(rows)
    if len({event.id for event in found.events}) < len(found.events):
        raise ValueError
    if len(found.places) > MOST_PLACES:
        raise TooBig
    return History(found.events, [_sound(place) for place in found.places])


@lru_cache(maxsize=4096)
def records_fit(text: str) -> bool:
    with suppress(*MISFITS):
        records = events.decoded(text)
        return text.startswith("[") and len(records) <= MOST_RECORDS and all(map(_fits, records))
    return False


def mended(history: History) -> History:
    """As in the data file, damage costs only that press."""
    sound = [e if records_fit(e.records) else e._replace(records="[]") for e in history.events]
    return History(sound, history.places)


def _short(text: object) -> str:
    return text if isinstance(text, str) and len(text) < LONGEST_LINE // 3 else ""


def _version_2(rows: dict[str, list[list[Any]]]) -> History:
    for kind, found in rows.items():
        checks = {"event": _EVENT, "place": _PLACE}[kind]
        if not all(len(row) == len(checks) and all(map(call, checks, row)) for row in found):
            raise ValueError
    presses = list(map(Event._make, rows.get("event", ())))
    return History(presses, list(map(Place._make, rows.get("place", ()))))


def _version_1(rows: dict[str, list[list[Any]]]) -> History:
    old = {
        table: [dict(zip(columns, row, strict=True)) for row in rows.get(table, ())]
        for table, columns in older.COLUMNS.items()
    }
    for row in (*old["events"], *old["places"]):
        checked(row, {name: check for name, check in _OLD.items() if name in row})
    if any(len(row["records"]) > LONGEST_LINE // 3 for row in old["events"]):
        raise TooBig
    return older.converted(old)


def _sound(place: Place) -> Place:
    """A state that is not a JSON object is marked as damaged, which costs only that activity."""
    with suppress(*MISFITS):
        state = json.loads(place.state)
        json.dumps(state, allow_nan=False, ensure_ascii=False).encode()
        if place.state.isascii() and isinstance(state, dict | None):
            return place
    return place._replace(state=DAMAGED)


def _fits(record: Stored) -> bool:
    match record:
        case Attempt():
            return _attempt_fits(record)
        case Roll(faces, source):
            return source.isascii() and all(is_count(face) and face < 100 for face in faces)
        case Marked(name, value, replaces):
            # This raises for NaN or half a letter, which no page can be sent.
            json.dumps([name, value], allow_nan=False, ensure_ascii=False).encode()
            named = is_text(name) and all(map(is_text, replaces))
            return named and (name != "level" or (type(value) is int and value in LEVELS))
        case Won(fact, day):
            return all(map(_is_integer, fact)) and is_fact(fact) and is_day(day)
        case Withdrawn(ids):
            return all(map(is_text, ids))


def _is_integer(value: object) -> bool:
    return type(value) is int and abs(value) < 2**32


def _attempt_fits(attempt: Attempt) -> bool:
    numbers = [*attempt.fact, *(attempt.numbers or ()), attempt.given, attempt.part]
    flags = (attempt.correct, attempt.hinted, attempt.retry)
    return (
        all(number is None or _is_integer(number) for number in numbers)
        and all(map(is_flag, flags))
        and is_text(attempt.kind)
        and (attempt.seconds is None or is_time(attempt.seconds))
        and (attempt.numbers is None or tracked_as(attempt.numbers) == attempt.fact)
    )
