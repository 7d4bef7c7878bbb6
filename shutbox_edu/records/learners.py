"""A learner and a class, as they are read from their rows."""

import json
import sqlite3
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from shutbox_edu.engine.supports import Supports
from shutbox_edu.language import LanguageSetting
from shutbox_edu.pictures.badges import as_shown
from shutbox_edu.records.ages import age_now
from shutbox_edu.records.stored_supports import from_letters
from shutbox_edu.rules.saved import rebuilt
from shutbox_edu.sums.facts import LEVELS, is_fact
from shutbox_edu.sums.focus import Focus


@dataclass(frozen=True)
class Group:
    """A class."""

    id: str
    name: str
    code: str
    nameless: bool
    paused: bool
    sent_to: str
    sent_at: float
    in_view: bool  # A pause leaves a lesson's step on show.
    age: int | None  # Of most of its pupils, today.
    language: str  # A code. With none, each device has its browser's.


@dataclass(frozen=True)
class Learner:
    id: str
    class_id: str | None
    name: str
    label: str  # The name, numbered if a classmate shares it.
    picture: str
    secret: tuple[str, ...]
    resets: int  # A sign-in holds only until the secret is next reset.
    level: int | None
    level_set_at: float
    line: float | None  # Seconds within which a fact counts as recalled. None is no timing.
    focus: Focus | None  # It may have ended.
    certified: frozenset[int]  # The levels whose certificates have been printed.
    has_card: bool  # A home profile whose work is handed in, under a pupil's id.
    level_climbs: bool  # The level is only where to start.
    supports: Supports
    age: int | None  # A home profile's, today. A pupil has their class's.
    toys: frozenset[int]  # The levels whose boxes a home card says are full.
    language: LanguageSetting  # As their teacher, or their card, has set it.
    chosen_language: LanguageSetting


def levels_in(bits: int) -> frozenset[int]:
    """Bit n stands for level n."""
    return frozenset(level for level in LEVELS if bits >> level & 1)


def learners_from(rows: list[sqlite3.Row], clock: Callable[[], float]) -> list[Learner]:
    labels = labels_in(rows)
    return [learner_from(row, labels[row["id"]], clock) for row in rows]


def labels_in(rows: list[sqlite3.Row]) -> dict[str, str]:
    """A namesake's number is stored, so that it stays as on their card when another leaves."""
    sharing = Counter(row["name"].casefold() for row in rows)
    taken, labels = set(sharing), {}
    for row in rows:
        label, number = row["name"], row["namesake"] - 1
        while sharing[row["name"].casefold()] > 1 and label.casefold() in taken:
            number += 1
            label = f"{row['name']} ({number})"
        taken.add(label.casefold())
        labels[row["id"]] = label
    return labels


def learner_from(row: sqlite3.Row, label: str, clock: Callable[[], float]) -> Learner:
    name, label = (as_shown(each, row["picture"]) for each in (row["name"], label))
    who = (row["id"], row["class_id"], name, label)
    rest = (row["picture"], tuple(row["secret"].split()), row["resets"], row["level"])
    teaching = (row["level_set_at"], row["recall_line"], saved_focus(row["focus"]))
    certified = levels_in(row["certified"])
    card = (bool(row["has_card"]), bool(row["level_climbs"]))
    supports, age = from_letters(row["supports"]), age_now(row["age"], row["age_set_at"], clock)
    languages = (LanguageSetting.read(row[name]) for name in ("language", "chosen_language"))
    toys = levels_in(row["toys"])
    return Learner(*who, *rest, *teaching, certified, *card, supports, age, toys, *languages)


def group_from(row: sqlite3.Row, clock: Callable[[], float]) -> Group:
    which = (row["id"], row["name"], row["code"], bool(row["nameless"]))
    room = (bool(row["paused"]), row["sent_to"], row["sent_at"], bool(row["in_view"]))
    return Group(*which, *room, age_now(row["age"], row["age_set_at"], clock), row["language"])


@lru_cache
def saved_focus(saved: str | None) -> Focus | None:
    with suppress(ValueError):  # A damaged one is as good as none.
        focus = rebuilt(Focus, json.loads(saved or "null"))
        if focus.level in (None, *LEVELS) and all(map(is_fact, focus.chosen)):
            return focus
    return None
