"""Files that were handed in: what each would add, and then adding it."""

from dataclasses import dataclass, field
from datetime import date

from shutbox_edu.records.home import collecting, homework
from shutbox_edu.records.people import Learner, People
from shutbox_edu.rules.errors import ShutboxError, counted

MOST_FILES = 500
TOO_MANY = f"Up to {MOST_FILES} files are collected at once. Collect the rest afterwards."


@dataclass
class Handed:
    name: str  # The file's.
    pupil: str = ""  # Their label. Empty if the file is refused.
    words: str = ""  # What it adds, or why it is refused.
    waiting: bool = False  # It has new work, which is not yet in the record.


@dataclass
class Pile:
    class_id: str | None  # None takes the pupils of any class.
    files: list[Handed] = field(default_factory=list)
    _waiting: list[tuple[Handed, bytes]] = field(default_factory=list)
    _seen: dict[str, set[str]] = field(default_factory=dict)  # Each pupil's events, by id.
    _joined: set[str] = field(default_factory=set)  # The pupils whose work has gone in.

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    @property
    def refused(self) -> list[Handed]:
        return [each for each in self.files if not each.pupil]

    def add(self, people: People, name: str, data: bytes) -> None:
        """Look at a file. Nothing is saved."""
        if len(self.files) >= MOST_FILES:
            raise ShutboxError(TOO_MANY)
        try:
            found = homework.read(data)
            pupil = collecting.whose(people, found, self.class_id)
        except ShutboxError as refusal:
            self.refuse(name, str(refusal))
            return
        new = self._new(people, pupil, found)
        self.files.append(Handed(name, pupil.label, _about(new), waiting=bool(new.days)))
        if new.days:
            self._waiting.append((self.files[-1], data))

    def refuse(self, name: str, why: str) -> None:
        self.files.append(Handed(name, words=why))

    def collect_one(self, people: People) -> None:
        """A file that now cannot go in is refused, and holds up no other."""
        handed, data = self._waiting.pop(0)
        handed.waiting = False
        try:
            found = homework.read(data)
            collecting.collect(people, found, self.class_id)
        except ShutboxError as refusal:
            handed.pupil, handed.words = "", str(refusal)
        else:
            self._joined.add(found.pupil)

    def outcome(self) -> str:
        if not self._joined:
            return "There was no new work to collect."
        return f"Collected homework from {counted(len(self._joined), 'pupil')}."

    def _new(self, people: People, pupil: Learner, found: homework.Homework) -> collecting.Totals:
        if pupil.id not in self._seen:
            self._seen[pupil.id] = collecting.collected(people.db, pupil.id)
        seen = self._seen[pupil.id]
        work = found.as_of(people.db.clock())
        events = [event for event in work["events"] if event[0] not in seen]
        seen.update(event[0] for event in events)
        return collecting.totals(events)


def _about(new: collecting.Totals) -> str:
    if not new.days:
        return "Nothing new."
    last = date.fromtimestamp(new.last)
    days = f"{new.days} days up to " if new.days > 1 else ""
    return f"New: {new.words}, on {days}{last.day} {last:%B}."
