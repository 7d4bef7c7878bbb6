"""How a notebook reaches its class. Only one that `shutbox serve` has given a browser can."""

from typing import Any, Protocol

from shutbox_edu.engine.journal import Json
from shutbox_edu.engine.screen import Screen


class ClassLink(Protocol):
    def send(self, what: str, fields: Json) -> Json:
        """Raises ShutboxError if the server refuses, or cannot be reached."""

    def screen_for(self, shown: Any) -> Screen | None:
        """For a step or a lesson, unless the pupil has changed it from the class's."""


current: ClassLink | None = None
