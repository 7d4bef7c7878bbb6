"""A file for someone to save."""

import re
from dataclasses import dataclass

LONGEST_STEM = 150  # Letters. A class's name, a pupil's and a date fit.


@dataclass(frozen=True)
class File:
    name: str
    text: str


def file_name(*about: object, ending: str) -> str:
    """Only letters, digits and dashes, which every system allows."""
    words = re.findall(r"\w+", " ".join(map(str, about)))
    return "-".join(words)[:LONGEST_STEM] + ending
