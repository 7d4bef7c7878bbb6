"""Files that were handed in: what each would add, and then adding it."""

from dataclasses import dataclass, field, replace

from shutbox_edu.classroom import merge_preview
from shutbox_edu.records.events import Event
from shutbox_edu.records.home import collecting, homework
from shutbox_edu.records.learners import Learner
from shutbox_edu.records.merging.merge import Difference
from shutbox_edu.records.merging.what_is_new import news_of
from shutbox_edu.records.people import People
from shutbox_edu.rules.errors import ShutboxError, counted

MOST_FILES = 500
TOO_MANY = f"Up to {MOST_FILES} files are collected at once. Collect the rest afterwards."


@dataclass
class HandedInFile:
    name: str  # The file's.
    pupil: str = ""  # Their label. Empty if the file is refused.
    words: str = ""  # What it adds, or why it is refused.
    waiting: bool = False  # It has new work, which is not yet in the record.


@dataclass
class HandedInPile:
    class_id: str | None  # None takes the pupils of any class.
    files: list[HandedInFile] = field(default_factory=list)
    _waiting: list[tuple[HandedInFile, homework.Homework]] = field(default_factory=list)
    _coming: dict[str, dict[str, Event]] = field(default_factory=dict)  # By pupil, then by id.
    _joined: set[str] = field(default_factory=set)  # The pupils whose work has gone in.

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    @property
    def refused(self) -> list[HandedInFile]:
        return [each for each in self.files if not each.pupil]

    def add(self, people: People, name: str, data: bytes) -> None:
        """Look at a file. Nothing is saved."""
        if len(self.files) >= MOST_FILES:
            raise ShutboxError(TOO_MANY)
        try:
            found = homework.read(data)
            pupil = collecting.whose(people, found, self.class_id)
            lacking = collecting.lacking(people, found, pupil)
        except ShutboxError as refusal:
            self.refuse(name, str(refusal))
            return
        self.files.append(self._look(people, name, pupil, lacking))
        if self.files[-1].waiting:
            self._waiting.append((self.files[-1], replace(found, history=lacking.history)))

    def refuse(self, name: str, why: str) -> None:
        self.files.append(HandedInFile(name, words=why))

    def collect_one(self, people: People) -> None:
        """A file that now cannot go in is refused, and holds up no other."""
        handed, found = self._waiting.pop(0)
        handed.waiting = False
        try:
            pupil = collecting.collect(people, found, self.class_id)
        except ShutboxError as refusal:
            handed.pupil, handed.words = "", str(refusal)
        else:
            self._joined.add(pupil.id)

    def outcome(self) -> str:
        if not self._joined:
            return "There was no new work to collect."
        return f"Collected homework from {counted(len(self._joined), 'pupil')}."

    def _look(self, people: People, name: str, pupil: Learner, found: Difference) -> HandedInFile:
        """Beside the files before it, which may have some of the same work."""
        first = self._coming.setdefault(pupil.id, {})
        new = [event for event in found.new if event.id not in first]
        words = merge_preview.in_words(news_of(people.db, pupil.id, new, list(first.values())))
        first |= {event.id: event for event in new}
        if not new and (found.corrected or (found.places and not found.new)):
            return HandedInFile(
                name, pupil.label, "It fills in work that is here already.", waiting=True
            )
        return HandedInFile(name, pupil.label, words, waiting=bool(new))
