"""Whether a value from a file, or from an older store, is one that we could have written."""

import json
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any

from shutbox_edu.engine.journal import Json, Roll
from shutbox_edu.records import events
from shutbox_edu.records.events import MISFITS, Marked, Stored, Withdrawn, Won
from shutbox_edu.rules.dice import FACES
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.sums.facts import LEVELS, is_fact, tracked_as
from shutbox_edu.sums.memory import Attempt

MOST_RECORDS = 500  # In one press. A lesson's first has a mark for each of up to 60 steps.

Check = Callable[[Any], object]  # It may also refuse by raising one of the MISFITS.

_LAST = date(2999, 1, 1)  # Windows cannot show a much later time.
_LAST_DAY, _LAST_TIME = _LAST.toordinal(), (_LAST - date(1970, 1, 1)).days * 86_400


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**32


def is_time(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value < _LAST_TIME


def is_day(value: Any) -> bool:
    return type(value) is int and 0 < value <= _LAST_DAY


def is_flag(value: object) -> bool:
    return type(value) is bool


def is_text(value: object) -> bool:
    return type(value) is str


def is_bit(value: object) -> bool:
    return type(value) is int and value in (0, 1)


def among(choices: Collection[object]) -> Check:
    return lambda value: type(value) is not float and value in choices


def optional(check: Check) -> Check:
    return lambda value: value is None or check(value)


is_id = re.compile("[a-z]{16}").fullmatch


def checked(fields: Json, checks: dict[str, Check]) -> Json:
    """Only the fields that we know."""
    with suppress(ShutboxError):  # Words about one name would not help.
        if all(check(fields[name]) for name, check in checks.items()):
            return {name: fields[name] for name in checks}
    raise ValueError


@lru_cache(maxsize=4096)
def records_fit(text: str) -> bool:
    with suppress(*MISFITS):
        records = events.decoded(text)
        return text.startswith("[") and len(records) <= MOST_RECORDS and all(map(_fits, records))
    return False


def _fits(record: Stored) -> bool:
    match record:
        case Attempt():
            return _attempt_fits(record)
        case Roll(faces, source):
            possible = FACES if source == "fair" else range(100)
            return source.isascii() and all(is_count(face) and face in possible for face in faces)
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
