"""The loop that every screen shares: a press, its handler, a view."""

import json
import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from shutbox_edu.engine import language_choice
from shutbox_edu.engine.company import Companion
from shutbox_edu.engine.demonstrations import Hand
from shutbox_edu.engine.files import File
from shutbox_edu.engine.journal import Json, StoreError
from shutbox_edu.engine.press import UNCLEAR, Press
from shutbox_edu.engine.sounds import Cue
from shutbox_edu.engine.supports import NO_SUPPORTS, Supports
from shutbox_edu.language import (
    ENGLISH,
    Language,
    LanguageSetting,
    drawing_in,
    phrase,
    translated_throughout,
)
from shutbox_edu.language.languages import ScriptLanguage
from shutbox_edu.rules.errors import ShutboxError

log = logging.getLogger(__name__)


@dataclass
class Surround:
    """The `page` of every view: what the link, the top bar and the notices need."""

    served: bool
    home: str
    beat: float
    patience: float
    answered: str  # The id of the latest press.
    refusal: str
    language: ScriptLanguage
    picker: language_choice.LanguagePicker | None = None
    secondLine: language_choice.SecondLine | None = None
    revision: int = 0
    name: str = ""
    picture: str = ""
    company: Sequence[Companion] = ()  # Empty for a child who is alone.
    supports: Supports = NO_SUPPORTS  # Of whoever is to press next.
    hand: Hand | None = None
    inClass: bool = False
    handsIn: bool = False
    paused: bool = False
    inView: bool = False  # A pause freezes the screen without covering it.
    go: str | None = None  # An address to leave for.
    sounds: bool = False
    cues: tuple[Cue, ...] = ()  # The sounds of the latest press.
    file: File | None = None  # Only in the view that answers a press for it.


class Screen:
    """Shows what `draw` returns. A press `{do: "roll"}` calls `on_roll(press)`.

    A handler refuses by raising ShutboxError, whose words the page shows.
    """

    script: ClassVar[str]  # The name of its built script and styles.
    beat: ClassVar[float] = 1.5  # Seconds between a served page's heartbeats.
    patience: ClassVar[float] = 15  # Seconds of silence after which a page replaces its kernel.
    watched: ClassVar[tuple[str, ...]] = ()  # Properties that a host lets its user observe.
    shows_classmates = False  # So their results call for a redraw.

    def __init__(self, home: str, language: Language = ENGLISH) -> None:
        self.home = home
        self.device_language = language  # The device's, for a child who has none of their own.
        self.view: Json = {}
        self.show: Callable[[Json], None] = lambda _view: None  # A host puts its own here.
        self._answered = self._refusal = self._published = ""
        self.drawn: Mapping[str, object] = {}  # The view, before it was translated,
        self.surround: Surround  # and its `page`.
        self._file: File | None = None

    def draw(self) -> Mapping[str, object]:
        """A TypedDict, which may hold dataclasses. Each Phrase in it is translated on its way."""
        raise NotImplementedError

    @property
    def language_setting(self) -> LanguageSetting | None:
        """That of whoever is to press next. None if the language is not theirs to choose."""
        return None

    @property
    def language(self) -> Language:
        setting = self.language_setting
        return setting.on_screen(self.device_language) if setting else self.device_language

    def still(self) -> str | None:
        """An SVG for where no widget can run. It is the same on every run, and tells no answer."""
        return None

    def summary(self) -> str:
        """The text that a notebook stores, and nbval compares."""
        return repr(self)

    def poll(self) -> None:
        """Catch up with what other pages have changed."""

    def close(self) -> None:
        """Let go of any file."""

    def hand(self, file: File) -> None:
        """Have the page that made this press save a file."""
        self._file = file

    def refresh(self) -> None:
        with drawing_in(self.language):
            drawn = self.draw()
        self._publish(drawn)

    def catch_up(self) -> None:
        """Redraw if another page has changed what this one shows."""
        self.receive({"do": "ping"})

    def receive(self, message: object) -> None:
        """Act on a message from the page, whatever it holds."""
        if not isinstance(message, dict):
            return
        press_id = message.get("id")
        try:
            if message.get("do") == "ping":
                self.poll()
            elif isinstance(press_id, str) and 0 < len(press_id) <= 40 and press_id.isascii():
                if press_id != self._answered:
                    self._answered, self._refusal = press_id, ""
                    self._perform(Press(message))
                self.refresh()
        except ShutboxError as refusal:
            self.refuse(str(refusal))
        except Exception:
            log.exception("A press failed")
            self.refuse(phrase("Something went wrong with that press. Try again."))

    def refuse(self, words: str) -> None:
        self._refusal = words
        try:
            self.refresh()
        except StoreError:
            self.say(words)

    def say(self, words: str) -> None:
        """Refuse over the last drawing, when a new one cannot be made."""
        self._refusal = words
        self._publish(self.drawn)

    def _handlers(self) -> list[object]:
        """Whose `on_` methods answer presses."""
        return [self]

    def _perform(self, press: Press) -> None:
        for owner in self._handlers():
            if handler := getattr(owner, f"on_{press.sent.get('do')}", None):
                handler(press)
                return
        raise ShutboxError(UNCLEAR)

    def _publish(self, drawn: Mapping[str, object]) -> None:
        self.drawn = drawn
        page = self._surround()
        page.file, self._file = self._file, None
        with drawing_in(self.language):
            text = json.dumps(translated_throughout({**drawn, "page": page}), default=vars)
        if text != self._published:
            self.surround, self._published = page, text
            self.view = json.loads(text) | {"serial": self.view.get("serial", 0) + 1}
            self.show(self.view)

    def _surround(self) -> Surround:
        setting, language = self.language_setting, self.language
        return Surround(
            served=bool(self.home),
            home=self.home,
            beat=self.beat,
            patience=self.patience,
            answered=self._answered,
            refusal=self._refusal,
            language=language.for_script(self.script),
            picker=language_choice.LanguagePicker.of(setting, language) if setting else None,
        )

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"
