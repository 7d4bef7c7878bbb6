"""One child who is known by two ids: added on two laptops or devices, or playing as the guest."""

from collections.abc import Iterable

from shutbox_edu.records.database import Database
from shutbox_edu.records.history import history_of
from shutbox_edu.records.merging.merge import difference, merge
from shutbox_edu.records.people import GUEST, People


def known_as(db: Database, some_id: str) -> str:
    """The id that the child has here. Their cards and files may carry another."""
    return db.value("SELECT learner FROM aliases WHERE id = ?", some_id) or some_id


def of(db: Database, learner: str) -> list[str]:
    sql = "SELECT id FROM aliases WHERE learner = ? ORDER BY id"
    return [alias for (alias,) in db.read(sql, learner)]


def here(db: Database, ids: Iterable[str]) -> list[str]:
    """Each learner who has one of these ids, as their own or as an alias."""
    known = dict.fromkeys(known_as(db, each) for each in ids)
    return [each for each in known if db.read("SELECT 1 FROM learners WHERE id = ?", each)]


def link(db: Database, learner: str, ids: Iterable[str]) -> None:
    """These ids are the learner's too. Anyone here who has one is joined to them, and goes."""
    ids = list(ids)
    with db.transaction():
        for other in here(db, ids):
            if other != learner:
                _absorb(db, learner, other)
                ids.append(other)
        others = (each for each in ids if each != learner and not each.startswith(GUEST))
        db.write_many("REPLACE INTO aliases VALUES (?, ?)", ((each, learner) for each in others))


def _absorb(db: Database, learner: str, other: str) -> None:
    merge(db, learner, difference(db, learner, history_of(db, other)))
    sql = "SELECT certified, toys, name, named_at FROM learners WHERE id = ?"
    certified, toys, name, named_at = db.read(sql, other)[0]
    sql = "UPDATE learners SET certified = certified | ?, toys = toys | ? WHERE id = ?"
    db.write(sql, certified, toys, learner)
    db.write("UPDATE aliases SET learner = ? WHERE learner = ?", learner, other)
    db.write("DELETE FROM learners WHERE id = ?", other)
    People(db).take_later_name(learner, name, named_at)
