"""Simulated laptops, each with its own data folder and a clock that a test moves."""

import gzip
import json
from contextlib import closing
from datetime import datetime

import shutbox_edu as sb
from shutbox_edu.activities.practice.practice import Practice
from shutbox_edu.classroom import hand_over
from shutbox_edu.engine.context import Context
from shutbox_edu.hosts import seat
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.records import Store
from shutbox_edu.records.handover.file_reader import HandOverFile
from shutbox_edu.records.handover.importing import Importer
from tests.harness.widgets import press
from tests.lessons.pupil import build

PAGES = catalogue.for_pupils()
DAY = 24 * 60 * 60
LOCAL = ("seq", "revision")  # Each store counts these for itself.
WORK = ("events", "places", "facts", "days", "rolls", "marks", "home_days", "last_days")


class Laptop(Store):
    def __init__(self, folder):
        self.folder, self.now = folder, datetime(2027, 1, 4, 12).timestamp()
        super().__init__(folder, self._tick)

    def _tick(self):
        self.now += 0.01
        return self.now

    def practice(self, pupil):
        context = Context(self.journal(pupil), pupil, "practice", lambda: self.now, home="/")
        return Practice(context, None)

    def practise(self, pupil, questions):
        """On the next day, with a slip at every fourth question."""
        self.now += DAY
        page = self.practice(pupil)
        for number in range(questions):
            answer(page, slip=number % 4 == 3)
        return page

    def open(self, pupil, page):
        """A lesson or the board, as it is served to a pupil."""
        seat.take(seat.Seat(pupil, page=page, shared_store=self))
        try:
            return build(PAGES[page].path).screen
        finally:
            seat.take(None)

    def lessons_tab(self, group, page, then=None, **fields):
        """The dashboard's view of a lesson, perhaps after one more press."""
        seat.take(seat.Seat(page="teacher", teacher=True, folder=str(self.folder)))
        with closing(sb.dashboard().screen) as dashboard:
            seat.take(None)
            view = press(dashboard, "open", tab="lessons", lesson=page, **{"class": group})
            return (press(dashboard, then, **fields) if then else view)["body"]

    def grid(self, group, page):
        """For each pupil, the step that they have open and their cells."""
        rows = self.lessons_tab(group, page)["pupils"]
        return {row["id"]: [row["at"], row["cells"]] for row in rows}

    def file(self, group, only=""):
        return b"".join(hand_over.hand_over(self, group, only)[1])

    def take(self, data, into=None, deleted_too=False, meanwhile=lambda: None):
        """Gives what the teacher is told."""
        incoming = HandOverFile(data)
        with closing(Store(self.folder, self._tick)) as own:
            taking = Importer(own.people, incoming, into, deleted_too)
            list(taking.steps)
            meanwhile()
            return " ".join(hand_over.after_taking(incoming, taking.finish()))

    def everything(self):
        return list(self.database.connection.iterdump())


def answer(page, slip=False, seconds=3):
    if page.view["phase"] == "end":
        press(page, "again")
    question = page._scene.sums.ask()
    if question.tiles:
        press(page, "answer", tiles=list(question.solution))
    else:
        if slip:
            press(page, "answer", number=question.solution + 1)
        press(page, "answer", number=question.solution, ms=round(1000 * seconds))
    assert not press(page, "next")["page"]["refusal"]


def work_of(store, pupil):
    """Every row of a pupil's work, in every table, with the events in their order."""
    found = {}
    for table in WORK:
        order = {"events": "ordered_at, id", "places": "activity, event"}.get(table, "1, 2")
        rows = store.database.read(
            f"SELECT * FROM {table} WHERE learner = ? ORDER BY {order}", pupil
        )
        found[table] = [
            {name: value for name, value in dict(row).items() if name not in LOCAL} for row in rows
        ]
    return found


def unpacked(data):
    return [json.loads(line) for line in gzip.decompress(data).splitlines()]


def repacked(lines):
    return gzip.compress("".join(f"{json.dumps(line)}\n" for line in lines).encode())
