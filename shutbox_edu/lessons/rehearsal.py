"""How a host knows that a notebook is being run only to find its lesson, and is not on show."""

from contextvars import ContextVar
from dataclasses import dataclass, field


@dataclass
class Rehearsal:
    address: str
    screens: list[object] = field(default_factory=list)  # Made so far.


under_way: ContextVar[Rehearsal | None] = ContextVar("rehearsal", default=None)
