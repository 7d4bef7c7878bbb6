"""A pupil's supports as letters, for the store, its files and a card. They are stored format."""

from functools import lru_cache
from typing import Any

from shutbox_edu.engine.supports import Supports

_LETTERS: dict[str, tuple[str, Any]] = {
    "a": ("aloud", True),
    "d": ("dots", True),
    "l": ("large", True),
    "f": ("sitting", 5),
    "t": ("sitting", 10),
    "k": ("few_keys", True),
    "o": ("switches", 1),
    "w": ("switches", 2),
}


def as_letters(supports: Supports) -> str:
    chosen = vars(supports).items()
    return "".join(letter for letter, setting in _LETTERS.items() if setting in chosen)


@lru_cache
def from_letters(letters: str) -> Supports:
    """One that is unknown is passed over, so that a newer card still brings the rest."""
    return Supports(**dict(_LETTERS[each] for each in letters if each in _LETTERS))
