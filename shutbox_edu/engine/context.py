"""All that an activity knows of the world. Its host makes one."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random

from shutbox_edu.engine.journal import Journal
from shutbox_edu.language import ENGLISH, Language


@dataclass(frozen=True)
class Context:
    journal: Journal
    learner: str
    activity: str  # What the work is saved under, such as "lessons/3".
    clock: Callable[[], float] = time.time
    random: Random = field(default_factory=Random)  # Its own, or a class would share dice.
    home: str = ""  # The home page's address. A notebook has none.
    at_home: bool = False  # A family's page, so a sound disturbs no class.
    device: str = ""  # Tells apart the devices that each keep their own record of a learner.
    resets: int = 0  # How often the learner's secret had been reset when they signed in.
    followed: float = 0  # When the teacher gave the last "go to" that this device has obeyed.
    language: Language = ENGLISH  # The device's. Nothing that is saved depends on it.
    partners: tuple["Context", ...] = ()  # Of the other children who are signed in on the device.

    @property
    def each_alone(self) -> list["Context"]:
        """One for every child on the device, with no partners."""
        return [replace(self, partners=()), *self.partners]
