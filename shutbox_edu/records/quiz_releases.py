"""Releasing a pupil's quiz, and clearing it."""

from collections.abc import Iterable

from shutbox_edu.engine.journal import Mark
from shutbox_edu.records.database import Database
from shutbox_edu.records.sqlite_journal import RELEASED, SqliteJournal, release_of
from shutbox_edu.records.teachers_changes import change_for


def release(db: Database, learners: Iterable[str], quiz: str, released: bool = True) -> None:
    with db.transaction():
        for learner in learners:
            if SqliteJournal(db, learner).released(quiz) != released:
                change_for(SqliteJournal(db, learner), release_of(quiz), Mark(RELEASED, released))


def clear(db: Database, learners: Iterable[str], quiz: str, mark: str) -> None:
    """So that they can sit it again. `mark` names the quiz's own."""
    with db.transaction():
        for learner in learners:
            release(db, [learner], quiz, released=False)
            change_for(SqliteJournal(db, learner), quiz, Mark(mark, None))
