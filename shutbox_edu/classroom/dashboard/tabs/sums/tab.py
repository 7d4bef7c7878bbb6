"""The 45 facts for the class or one pupil, progress week by week, and levels."""

from dataclasses import dataclass
from datetime import date

from shutbox_edu.classroom.dashboard.helping import Help, help_for
from shutbox_edu.classroom.dashboard.tab import Look, Named, Tab, named
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.classroom.reports.sums import Pupil
from shutbox_edu.engine.press import Press
from shutbox_edu.pictures.charts import Chart, bar_chart, data_table
from shutbox_edu.sums.facts import FACTS, LEVELS, Fact, written
from shutbox_edu.sums.memory import Memory, is_secure, status


@dataclass
class Totals(Named):
    asked: int
    right: int | None
    secure: int | None
    stuck: int
    level: int | None
    set: int | None


@dataclass
class Cell:
    key: str
    fact: Fact
    right: int | None
    tried: int
    secure: int
    stuck: int


@dataclass
class Slipped(Named):
    wrong: list[str]
    stuck: bool


@dataclass
class Chosen(Cell):
    sum: str
    method: str
    slipped: list[Slipped]


@dataclass
class SumsView:
    one: Help | None
    cells: list[Cell]
    fact: Chosen | None
    charts: Chart | None
    levels: list[tuple[int, str]]
    pupils: list[Totals]


class SumsTab(Tab):
    button = (2, "Sums", "grid")

    def draw(self, look: Look) -> SumsView:
        place = self.desk.place
        one = next((pupil for pupil in look.pupils if pupil.learner.id == place["pupil"]), None)
        shown = [one] if one else look.pupils
        cells = [_cell(fact, shown, look.now) for fact in FACTS]
        chosen = next((cell for cell in cells if cell.key == place["fact"]), None)
        return SumsView(
            one=help_for(one, one.stuck_on) if one else None,
            cells=cells,
            fact=_chosen(chosen, shown, look.now) if chosen else None,
            charts=_progress(look, one),
            levels=[(level.number, f"{level.number}. {level.name}") for level in LEVELS.values()],
            pupils=[_row(pupil, look.now) for pupil in look.pupils],
        )

    def on_level(self, press: Press) -> None:
        level = press.number("level", min(LEVELS), max(LEVELS)) if press.has("level") else None
        self.desk.store.people.set_level(self.desk.pupil(press).id, level)


def _row(pupil: Pupil, now: float) -> Totals:
    learner, right = pupil.learner, reports.share(pupil.right, pupil.asked)
    secure, stuck = pupil.secure(now) if pupil.asked else None, len(pupil.stuck_on)
    return Totals(*named(learner), pupil.asked, right, secure, stuck, pupil.level, learner.level)


def _met(fact: Fact, pupils: list[Pupil], now: float) -> list[tuple[Pupil, Memory]]:
    known = ((pupil, pupil.memories.get(fact)) for pupil in pupils)
    return [
        (pupil, memory) for pupil, memory in known if memory and status(memory, now) != "unseen"
    ]


def _cell(fact: Fact, pupils: list[Pupil], now: float) -> Cell:
    met = _met(fact, pupils, now)
    right = reports.recent_share(memory for _, memory in met)
    secure = sum(is_secure(memory) for _, memory in met)
    stuck = sum(fact in pupil.stuck_on for pupil, _ in met)
    return Cell(f"{fact[0]}-{fact[1]}", fact, right, len(met), secure, stuck)


def _chosen(cell: Cell, pupils: list[Pupil], now: float) -> Chosen:
    fact, slipped = cell.fact, []
    for pupil, memory in _met(fact, pupils, now):
        stuck = fact in pupil.stuck_on
        if stuck or (memory.wrong and fact in pupil.shaky):
            slipped.append(Slipped(*named(pupil.learner), reports.wrong_answers(memory), stuck))
    slipped.sort(key=lambda pupil: not pupil.stuck)
    whole, method = f"{written(fact)} = {sum(fact)}", ": ".join(reports.method(fact))
    return Chosen(**vars(cell), sum=whole, method=method, slipped=slipped)


def _progress(look: Look, one: Pupil | None) -> Chart | None:
    only = one.learner.id if one else ""
    weeks = reports.progress(look.store, look.class_id, date.fromtimestamp(look.now), only)
    if not weeks:
        return None
    labels = [f"{week.monday.day} {week.monday:%b}" for week in weeks]
    secure = [round(week.secure, 1) for week in weeks]
    title = "Facts secure, out of 45" + ("" if one else " (class mean)")
    rights = [reports.share(week.right, week.asked) for week in weeks]
    rows = zip(labels, [week.asked for week in weeks], rights, map(str, secure), strict=True)
    table = data_table(["Week", "Sums asked", "Right (%)", "Facts secure"], rows)
    return Chart(title, bar_chart(labels, secure, title, label_name="Week beginning"), table)
