"""The sounds that a press can make, and a learner's choice to hear them on every screen."""

from typing import Literal

from shutbox_edu.engine.journal import Change, Journal, Unreadable

Cue = Literal["dice", "tile", "right", "slip", "shut"]  # web/sounds.ts plays them.

SAVED_AS = "sounds"


def wanted(journal: Journal, usual: bool) -> bool:
    try:
        _, state = journal.load(SAVED_AS)
    except Unreadable:
        return usual
    return bool((state or {}).get("on", usual))


def choose(journal: Journal, press_id: str, on: bool) -> None:
    intent = {"do": "sounds", "on": on}
    journal.save(Change(press_id, SAVED_AS, journal.revision(SAVED_AS), intent, {"on": on}))
