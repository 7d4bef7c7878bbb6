"""The home page: who is playing, and what there is to do."""

import time

from tornado.web import HTTPError

from shutbox_edu.activities.practice import daily
from shutbox_edu.engine.journal import StoreError
from shutbox_edu.hosts.home.doors import tracks
from shutbox_edu.hosts.server.pages.page import Page
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.pictures.shelf import shelf
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.sums.boxes import boxes_of
from shutbox_edu.sums.memory import day


class Home(Page):
    def get(self) -> None:
        self._show()

    def head(self) -> None:
        """A hub or a proxy may ask only whether we are up."""

    async def post(self) -> None:
        """Pick a profile, add one, or be a guest."""
        if not self.at_home:
            raise HTTPError(403)
        people, chosen = self.site.store.people, self.get_body_argument("profile", "")
        if chosen == "new":
            name, picture = (
                self.get_body_argument("name", ""),
                self.get_body_argument("picture", ""),
            )
            try:
                chosen = await self.write_to(lambda fresh: fresh.add_profile(name, picture))
            except ShutboxError as refusal:
                self._show(400, problem=str(refusal), typed=name, picked=picture)
                return
        if profile := next((each for each in people.profiles() if each.id == chosen), None):
            self.sign_in(profile)
        else:
            self.sign_out()
        self.redirect(self.address(), status=303)

    def _show(
        self, status: int = 200, problem: str = "", typed: str = "", picked: str = ""
    ) -> None:
        people = self.site.store.people
        own = catalogue.own_lessons(self.site.choices.own_lessons)
        class_id = (self.learner.class_id or "") if self.learner else self.recall("class")
        today = day(time.time())
        boxes, puzzle_shut = self._achieved(today)
        self.expect()
        self.remember("browser", self.browser)  # Browsers drop a cookie that is never renewed.
        self.show(
            "home.html",
            status,
            learner=self.learner,
            who=self.who,
            group=self.group(class_id),
            free_animals=people.free_animals() if self.at_home else [],
            profiles=people.profiles() if self.at_home else None,
            can_join=self.site.choices.classroom or bool(people.classes()),
            today=today,
            shelf=boxes,
            puzzle_shut=puzzle_shut,
            tracks=tracks(own),
            problem=problem,
            typed=typed,
            picked=picked,
        )

    def _achieved(self, today: int) -> tuple[str, bool]:
        """The shelf, and whether today's puzzle is shut. The doors must open even without them."""
        journal = self.site.store.journal(self.owner().learner)
        try:
            return shelf(boxes_of(journal.memories()), today), daily.is_shut(journal, today)
        except StoreError:
            return "", False


class Summons(Page):
    """Lets a pupil who is waiting on the home page follow the teacher's "go to" and pause.

    A home page that still shows the last child, or yesterday's puzzle, is sent to a fresh one.
    """

    def get(self) -> None:
        today = str(day(time.time()))
        if self.changed_hands or self.get_query_argument("day", today) != today:
            self.finish({"go": self.address()})
            return
        self.expect()
        if self.learner:
            self.lender.seen_at_home(self.learner.id)
        standing = self.site.store.journal(self.owner().learner).standing()
        followed = float(self.recall("followed") or 0)
        page = standing.summons(followed, time.time()) if standing else ""
        paused = bool(standing and standing.paused)
        self.finish({"go": page and self.address(page)} | ({"paused": True} if paused else {}))
