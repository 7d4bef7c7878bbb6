"""A screen that shows one activity at a time, such as the sitting of whoever has the turn."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from zlib import crc32

from shutbox_edu.engine.activity import OWN_CHOICES, Activity
from shutbox_edu.engine.press import Press
from shutbox_edu.engine.screen import Screen, Surround
from shutbox_edu.engine.sounds import Cue
from shutbox_edu.language import Language


class Switch(Screen):
    """A subclass says which activity is `due`. A press reaches only the one that it was made on."""

    never_stale = OWN_CHOICES  # Presses that are passed on, whichever screen they were made on.
    _cues: tuple[Cue, ...] = ()

    def due(self) -> Activity:
        """The activity to show now, caught up with the store."""
        raise NotImplementedError

    def every(self) -> Sequence[Activity]:
        """All that are open. They share one speaker, so each is told when sounds are turned on."""
        raise NotImplementedError

    @property
    def language(self) -> Language:
        return self.shown.language

    def draw(self) -> Mapping[str, object]:
        return self.shown.drawn

    def poll(self) -> None:
        revision = self._revision if self.view else None
        self.shown = self.due()
        if self._revision != revision:
            self._refusal = ""
        self.refresh()

    def _perform(self, press: Press) -> None:
        self.shown, self._cues = self.due(), ()
        intent = str(press.sent.get("do"))
        if intent == "sounds":
            for each in self.every():
                self._pass_to(each, press)
        elif intent in self.never_stale or press.sent.get("revision") == self._revision:
            self._pass_to(self.shown, press)

    def _pass_to(self, activity: Activity, press: Press) -> None:
        activity.receive(press.sent | {"revision": activity.surround.revision})
        self._refusal, self._cues = activity.surround.refusal, activity.surround.cues
        self.shown = self.due()

    @property
    def _revision(self) -> int:
        """Two activities may each be at the same revision of their own."""
        return crc32(f"{self.shown.subject} {self.shown.surround.revision}".encode())

    def _surround(self) -> Surround:
        return replace(
            self.shown.surround,
            answered=self._answered,
            refusal=self._refusal,
            cues=self._cues,
            revision=self._revision,
            language=self.language.for_script(self.script),
        )
