"""All that an activity knows of storage: one learner's journal, and what can be noted in it."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import Any, Literal, Protocol

from shutbox_edu.engine.supports import NO_SUPPORTS, Supports
from shutbox_edu.language import NO_LANGUAGE, LanguageSetting
from shutbox_edu.rules.dice import Faces
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.sums.facts import Fact
from shutbox_edu.sums.focus import Focus
from shutbox_edu.sums.memory import Attempt, Memory
from shutbox_edu.sums.tuning import RECALL_SECONDS

Json = dict[str, Any]  # Only as it comes from a page or goes to a file. Inside, data has types.

# Makes one state of those that several devices left: school's before home's, the earliest first.
Join = Callable[[list[Json]], Json]

GO_TO_LASTS = 45 * 60  # Seconds for which a teacher's "go to" also fetches latecomers.
HOLD_LASTS = 45 * 60  # So that one which is forgotten traps nobody.
FOLLOWED = "followed"  # A lesson's mark: the `brought_at` of the last call that it answered.


class StoreError(ShutboxError):
    """The saved work cannot be read or written."""


class Unreadable(LookupError):
    """An activity's saved state is damaged."""


@dataclass(frozen=True)
class Roll:
    """A throw. Only "fair" ones, of six-sided dice thrown here with no seed, meet theory."""

    faces: Faces
    source: Literal["fair", "real", "chosen", "mystery", "other"]  # Other dice, fairly thrown.


@dataclass(frozen=True)
class Mark:
    """A named result in an activity, such as a prediction. It replaces the last of its name.

    Work from two devices can leave two values under one name. A mark that lists the values which
    it `follows` on from replaces only those.
    """

    name: str
    value: Any
    follows: Sequence[Any] | None = None


@dataclass(frozen=True)
class Withdrawal:
    """Real dice were mistyped. The activity's newest such roll no longer counts."""

    faces: Faces
    answers: bool = False  # Nor do the attempts that were noted after it.


Record = Attempt | Roll | Mark | Withdrawal


@dataclass(frozen=True)
class Change:
    """One accepted press: what it was, what it showed, and where it left the activity."""

    id: str
    activity: str
    revision: int  # The revision that the press was made on.
    intent: Json
    state: Json | None  # None starts the activity afresh.
    records: Sequence[Record] = ()


@dataclass(frozen=True)
class Pace:
    """A teacher's lead in one lesson. A step is named by its key, or is empty if there is none."""

    activity: str = ""
    held: str = ""  # The step that nobody may go past.
    held_at: float = 0
    brought: str = ""  # The step that everyone was last brought to.
    brought_at: float = 0

    def at(self, now: float) -> "Pace":
        """Less whatever has lapsed, or seems to lie far ahead because a clock was wrong."""
        held = self.held if abs(now - self.held_at) < HOLD_LASTS else ""
        brought = self.brought if abs(now - self.brought_at) < GO_TO_LASTS else ""
        return replace(self, held=held, brought=brought)


@dataclass(frozen=True)
class Standing:
    """Who the learner is, and what their teacher has asked for."""

    name: str = ""  # As on their card: numbered if a classmate shares it.
    picture: str = ""
    class_id: str | None = None
    level: int | None = None  # The level that a teacher last set,
    level_set_at: float = 0  # and when, so that practice can adopt it once and then move on.
    paused: bool = False
    in_view: bool = False  # A pause leaves a lesson's step on show.
    pace: Pace = Pace()
    called: bool = False  # The learner has yet to go where the class was brought.
    sent_to: str = ""
    sent_at: float = 0
    resets: int = 0  # How often the teacher has reset their secret pictures.
    line: float | None = RECALL_SECONDS  # Between recalling and working out. None is no timing.
    focus: Focus | None = None
    level_climbs: bool = False  # The level is only where to start.
    hands_in: bool = False  # They are at home, and their work can be sent to their teacher.
    supports: Supports = NO_SUPPORTS
    age: int | None = None  # Their class's, or their own at home.
    toys: frozenset[int] = frozenset()  # The levels whose boxes a home card says are full.
    language: LanguageSetting = NO_LANGUAGE  # Their choice, or else their teacher's.

    @property
    def in_class(self) -> bool:
        return self.class_id is not None

    def summons(self, followed: float, now: float) -> str:
        """The page that the teacher has lately sent the class to, unless it was `followed`.

        The time names the call. A later call may have an earlier one, if the clock was wrong.
        """
        fresh = self.sent_at != followed and abs(now - self.sent_at) < GO_TO_LASTS
        return self.sent_to if fresh else ""


def last(states: list[Json]) -> Json:
    return states[-1]


class Journal(Protocol):
    def revision(self, activity: str) -> int:
        """How many changes have been saved in the activity."""

    def load(self, activity: str, join: Join = last) -> tuple[int, Json | None]:
        """The revision, and the state that the last change left. Raises Unreadable."""

    def report_lost(self, activity: str) -> None:
        """Let the teacher know that the saved state could not be used."""

    def save(self, change: Change) -> bool:
        """Keep a change, whole. False if it was kept already, or another page got there first."""

    def as_one(self) -> AbstractContextManager[None]:
        """What is saved inside this, a partner's work included, is kept whole or not at all."""

    def mark(self, activity: str, name: str) -> Any:
        """The value that stands under that name, or None."""

    def memories(self) -> dict[Fact, Memory]:
        """What the learner knows of each fact that they have met."""

    def standing(self) -> Standing | None:
        """None once the learner has been deleted."""

    def choose_language(self, setting: LanguageSetting) -> None:
        """For every screen. It is no part of their work."""

    def released(self, quiz: str) -> bool:
        """Whether the teacher has let this learner see their marks in that activity."""

    def place_in_class(self) -> int | None:
        """From 0, in the order of the class's names. None if working alone."""

    def states_in_class(self, activity: str) -> tuple[Json | None, list[Json]]:
        """The learner's saved state in an activity, and those of the rest of the class, unnamed."""

    def classmates(self, activity: str, name: str) -> list[Any] | None:
        """The values of one mark across the rest of the class, unnamed. None if working alone."""
