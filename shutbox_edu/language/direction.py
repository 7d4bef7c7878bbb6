"""Keeping sums and sentences in their own order, in a language that is read from right to left."""

import re

_LEFT_TO_RIGHT, _RIGHT_TO_LEFT, _END = "\u2066", "\u2067", "\u2069"
_READ_LEFTWARDS = re.compile("[\u0590-\u08ff\u200f]")  # Hebrew, Arabic and their neighbours.
_TERM = r"(?:\d+(?:[.,/]\d+)*|\{\w+\})"
_SUM = re.compile(rf"{_TERM}(?: ?[+−×÷=] ?{_TERM})+")


def is_read_leftwards(text: str) -> bool:
    return bool(_READ_LEFTWARDS.search(text))


def isolated(text: str) -> str:
    """It runs the way that its letters do, whatever is round it.

    A browser would go by its first letter, but would not look inside its slots for one.
    """
    return f"{_RIGHT_TO_LEFT if is_read_leftwards(text) else _LEFT_TO_RIGHT}{text}{_END}"


def with_sums_isolated(sentence: str) -> str:
    """Or 7 − 3 = 4 would be drawn as 4 = 3 − 7."""
    return _SUM.sub(rf"{_LEFT_TO_RIGHT}\g<0>{_END}", sentence)


def unisolated(text: str) -> str:
    return re.sub("[\u2066-\u2069]", "", text)
