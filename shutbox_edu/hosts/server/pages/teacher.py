"""The teacher's door. Every page under /teacher is a TeacherPage, and so asks for the key."""

import hmac
from typing import Any

from tornado.web import Finish

from shutbox_edu.classroom.dashboard.laptop import Laptop
from shutbox_edu.classroom.printing.documents import with_other_languages
from shutbox_edu.engine.language_choice import code_named
from shutbox_edu.hosts.server.pages.apps import App
from shutbox_edu.hosts.server.pages.page import Page
from shutbox_edu.language import ENGLISH, Language, best_for, phrase
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.records.learners import Group


class TeacherPage(Page):
    @property
    def language(self) -> Language:
        """The teacher's side is in English, but a pupil may come to its door."""
        return ENGLISH if self.is_teacher else super().language

    async def prepare(self) -> None:
        await super().prepare()
        key = self.get_query_argument("key", "")
        if hmac.compare_digest(key.encode(), self.server.keys.teacher.encode()):
            self.admit_teacher()
            self.redirect(self.request.path)  # The key must not stay on show, on a projector.
        elif self.is_teacher:
            return
        elif self.server.options.hub:
            self.redirect(self.address("hub-sign-in"))
        else:
            words = phrase("On the teacher's laptop, open it with the Shut the Box icon.")
            self.say(403, phrase("This page is for the teacher"), words)
        raise Finish

    @property
    def join_url(self) -> str:
        """What a JoinLink starts from. Empty unless the server is open to a class."""
        if not self.server.options.classroom:
            return ""
        own = f"{self.request.protocol}://{self.request.host}{self.address('join')}"
        return self.server.join_url or own

    @property
    def on_laptop(self) -> bool:
        """Whether the browser is on the computer that runs the kit.

        A proxy or a hub is there too, but is asked for by another name.
        """
        request, line = self.request, self.request.connection.stream.socket  # type: ignore[union-attr]
        own = line.getsockname()[0] if line else None
        by_own_name = request.host_name in (own, f"[{own}]", "localhost")
        return request.remote_ip == own and by_own_name and not self.server.options.hub

    def group(self, class_id: str) -> Group | None:
        """None for the children at home, who stay off a class's network."""
        if class_id == "home" and not self.join_url:
            return None
        return self.server.store.people.group(class_id)


class Printed(TeacherPage):
    @property
    def asked_language(self) -> Language | None:
        asked = self.get_query_argument("language", "")
        return best_for([code_named(asked)]) if asked else None

    @property
    def class_language(self) -> Language:
        """Unless another is asked for, that of the class which the dashboard last had open."""
        store = self.server.store
        codes = {group.id: group.language for group in store.people.classes()}
        usual = codes.get(store.leading.taught() or "", next(iter(codes.values()), ""))
        return self.asked_language or best_for([usual])

    def deliver(self, document: str) -> None:
        self.set_header("Content-Type", "text/html; charset=utf-8")
        query = {name: self.get_query_argument(name) for name in self.request.query_arguments}
        self.finish(with_other_languages(document, query))


class Dashboard(TeacherPage, App):
    teaching = True

    async def get(self) -> None:  # type: ignore[override]
        await self.serve(catalogue.Page("teacher", catalogue.KIT / "teacher.ipynb"))

    def seat(self) -> dict[str, Any]:
        return super().seat() | {
            "teacher": True,
            "tab_unknown": True,
            "join_url": self.join_url,
            "address_file": self.server.address_file,
            "presence_file": str(self.server.presence_file),
            "own_lessons": str(self.server.options.own_lessons or ""),
            "demo": self.server.options.demo,
            "laptop": vars(self._laptop()) if self.on_laptop else None,
        }

    def _laptop(self) -> Laptop:
        server = self.server
        waiting = (server.gate.opened_at, str(server.gate.arrived_file))
        return Laptop(server.options.switchable, *waiting, server.keys.teacher)


class Lock(Page):
    """For a teacher who has used a pupil's device."""

    def get(self) -> None:
        self.forget("teacher")
        self.lender.end_browser(self.browser, teacher=True)
        self.redirect(self.address())
