"""What a merge would change for a teacher, worked out without saving anything."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from shutbox_edu.engine.journal import Json
from shutbox_edu.records import events, marks, tables
from shutbox_edu.records.database import Database
from shutbox_edu.records.events import Event
from shutbox_edu.records.summaries import Counts


@dataclass
class Marks:
    """The marks of one activity, by name."""

    before: Json = field(default_factory=dict)
    after: Json = field(default_factory=dict)

    def changed(self, name: str) -> Any:
        """The new value, or None if there is none."""
        return self.after.get(name) if self.after.get(name) != self.before.get(name) else None


@dataclass
class News:
    sums: int  # First tries.
    rolls: int
    days: list[int]
    activities: set[str]
    marks: dict[str, Marks]  # By activity.


def news_of(db: Database, learner: str, new: Sequence[Event], first: Sequence[Event] = ()) -> News:
    """`first` are events that are to go in before the `new` ones."""
    counts = Counts()
    counts.add(events.counting(sorted(new)))
    marked = {event.activity for event in new if event.has_marks}
    earlier = [e for each in marked for e in events.with_marks(db, learner, each)]
    earlier += [event for event in first if event.activity in marked]
    found: dict[str, Marks] = {}
    for key, versions in tables.versions_with(db, learner, [*earlier, *new]).items():
        found.setdefault(key.activity, Marks()).after[key.name] = marks.joined(key.name, versions)
    for key, versions in tables.versions_with(db, learner, earlier).items():
        found.setdefault(key.activity, Marks()).before[key.name] = marks.joined(key.name, versions)
    days = sorted({session.day for session in counts.presses})
    return News(counts.asked.total(), counts.rolls.total(), days, {e.activity for e in new}, found)
