"""How each lesson is going."""

from contextlib import suppress
from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.tab import Look, Named, Tab, named
from shutbox_edu.classroom.dashboard.tabs.leading import projecting, showcases
from shutbox_edu.classroom.dashboard.tabs.leading.classwork import Classwork
from shutbox_edu.classroom.dashboard.tabs.leading.lessons.grid import Grid, Row, digest
from shutbox_edu.classroom.dashboard.tabs.leading.lessons.pupil_work import (
    Opened,
    Reading,
    copy_of,
    opened,
)
from shutbox_edu.classroom.dashboard.tabs.leading.pacing import Pacing, PacingView
from shutbox_edu.classroom.dashboard.tabs.leading.results import Plotted, Spread, pooled, tally
from shutbox_edu.classroom.reports import lessons as marks
from shutbox_edu.engine.journal import StoreError
from shutbox_edu.engine.press import Press
from shutbox_edu.records.people import Learner
from shutbox_edu.records.showing import Slide
from shutbox_edu.rules.errors import ShutboxError

MOST_PIECES = 4
WRONG_SHOWN = 3
COMMON = 2  # The fewest pupils who make a wrong answer a common one.


@dataclass
class Working(Named):
    progress: marks.Progress | None
    exit: tuple[int, int] | None  # So many right, of so many marked.
    cells: list[str]
    at: int | None


@dataclass
class Column:
    phase: str
    icon: str
    words: str


@dataclass
class Marked(Spread):
    kind: str
    right: tuple[int, int] | None
    wrong: list[tuple[str, int]]
    crossed: list[str]
    step: int | None  # Its place in the lesson, if it is still there.


@dataclass
class LessonsView:
    lessons: list[tuple[str, str, int]]  # Each one's address, title, and how many have begun.
    address: str
    served: bool  # If not, its work can be read, but it cannot be sent or printed.
    pacing: PacingView | None
    sheets: list[str]
    pupils: list[Working]
    questions: list[Marked]
    pools: list[Plotted]
    showcases: list[showcases.Showcase]
    steps: list[Column]
    problem: str  # Why the steps are only those that left marks.
    opened: Opened | None
    remote: projecting.Remote


class LessonsTab(Tab):
    button = (4, "Lessons", "book")
    names = ("lessons",)

    def leave(self) -> None:
        self._grid = Grid()
        self._reading: Reading | None = None

    def draw(self, look: Look) -> LessonsView:
        pages, place = self.desk.pages, self.desk.place
        begun = look.store.overview.marked(look.class_id, "progress")
        titles = pages.with_work(begun)
        # It opens on the latest sent or worked on, then stays put.
        if place["lesson"] not in titles:
            likeliest = [look.group.sent_to if look.group else "", *begun]
            place["lesson"] = next(filter(pages.lesson, [*likeliest, *pages.lessons]), "")
        address = place["lesson"]
        work, served = Classwork.of(self.desk, look.class_id, address), address in pages.lessons
        everyone, rows = work.everyone, self._grid.rows(work, [each.id for each in look.learners])
        return LessonsView(
            lessons=[(at, title, len(begun.get(at, ()))) for at, title in titles.items()],
            address=address,
            served=served,
            pacing=Pacing(self.desk).draw(look, address, projected=False),
            sheets=list(dict.fromkeys(["boards", *pages.sheets(address)])) if served else [],
            pupils=[_row(each, everyone.get(each.id, {}), rows[each.id]) for each in look.learners],
            questions=[_marked(work, asked) for asked in work.questions],
            pools=pooled(look, everyone.values()),
            showcases=showcases.showcases(work, len(look.learners)),
            steps=[Column(*stop.phase, stop.words) for stop in work.stops],
            problem=work.outline.problem,
            opened=self._opened(look, work, rows),
            remote=projecting.remote(work, projecting.current(self.desk, look.group)),
        )

    def on_look(self, press: Press) -> None:
        learner = self.desk.pupil(press)
        work = Classwork.of(self.desk, learner.class_id, self.desk.place["lesson"])
        place = press.number("step", 0, max(len(work.stops) - 1, 0))
        if not work.stops:
            raise ShutboxError("This lesson has no steps to look at. Choose another.")
        stop = work.stops[place]
        writing = work.writing(learner.id, stop)
        self._reading = Reading(learner.id, work.address, place, stop.key, writing)
        if writing:
            with suppress(StoreError):  # A file that cannot be changed can still be read.
                work.store.showing.note_read(learner.id, work.address, stop.mark, digest(writing))

    def on_look_away(self, _press: Press) -> None:
        self._reading = None

    def on_put_up(self, press: Press) -> None:
        group = self.desk.group(press)
        work, reading = self._open(press)
        copy, showing = copy_of(work, reading), work.store.showing
        if copy is None or group.id != work.class_id:
            raise ShutboxError("There is no work here to show yet.")
        with work.store.database.transaction():
            others = showing.exhibits(group.id, work.address, reading.key).keys() - {
                reading.learner
            }
            if len(others) >= MOST_PIECES:
                raise ShutboxError(f"The projector holds {MOST_PIECES} pieces. Take one off first.")
            showing.exhibit(group.id, work.address, reading.key, reading.learner, copy)
            projecting.project(self.desk, group, Slide(work.address, reading.place, "work"))

    def on_take_down(self, press: Press) -> None:
        work, reading = self._open(press)
        work.store.showing.take_down(work.address, reading.key, reading.learner)

    def _open(self, press: Press) -> tuple[Classwork, Reading]:
        """Only the work that the teacher has open can be chosen."""
        learner, reading = self.desk.pupil(press), self._reading
        work = Classwork.of(self.desk, learner.class_id, self.desk.place["lesson"])
        pressed = (learner.id, press.number("step", 0, 999))
        if not reading or (reading.learner, reading.place) != pressed or not _is_in(work, reading):
            raise ShutboxError("That work is no longer open. Press its cell, and read it again.")
        return work, reading

    def _opened(self, look: Look, work: Classwork, rows: dict[str, Row]) -> Opened | None:
        if (reading := self._reading) and _is_in(work, reading):
            for learner in look.learners:
                if learner.id == reading.learner:
                    return opened(work, reading, learner, rows)
        self._reading = None
        return None


def _is_in(work: Classwork, reading: Reading) -> bool:
    """The lesson may have been changed, or edited, since the cell was opened."""
    keys = [stop.key for stop in work.stops[reading.place : reading.place + 1]]
    return (work.address, keys) == (reading.address, [reading.key])


def _row(learner: Learner, made: marks.Marks, row: Row) -> Working:
    right, marked = marks.exit_score(made)
    progress = marks.progress(made.get("progress"))
    score = (right, marked) if marked else None
    return Working(*named(learner), progress, score, row.cells, row.at)


def _marked(work: Classwork, asked: marks.Asked) -> Marked:
    common = [each for each in asked.wrong.items() if each[1] >= COMMON]
    wrong = sorted(common, key=lambda each: (-each[1], each[0]))[:WRONG_SHOWN]
    shown, right = tally(asked), (asked.right, asked.marked) if asked.marked else None
    crossed = [answer for answer, _ in shown.answers if answer in asked.wrong]
    step = next((n for n, stop in enumerate(work.stops) if work.asked(stop) is asked), None)
    return Marked(
        **vars(shown), kind=asked.kind, right=right, wrong=wrong, crossed=crossed, step=step
    )
