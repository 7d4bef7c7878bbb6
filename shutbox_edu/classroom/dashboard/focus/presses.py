"""Setting a focus, adding facts to one, and ending one."""

from datetime import date, timedelta

from shutbox_edu.classroom.dashboard.desk import Desk
from shutbox_edu.classroom.dashboard.pupil_help import FACTS_BY_KEY
from shutbox_edu.engine.press import UNCLEAR, Press
from shutbox_edu.records.learners import Learner
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.sums.facts import EVERY_FACT, TOP, Fact
from shutbox_edu.sums.focus import Focus

USUAL_LENGTH = timedelta(weeks=1)
LONGEST = timedelta(days=366)  # Any more is likelier to be a mistyped year.


class FocusPresses:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    def on_focus(self, press: Press) -> None:
        until = _until(press, self._today()).toordinal()
        if press.has("level"):
            focus = Focus(until, level=press.number("level", 0, TOP))
        else:
            focus = _on_facts(until, _chosen(press))
        self._set(self.desk.ticked(press), focus)

    def on_add_focus(self, press: Press) -> None:
        """For a week, beside any facts chosen before: a pupil may be in several groups."""
        today, facts = self._today(), _chosen(press)
        until = (today + USUAL_LENGTH).toordinal()
        with self.desk.store.database.transaction():
            for learner in self.desk.ticked(press):
                focus, had = _on_facts(until, facts), learner.focus
                if had and had.chosen and had.until >= today.toordinal():
                    focus = _on_facts(max(until, had.until), facts.union(had.chosen))
                self._set([learner], focus)

    def on_end_focus(self, press: Press) -> None:
        self._set(self.desk.ticked(press), None)

    def _set(self, learners: list[Learner], focus: Focus | None) -> None:
        self.desk.store.people.set_focus([learner.id for learner in learners], focus)

    def _today(self) -> date:
        return date.fromtimestamp(self.desk.store.database.clock())


def _on_facts(until: int, facts: set[Fact]) -> Focus:
    """In the path's order, so that the same facts always make the same focus."""
    return Focus(until, chosen=tuple(fact for fact in EVERY_FACT if fact in facts))


def _chosen(press: Press) -> set[Fact]:
    keys = {part.text("key") for part in press.parts("facts", len(EVERY_FACT))}
    if not keys:
        raise ShutboxError("No fact is ticked. Tick at least one, or choose a level.")
    if not keys <= FACTS_BY_KEY.keys():
        raise ShutboxError(UNCLEAR)
    return {FACTS_BY_KEY[key] for key in keys}


def _until(press: Press, today: date) -> date:
    try:
        until = date.fromisoformat(press.text("until"))
    except ValueError:
        raise ShutboxError("The last day is not a date. Choose a day, month and year.") from None
    if until < today:
        raise ShutboxError("That day has passed. Choose today or a later day.")
    if until > today + LONGEST:
        raise ShutboxError("That day is more than a year away. Choose an earlier one.")
    return until
