"""Work that was done as the guest, before a child scanned their card. Only they can say whose."""

from shutbox_edu.engine.journal import Change
from shutbox_edu.records import events
from shutbox_edu.records.merging import aliases
from shutbox_edu.records.people import People
from shutbox_edu.records.sqlite_journal import SqliteJournal

DISOWNED = "not-the-guest"  # The activity under which a child's "no" is kept.


def unclaimed(people: People, profile: str, even_if_disowned: bool) -> bool:
    """Whether the guest has work that this child neither has nor has been asked about."""
    last = _last_press(people)
    settled = [last] if even_if_disowned else [last, f"not {last}"]
    return bool(last) and not events.by_id(people.db, profile, settled)


def claim(people: People, profile: str) -> None:
    aliases.link(people.db, profile, [people.only_guest()])


def disown(people: People, profile: str) -> None:
    journal, press_id = SqliteJournal(people.db, profile), f"not {_last_press(people)}"
    journal.save(Change(press_id, DISOWNED, journal.revision(DISOWNED), {"do": "disown"}, None))


def _last_press(people: People) -> str:
    """That showed something. Turning the sounds off is not work."""
    sql = """SELECT e.id FROM events e JOIN learners l ON l.id = e.learner
             WHERE kind = 'guest' AND records != '[]' ORDER BY ordered_at DESC LIMIT 1"""
    return people.db.value(sql) or ""
