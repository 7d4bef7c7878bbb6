"""Whether a right answer was recalled or worked out. The child is never shown this."""

from statistics import median
from typing import Literal

from shutbox_edu.sums import tuning
from shutbox_edu.sums.facts import KINDS, Fact
from shutbox_edu.sums.memory import Memory

Pace = Literal["recalls", "works it out"]


def pace(fact: Fact, memory: Memory, line: float | None) -> Pace | None:
    """From the last few right answers that were timed. With no `line`, timing is off."""
    if line is None or len(memory.times) < tuning.TIMES_NEEDED:
        return None
    allowed = line * (tuning.KINDS_ALLOWANCE if fact in KINDS else 1)
    return "recalls" if median(memory.times) <= allowed else "works it out"
