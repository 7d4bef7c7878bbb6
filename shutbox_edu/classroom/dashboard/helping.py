"""What the tabs say about a pupil who needs help, and the facts that they offer to work on."""

from dataclasses import dataclass
from urllib.parse import quote

from shutbox_edu.classroom.dashboard.tab import Named, named
from shutbox_edu.classroom.reports import advice
from shutbox_edu.classroom.reports.naming import fact_name, level_name
from shutbox_edu.classroom.reports.sums import Pupil
from shutbox_edu.sums.facts import EVERY_FACT, Fact, written

FACTS_AT_ONCE = 12  # On a sheet, or offered for a focus.
KEYS = {fact: f"{fact[0]}-{fact[1]}" for fact in EVERY_FACT}  # In presses and the page's address.
KEYED = {key: fact for fact, key in KEYS.items()}


@dataclass
class Offered:
    key: str
    name: str


@dataclass
class Slips:
    sum: str
    wrong: list[str]


@dataclass
class Help(Named):
    level: str
    facts: list[Slips]
    more: int
    next: str
    sheet: str
    offered: list[Offered]


def help_for(pupil: Pupil, facts: list[Fact]) -> Help:
    return Help(
        *named(pupil.learner),
        level=level_name(pupil.level) if pupil.level else "",
        facts=[Slips(fact_name(f), advice.wrong_answers(pupil.memories[f])) for f in facts],
        more=len(pupil.stuck_on) - len(facts),
        next=advice.after_slips(pupil, facts[0]) if facts else "",
        sheet=sheet(pupil.shaky),
        offered=offered(pupil.stuck_on),
    )


def offered(facts: list[Fact]) -> list[Offered]:
    return [Offered(KEYS[fact], fact_name(fact)) for fact in facts[:FACTS_AT_ONCE]]


def typical(facts: list[Fact]) -> Fact:
    """One to show a method with. The first is often too easy to need it."""
    return facts[min(len(facts), FACTS_AT_ONCE) // 2]


def sheet(facts: list[Fact]) -> str:
    """The address of a worksheet, which names facts and never pupils."""
    sums = ",".join(map(written, facts[:FACTS_AT_ONCE]))
    typed = sums.replace(" + ", "+").replace(" − ", "-")
    return typed and f"print/worksheet?sums={quote(typed, safe=',')}"
