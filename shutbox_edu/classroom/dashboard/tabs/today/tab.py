"""Who needs help, who is right but counting, who has a focus, and who is on."""

from dataclasses import dataclass
from datetime import date
from itertools import zip_longest

from shutbox_edu.classroom.dashboard.focus.view import FocusView, focus_view
from shutbox_edu.classroom.dashboard.pupil_help import PupilHelp, help_for, worksheet_address
from shutbox_edu.classroom.dashboard.tab import ClassSnapshot, NamedPupil, Tab, named
from shutbox_edu.classroom.dashboard.tabs.connecting.tab import Trial, trial
from shutbox_edu.classroom.dashboard.tabs.today.groups import TeachingGroup, teaching_groups
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.classroom.reports.certificates import count_new
from shutbox_edu.classroom.reports.sums import Pupil
from shutbox_edu.lessons.notebooks.for_browsers import IN_PYTHON

FACTS_SHOWN = 3  # For each pupil who needs help. The rest are in the Sums tab.


@dataclass
class Whereabouts(NamedPupil):
    doing: str
    last: str


@dataclass
class TodayView:
    groups: list[TeachingGroup]  # No pupil is in two.
    other_groups: list[TeachingGroup]
    help: list[PupilHelp]
    focus: FocusView
    certificates: int  # Those not yet printed.
    sheet: str
    answered: int
    begun: bool
    trial: Trial | None  # Until more than the pupil on the first tablet have begun.
    pupils: list[Whereabouts]


def _sheet_for_all(stuck: list[Pupil]) -> str:
    """A sheet holds few facts, so after those that are shared it takes one from each in turn."""
    turns = zip_longest(*(pupil.stuck_on for pupil in stuck))
    return worksheet_address(reports.commonest([fact for fact in turn if fact] for turn in turns))


class TodayTab(Tab):
    button = (0, "Today", "hint")

    def draw(self, snapshot: ClassSnapshot) -> TodayView:
        stuck = sorted((p for p in snapshot.pupils if p.stuck_on), key=lambda p: -len(p.stuck_on))
        groups, other_groups = teaching_groups(snapshot.pupils, snapshot.now)
        begun = sum(bool(p.last_active or p.learner.id in snapshot.here) for p in snapshot.pupils)
        trying = not begun or begun == 1 < len(snapshot.pupils)
        return TodayView(
            groups=groups,
            other_groups=other_groups,
            help=[help_for(pupil, pupil.stuck_on[:FACTS_SHOWN]) for pupil in stuck],
            focus=focus_view(snapshot),
            certificates=count_new(snapshot.pupils),
            sheet=_sheet_for_all(stuck),
            answered=sum(bool(pupil.asked) for pupil in snapshot.pupils),
            begun=begun > 0,
            trial=trial(self.desk, snapshot) if trying else None,
            pupils=[self._row(snapshot, pupil) for pupil in snapshot.pupils],
        )

    def _row(self, snapshot: ClassSnapshot, pupil: Pupil) -> Whereabouts:
        address = snapshot.here.get(pupil.learner.id)
        titles = self.desk.pages.titles | self.desk.pages.lessons | {IN_PYTHON: "Python notebooks"}
        doing = "" if address is None else titles.get(address, "Choosing")
        last = _day(pupil.last_active, date.fromtimestamp(snapshot.now))
        return Whereabouts(*named(pupil.learner), doing, last)


def _day(day: date | None, today: date) -> str:
    if day is None:
        return "Not started"
    year = "" if day.year == today.year else f" {day.year}"
    when = {0: "today", 1: "yesterday"}.get((today - day).days, f"{day.day} {day:%b}{year}")
    return f"Last on {when}"
