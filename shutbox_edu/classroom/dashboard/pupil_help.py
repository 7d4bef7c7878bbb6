"""What the tabs say about a pupil who needs help, and the facts that they offer to work on."""

from dataclasses import dataclass
from urllib.parse import quote

from shutbox_edu.classroom.dashboard.tab import NamedPupil, named
from shutbox_edu.classroom.reports import advice
from shutbox_edu.classroom.reports.display_names import fact_name
from shutbox_edu.classroom.reports.sums import Pupil
from shutbox_edu.sums.facts import COUNTING, EVERY_FACT, Fact, level_name, written

FACTS_AT_ONCE = 12  # On a sheet, or offered for a focus.
FACT_KEYS = {
    fact: f"{fact[0]}-{fact[1]}" for fact in EVERY_FACT
}  # In presses and the page's address.
FACTS_BY_KEY = {key: fact for fact, key in FACT_KEYS.items()}


@dataclass
class FactChoice:
    key: str
    name: str


@dataclass
class Slips:
    sum: str
    wrong: list[str]


@dataclass
class PupilHelp(NamedPupil):
    level: str
    facts: list[Slips]
    more: int
    advice: str
    sheet: str
    to_focus_on: list[FactChoice]


def help_for(pupil: Pupil, facts: list[Fact]) -> PupilHelp:
    return PupilHelp(
        *named(pupil.learner),
        level=level_name(pupil.level),
        facts=[Slips(fact_name(f), advice.wrong_answers(pupil.memories[f])) for f in facts],
        more=len(pupil.stuck_on) - len(facts),
        advice=advice.after_slips(pupil, facts[0]) if facts else "",
        sheet=worksheet_address(pupil.shaky),
        to_focus_on=fact_choices(pupil.stuck_on),
    )


def fact_choices(facts: list[Fact]) -> list[FactChoice]:
    return [FactChoice(FACT_KEYS[fact], fact_name(fact)) for fact in facts[:FACTS_AT_ONCE]]


def typical(facts: list[Fact]) -> Fact:
    """One to show a method with. The first is often too easy to need it."""
    return facts[min(len(facts), FACTS_AT_ONCE) // 2]


def worksheet_address(facts: list[Fact]) -> str:
    """The address of a worksheet, which names facts and never pupils."""
    if facts and facts[0] in COUNTING:
        return "print/worksheet?level=0"
    sums = ",".join([written(fact) for fact in facts if fact not in COUNTING][:FACTS_AT_ONCE])
    typed = sums.replace(" + ", "+").replace(" − ", "-")
    return typed and f"print/worksheet?sums={quote(typed, safe=',')}"
