"""Pupils who can be taught together, because one method unlocks their facts."""

from collections import defaultdict
from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.helping import FACTS_AT_ONCE, Offered, offered, sheet
from shutbox_edu.classroom.reports import advice
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.classroom.reports.sums import Pupil
from shutbox_edu.sums.facts import Fact

Needs = list[tuple[Pupil, list[Fact]]]


@dataclass
class Together:
    method: str
    words: str
    pupils: list[str]
    names: list[str]
    facts: list[Offered]
    sheet: str
    focused: bool  # They all have a focus on these facts.


def slipping(pupils: list[Pupil], now: float) -> list[Together]:
    needs: dict[str, Needs] = defaultdict(list)
    for pupil in pupils:
        own: dict[str, list[Fact]] = defaultdict(list)
        for fact in pupil.stuck_on:
            own[advice.method(fact).name].append(fact)
        for method, facts in own.items():
            needs[method].append((pupil, facts))
    return [group for group in _groups(needs, now) if len(group.pupils) > 1]


def counting(pupils: list[Pupil], now: float) -> list[Together]:
    """Each pupil who is right but counting is in one group, alone if need be."""
    needs: dict[str, Needs] = defaultdict(list)
    for pupil in pupils:
        if pupil.counts:
            facts = advice.next_by_heart(pupil)
            needs[advice.short_cut(facts[0]).name].append((pupil, facts))
    return _groups(needs, now)


def _groups(needs: dict[str, Needs], now: float) -> list[Together]:
    groups = [_group(method, members, now) for method, members in needs.items()]
    return sorted(groups, key=lambda group: (-len(group.pupils), group.method))


def _group(method: str, members: Needs, now: float) -> Together:
    facts = reports.commonest(facts for _, facts in members)[:FACTS_AT_ONCE]
    focuses = [pupil.focus(now) for pupil, _ in members]
    return Together(
        method=method,
        words=advice.short_cut(facts[0]).words,
        pupils=[pupil.learner.id for pupil, _ in members],
        names=[pupil.learner.label for pupil, _ in members],
        facts=offered(facts),
        sheet=sheet(facts),
        focused=all(focus and set(facts) <= set(focus.chosen) for focus in focuses),
    )
