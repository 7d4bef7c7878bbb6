"""A class's work on what a notebook asks in Python: its checks, and its leagues."""

from dataclasses import dataclass
from typing import Literal

from shutbox_edu.classroom.python_work.handing_in import Report
from shutbox_edu.engine.journal import Json
from shutbox_edu.language import phrase
from shutbox_edu.lessons import entering, league, planners
from shutbox_edu.lessons.exercises import RIGHT, WRONG
from shutbox_edu.lessons.notebooks.for_browsers import Task
from shutbox_edu.lessons.step import Phase
from shutbox_edu.records import Store
from shutbox_edu.records.python_work import check_of

PHASES = {
    "check": Phase(phrase("Python"), "code"),
    "written": Phase(phrase("League"), "robot"),
    "planner": Phase(phrase("League"), "robot"),
}
_LEAGUES = {
    "written": (league.ROBOTS, phrase("Our robots in Python")),
    "planner": (league.PLANNERS, phrase("Our robots that see the rolls ahead")),
}


@dataclass(frozen=True)
class Go:
    """How one pupil has got on."""

    state: Literal["working", "done", "right", "mended", "wrong"]
    words: str
    code: str = ""


def words_of(task: Task) -> str:
    return task.name if task.kind == "check" else _LEAGUES[task.kind][1]


def states(store: Store, class_id: str | None, address: str, task: Task) -> dict[str, Json]:
    activity = check_of(address, task.name) if task.kind == "check" else _LEAGUES[task.kind][0]
    return store.overview.states(class_id, activity)


def go_of(state: Json | None) -> Go | None:
    if report := Report.of(state):
        if report.sign == RIGHT:
            return Go("mended" if report.slipped else "right", report.words, report.code)
        return Go("wrong" if report.sign == WRONG else "working", report.words, report.code)
    named = [league.robot_name(each.design) for each in league.written([state])]
    named += [each.robot for each in planners.standings(planners.planned([state]))]
    return Go("done", f"{named[0]}. {entering.summary(state)}") if state and named else None
