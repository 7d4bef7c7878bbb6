"""Choosing a language on a page that has no kernel: the home page, and joining."""

from shutbox_edu.engine.language_choice import picked
from shutbox_edu.engine.press import Press
from shutbox_edu.hosts.server.pages.page import Page
from shutbox_edu.records import language_settings


class ChooseLanguage(Page):
    async def post(self) -> None:
        if not self.changed_hands:
            fields = {name: self.get_body_argument(name, "") for name in ("main", "beside")}
            learner, setting = self.owner().learner, picked(Press(fields))
            await self.write_to(
                lambda people: language_settings.choose(people.db, learner, setting)
            )
        self.set_status(204)
