"""What the teacher must be told about the saved work itself, whichever tab is open."""

from contextlib import suppress
from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.desk import Desk
from shutbox_edu.classroom.dashboard.tab import ClassSnapshot
from shutbox_edu.classroom.rosters.rows import some
from shutbox_edu.engine.journal import StoreError
from shutbox_edu.engine.press import Press
from shutbox_edu.language import listed
from shutbox_edu.records import backups, erasing, namesakes_in_backups, repair_notices, restoring
from shutbox_edu.records.python_work import NOTEBOOK
from shutbox_edu.rules.errors import ShutboxError

OWED = (
    "What you deleted has gone from the class, but traces of it are still in the file or its "
    "backups."
)
NO_ROOM = "This laptop’s disk is nearly full, so no backups are being made. Free some space."


@dataclass
class WarningsView:
    repairs: list[str]
    owed: str
    disk: str
    lookalikes: str
    beyond: str  # What deleting cannot reach, said beside the question of whether to delete.


class DataWarnings:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._shown: list[tuple[str, str]] = []

    def draw(self, snapshot: ClassSnapshot) -> WarningsView:
        self._shown = repair_notices.unread(snapshot.store.database, snapshot.class_id)
        labels = {each.id: each.label for each in snapshot.learners} if self._shown else {}
        told = [self._words(labels[who], what) for who, what in self._shown if who in labels]
        owed = OWED if erasing.owed(snapshot.store.database) else ""
        aside, beyond = restoring.set_aside(self.desk.folder), ""
        if aside:
            beyond = f"The damaged files in {aside} are not changed. Delete that folder too."
        return WarningsView(
            told, owed, _about_disk(snapshot), self._about_lookalikes(snapshot), beyond
        )

    def on_repairs_read(self, _press: Press) -> None:
        for learner, activity in self._shown:
            repair_notices.dismiss(self.desk.store.database, learner, activity)

    def on_finish_deleting(self, _press: Press) -> None:
        try:
            erasing.finish(self.desk.store.database)
        except StoreError as fault:
            raise ShutboxError(f"The traces are still there. {fault}") from None

    def on_lookalikes(self, press: Press) -> None:
        db = self.desk.store.database
        doomed = {each.id for each in namesakes_in_backups.found(db)} if press.flag("same") else ()
        namesakes_in_backups.dismiss(db)
        erasing.erase(db, "learner", *doomed)

    def _about_lookalikes(self, snapshot: ClassSnapshot) -> str:
        if not (found := namesakes_in_backups.found(snapshot.store.database)):
            return ""
        names = some(list(dict.fromkeys(each.name for each in found)))
        copies = listed(dict.fromkeys(each.backup for each in found))
        return (
            f"The backup {copies} still has someone called {names}, under another id. "
            "It may be the child whom you deleted, added again after a backup was restored."
        )

    def _words(self, label: str, activity: str) -> str:
        if activity == repair_notices.SUMMARIES:
            return f"{label}’s totals were damaged. They have been rebuilt from their answers."
        if activity.startswith(NOTEBOOK):
            name = activity.removeprefix(NOTEBOOK)
            return f"{label}’s notebook “{name}” was damaged, so they have had to start it again."
        address = activity.partition("#")[0]
        title = self.desk.pages.titles.get(address, address)
        return (
            f"{label}’s saved place in “{title}” was damaged, so they have had to start it again. "
            "What they had answered is kept."
        )


def _about_disk(snapshot: ClassSnapshot) -> str:
    with suppress(OSError):
        if (path := snapshot.store.database.path) and not backups.has_room(path):
            return NO_ROOM
    return ""
