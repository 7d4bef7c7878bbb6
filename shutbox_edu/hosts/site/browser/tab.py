"""One open tab: a store in memory, and the screen on show. The page's worker keeps the store."""

import json
import logging
import random
from collections.abc import Sequence
from typing import Any

from shutbox_edu.engine.journal import Json, StoreError
from shutbox_edu.engine.screen import Screen
from shutbox_edu.hosts import seat
from shutbox_edu.hosts.open_screens import main_screen
from shutbox_edu.hosts.site.browser.home import Home
from shutbox_edu.language import Language, best_for, drawing_in, languages, phrase, translated
from shutbox_edu.lessons.notebooks import dry_run
from shutbox_edu.records import Store
from shutbox_edu.records.data_file import TooNew
from shutbox_edu.records.home import cards
from shutbox_edu.rules.errors import ShutboxError

log = logging.getLogger(__name__)

MISTAKE = phrase("This lesson has a mistake in it, so it cannot open. Please tell the teacher.")
NOT_COME = phrase("That language did not arrive. Check the internet, then choose it again.")
TOO_NEW = phrase(
    "The work here was saved by a newer copy of this site, and has not been changed. "
    "Go online and press Try again. If this stays, ask the teacher to update the site."
)
DAMAGED = phrase(
    "The work that this browser keeps is damaged, and has not been changed. To start afresh, clear "
    "this site's data in the browser's settings. Then open your saved copy, if you have one."
)


class Tab:
    def __init__(self, contents: Json, base: str, browser_languages: Sequence[str] = ()) -> None:
        """`contents` has each page's cells, and each screen's script and styles."""
        random.seed()  # Python may have started from a snapshot, whose numbers never change.
        self._contents, self._base, self._browser_languages = contents, base, browser_languages
        self._catalogues: dict[str, bytes] = {}
        self._lacking: set[str] = set()
        self._store = Store(None)
        self._screen: Screen | None = None
        self._fault = ""

    def load(self, image: Any) -> None:
        """Take the bytes that the browser has kept."""
        try:
            self._store.database.become(image.to_bytes())
            self._fault = ""
        except StoreError as fault:
            self._fault = TOO_NEW if isinstance(fault, TooNew) else DAMAGED

    def catalogue(self, code: str) -> bytes | None:
        """For `languages.fetch`. The worker asks what was `lacking`, and brings it to `learn`."""
        self._lacking |= {code} - self._catalogues.keys()
        return self._catalogues.get(code)

    def lacking(self) -> str:
        lacking, self._lacking = self._lacking, set()
        return json.dumps(sorted(lacking))

    def learn(self, code: str, content: Any) -> None:
        self._catalogues[code] = content.to_bytes()

    def workers_language(self) -> str:
        return json.dumps(vars(self._language.for_script("worker")))

    def without_language(self) -> str:
        """A catalogue could not be brought."""
        if self._screen:
            self._screen.refuse(NOT_COME)
        return self._shown()

    def image(self) -> bytes | None:
        """What the browser is to keep. None leaves alone what could not be opened."""
        return None if self._fault else self._store.database.image()

    def answer(self, text: str) -> str:
        """To `{open, who, partners, card}` or `{message}`."""
        request = json.loads(text)
        if self._fault:
            return json.dumps(self._failure(self._fault))
        if "open" in request:
            return json.dumps(self._opened(request))
        if self._screen and request["message"] == {"do": "redraw"}:
            self._screen.refresh()
        elif self._screen:
            self._screen.receive(request["message"])
        return self._shown()

    def unsaved(self, words: str) -> str:
        """The last press could not be kept, and the store has been loaded as it was before it."""
        if self._screen:
            self._screen.poll()
            self._screen.refuse(words)
        return self._shown()

    @property
    def _language(self) -> Language:
        return self._screen.language if self._screen else best_for(self._browser_languages)

    def _failure(self, words: str) -> Json:
        with drawing_in(self._language):
            return {"failure": translated(words)}

    def _shown(self) -> str:
        return json.dumps({"view": self._screen.view} if self._screen else {})

    def _opened(self, request: Json) -> Json:
        self._screen, who = None, request["who"]
        try:
            if request["card"]:
                card = cards.read(request["card"])
                cards.accept(self._store.people, card)
                who = card.pupil
            home = Home(self._store, self._base, who, self._browser_languages)
            if request["card"] and request["open"] and home.asks_whose:
                return {"home": home.view, "askFirst": True}
            partners = request.get("partners", []) if home.learner == request["who"] else []
            address = request["open"]
            self._screen = self._run(address, home, partners) if address else home
        except ShutboxError as refusal:
            return self._failure(str(refusal))
        except Exception:
            log.exception("A page did not open")
            return self._failure(MISTAKE)
        looks = self._contents["screens"].get(self._screen.script, {})
        return {"view": self._screen.view, "home": home.view, **looks}

    def _run(self, address: str, home: Home, partners: list[str]) -> Screen:
        taken = seat.Seat(home.learner, page=address, base_url=self._base, shared_store=self._store)
        taken.at_home, taken.device = True, self._store.people.only_guest()
        taken.partners = [
            (each.id, 0) for each in map(self._store.people.learner, partners) if each
        ]
        # A child alone may have no need of the device's, which would then be fetched for nothing.
        taken.language = (best_for(home.device_languages) if partners else home.language).code
        seat.take(taken)
        dry_run.run(self._contents["pages"][address], address)
        if (opened := main_screen()) is None:
            raise ShutboxError(MISTAKE)
        return opened.screen


def opened(contents: Json, base: str, browser_languages: Sequence[str]) -> Tab:
    """The worker's tab, which all catalogues come through."""
    tab = Tab(contents, base, browser_languages)
    languages.fetch = tab.catalogue
    return tab


def warm_up(contents: Json) -> None:
    """Before the snapshot: do what Python does only once, so that no later visit waits for it."""
    tab = Tab(contents, "/")
    for address in ("play", "practice"):
        tab.answer(json.dumps({"open": address, "who": "", "card": ""}))
    seat.take(None)
