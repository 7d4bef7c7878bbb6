"""What is known of one child and one fact, and how an attempt changes it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Literal

from shutbox_edu.rules.errors import ShutboxError, shown
from shutbox_edu.sums import forgetting, tuning
from shutbox_edu.sums.facts import COUNTING, Fact, is_fact, is_half, is_taking, written

Status = Literal["unseen", "learning", "secure", "due"]

RIGHT, WRONG, HINTED = "r", "w", "h"


@dataclass(frozen=True)
class Attempt:
    """One go at a fact. `str(attempt)` says what the child did, for a teacher.

    Asking for a hint is an attempt too: hinted, not correct, with nothing given.
    """

    fact: Fact
    correct: bool
    hinted: bool = False
    given: int | None = None  # The total claimed; or the part; for tiles, their sum.
    kind: str = "add"  # A question's kind, or "game".
    part: int | None = None  # For "missing": the part on show. The larger, unless it is given.
    retry: bool = False  # A later go at the same question, so not a first try.
    seconds: float | None = None  # The thinking time, for a typed answer that was timed.
    numbers: Fact | None = None  # The sum that was asked, where the fact is a kind of sum.

    def __post_init__(self) -> None:
        if not is_fact(self.fact):
            raise ShutboxError(
                f"{shown(self.fact)} is not a fact. Give two numbers from 1 to 9, like (5, 8)."
            )

    def __str__(self) -> str:
        small, large = sum_asked = self.numbers or self.fact
        if self.fact in COUNTING:
            return written(self.fact) + ("" if self.given is None else f": gave {self.given}")
        if is_taking(sum_asked) or is_half(sum_asked):
            return f"{written(sum_asked)} = {'?' if self.given is None else self.given}"
        if self.kind == "missing":
            asked = f"{self.part or large} + ? = {small + large}"
            return asked if self.given is None else f"{asked}: said {self.given}"
        if self.kind == "tiles" and not self.correct and self.given is not None:
            return f"Make {small + large} ({large} + {small}): chose tiles worth {self.given}"
        return f"{large} + {small} = {'?' if self.given is None else self.given}"

    def to_dict(self) -> dict[str, Any]:
        """Memories hold a few of these, so what is rarely set is left out."""
        saved = vars(self) | {"fact": list(self.fact)}
        if self.seconds is None:
            del saved["seconds"]
        if numbers := saved.pop("numbers"):
            saved["numbers"] = list(numbers)
        return saved

    @classmethod
    def from_dict(cls, saved: dict[str, Any]) -> "Attempt":
        try:
            fields: dict[str, Any] = saved | {"fact": tuple(saved["fact"])}
            if saved.get("numbers"):
                fields["numbers"] = tuple(saved["numbers"])
            return cls(**fields)
        except (KeyError, TypeError):
            raise ShutboxError("That is not a saved attempt. Save one with to_dict().") from None


@dataclass(frozen=True)
class Memory:
    """A summary that stays the same size however long the child practises."""

    tries: int = 0  # First tries, hinted ones included.
    right: int = 0  # First tries that were right and unaided.
    hints: int = 0  # First tries that were hinted.
    recent: str = ""  # The last few first tries, oldest first: RIGHT, WRONG or HINTED.
    wrong: tuple[Attempt, ...] = ()  # The last few wrong answers, oldest first.
    slips: int = 0  # Wrong answers that later success has not yet made good.
    days: int = 0  # Separate days with a right, unaided answer. A slip takes most away.
    last_day: int = 0  # The latest of those days, as `day()` counts them.
    due: int = 0  # The day from which the fact should be asked again.
    seen: float = 0.0  # The Unix time of the latest attempt.
    times: tuple[float, ...] = ()  # Seconds, for the last few right answers that were timed.
    won: int = 0  # The day on which it was first secure. No later slip takes that away.
    found: int = 0  # The day on which a missing part of it was first found unaided.
    seen_on: int = 0  # The day of the latest attempt, in the time zone where it was made.

    @property
    def asked_on(self) -> int:
        return self.seen_on or (day(self.seen) if self.seen else 0)

    @property
    def stability(self) -> int:
        """The days that it is expected to last, from when it was last asked."""
        return min(max(self.due - self.asked_on, 1), tuning.MOST_STABILITY)

    def to_dict(self) -> dict[str, Any]:
        wrong = [attempt.to_dict() for attempt in self.wrong]
        return vars(self) | {"wrong": wrong, "times": list(self.times)}

    @classmethod
    def from_dict(cls, saved: dict[str, Any]) -> "Memory":
        try:
            fields: dict[str, Any] = saved | {
                "wrong": tuple(map(Attempt.from_dict, saved["wrong"])),
                "times": tuple(saved.get("times", ())),
            }
            return cls(**fields)
        except (KeyError, TypeError):
            raise ShutboxError("That is not a saved memory. Save one with to_dict().") from None


Memories = Mapping[Fact, Memory]


def day(now: float) -> int:
    """The local day of a Unix time, as `date.toordinal` counts days."""
    return date.fromtimestamp(now).toordinal()


def remember(memory: Memory, attempt: Attempt, now: float, today: int = 0) -> Memory:
    """The memory after one more attempt, made at the Unix time `now`.

    Give `today` if it was made in another time zone.
    """
    today = today or day(now)
    due, last_day = today + _stability_after(memory, attempt, today), _last_day(memory, today)
    memory = replace(memory, seen=now, seen_on=today, last_day=last_day, due=due)
    if not attempt.retry:
        memory = _counted(memory, attempt)
    if not attempt.correct:
        return _set_back(memory, attempt)
    if attempt.hinted or attempt.retry:
        return memory
    if attempt.kind == "missing" and not memory.found:
        memory = replace(memory, found=today)
    if attempt.seconds is not None:
        memory = replace(memory, times=(*memory.times, attempt.seconds)[-tuning.TIMES_KEPT :])
    return _advanced(memory, today)


def status(memory: Memory, now: float) -> Status:
    """Only a secure fact comes due: one that is being learnt is always wanted."""
    if not memory.tries and not memory.wrong:
        return "unseen"
    if memory.days < tuning.SECURE_DAYS:
        return "learning"
    return "due" if is_due(memory, now) else "secure"


def is_due(memory: Memory, now: float) -> bool:
    """One that was last asked after tomorrow was asked by a wrong clock."""
    return not memory.asked_on - 1 <= day(now) < memory.due


def is_secure(memory: Memory) -> bool:
    """A fact that is due for review has not been lost."""
    return memory.days >= tuning.SECURE_DAYS


def was_missed(memory: Memory) -> bool:
    """Whether the last first try at it was wrong, or needed a hint."""
    return not memory.recent.endswith(RIGHT)


def is_weak(memory: Memory) -> bool:
    return memory.slips > 0 or (bool(memory.recent) and was_missed(memory))


def needs_help(memory: Memory) -> bool:
    """Whether the child has slipped more than once, and not since shown that they know it."""
    return memory.slips >= tuning.HELP_SLIPS


def _stability_after(memory: Memory, attempt: Attempt, today: int) -> int:
    if attempt.retry or (attempt.correct and attempt.hinted):
        return memory.stability
    if not attempt.correct:
        return forgetting.after_slip(memory.stability)
    if not memory.seen:
        return tuning.FIRST_STABILITY
    tries = RIGHT * tuning.TRIES_PRESUMED + memory.recent
    ease = tries.count(RIGHT) / len(tries)
    days = today - max(memory.asked_on, memory.last_day)  # The clock may have been put back.
    return forgetting.after_recall(memory.stability, max(days, 0), ease)


def _counted(memory: Memory, attempt: Attempt) -> Memory:
    result = HINTED if attempt.hinted else RIGHT if attempt.correct else WRONG
    return replace(
        memory,
        tries=memory.tries + 1,
        right=memory.right + (result == RIGHT),
        hints=memory.hints + (result == HINTED),
        recent=(memory.recent + result)[-tuning.RECENT_KEPT :],
    )


def _set_back(memory: Memory, attempt: Attempt) -> Memory:
    memory = replace(memory, days=min(memory.days, tuning.DAYS_AFTER_SLIP))
    if attempt.given is None:
        return replace(memory, slips=memory.slips + (not attempt.hinted))
    wrong = (*memory.wrong, attempt)[-tuning.WRONG_KEPT :]
    return replace(memory, slips=memory.slips + 1, wrong=wrong)


def _last_day(memory: Memory, today: int) -> int:
    """A clock that has gone back is believed only once it has run on to another day.

    So one that is put back and corrected adds no day, and one that ran ahead holds nobody up.
    """
    if today < memory.last_day and memory.asked_on < today:
        return today
    return memory.last_day


def _advanced(memory: Memory, today: int) -> Memory:
    days = max(1, memory.days + (today > memory.last_day))
    last_day = max(today, memory.last_day)
    cleared = memory.recent.endswith(RIGHT * tuning.HELP_CLEARED)
    slips = 0 if cleared else memory.slips
    won = memory.won or (today if days >= tuning.SECURE_DAYS else 0)
    return replace(memory, days=days, last_day=last_day, slips=slips, won=won)
