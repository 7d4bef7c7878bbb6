"""An age is kept with when it was given, and rises each year from then. No birthday is kept."""

from collections.abc import Callable

from shutbox_edu.rules.errors import whole

AGES = range(4, 19)  # The last stands for any older.
YEAR = 365.25 * 24 * 60 * 60


def as_age(value: object) -> int | None:
    return None if value is None else whole(value, "The age", AGES[0], AGES[-1])


def typed_age(text: str) -> int | None:
    return as_age(int(text) if text.isdecimal() and len(text) < 4 else text or None)


def age_now(given: int | None, given_at: float, clock: Callable[[], float]) -> int | None:
    if given is None or given not in AGES:
        return None
    return min(given + max(0, int((clock() - given_at) / YEAR)), AGES[-1])
