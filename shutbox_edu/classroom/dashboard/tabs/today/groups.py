"""Pupils who can be taught together, because one method unlocks their facts."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal, NamedTuple

from shutbox_edu.classroom.dashboard.pupil_help import (
    FACTS_AT_ONCE,
    FactChoice,
    fact_choices,
    typical,
    worksheet_address,
)
from shutbox_edu.classroom.dashboard.tab import NamedPupil, named
from shutbox_edu.classroom.reports import advice
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.classroom.reports.sums import Pupil
from shutbox_edu.sums.facts import EVERY_FACT, Fact

Trouble = Literal["slips", "counts"]
EXAMPLES = 2


class Need(NamedTuple):
    trouble: Trouble
    method: str
    level: int


Members = list[tuple[Pupil, list[Fact]]]


@dataclass
class TeachingGroup:
    key: str
    trouble: Trouble
    method: str
    words: str  # How to teach it.
    pupils: list[NamedPupil]
    facts: list[FactChoice]
    examples: list[FactChoice]  # The commonest of them.
    sheet: str
    focused: bool  # They all have a focus on these facts.


def teaching_groups(
    pupils: list[Pupil], now: float
) -> tuple[list[TeachingGroup], list[TeachingGroup]]:
    """Groups that have each pupil once, and then the other groups that could be made."""
    needs = _needs(pupils)
    chosen = _each_pupil_once(needs)
    others = {
        need: members
        for need, members in needs.items()
        if len(members) > len(chosen.get(need, []))
        if len(members) > 1 or need.trouble == "counts"  # A pupil's own card has their slips.
    }
    return _groups(chosen, now), _groups(others, now)


def _needs(pupils: list[Pupil]) -> dict[Need, Members]:
    needs: dict[Need, Members] = defaultdict(list)
    for pupil in pupils:
        own: dict[Need, list[Fact]] = defaultdict(list)
        for fact in pupil.stuck_on:
            own[Need("slips", *advice.lesson(fact, advice.method(fact)))].append(fact)
        if pupil.counts:
            facts = advice.next_by_heart(pupil)
            own[Need("counts", *advice.lesson(facts[0], advice.short_cut(facts[0])))] = facts
        for need, facts in own.items():
            needs[need].append((pupil, facts))
    return needs


def _each_pupil_once(needs: dict[Need, Members]) -> dict[Need, Members]:
    """The most pressing need takes all its pupils, the next takes those left, and so on."""
    chosen = {}
    while needs:
        first, members = min(needs.items(), key=_most_pressing)
        chosen[first] = members
        taken = {pupil.learner.id for pupil, _ in members}
        needs = {
            need: left
            for need, theirs in needs.items()
            if (left := [each for each in theirs if each[0].learner.id not in taken])
        }
    return chosen


def _most_pressing(entry: tuple[Need, Members]) -> tuple[bool, int, int, Need]:
    """Slips come before counting, then what helps the most pupils, then the most facts."""
    need, members = entry
    return need.trouble == "counts", -len(members), -sum(len(facts) for _, facts in members), need


def _groups(needs: dict[Need, Members], now: float) -> list[TeachingGroup]:
    return [_group(*entry, now) for entry in sorted(needs.items(), key=_most_pressing)]


def _group(need: Need, members: Members, now: float) -> TeachingGroup:
    commonest = reports.commonest(facts for _, facts in members)[:FACTS_AT_ONCE]
    facts = sorted(commonest, key=EVERY_FACT.index)
    taught = advice.method if need.trouble == "slips" else advice.short_cut
    focuses = [pupil.focus(now) for pupil, _ in members]
    return TeachingGroup(
        key=" ".join(map(str, need)),
        trouble=need.trouble,
        method=need.method,
        words=taught(typical(facts)).words,
        pupils=[NamedPupil(*named(pupil.learner)) for pupil, _ in members],
        facts=fact_choices(facts),
        examples=fact_choices(commonest[:EXAMPLES]),
        sheet=worksheet_address(facts),
        focused=all(focus and set(facts) <= set(focus.chosen) for focus in focuses),
    )
