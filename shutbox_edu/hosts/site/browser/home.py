"""What the site adds to the home page: looking after names, and files going out and coming in."""

from base64 import b64decode
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from shutbox_edu.engine.files import File, file_name
from shutbox_edu.engine.journal import Standing
from shutbox_edu.engine.language_choice import picked
from shutbox_edu.engine.press import UNCLEAR, Press
from shutbox_edu.engine.screen import Screen, Surround
from shutbox_edu.hosts.home.view import HomeView, Profile, home_view
from shutbox_edu.language import Language, LanguageSetting, best_for, phrase, plural, sentences
from shutbox_edu.records import Store, language_settings
from shutbox_edu.records.ages import as_age
from shutbox_edu.records.home import envelope, family, guest, homework
from shutbox_edu.records.learners import Learner
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.sums.memory import day


@dataclass
class HandIn:
    who: Profile
    about: str
    file: File


class SiteHomeView(HomeView):
    who: str  # A profile's id, or empty for the guest.
    has_work: bool
    asks_whose: bool  # The guest has work, which may be this child's homework.
    most_bytes: int
    news: str
    hand_in: HandIn | None  # These two last until the next press.


class Home(Screen):
    script = "site"
    _news: str
    _hand_in: HandIn | None

    def __init__(self, store: Store, base: str, who: str, browser_languages: Sequence[str]) -> None:
        super().__init__(base)
        self._browser_languages = browser_languages
        self._store, self._people, self._who = store, store.people, who
        self._asks_again = self._just_asked = False
        self._forget()
        self.refresh()

    @property
    def learner(self) -> str:
        return self._who if self._profile else self._people.only_guest()

    @property
    def asks_whose(self) -> bool:
        profile = self._profile
        if not (profile and profile.has_card):
            return False
        return guest.unclaimed(self._people, profile.id, self._asks_again)

    @property
    def language_setting(self) -> LanguageSetting:
        return language_settings.in_use(self._store.database, self.learner)

    @property
    def device_languages(self) -> list[str]:
        """What the guest has chosen is for every child who has none of their own."""
        guests = language_settings.in_use(self._store.database, self._people.only_guest())
        return [guests.main, *self._browser_languages]

    @property
    def language(self) -> Language:
        return best_for([self.language_setting.main, *self.device_languages])

    def poll(self) -> None:
        self.refresh()

    def draw(self) -> SiteHomeView:
        today = day(self._store.database.clock())
        return {
            **home_view(self._store, self.learner, today, at_home=True),
            "who": self._who if self._profile else "",
            "has_work": self._store.overview.has_work(),
            "asks_whose": self.asks_whose,
            "most_bytes": family.KIND.most_bytes,
            "news": self._news,
            "hand_in": self._hand_in,
        }

    def _surround(self) -> Surround:
        standing = self._store.journal(self.learner).standing() or Standing()
        return replace(super()._surround(), supports=standing.supports)

    def refuse(self, words: str) -> None:
        self._forget()
        super().refuse(words)

    def on_choose(self, press: Press) -> None:
        self._who = press.text("who")

    def on_language(self, press: Press) -> None:
        language_settings.choose(self._store.database, self.learner, picked(press))

    def on_add(self, press: Press) -> None:
        age = as_age(press.sent.get("age"))
        self._who = self._people.add_profile(press.text("name"), press.text("picture"), age)

    def on_whose(self, press: Press) -> None:
        if self.asks_whose and press.text("who") == self._who:
            (guest.claim if press.flag("mine") else guest.disown)(self._people, self._who)
        self._asks_again, self._just_asked = False, True

    def on_rename(self, press: Press) -> None:
        self._people.rename(self._named(press).id, press.text("name"))
        self._news = phrase("The name is changed. It stays on this device.")

    def on_age(self, press: Press) -> None:
        self._people.set_age(self._named(press).id, as_age(press.sent.get("age")))
        self._news = phrase("The age is changed. It goes up by itself each year.")

    def on_remove(self, press: Press) -> None:
        profile = self._named(press)
        self._people.delete_learner(profile.id)
        self._news = phrase(
            "{name} and their work have been removed from this device.", name=profile.label
        )

    def on_save(self, _press: Press) -> None:
        name = file_name("shutbox-family", self._device, self._today, ending=envelope.ENDING)
        self.hand(File(name, family.saved(self._people)))
        self._news = phrase(
            "Look for {file} in your downloads. It has your names in it.", file=name
        )

    def on_take(self, press: Press) -> None:
        """The page sends no data for a file that is too big, or that it cannot open."""
        try:
            if press.number("size", 0, 2**53) > family.KIND.most_bytes:
                raise ShutboxError(family.KIND.too_big)
            if not press.has("data"):
                raise ShutboxError(phrase("It could not be read. Choose it again."))
            data = b64decode(press.text("data", 2 * family.KIND.most_bytes))
            added = family.take(self._people, data)
        except ShutboxError as refusal:
            words = sentences(phrase("That file was not opened."), str(refusal))
            raise ShutboxError(words) from None
        self._news = (
            phrase("Its work has been added.")
            if added
            else phrase("All of its work is here already.")
        )

    def on_hand_in(self, _press: Press) -> None:
        profile = self._profile
        if not profile or not profile.has_card:
            raise ShutboxError(phrase("To hand in work, first scan the card from your teacher."))
        found = homework.gathered(self._store.database, profile.id)
        days = {event.day for event in found.history.events}
        # "Someone else" may have been a slip, unless they have only just said it.
        self._asks_again = not days and not self._just_asked
        if not days and self.asks_whose:
            return
        if not days:
            raise ShutboxError(phrase("There is nothing to hand in yet. Do some sums first."))
        # Part of the id, so that a class's files differ.
        words = ("homework", profile.picture, profile.id[:4], self._device, self._today)
        file = File(file_name(*words, ending=envelope.ENDING), found.text())
        # Not a number of sums: the teacher's leaves out puzzles, so it is less than a sitting's.
        about = plural(
            "Your work from {count} day is ready.",
            "Your work from {count} days is ready.",
            len(days),
        )
        self._hand_in = HandIn(Profile.of(profile), about, file)

    @property
    def _device(self) -> str:
        """So that two homes' files have different names."""
        return self._people.only_guest()[-3:]

    @property
    def _profile(self) -> Learner | None:
        return self._people.learner(self._who)

    @property
    def _today(self) -> date:
        return date.fromtimestamp(self._store.database.clock())

    def _named(self, press: Press) -> Learner:
        if not (profile := self._people.learner(press.text("who"))):
            raise ShutboxError(UNCLEAR)
        return profile

    def _forget(self) -> None:
        self._news = ""
        self._hand_in = None

    def _perform(self, press: Press) -> None:
        self._forget()
        super()._perform(press)
