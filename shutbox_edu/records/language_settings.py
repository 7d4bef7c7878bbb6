"""Each child's language: their own choice, or else their teacher's for them or for their class.

Only a teacher's goes on paper or into a file. When a teacher sets one, it replaces the choice.
"""

from shutbox_edu.language import LanguageSetting
from shutbox_edu.records.database import Database
from shutbox_edu.records.people import GUEST, People


def in_use(db: Database, learner: str) -> LanguageSetting:
    sql = """SELECT coalesce(nullif(chosen_language, ''), l.language), ifnull(c.language, '')
             FROM learners l LEFT JOIN classes c ON c.id = class_id WHERE l.id = ?"""
    own, of_class = next(iter(db.read(sql, learner)), ("", ""))
    return LanguageSetting.read(own).within(of_class)


def choose(db: Database, learner: str, setting: LanguageSetting) -> None:
    with db.transaction():
        if learner.startswith(GUEST):
            db.write("INSERT OR IGNORE INTO learners (id, kind) VALUES (?, 'guest')", learner)
        db.write("UPDATE learners SET chosen_language = ? WHERE id = ?", setting.written, learner)


def hand_on(db: Database, guest: str, pupil: str) -> None:
    """What was chosen while joining is that pupil's, and not the next child's.

    It may have been the last child's doing, so a pupil who has a language of their own keeps it.
    """
    with db.transaction():
        sql = """UPDATE learners SET chosen_language = ?
                 WHERE id = ? AND language = '' AND chosen_language = ''"""
        db.write(sql, in_use(db, guest).written, pupil)
        db.write("UPDATE learners SET chosen_language = '' WHERE id = ?", guest)


def set_for_pupil(people: People, learner: str, setting: LanguageSetting) -> None:
    with people.db.transaction():
        people.stamp(learner, "language_set_at")
        sql = "UPDATE learners SET language = ?, chosen_language = '' WHERE id = ?"
        people.db.write(sql, setting.written, learner)


def set_for_class(db: Database, class_id: str, code: str) -> None:
    with db.transaction():
        sql = """UPDATE classes SET language = ?, language_set_at = max(?, language_set_at + 1)
                 WHERE id = ?"""
        db.write(sql, code, db.clock(), class_id)
        db.write("UPDATE learners SET chosen_language = '' WHERE class_id = ?", class_id)
