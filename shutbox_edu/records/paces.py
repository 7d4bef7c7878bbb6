"""Where a teacher is holding a class in a lesson, and where they last brought it."""

from dataclasses import astuple, replace

from shutbox_edu.engine.journal import Pace
from shutbox_edu.records.database import Database
from shutbox_edu.records.people import People


class Paces:
    """A class is paced in one lesson at a time. Steps are named by their keys."""

    def __init__(self, database: Database) -> None:
        self.db = database

    def of(self, class_id: str | None) -> Pace:
        """Less whatever has lapsed."""
        sql = "SELECT activity, held, held_at, brought, brought_at FROM paces WHERE class_id = ?"
        for row in self.db.read(sql, class_id):
            return Pace(*row).at(self.db.clock())
        return Pace()

    def hold(self, class_id: str, activity: str, step: str) -> None:
        with self.db.transaction():
            pace = self._in(class_id, activity)
            self._keep(class_id, replace(pace, held=step, held_at=self.db.clock()))

    def bring(self, class_id: str, page: str, activity: str, step: str, held: str) -> None:
        """It is also a "go to", for those who are not on the lesson's page."""
        with self.db.transaction():
            people = People(self.db)
            people.send(class_id, page)
            now = people.group(class_id).sent_at
            self._keep(class_id, Pace(activity, held, now, step, now))

    def let_go(self, class_id: str) -> None:
        with self.db.transaction():
            self.db.write("UPDATE paces SET held = '' WHERE class_id = ?", class_id)
            People(self.db).pause(class_id, False)

    def _in(self, class_id: str, activity: str) -> Pace:
        pace = self.of(class_id)
        return pace if pace.activity == activity else Pace(activity)

    def _keep(self, class_id: str, pace: Pace) -> None:
        self.db.write("REPLACE INTO paces VALUES (?, ?, ?, ?, ?, ?)", class_id, *astuple(pace))
