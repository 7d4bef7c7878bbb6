"""The heat map: a strip of every level, the facts of the open one, and one fact in full."""

from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.pupil_help import FACT_KEYS, worksheet_address
from shutbox_edu.classroom.dashboard.tab import NamedPupil, named
from shutbox_edu.classroom.reports import advice
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.classroom.reports.display_names import fact_name
from shutbox_edu.classroom.reports.sums import Pupil
from shutbox_edu.sums.facts import (
    ADDING_LEVELS,
    COUNTING,
    COUNTING_KINDS,
    FACTS,
    KINDS,
    LEVELS,
    PATH,
    Fact,
    home_level,
    is_half,
    is_taking,
    with_answer,
    written_briefly,
)
from shutbox_edu.sums.facts import named as sums_like
from shutbox_edu.sums.memory import Memory

COUNTING_PARTS = {
    "glance": "At a glance",
    "count": "Counting out",
    "match": "Matching a numeral",
    "more": "More",
    "fewer": "Fewer",
}


@dataclass
class LevelStanding:
    """How the class, or one pupil, stands at a level."""

    number: int
    name: str
    here: int  # Pupils whom practice has at it now.
    secure: int | None  # The share of its facts, among pupils who have begun it.
    stuck: int  # Pupils.


@dataclass
class Cell:
    key: str
    name: str
    example: str  # For a kind of sum.
    part: str  # The heading that it goes under.
    at: tuple[int, int] | None  # Its row and column, on a map that is a triangle.
    own: bool  # False for the rest of the 45, at a level that asks only some.
    right: int | None
    tried: int
    secure: int
    stuck: int
    recalled: int
    worked_out: int


@dataclass
class PupilSlips(NamedPupil):
    wrong: list[str]
    stuck: bool


@dataclass
class FactDetail(Cell):
    sum: str
    method: str
    sheet: str
    slipped: list[PupilSlips]
    counting: list[NamedPupil]
    short_cut: str  # Empty if it is the method itself.


def standing(number: int, pupils: list[Pupil]) -> LevelStanding:
    level = LEVELS[number]
    facts = set(level.facts)
    # Levels share facts: meeting 3 + 3 at level 2 does not begin the doubles.
    new = {fact for fact in facts if home_level(fact) == number}
    met = []
    for pupil in pupils:
        reached = pupil.level is not None and PATH.index(pupil.level) >= PATH.index(number)
        if not pupil.memories.keys().isdisjoint(facts if reached else new):
            met.append(pupil)
    secure = reports.share(
        sum(len(pupil.secure_in(number)) for pupil in met), len(facts) * len(met)
    )
    here = sum(pupil.level == number for pupil in pupils)
    stuck = sum(not facts.isdisjoint(pupil.stuck_on) for pupil in met)
    return LevelStanding(number, level.name, here, secure, stuck)


def facts_on_map(level: int) -> tuple[Fact, ...]:
    """The facts on a level's map, in the order that they are read."""
    facts = FACTS if level in ADDING_LEVELS else LEVELS[level].facts
    return tuple(sorted(facts, key=lambda fact: _at(fact, level) or _in_a_run(fact, level)))


def cell(fact: Fact, level: int, pupils: list[Pupil]) -> Cell:
    met = _met(fact, pupils)
    paces = [pupil.pace(fact) for pupil, _ in met]
    own = fact in LEVELS[level].facts
    return Cell(
        key=FACT_KEYS[fact],
        name=written_briefly(fact) if fact in COUNTING else fact_name(fact),
        example=sums_like(fact) if fact in KINDS else "",
        part=_part(fact, level),
        at=_at(fact, level),
        own=own,
        right=reports.recent_share(memory for _, memory in met),
        tried=len(met),
        secure=sum(fact in (pupil.secure_in(level) if own else pupil.secure) for pupil, _ in met),
        stuck=sum(fact in pupil.stuck_on for pupil, _ in met),
        recalled=paces.count("recalls"),
        worked_out=paces.count("works it out"),
    )


def fact_detail(fact: Fact, level: int, pupils: list[Pupil]) -> FactDetail:
    slipped = []
    for pupil, memory in _met(fact, pupils):
        stuck = fact in pupil.stuck_on
        if stuck or (memory.wrong and fact in pupil.shaky):
            slipped.append(PupilSlips(*named(pupil.learner), advice.wrong_answers(memory), stuck))
    counting = [NamedPupil(*named(p.learner)) for p in pupils if p.pace(fact) == "works it out"]
    method, short_cut = advice.method(fact), advice.short_cut(fact)
    return FactDetail(
        **vars(cell(fact, level, pupils)),
        sum=KINDS.get(fact) or with_answer(fact),
        method=str(method),
        sheet=worksheet_address([fact]),
        slipped=sorted(slipped, key=lambda pupil: not pupil.stuck),
        counting=counting,
        short_cut=str(short_cut) if counting and short_cut != method else "",
    )


def _met(fact: Fact, pupils: list[Pupil]) -> list[tuple[Pupil, Memory]]:
    known = ((pupil, pupil.memories.get(fact)) for pupil in pupils)
    return [(pupil, memory) for pupil, memory in known if memory and (memory.tries or memory.wrong)]


def _at(fact: Fact, level: int) -> tuple[int, int] | None:
    first, second = fact
    if level in ADDING_LEVELS:
        return second, first
    if level == 6:
        return first - 1, -second
    return (first - 10, -second - 1) if level == 9 else None


def _in_a_run(fact: Fact, level: int) -> tuple[int, int]:
    """As the level lists them, except that 11 − 10, 12 − 10 and so on are kept together."""
    if fact in COUNTING:
        return COUNTING_KINDS.index(COUNTING[fact]), fact[1]
    return int(level == 7 and fact[1] == -10), LEVELS[level].facts.index(fact)


def _part(fact: Fact, level: int) -> str:
    if fact in COUNTING:
        return COUNTING_PARTS[COUNTING[fact]]
    if level == 8:
        return "Halves" if is_half(fact) else "Doubles"
    if level in (7, 11):
        return "Taking away" if is_taking(fact) else "Adding"
    return ""
