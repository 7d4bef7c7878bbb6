"""This laptop: the network, the demo, backups and the teacher's own lessons.

The server obeys most of its buttons, in hosts/server/pages/laptop.py.
"""

from base64 import b64decode
from dataclasses import dataclass
from pathlib import Path

from shutbox_edu import __version__
from shutbox_edu.classroom import own_lessons
from shutbox_edu.classroom.dashboard.destinations import Destinations
from shutbox_edu.classroom.dashboard.tab import ClassSnapshot, Tab
from shutbox_edu.engine.press import UNCLEAR, Press
from shutbox_edu.language.languages import is_teachers_own
from shutbox_edu.rules.errors import ShutboxError


@dataclass
class LaptopView:
    lessons: list[tuple[str, str]]  # Each one's address and title.
    added: str
    folder: str
    key: str
    version: str = __version__
    most_bytes: int = own_lessons.LARGEST


class LaptopTab(Tab):
    def leave(self) -> None:
        self._added = ""

    def draw(self, snapshot: ClassSnapshot) -> LaptopView:
        desk = self.desk
        own = [
            (address, title.removeprefix("Your own: "))
            for address, title in desk.pages.titles.items()
            if is_teachers_own(address)
        ]
        key = desk.laptop.key if desk.laptop else ""
        return LaptopView(own, self._added, str(desk.folder), key)

    def on_add_lesson(self, press: Press) -> None:
        name, self._added = press.text("name", 255), ""
        if not press.has("data"):
            raise ShutboxError(
                f"{name} is over 5 MB, or cannot be opened. Clear its outputs, and save it again."
            )
        try:
            content = b64decode(press.text("data", 2 * own_lessons.LARGEST))
        except ValueError:
            raise ShutboxError(UNCLEAR) from None
        self._added = own_lessons.add(self._folder(), name, content)
        self.desk.pages = Destinations(self.desk.own_lessons)

    def on_remove_lesson(self, press: Press) -> None:
        own_lessons.remove(self._folder(), press.text("lesson", 300))
        self._added, self.desk.pages = "", Destinations(self.desk.own_lessons)

    def _folder(self) -> Path:
        """A notebook is a program, so only someone at the laptop may add one."""
        if not self.desk.laptop or not self.desk.own_lessons:
            raise ShutboxError("Lessons are added on the laptop that is running Shut the Box.")
        return Path(self.desk.own_lessons)
