"""The teacher's pages that need no kernel: things to print, and things to download."""

import asyncio
import re
from collections.abc import Callable
from contextlib import closing
from datetime import date
from pathlib import Path
from urllib.parse import quote, urlencode

from tornado.iostream import StreamClosedError
from tornado.web import HTTPError

from shutbox_edu.classroom import printing
from shutbox_edu.classroom.addresses import JoinLink
from shutbox_edu.classroom.printing import worksheets
from shutbox_edu.classroom.printing.dice_sheets import DICE_SHEETS
from shutbox_edu.classroom.printing.quizzes import quiz_sheet
from shutbox_edu.classroom.printing.sign_in_cards import sign_in_cards
from shutbox_edu.classroom.printing.typed_sums import typed_sums
from shutbox_edu.classroom.python_work.archive import archive
from shutbox_edu.classroom.reports import export
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.engine.files import file_name
from shutbox_edu.hosts.server.pages import family_sheets
from shutbox_edu.hosts.server.pages.apart import in_own_process
from shutbox_edu.hosts.server.pages.teacher import Printed, TeacherPage
from shutbox_edu.language import Language, best_for
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.lessons.notebooks.for_browsers import offered
from shutbox_edu.lessons.notebooks.units import UNITS
from shutbox_edu.records import Store
from shutbox_edu.rules.errors import ShutboxError, shown

PIECE = 2**20  # A file is sent in pieces, so that the class is not kept waiting.

Sheet = Callable[[catalogue.Page, Language], str]


class Blank(Printed):
    def get(self, name: str) -> None:
        if name not in DICE_SHEETS:
            raise HTTPError(404)
        self.deliver(DICE_SHEETS[name](self.class_language))


class Plan(Printed):
    @staticmethod
    def sheet(page: catalogue.Page, language: Language, /) -> str:
        """A plan is the teacher's, so it is in English."""
        return printing.plan(page)

    async def get(self, address: str) -> None:
        pages = catalogue.for_pupils(self.server.options.own_lessons)
        notebook = offered(self.server.options.own_lessons).get(address)
        if not (page := pages.get(address) or (notebook and notebook.page)):
            raise HTTPError(404)
        code = self.class_language.code
        self.deliver(await in_own_process(page.path.name, _in_language, self.sheet, page, code))


def _in_language(sheet: Sheet, page: catalogue.Page, code: str) -> str:
    return sheet(page, best_for([code]))


class LessonSheet(Plan):
    sheet = staticmethod(printing.lesson_sheet)


class QuizSheet(Plan):
    sheet = staticmethod(quiz_sheet)


class UnitMap(Printed):
    def get(self, address: str) -> None:
        """Of the unit that has this lesson."""
        for unit in UNITS.values():
            if address in (page.address for page in catalogue.course(unit)):
                return self.deliver(printing.unit_map(unit))
        raise HTTPError(404)


class Worksheet(Printed):
    def get(self) -> None:
        names = [name for name in ("sums", "level", "language") if name in self.request.arguments]
        query: dict[str, str] = {name: self.get_query_argument(name, "") for name in names}
        try:
            number = worksheets.sheet_number(self.number("sheet"))
            if self.get_query_argument("fresh", ""):
                # The number goes in the address, so that a reload gives the same sheet.
                fresh = query | {"sheet": str(worksheets.fresh_number(besides=number))}
                self.redirect(f"{self.request.path}?{urlencode(fresh)}")
            else:
                self.deliver(self.sheet(query, number))
        except ShutboxError as refusal:
            self.say(400, "That worksheet cannot be made", str(refusal))

    def sheet(self, query: dict[str, str], number: int) -> str:
        if ("sums" in query) == ("level" in query):
            raise ShutboxError("End the address with either ?sums=8%2B5,13-5 or ?level=9.")
        language = self.class_language
        if "level" in query:
            return worksheets.level_worksheet(self.number("level"), "", number, query, language)
        # A plus sign that is typed straight into an address arrives as a space.
        text = re.sub(r"(^|,) *(\d+) +(\d+) *(?=,|$)", r"\1\2+\3", query["sums"])
        return worksheets.worksheet(typed_sums(text), "", number, query, language)

    def number(self, name: str) -> int:
        typed = self.get_query_argument(name, "1")
        if not re.fullmatch(r"\d{1,9}", typed):
            raise ShutboxError(f"{shown(typed)} is not a number. Write it like {name}=9.")
        return int(typed)


class Cards(Printed):
    def get(self, class_id: str) -> None:
        group, only = self.server.store.people.group(class_id), self.get_query_argument("pupil", "")
        pupils = [p for p in reports.learners(self.server.store, class_id) if only in ("", p.id)]
        if group.nameless or not pupils:
            self.say(404, "There are no cards", "Only a pupil on a class's list has a card.")
            return
        url = JoinLink(self.join_url, self.server.address_file).url()
        self.deliver(sign_in_cards(group, pupils, url, self.asked_language))


class Download(TeacherPage):
    def attach(self, name: str, kind: str) -> None:
        self.set_header("Content-Type", kind)
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{quote(name, '')}")

    async def send(self, path: Path) -> None:
        with path.open("rb") as file:
            self.set_header("Content-Length", path.stat().st_size)
            while piece := file.read(PIECE):
                self.write(piece)
                try:
                    await self.flush()
                except StreamClosedError:
                    return


class Export(Download):
    def get(self, class_id: str) -> None:
        group = self.group(class_id)
        name = group.name if group else export.AT_HOME
        data = export.marks_csv(self.server.store, group.id if group else None)
        self.attach(
            file_name("shutbox", name, date.today(), ending=".csv"), "text/csv; charset=utf-8"
        )
        self.finish(data)


class ClassNotebooks(Download):
    async def get(self, class_id: str) -> None:
        group = self.group(class_id)

        def zipped() -> bytes:
            with closing(Store(self.server.folder)) as store:
                return archive(store, group.id if group else None)

        data, name = await asyncio.to_thread(zipped), group.name if group else export.AT_HOME
        self.attach(file_name("notebooks", name, date.today(), ending=".zip"), "application/zip")
        self.finish(data)


class Backup(Download):
    async def get(self, name: str) -> None:
        path = next((p for p in self.server.store.database.backups() if p.name == name), None)
        if path is None:
            raise HTTPError(404)
        self.attach(f"shutbox-{name}", "application/vnd.sqlite3")
        await self.send(path)


ROUTES: list[tuple[str, type[TeacherPage]]] = [  # Patterns after "teacher/".
    ("print/plan/(.*)", Plan),
    ("print/sheet/(.*)", LessonSheet),
    ("print/map/(.*)", UnitMap),
    ("print/quiz/(.*)", QuizSheet),
    ("print/worksheet", Worksheet),
    ("print/cards/(.*)", Cards),
    ("print/home-cards/(.*)", family_sheets.HomeCards),
    ("print/reports/(.*)", family_sheets.Reports),
    ("print/certificates/(.*)", family_sheets.Certificates),
    ("print/(.*)", Blank),
    ("export/(.*)", Export),
    ("notebooks/(.*)", ClassNotebooks),
    ("backups/(.*)", Backup),
]
