"""One learner's work, as it passes between a store and a file."""

from dataclasses import dataclass, field

from shutbox_edu.records import events, saved_places
from shutbox_edu.records.database import Database
from shutbox_edu.records.events import Event
from shutbox_edu.records.saved_places import Place


@dataclass(frozen=True)
class History:
    """It has no summaries, since those follow from the events."""

    events: list[Event] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)


def history_of(db: Database, learner: str) -> History:
    return History(events.since(db, learner), saved_places.of(db, learner))
