"""Damage that was found in a learner's work, kept until their teacher has read of it."""

import logging

from shutbox_edu.records.database import Database

SUMMARIES = ""  # In place of an activity: the summaries were made again from the events.


def note(db: Database, learner: str, activity: str) -> None:
    sql = "INSERT OR IGNORE INTO repairs SELECT id, ? FROM learners WHERE id = ?"
    if db.write(sql, activity, learner):
        words = "Some saved work was damaged, and has been mended. The dashboard says whose."
        logging.getLogger(__name__).warning(words)


def unread(db: Database, class_id: str | None) -> list[tuple[str, str]]:
    """Each learner and activity."""
    sql = """SELECT learner, activity FROM repairs JOIN learners ON id = learner
             WHERE class_id IS ? AND kind != 'guest' ORDER BY number, activity"""
    return [tuple(row) for row in db.read(sql, class_id)]


def dismiss(db: Database, learner: str, activity: str) -> None:
    db.write("DELETE FROM repairs WHERE learner = ? AND activity = ?", learner, activity)
