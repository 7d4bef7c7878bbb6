"""What a hand-over file holds, and what each value in it may be. The names are stored format."""

import json
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any

from shutbox_edu.pictures.badges import ANIMALS, SECRETS
from shutbox_edu.records.packing import unsealed
from shutbox_edu.records.people import CODE_LENGTH, CODE_LETTERS, SECRET_LENGTH, saved_focus
from shutbox_edu.rules.names import as_name
from shutbox_edu.sums.facts import LEVELS, is_fact, tracked_as
from shutbox_edu.sums.memory import Attempt, Memory

KIND, VERSION, ENDING = "hand-over", 1, ".shutbox"
END = ["end"]  # The line after each pupil's work.

MOST_BYTES = 100_000_000
MOST_PRESSES = 2_000_000
# Unpacked. A small file can unpack to a huge one.
MOST_UNPACKED, MOST_FOR_A_PUPIL, LONGEST_LINE = 1_000_000_000, 100_000_000, 2_000_000

Check = Callable[[Any], object]  # It may also refuse by raising one of these:
MISFITS = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
Row = tuple[Any, ...]
Work = dict[str, list[Row]]  # One pupil's rows by table, without the `learner` column.

_LAST = date(2999, 1, 1)  # Windows cannot show a much later time.
_LAST_DAY, _LAST_TIME = _LAST.toordinal(), (_LAST - date(1970, 1, 1)).days * 86_400


def _count(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**32


def _time(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value < _LAST_TIME


def _day(value: Any) -> bool:
    return _count(value) and value <= _LAST_DAY


def _text(value: object) -> bool:
    return type(value) is str


def _integer(value: object) -> bool:
    return type(value) is int and abs(value) < 2**32


def _among(choices: Collection[object]) -> Check:
    return lambda value: type(value) is not float and value in choices


def _optional(check: Check) -> Check:
    return lambda value: value is None or check(value)


def _secret(words: str) -> bool:
    pictures = words.split(" ")
    return len(pictures) == SECRET_LENGTH == len(SECRETS.keys() & pictures)


def _focus(text: str) -> bool:
    focus = saved_focus(text)
    return _text(text) and (focus is None or 0 < focus.until <= _LAST_DAY)


is_id = re.compile("[a-z]{16}").fullmatch

CLASS: dict[str, Check] = {
    "id": is_id,
    "name": lambda name: as_name(name) == name,
    "code": re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}").fullmatch,
    "nameless": lambda flag: type(flag) is int and flag in (0, 1),
    "named_at": _time,
}
PUPIL: dict[str, Check] = {
    "id": is_id,
    "name": CLASS["name"],
    "picture": _among(ANIMALS),
    "secret": _secret,
    "resets": _count,
    "number": _count,
    "namesake": _count,
    "level": _optional(_among(LEVELS)),
    "recall_line": _optional(lambda seconds: _time(seconds) and 1 <= seconds <= 60),
    "focus": _optional(_focus),
    "certified": _count,
    **dict.fromkeys(("named_at", "moved_at", "level_set_at", "line_set_at", "focus_set_at"), _time),
}
TABLES: dict[str, dict[str, Check]] = {
    "events": {"id": _text, "at": _time, "activity": _text, "intent": _text, "records": _text},
    "places": {
        "activity": _text,
        "revision": _count,
        "at": _time,
        "state": _text,
        "checksum": _count,
    },
    "facts": {"a": _integer, "b": _integer, "memory": _text, "checksum": _count},
    "days": {
        "day": lambda text: date.fromisoformat(text).isoformat() == text,
        **dict.fromkeys(("asked", "unaided", "secure", "secure_in_all"), _count),
    },
    "rolls": {"source": _text, "dice": _count, "total": _count, "count": _count},
    "marks": {"activity": _text, "name": _text, "value": _text, "at": _time, "checksum": _count},
}


def columns(table: str) -> str:
    return ", ".join(TABLES[table])


def summaries_fit(work: Work) -> bool:
    """Whether the JSON inside them can be trusted. If not, they are made again from the events."""
    with suppress(*MISFITS):
        facts = (
            is_fact((a, b)) and _memory_fits(Memory.from_dict(unsealed(text, checksum)))
            for a, b, text, checksum in work["facts"]
        )
        marks = (
            _mark_fits(name, unsealed(text, checksum))
            for _, name, text, _, checksum in work["marks"]
        )
        return all(facts) and all(marks)
    return False


@lru_cache(maxsize=4096)
def records_fit(text: str) -> bool:
    with suppress(*MISFITS):
        records = json.loads(text)
        return type(records) is list and all(map(_record_fits, records))
    return False


def _record_fits(fields: dict[str, Any]) -> bool:
    match fields.pop("record"), fields:
        case "attempt", _:
            return _attempt_fits(Attempt.from_dict(fields))
        case "roll", {"faces": [*faces], "source": str(source)}:
            return source.isascii() and all(_count(face) and face < 100 for face in faces)
        case "mark", {"name": str(name), "value": value}:
            return _mark_fits(name, value)
        case "withdrawal", {"events": [*ids]}:
            return all(map(_text, ids))
    return False


def _attempt_fits(attempt: Attempt) -> bool:
    numbers = [*attempt.fact, *(attempt.numbers or ()), attempt.given, attempt.part]
    flags = (attempt.correct, attempt.hinted, attempt.retry)
    return (
        all(number is None or _integer(number) for number in numbers)
        and all(type(flag) is bool for flag in flags)
        and _text(attempt.kind)
        and (attempt.seconds is None or _time(attempt.seconds))
        and (attempt.numbers is None or tracked_as(attempt.numbers) == attempt.fact)
    )


def _memory_fits(memory: Memory) -> bool:
    return (
        all(map(_count, (memory.tries, memory.right, memory.hints, memory.slips, memory.days)))
        and all(map(_day, (memory.last_day, memory.due, memory.won, memory.found)))
        and all(map(_time, (memory.seen, *memory.times)))
        and _text(memory.recent)
        and all(map(_attempt_fits, memory.wrong))
    )


def _mark_fits(name: str, value: object) -> bool:
    """Raises for NaN or half a letter, which no page can be sent."""
    json.dumps([name, value], allow_nan=False, ensure_ascii=False).encode()
    return name != "level" or (type(value) is int and value in LEVELS)
