"""What the tabs say about a pupil who needs help."""

from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.tab import Named, named
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.classroom.reports.sums import Pupil
from shutbox_edu.sums.facts import Fact, written

FACTS_ON_A_SHEET = 12


@dataclass
class Slips:
    sum: str
    wrong: list[str]


@dataclass
class Help(Named):
    facts: list[Slips]
    more: int
    next: str
    sheet: str


def help_for(pupil: Pupil, facts: list[Fact]) -> Help:
    slips = [Slips(written(fact), reports.wrong_answers(pupil.memories[fact])) for fact in facts]
    more = len(pupil.stuck_on) - len(facts)
    advice = reports.advice(pupil, facts[0]) if facts else ""
    return Help(*named(pupil.learner), slips, more, advice, sheet(pupil.shaky))


def sheet(facts: list[Fact]) -> str:
    """The address of a worksheet, which names facts and never pupils."""
    keys = ",".join(f"{small}-{large}" for small, large in facts[:FACTS_ON_A_SHEET])
    return keys and f"print/worksheet?facts={keys}"
