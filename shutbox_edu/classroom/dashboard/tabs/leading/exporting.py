"""Data to take away from the dashboard or the projector. A file is made only when asked for."""

from collections.abc import Callable
from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.desk import HOME, Desk
from shutbox_edu.classroom.dashboard.tabs.leading.classwork import Classwork
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.classroom.reports.answers import answer_rows
from shutbox_edu.classroom.reports.export import AT_HOME
from shutbox_edu.engine.files import File
from shutbox_edu.engine.press import Press
from shutbox_edu.engine.spreadsheets import csv_file
from shutbox_edu.lessons.chart_data import ChartData
from shutbox_edu.odds.chances import totals
from shutbox_edu.rules.errors import ShutboxError


@dataclass
class Exporting:
    desk: Desk
    hand: Callable[[File], None]
    projected: bool

    def on_data(self, press: Press) -> None:
        """One of a lesson's pools, or else the class's dice."""
        class_id = self._class_id(press)
        data = self._pool(class_id, press) if press.has("pool") else self._dice(class_id)
        self.hand(data.file(press))

    def on_answers(self, press: Press) -> None:
        if self.projected:
            raise ShutboxError("The answers have names. Export them from the Lessons tab.")
        store, class_id = self.desk.store, self._class_id(press)
        outline = self.desk.pages.outline(press.text("lesson", 300))
        everyone = store.overview.marks(class_id, outline.activity)
        if not everyone:
            raise ShutboxError("Nobody has begun this lesson, so there are no answers yet.")
        rows = answer_rows(reports.learners(store, class_id), everyone, outline)
        class_name = store.people.group(class_id).name if class_id else AT_HOME
        self.hand(csv_file(f"{class_name} {outline.title} answers", rows))

    def _class_id(self, press: Press) -> str | None:
        """The home profiles have none."""
        if (asked := press.text("class")) != self.desk.place["class"]:
            raise ShutboxError("Another class is open now. Choose the class again.")
        return None if asked == HOME else asked

    def _dice(self, class_id: str | None) -> ChartData:
        thrown, _ = reports.pooled_dice(self.desk.store, class_id)
        ways = totals(2)
        counts = {total: thrown[total] for total in sorted(ways)}
        theory = {total: ways[total] / ways.total() for total in ways}
        return ChartData("Two fair dice", "Total", {self._source: counts}, {"Theory": theory})

    def _pool(self, class_id: str | None, press: Press) -> ChartData:
        wanted = press.text("pool"), press.text("title", 1000)
        for pool in Classwork.of(self.desk, class_id, press.text("lesson", 300)).pools:
            if pool.id == wanted:
                counts = {self._source: pool.counts}
                return ChartData(pool.title, "Result", counts, pool.models, pool.names)
        raise ShutboxError("That chart has no results now. Choose another.")

    @property
    def _source(self) -> str:
        return "Simulated class" if self.desk.demo else "Class"
