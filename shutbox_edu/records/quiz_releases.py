"""What a teacher does to a pupil's quiz. Each is an event in the pupil's own log, so it is handed
over, merged, backed up and deleted with the rest of their work.
"""

import json
from collections.abc import Iterable

from shutbox_edu.engine.journal import Change, Mark
from shutbox_edu.records.database import Database
from shutbox_edu.records.events import BY_TEACHER
from shutbox_edu.records.people import new_id
from shutbox_edu.records.sqlite_journal import RELEASED, SqliteJournal, release_of


def release(db: Database, learners: Iterable[str], quiz: str, released: bool = True) -> None:
    with db.transaction():
        for learner in learners:
            if SqliteJournal(db, learner).released(quiz) != released:
                _save(db, learner, release_of(quiz), Mark(RELEASED, released))


def clear(db: Database, learners: Iterable[str], quiz: str, mark: str) -> None:
    """So that they can sit it again. `mark` names the quiz's own."""
    with db.transaction():
        for learner in learners:
            release(db, [learner], quiz, released=False)
            _save(db, learner, quiz, Mark(mark, None))


def _save(db: Database, learner: str, activity: str, mark: Mark) -> None:
    journal = SqliteJournal(db, learner)
    revision = journal.revision(activity)
    journal.save(Change(new_id(), activity, revision, json.loads(BY_TEACHER), None, [mark]))
