"""The pages that a class can be sent to. They are read on a press, not on every refresh."""

from collections.abc import Iterable
from pathlib import Path

from shutbox_edu.classroom.outlines import Outline, outline
from shutbox_edu.classroom.reports.display_names import lesson_name
from shutbox_edu.language import untranslated
from shutbox_edu.language.languages import is_teachers_own
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.lessons.notebooks.for_browsers import IN_PYTHON, Task, offered
from shutbox_edu.rules.errors import ShutboxError

ABSENT = (
    "This lesson's notebook is not being served, so only its answers and writing are shown. "
    "To see every step, add the lesson again under This laptop."
)


class Destinations:
    def __init__(self, own_lessons: str) -> None:
        folder = Path(own_lessons) if own_lessons else None
        own = catalogue.own_lessons(folder)
        self._pages = catalogue.for_pupils() | {page.address: page for page in own}
        self._sheets: dict[str, list[str]] = {}
        self.titles = {address: _title(page) for address, page in self._pages.items()}
        self.quizzes = {at: page for at, page in self._pages.items() if catalogue.is_quiz(page)}
        self.lessons = {
            address: title
            for address, title in self.titles.items()
            if ("/" in address or address == catalogue.MAKE) and address not in self.quizzes
        }
        self._offered = offered(folder)
        for address, each in self._offered.items():
            if address not in self._pages:  # It has no app.
                self._pages[address], self.lessons[address] = each.page, _title(each.page)
        self.lessons = dict(sorted(self.lessons.items(), key=lambda each: is_teachers_own(each[0])))
        exercises_first = sorted(self._offered, key=lambda address: not self.tasks(address))
        self.notebooks = {IN_PYTHON + at: _title(self._pages[at]) for at in exercises_first}

    def lesson(self, address: str) -> str:
        """The lesson's address, if this is that of its app or its notebook."""
        address = address.removeprefix(IN_PYTHON)
        return address if address in self.lessons else ""

    def tasks(self, address: str) -> list[Task]:
        """What its notebook asks of a pupil in Python."""
        return self._offered[address].tasks if address in self._offered else []

    def titled(self, title: str) -> str:
        """The address of the first lesson with this title, if there is one."""
        alike = (at for at in self.lessons if self._pages[at].title.casefold() == title.casefold())
        return next(alike, "")

    def with_work(self, begun: Iterable[str]) -> dict[str, str]:
        """The lessons' titles, and those of own lessons that have work but are not being served."""
        absent = sorted(at for at in begun if is_teachers_own(at) and at not in self._pages)
        return self.lessons | {at: f"Your own: {lesson_name(at)}" for at in absent}

    def outline(self, address: str) -> Outline:
        """A lesson's steps, with what to say at each."""
        if address not in self.lessons:
            return Outline(address, lesson_name(address), problem=ABSENT)
        if self.tasks(address) and not self._offered[address].has_lesson:
            return Outline(address, self.lessons[address])
        return outline(self._pages[address])

    def sheets(self, address: str) -> list[str]:
        """The blank sheets that a lesson's plan asks for."""
        from shutbox_edu.classroom.printing import sheets_for  # Loads Jinja and a Markdown reader.

        if address not in self._sheets:
            try:
                self._sheets[address] = sheets_for(self._pages[address])
            except ShutboxError:  # The plan's own page says what is wrong with the file.
                self._sheets[address] = []
        return self._sheets[address]


def _title(page: catalogue.Page) -> str:
    if is_teachers_own(page.address):  # An edited copy may keep the original's title.
        note = page.file if page.readable else "cannot be read"
        return f"Your own: {page.title}" + (f" ({note})" if note else "")
    return untranslated(page.title)  # The teacher chooses among them at the projector too.
