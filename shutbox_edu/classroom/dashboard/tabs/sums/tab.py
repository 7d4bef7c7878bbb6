"""Every level and its facts, for the class or one pupil; progress; and each pupil's settings."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from shutbox_edu.classroom.dashboard.focus.view import FocusView, focus_view
from shutbox_edu.classroom.dashboard.pupil_help import (
    FACTS_BY_KEY,
    FactChoice,
    PupilHelp,
    fact_choices,
    help_for,
    typical,
    worksheet_address,
)
from shutbox_edu.classroom.dashboard.tab import ClassSnapshot, NamedPupil, Tab, named
from shutbox_edu.classroom.dashboard.tabs.sums import heat_map
from shutbox_edu.classroom.reports import advice
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.classroom.reports.certificates import count_new
from shutbox_edu.classroom.reports.sums import Pupil
from shutbox_edu.engine.press import Press
from shutbox_edu.pictures.charts import Chart, bar_chart, data_table
from shutbox_edu.sums.facts import (
    ADDING_LEVELS,
    LEVELS,
    PATH,
    SUMS,
    TOP,
    Fact,
    home_level,
    level_name,
)
from shutbox_edu.sums.tuning import RECALL_SECONDS

FACTS_SHOWN = 6  # Of those that one pupil needs help with. The map flags them all.
LINES = (2, 3, 4, int(RECALL_SECONDS), 8, 10, 15, 20, 30)  # The seconds that a teacher is offered.


@dataclass
class PupilTotals(NamedPupil):
    asked: int
    right: int | None
    secure: int | None
    stuck: int
    level: str  # Where practice has them now.
    set_level: int | None
    line: float | None
    recalled: int | None
    worked_out: int | None
    counts: bool


@dataclass
class ByHeart:
    """What one pupil who works facts out could learn next."""

    facts: list[FactChoice]
    next: str
    sheet: str


@dataclass
class OpenLevel:
    number: int
    name: str
    sheet: str


@dataclass
class SumsView:
    one: PupilHelp | None
    by_heart: ByHeart | None
    path: list[heat_map.LevelStanding]
    level: OpenLevel
    cells: list[heat_map.Cell]
    fact: heat_map.FactDetail | None
    charts: Chart | None
    pupils: list[PupilTotals]
    lines: list[float]
    focus: FocusView
    certificates: int  # Those not yet printed.


class SumsTab(Tab):
    button = (1, "Sums", "grid")

    def draw(self, snapshot: ClassSnapshot) -> SumsView:
        place = self.desk.place
        one = next((pupil for pupil in snapshot.pupils if pupil.learner.id == place["pupil"]), None)
        shown, fact = [one] if one else snapshot.pupils, FACTS_BY_KEY.get(place["fact"])
        level = _open_level(place["level"], fact, shown)
        place["level"] = str(level)  # So that the map stays put as pupils move on.
        return SumsView(
            one=help_for(one, one.stuck_on[:FACTS_SHOWN]) if one else None,
            by_heart=_by_heart(one) if one else None,
            path=[heat_map.standing(number, shown) for number in PATH],
            level=OpenLevel(level, LEVELS[level].name, f"print/worksheet?level={level}"),
            cells=[heat_map.cell(each, level, shown) for each in heat_map.facts_on_map(level)],
            fact=heat_map.fact_detail(fact, level, shown) if fact else None,
            charts=_progress(snapshot, one),
            pupils=[_row(pupil) for pupil in snapshot.pupils],
            lines=sorted({*LINES, *(p.learner.line for p in shown if p.learner.line)}),
            focus=focus_view(snapshot),
            certificates=count_new(shown),
        )

    def on_level(self, press: Press) -> None:
        level = press.number("level", 0, TOP) if press.has("level") else None
        self.desk.store.people.set_level(self.desk.pupil(press).id, level)

    def on_line(self, press: Press) -> None:
        seconds = press.number("seconds", 1, 60) if press.has("seconds") else None
        self.desk.store.people.set_line([self.desk.pupil(press).id], seconds)

    def on_timing(self, press: Press) -> None:
        """For a whole class. Turning it on moves no line that is there already."""
        on = press.flag("on")
        learners = self.desk.learners(press.text("class"))
        changed = [learner.id for learner in learners if (learner.line is None) == on]
        self.desk.store.people.set_line(changed, int(RECALL_SECONDS) if on else None)


def _open_level(asked: str, fact: Fact | None, pupils: list[Pupil]) -> int:
    """The one asked for, or else the commonest. A chosen fact must be on its map."""
    levels = Counter(pupil.level for pupil in pupils if pupil.level is not None)
    usual = max(levels, key=levels.__getitem__, default=ADDING_LEVELS[-1])
    level = {str(number): number for number in PATH}.get(asked, usual)
    return home_level(fact) if fact and fact not in heat_map.facts_on_map(level) else level


def _row(pupil: Pupil) -> PupilTotals:
    return PupilTotals(
        *named(pupil.learner),
        asked=pupil.asked,
        right=reports.share(pupil.right, pupil.asked),
        secure=pupil.secure_sums if pupil.asked else None,
        stuck=len(pupil.stuck_on),
        level=level_name(pupil.level),
        set_level=pupil.learner.level,
        line=pupil.learner.line,
        recalled=pupil.recalled if pupil.paces else None,
        worked_out=len(pupil.worked_out) if pupil.paces else None,
        counts=pupil.counts,
    )


def _by_heart(pupil: Pupil) -> ByHeart | None:
    if facts := advice.next_by_heart(pupil):
        words = advice.instead_of_counting(pupil, typical(facts))
        return ByHeart(fact_choices(facts), words, worksheet_address(facts))
    return None


def _progress(snapshot: ClassSnapshot, one: Pupil | None) -> Chart | None:
    only = one.learner.id if one else ""
    weeks = reports.progress(
        snapshot.store, snapshot.class_id, date.fromtimestamp(snapshot.now), only
    )
    if not weeks:
        return None
    labels = [f"{week.monday.day} {week.monday:%b}" for week in weeks]
    secure = [round(week.secure, 1) for week in weeks]
    title = f"Facts secure, out of {len(SUMS)}" + ("" if one else " (class mean)")
    rights = [reports.share(week.right, week.asked) for week in weeks]
    rows = zip(labels, [week.asked for week in weeks], rights, map(str, secure), strict=True)
    table = data_table(["Week", "Sums asked", "Right (%)", "Facts secure"], rows)
    return Chart(title, bar_chart(labels, secure, title, label_name="Week beginning"), table)
