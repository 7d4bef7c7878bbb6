"""What the dashboard and its tabs share: the store, and where the teacher is in it."""

import time
from dataclasses import dataclass, field
from pathlib import Path

from shutbox_edu.classroom.addresses import JoinLink
from shutbox_edu.classroom.dashboard.destinations import Destinations
from shutbox_edu.classroom.dashboard.laptop import Arrival, Laptop
from shutbox_edu.classroom.dashboard.python_download import Download
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.engine.press import Press
from shutbox_edu.records import Store
from shutbox_edu.records.learners import Group, Learner
from shutbox_edu.records.people import MOST_PUPILS
from shutbox_edu.rules.errors import ShutboxError

HOME = "home"  # Stands for the home profiles where a class's id would.
START = {"class": "", "tab": "today"} | dict.fromkeys(
    ("pupil", "level", "fact", "lesson", "quiz"), ""
)


@dataclass
class Desk:
    folder: Path  # The data folder.
    join_url: str  # Empty unless the server is open to a class.
    presence_file: str
    own_lessons: str
    demo: bool
    address_file: str = ""
    download: Download | None = None  # Only our own server has the notebooks to offer.
    laptop: Laptop | None = None
    place: dict[str, str] = field(default_factory=START.copy)  # Kept in the page's address.
    news: list[str] = field(default_factory=list)  # What a move or a file has just done.
    _store: Store | None = None

    def __post_init__(self) -> None:
        self.pages = Destinations(self.own_lessons)
        self.link = JoinLink(self.join_url, self.address_file)

    @property
    def store(self) -> Store:
        """Looking makes no file. Until there is one, this is an empty store in memory."""
        if self._store is None or self._store.database.path is None:
            self.close()
            self._store = Store.existing(self.folder)
        return self._store

    @property
    def arrival(self) -> Arrival | None:
        """Of the first tablet, while this laptop is open to a class."""
        return self.laptop.arrival(time.time()) if self.laptop and self.join_url else None

    def lasting_store(self) -> Store:
        """In a notebook, the first class that is saved makes the file."""
        Store(self.folder).close()
        return self.store

    def close(self) -> None:
        if self._store:
            self._store.close()
        self._store = None

    def choose(self, class_id: str) -> None:
        if class_id != self.place["class"]:
            self.place = START | {"class": class_id, "tab": self.place["tab"]}

    def group(self, press: Press) -> Group:
        """A press names its class: the one that is open may have changed under it."""
        return self.store.people.group(press.text("class"))

    def target(self, press: Press) -> Group | str:
        """The class that pupils are to go to, or a name for a new one."""
        if press.has("to"):
            return self.store.people.group(press.text("to"))
        if not press.text("name").strip():
            raise ShutboxError("Give the new class a name, such as 3A.")
        return self.store.people.unused(press.text("name"))

    def report(self, group: Group | None, news: list[str]) -> None:
        """Open a class's pupils, under what has just happened to them."""
        if group:
            self.choose(group.id)
        self.place["tab"], self.news = "pupils", news

    def learners(self, class_id: str) -> list[Learner]:
        """Those of the open class. A press made in another is refused."""
        if class_id != self.place["class"]:
            raise ShutboxError("Another class is open now. Choose the class again.")
        return reports.learners(self.store, None if class_id == HOME else class_id)

    def pupil(self, press: Press) -> Learner:
        return self._pupils([press.text("pupil")])[0]

    def ticked(self, press: Press) -> list[Learner]:
        wanted = [part.text("id") for part in press.parts("pupils", MOST_PUPILS)]
        if not wanted:
            raise ShutboxError("No pupil is ticked. Tick at least one.")
        return self._pupils(wanted)

    def _pupils(self, wanted: list[str]) -> list[Learner]:
        known = {learner.id: learner for learner in self.learners(self.place["class"])}
        if not known.keys() >= set(wanted):
            raise ShutboxError("That pupil has been removed. Choose another.")
        return [known[each] for each in wanted]
