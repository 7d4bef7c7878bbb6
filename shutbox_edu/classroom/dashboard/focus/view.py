"""Who has which focus, and what the form that sets one offers."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date

from shutbox_edu.classroom.dashboard.focus.presses import USUAL_LENGTH
from shutbox_edu.classroom.dashboard.pupil_help import (
    FACT_KEYS,
    FactChoice,
    fact_choices,
)
from shutbox_edu.classroom.dashboard.tab import ClassSnapshot
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.classroom.reports.display_names import fact_name, fact_names
from shutbox_edu.records.learners import Learner
from shutbox_edu.sums.facts import LEVELS, PATH, level_name
from shutbox_edu.sums.focus import Focus


@dataclass
class CurrentFocus:
    """One focus and all who have it, with enough to set it again."""

    key: str  # The rows are in its order.
    name: str
    level: int | None
    facts: list[FactChoice]
    until: str
    last_day: str  # The same, in words.
    pupils: list[str]
    names: list[str]


@dataclass
class FocusView:
    current: list[CurrentFocus]
    levels: list[tuple[int, str]]
    suggested: list[FactChoice]  # The facts that most pupils need help with.
    today: str
    usual_until: str


def focus_view(snapshot: ClassSnapshot) -> FocusView:
    holders: dict[Focus, list[Learner]] = defaultdict(list)
    for pupil in snapshot.pupils:
        if focus := pupil.focus(snapshot.now):
            holders[focus].append(pupil.learner)
    today = date.fromtimestamp(snapshot.now)
    return FocusView(
        current=[_current(focus, learners, today) for focus, learners in holders.items()],
        levels=[(level, LEVELS[level].name) for level in PATH],
        suggested=fact_choices(reports.commonest(pupil.stuck_on for pupil in snapshot.pupils)),
        today=today.isoformat(),
        usual_until=(today + USUAL_LENGTH).isoformat(),
    )


def _current(focus: Focus, learners: list[Learner], today: date) -> CurrentFocus:
    until = date.fromordinal(focus.until)
    year = "" if until.year == today.year else f" {until.year}"
    return CurrentFocus(
        key=f"{until} {focus.level} {focus.chosen}",
        name=level_name(focus.level) or fact_names(focus.chosen),
        level=focus.level,
        facts=[FactChoice(FACT_KEYS[fact], fact_name(fact)) for fact in focus.chosen],
        until=until.isoformat(),
        last_day=f"{until:%a} {until.day} {until:%b}{year}",
        pupils=[learner.id for learner in learners],
        names=[learner.label for learner in learners],
    )
