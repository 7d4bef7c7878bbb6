"""What a merge would change for a teacher, worked out without saving anything."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from shutbox_edu.engine.journal import Json
from shutbox_edu.records import events, mark_versions, summary_tables
from shutbox_edu.records.database import Database
from shutbox_edu.records.events import Event
from shutbox_edu.records.summaries import Counts


@dataclass
class MarkChanges:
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
    marks: dict[str, MarkChanges]  # By activity.


def news_of(db: Database, learner: str, new: Sequence[Event], first: Sequence[Event] = ()) -> News:
    """`first` are events that are to go in before the `new` ones."""
    counts = Counts()
    counts.add(events.counting(sorted(new)))
    marked = {event.activity for event in new if event.has_marks}
    earlier = [e for each in marked for e in events.with_marks(db, learner, each)]
    earlier += [event for event in first if event.activity in marked]
    found: dict[str, MarkChanges] = defaultdict(MarkChanges)
    for key, versions in summary_tables.versions_with(db, learner, [*earlier, *new]).items():
        found[key.activity].after[key.name] = mark_versions.joined(key.name, versions)
    for key, versions in summary_tables.versions_with(db, learner, earlier).items():
        found[key.activity].before[key.name] = mark_versions.joined(key.name, versions)
    days = sorted({session.day for session in counts.presses})
    return News(counts.asked.total(), counts.rolls.total(), days, {e.activity for e in new}, found)
