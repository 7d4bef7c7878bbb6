"""Pupils who can be taught together, because one method unlocks their facts."""

from collections import defaultdict
from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.helping import FACTS_AT_ONCE, Offered, offered, sheet, typical
from shutbox_edu.classroom.reports import advice
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.classroom.reports.sums import Pupil
from shutbox_edu.sums.facts import EVERY_FACT, Fact

Lesson = tuple[str, int]
Needs = list[tuple[Pupil, list[Fact]]]


@dataclass
class Together:
    key: str
    method: str
    words: str  # How to teach it to one who counts.
    pupils: list[str]
    names: list[str]
    facts: list[Offered]
    sheet: str
    focused: bool  # They all have a focus on these facts.


def slipping(pupils: list[Pupil], now: float) -> list[Together]:
    needs: dict[Lesson, Needs] = defaultdict(list)
    for pupil in pupils:
        own: dict[Lesson, list[Fact]] = defaultdict(list)
        for fact in pupil.stuck_on:
            own[advice.lesson(fact, advice.method(fact))].append(fact)
        for lesson, facts in own.items():
            needs[lesson].append((pupil, facts))
    return [group for group in _groups(needs, now) if len(group.pupils) > 1]


def counting(pupils: list[Pupil], now: float) -> list[Together]:
    """Each pupil who is right but counting is in one group, alone if need be."""
    needs: dict[Lesson, Needs] = defaultdict(list)
    for pupil in pupils:
        if pupil.counts:
            facts = advice.next_by_heart(pupil)
            needs[advice.lesson(facts[0], advice.short_cut(facts[0]))].append((pupil, facts))
    return _groups(needs, now)


def _groups(needs: dict[Lesson, Needs], now: float) -> list[Together]:
    groups = [_group(lesson, members, now) for lesson, members in needs.items()]
    return sorted(groups, key=lambda group: (-len(group.pupils), group.key))


def _group(lesson: Lesson, members: Needs, now: float) -> Together:
    method, level = lesson
    commonest = reports.commonest(facts for _, facts in members)[:FACTS_AT_ONCE]
    facts = sorted(commonest, key=EVERY_FACT.index)
    focuses = [pupil.focus(now) for pupil, _ in members]
    return Together(
        key=f"{method} {level}",
        method=method,
        words=advice.short_cut(typical(facts)).words,
        pupils=[pupil.learner.id for pupil, _ in members],
        names=[pupil.learner.label for pupil, _ in members],
        facts=offered(facts),
        sheet=sheet(facts),
        focused=all(focus and set(facts) <= set(focus.chosen) for focus in focuses),
    )
