"""Homework: the site's address, the cards, collecting files, and who has done what at home."""

import time
from base64 import b64decode
from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.tab import ClassSnapshot, NamedPupil, Tab, named
from shutbox_edu.classroom.homework import address
from shutbox_edu.classroom.homework.handed_in import MOST_FILES, HandedInFile, HandedInPile
from shutbox_edu.classroom.reports.sums import share
from shutbox_edu.engine.press import UNCLEAR, Press
from shutbox_edu.records import overview, settings
from shutbox_edu.records.home.homework import KIND
from shutbox_edu.records.learners import Learner
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.sums.facts import level_name

STEP = 0.5  # Seconds of collecting, after which the page is told how far it has got.
UNOPENED = "It could not be opened. If it is a folder, choose the files inside it."


@dataclass
class WorkAtHome(NamedPupil):
    last: str = ""  # Empty if nothing has come from home.
    days: int = 0
    sums: int = 0
    right: int | None = None
    level: str = ""
    lessons: str = ""


@dataclass
class HomeworkView:
    site: str
    caution: str
    pupils: list[WorkAtHome]
    files: list[HandedInFile]
    waiting: int
    collecting: bool
    outcome: str
    most_files: int
    most_bytes: int


class HomeworkTab(Tab):
    button = (5, "Homework", "pencil")

    def leave(self) -> None:
        self._pile: HandedInPile | None = None
        self._collecting = False

    def draw(self, snapshot: ClassSnapshot) -> HomeworkView:
        site = settings.site_address(snapshot.store.database)
        done, pile = (
            snapshot.store.overview.from_home(snapshot.class_id),
            self._pile or HandedInPile(None),
        )
        over = self._collecting and not pile.waiting
        return HomeworkView(
            site=site,
            caution=site and address.caution(site),
            pupils=[self._row(learner, done.get(learner.id)) for learner in snapshot.learners],
            files=pile.refused if over else pile.files,
            waiting=pile.waiting,
            collecting=self._collecting and not over,
            outcome=pile.outcome() if over else "",
            most_files=MOST_FILES,
            most_bytes=KIND.most_bytes,
        )

    def on_site(self, press: Press) -> None:
        tidied = address.tidied(press.text("address", 10 * address.LONGEST))
        settings.set_site_address(self.desk.store.database, tidied)

    def on_homework(self, press: Press) -> None:
        """One file. The page sends no data for one that is too big, or that it cannot open."""
        class_id = self.desk.group(press).id
        if not self._pile or self._collecting or self._pile.class_id != class_id:
            self._pile, self._collecting = HandedInPile(class_id), False
        name = press.text("name", 1000)
        if press.number("size", 0, 2**53) > KIND.most_bytes:
            self._pile.refuse(name, KIND.too_big)
        elif not press.has("data"):
            self._pile.refuse(name, UNOPENED)
        else:
            try:
                data = b64decode(press.text("data", 2 * KIND.most_bytes), validate=True)
            except ValueError:
                raise ShutboxError(UNCLEAR) from None
            self._pile.add(self.desk.store.people, name, data)

    def on_collect(self, _press: Press) -> None:
        if not self._pile:
            raise ShutboxError("Those files are no longer open. Choose them again.")
        self._collecting, began = True, time.monotonic()
        while self._pile.waiting:
            self._pile.collect_one(self.desk.store.people)
            if time.monotonic() - began >= STEP:
                return

    def on_put_away(self, _press: Press) -> None:
        self.leave()

    def _row(self, learner: Learner, done: overview.AtHome | None) -> WorkAtHome:
        if not done:
            return WorkAtHome(*named(learner))
        last, titles = done.last, self.desk.pages.titles | self.desk.pages.with_work(done.lessons)
        return WorkAtHome(
            *named(learner),
            last=f"{last:%a} {last.day} {last:%b}",
            days=done.days,
            sums=done.sums,
            right=share(done.right, done.sums),
            level=level_name(done.level),
            lessons="; ".join(title for page, title in titles.items() if page in done.lessons),
        )
