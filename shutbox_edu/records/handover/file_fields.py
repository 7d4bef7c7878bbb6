"""What a hand-over file says of a class and its pupils. The names are stored format."""

import re
from gzip import GzipFile

from shutbox_edu.engine.journal import Json
from shutbox_edu.language.setting import WRITTEN
from shutbox_edu.pictures.badges import ANIMALS, SECRETS
from shutbox_edu.records.ages import AGES
from shutbox_edu.records.learners import saved_focus
from shutbox_edu.records.merging.json_lines import read_line
from shutbox_edu.records.people import CODE_LENGTH, CODE_LETTERS, SECRET_LENGTH
from shutbox_edu.records.value_checks import (
    Check,
    among,
    checked,
    is_bit,
    is_count,
    is_day,
    is_id,
    is_text,
    is_time,
    optional,
)
from shutbox_edu.rules.names import as_name
from shutbox_edu.sums.facts import LEVELS

KIND, VERSION, ENDING = "hand-over", 2, ".shutbox"

MOST_BYTES = 100_000_000
MOST_PRESSES = 2_000_000
# Unpacked. A small file can unpack to a huge one.
MOST_UNPACKED, MOST_FOR_A_PUPIL = 1_000_000_000, 100_000_000


def _is_secret(words: str) -> bool:
    pictures = words.split(" ")
    return len(pictures) == SECRET_LENGTH == len(SECRETS.keys() & pictures)


def _is_focus(text: str) -> bool:
    focus = saved_focus(text)
    return is_text(text) and (focus is None or is_day(focus.until))


def _are_aliases(ids: object) -> bool:
    return isinstance(ids, list) and len(ids) <= 100 and all(map(is_id, ids))


# What a file means by leaving these out, as earlier releases did.
UNSET: Json = {"age": None, "age_set_at": 0, "supports": "", "supports_set_at": 0, "toys": 0}
UNSET |= {"language": "", "language_set_at": 0}

AGE: dict[str, Check] = {"age": optional(among(AGES)), "age_set_at": is_time}
LANGUAGE: dict[str, Check] = {"language": WRITTEN.fullmatch, "language_set_at": is_time}
CLASS: dict[str, Check] = {
    "id": is_id,
    "name": lambda name: as_name(name) == name,
    "code": re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}").fullmatch,
    "nameless": is_bit,
    "named_at": is_time,
    **AGE,
    **LANGUAGE,
}
FORMER_CLASS: dict[str, Check] = {
    "id": is_id,
    "code": lambda code: code == "" or CLASS["code"](code),
}
PUPIL: dict[str, Check] = {
    "id": is_id,
    "name": CLASS["name"],
    "picture": among(ANIMALS),
    "secret": _is_secret,
    "resets": is_count,
    "number": is_count,
    "namesake": is_count,
    "level": optional(among(LEVELS)),
    "recall_line": optional(lambda seconds: is_time(seconds) and 1 <= seconds <= 60),
    "focus": optional(_is_focus),
    "certified": is_count,
    "supports": re.compile("[a-z]{0,26}").fullmatch,
    **LANGUAGE,
    **dict.fromkeys(
        ("named_at", "moved_at", "level_set_at", "line_set_at", "focus_set_at", "supports_set_at"),
        is_time,
    ),
}


def read_people(file: GzipFile, count: int, checks: dict[str, Check]) -> list[Json]:
    """Each has `aliases`, the other ids that they are known by. No two share an id."""
    checks = checks | {"aliases": _are_aliases}
    people = [checked(UNSET | {"aliases": []} | read_line(file), checks) for _ in range(count)]
    ids = [each for person in people for each in (person["id"], *person["aliases"])]
    if len(set(ids)) < len(ids):
        raise ValueError
    return people
