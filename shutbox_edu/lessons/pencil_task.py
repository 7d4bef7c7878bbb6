"""A step as it is done with a pencil."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Task:
    words: str
    pictures: Sequence[str] = ()  # Markup. Those of an activity have gaps to fill in.
    choices: Sequence[str] = ()  # One is to be ringed.
    lines: int = 0  # To write on.
