"""How each lesson is going."""

from contextlib import suppress
from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.tab import ClassSnapshot, NamedPupil, Tab, named
from shutbox_edu.classroom.dashboard.tabs.leading import projecting, showcases
from shutbox_edu.classroom.dashboard.tabs.leading.classwork import Classwork
from shutbox_edu.classroom.dashboard.tabs.leading.lessons.grid import CellState, Grid, Row, digest
from shutbox_edu.classroom.dashboard.tabs.leading.lessons.pupil_work import (
    OpenCell,
    PupilWork,
    copy_of,
    opened,
)
from shutbox_edu.classroom.dashboard.tabs.leading.pacing import Pacing, PacingView
from shutbox_edu.classroom.dashboard.tabs.leading.results import (
    ResultsChart,
    pool_charts,
    tally,
)
from shutbox_edu.classroom.reports import lessons as marks
from shutbox_edu.engine.journal import StoreError
from shutbox_edu.engine.press import Press
from shutbox_edu.language.languages import is_teachers_own
from shutbox_edu.lessons.notebooks.for_browsers import IN_PYTHON
from shutbox_edu.records.leading_state import Slide
from shutbox_edu.records.learners import Learner
from shutbox_edu.rules.errors import ShutboxError

MOST_CHOSEN = 4
WRONG_SHOWN = 3
COMMON = 2  # The fewest pupils who make a wrong answer a common one.


@dataclass
class PupilRow(NamedPupil):
    progress: marks.Progress | None
    exit: tuple[int, int] | None  # So many right, of so many marked.
    cells: list[CellState]
    at: int | None
    together: list[int]  # The steps that they worked on with a partner,
    partners: list[str]  # and with whom.


@dataclass
class Column:
    sign: str  # Its number, or its letter if it is Python.
    name: str
    phase: str
    icon: str
    words: str


@dataclass
class AskedView:
    question: str
    answered: int
    answers: list[tuple[str, int]]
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
    has_app: bool
    notebook: str  # The address of its notebook, if a class may well be sent there.
    has_notebooks: bool  # The class has saved some.
    pacing: PacingView | None
    sheets: list[str]
    pupils: list[PupilRow]
    questions: list[AskedView]
    pools: list[ResultsChart]
    showcases: list[showcases.Showcase]
    steps: list[Column]
    problem: str  # Why the steps are only those that left marks.
    opened: PupilWork | None
    remote: projecting.Remote


class LessonsTab(Tab):
    button = (3, "Lessons", "book")
    names = ("lessons",)

    def leave(self) -> None:
        self._grid = Grid()
        self._cell: OpenCell | None = None

    def draw(self, snapshot: ClassSnapshot) -> LessonsView:
        pages, place = self.desk.pages, self.desk.place
        begun = snapshot.store.overview.marked(snapshot.class_id, "progress")
        titles = pages.with_work(begun)
        # It opens on the latest sent or worked on, then stays put.
        if place["lesson"] not in titles:
            likeliest = [snapshot.group.sent_to if snapshot.group else "", *begun]
            place["lesson"] = next(
                filter(None, map(pages.lesson, [*likeliest, *pages.lessons])), ""
            )
        address = place["lesson"]
        work, served = Classwork.of(self.desk, snapshot.class_id, address), address in pages.lessons
        everyone, rows = (
            work.everyone,
            self._grid.rows(work, [each.id for each in snapshot.learners]),
        )
        notebook, wanted = IN_PYTHON + address, work.tasks or is_teachers_own(address)
        return LessonsView(
            lessons=[(at, title, len(begun.get(at, ()))) for at, title in titles.items()],
            address=address,
            served=served,
            has_app=address in pages.titles,
            notebook=notebook if notebook in pages.notebooks and wanted else "",
            has_notebooks=snapshot.store.overview.has_notebooks(snapshot.class_id),
            pacing=Pacing(self.desk).draw(snapshot, address, projected=False),
            sheets=list(dict.fromkeys(["boards", *pages.sheets(address)])) if served else [],
            pupils=[
                _row(
                    each, everyone.get(each.id, {}), rows[each.id], _partners(each, snapshot, rows)
                )
                for each in snapshot.learners
            ],
            questions=[_marked(work, asked) for asked in work.questions],
            pools=[chart for pool in work.pools for chart in pool_charts(snapshot, pool)],
            showcases=showcases.showcases(work, snapshot.learners),
            steps=[_column(work, place) for place in range(len(work.steps))],
            problem=work.outline.problem,
            opened=self._opened(snapshot, work, rows),
            remote=projecting.remote(work, projecting.current(self.desk, snapshot.group)),
        )

    def on_look(self, press: Press) -> None:
        learner = self.desk.pupil(press)
        work = Classwork.of(self.desk, learner.class_id, self.desk.place["lesson"])
        place = press.number("step", 0, max(len(work.steps) - 1, 0))
        if not work.steps:
            raise ShutboxError("This lesson has no steps to look at. Choose another.")
        step = work.steps[place]
        writing = work.writing(learner.id, step)
        self._cell = OpenCell(learner.id, work.address, place, step.key, writing)
        if writing and not step.task:
            with suppress(StoreError):  # A file that cannot be changed can still be read.
                work.store.leading.note_read(learner.id, work.address, step.mark, digest(writing))

    def on_look_away(self, _press: Press) -> None:
        self._cell = None

    def on_put_up(self, press: Press) -> None:
        group = self.desk.group(press)
        work, cell = self._open(press)
        copy, showing = copy_of(work, cell), work.store.leading
        if copy is None or group.id != work.class_id:
            raise ShutboxError("There is no work here to show yet.")
        with work.store.database.transaction():
            others = showing.exhibits(group.id, work.address, cell.key).keys() - {cell.learner}
            if len(others) >= MOST_CHOSEN:
                raise ShutboxError(f"The projector holds {MOST_CHOSEN} pieces. Take one off first.")
            showing.exhibit(group.id, work.address, cell.key, cell.learner, copy)
            projecting.project(self.desk, group, Slide(work.address, cell.place, "work"))

    def on_take_down(self, press: Press) -> None:
        work, cell = self._open(press)
        work.store.leading.take_down(work.address, cell.key, cell.learner)

    def _open(self, press: Press) -> tuple[Classwork, OpenCell]:
        """Only the work that the teacher has open can be chosen."""
        learner, cell = self.desk.pupil(press), self._cell
        work = Classwork.of(self.desk, learner.class_id, self.desk.place["lesson"])
        pressed = (learner.id, press.number("step", 0, 999))
        if not cell or (cell.learner, cell.place) != pressed or not _is_in(work, cell):
            raise ShutboxError("That work is no longer open. Press its cell, and read it again.")
        return work, cell

    def _opened(
        self, snapshot: ClassSnapshot, work: Classwork, rows: dict[str, Row]
    ) -> PupilWork | None:
        if (cell := self._cell) and _is_in(work, cell):
            for learner in snapshot.learners:
                if learner.id == cell.learner:
                    return opened(work, cell, learner, rows)
        self._cell = None
        return None


def _column(work: Classwork, place: int) -> Column:
    step, sign = work.steps[place], work.sign(place)
    return Column(sign, f"Python {sign}" if step.task else f"step {sign}", *step.phase, step.words)


def _is_in(work: Classwork, cell: OpenCell) -> bool:
    """The lesson may have been changed, or edited, since the cell was opened."""
    keys = [step.key for step in work.steps[cell.place : cell.place + 1]]
    return (work.address, keys) == (cell.address, [cell.key])


def _partners(learner: Learner, snapshot: ClassSnapshot, rows: dict[str, Row]) -> list[str]:
    pairs = set(rows[learner.id].together.values())
    others = (each for each in snapshot.learners if each is not learner)
    return [each.label for each in others if pairs.intersection(rows[each.id].together.values())]


def _row(learner: Learner, own: marks.Marks, row: Row, partners: list[str]) -> PupilRow:
    right, marked = marks.exit_score(own)
    progress = marks.progress(own.get("progress"))
    score = (right, marked) if marked else None
    return PupilRow(*named(learner), progress, score, row.cells, row.at, [*row.together], partners)


def _marked(work: Classwork, asked: marks.Asked) -> AskedView:
    common = [each for each in asked.wrong.items() if each[1] >= COMMON]
    wrong = sorted(common, key=lambda each: (-each[1], each[0]))[:WRONG_SHOWN]
    answered = asked.answers.total()
    answers = tally(asked.answers, asked.choices, answered)
    right = (asked.right, asked.marked) if asked.marked else None
    crossed = [answer for answer, _ in answers if answer in asked.wrong]
    place = next((n for n, step in enumerate(work.steps) if work.asked(step) is asked), None)
    return AskedView(asked.question, answered, answers, asked.kind, right, wrong, crossed, place)
