"""What the server adds to the home page: signing in, a class, and the teacher's call."""

import time
from dataclasses import dataclass, replace

from tornado.web import HTTPError

from shutbox_edu.hosts.home.tracks import Track, tracks
from shutbox_edu.hosts.home.view import HomeView, Profile, home_view
from shutbox_edu.hosts.lite.fetching import is_fetched
from shutbox_edu.hosts.server.pages.page import Page
from shutbox_edu.language import drawing_in, translated_throughout
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.records.ages import typed_age
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.sums.memory import day


@dataclass(frozen=True)
class Draft:
    """What was typed and picked under "Add me"."""

    name: str = ""
    picture: str = ""
    age: int | None = None


class ServedHomeView(HomeView):
    tracks: list[Track]
    pupil: Profile | None
    company: list[Profile]  # Everyone who is signed in.
    class_name: str
    paused: bool
    at_home: bool
    can_join: bool
    day: int
    xsrf: str
    draft: Draft
    problem: str  # Why the draft was refused.


class Home(Page):
    def get(self) -> None:
        self._show(Draft())

    def head(self) -> None:
        """A hub or a proxy may ask only whether we are up."""

    async def post(self) -> None:
        """Pick a profile, add one, or be a guest."""
        if not self.at_home:
            raise HTTPError(403)
        people, chosen = self.server.store.people, self.get_body_argument("profile", "")
        if chosen == "new":
            draft = Draft(self.get_body_argument("name", ""), self.get_body_argument("picture", ""))
            try:
                draft = replace(draft, age=typed_age(self.get_body_argument("age", "")))
                chosen = await self.write_to(lambda fresh: fresh.add_profile(**vars(draft)))
            except ShutboxError as refusal:
                self._show(draft, 400, str(refusal))
                return
        if profile := next((each for each in people.profiles() if each.id == chosen), None):
            self.sign_in(profile)
        else:
            self.sign_out()
        self.redirect(self.address(), status=303)

    def _show(self, draft: Draft, status: int = 200, problem: str = "") -> None:
        self.remember("browser", self.browser)  # Browsers drop a cookie that is never renewed.
        with drawing_in(self.language):
            view = translated_throughout(self._view(draft, problem))
        self.show("home.html", status, view=view, who=self.who)

    def _view(self, draft: Draft, problem: str) -> ServedHomeView:
        store, learner, today = self.server.store, self.learner, day(time.time())
        group = self.group((learner.class_id or "") if learner else self.recall("class"))
        return {
            **home_view(store, self.owner().learner, today, self.at_home),
            "tracks": tracks(catalogue.own_lessons(self.server.options.own_lessons), is_fetched()),
            "pupil": Profile.of(learner) if learner and learner.class_id else None,
            "company": [Profile.of(each) for each in self.company],
            "class_name": group.name if group and (learner or not self.at_home) else "",
            "paused": bool(group and group.paused),
            "at_home": self.at_home,
            "can_join": self.server.options.classroom or bool(store.people.classes()),
            "day": today,
            "xsrf": self.xsrf_token.decode(),
            "draft": draft,
            "problem": problem,
        }


class Summons(Page):
    """Lets a pupil whose page has no live screen follow the teacher's "go to" and pause.

    A home page that still shows the last child, or yesterday's puzzle, is sent to a fresh one.
    """

    def get(self) -> None:
        today = str(day(time.time()))
        if self.changed_hands or self.get_query_argument("day", today) != today:
            self.finish({"go": self.address()})
            return
        if self.learner:
            self.lender.seen(tuple(each.id for each in self.company))
        standing = self.server.store.journal(self.owner().learner).standing()
        followed = float(self.recall("followed") or 0)
        page = standing.summons(followed, time.time()) if standing else ""
        paused = bool(standing and standing.paused)
        self.finish({"go": page and self.address(page)} | ({"paused": True} if paused else {}))
