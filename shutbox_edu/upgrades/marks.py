"""Older marks did not say which ones they replaced, or on which device they were made.

Progress in a lesson only ever rises on one device. So where it falls, another's work begins.
"""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from shutbox_edu.records import events
from shutbox_edu.records.events import MISFITS, Event, Marked, Stored, is_lesson
from shutbox_edu.records.stored_json import packed

_MERGE, _RESTART = packed({"do": "merge"}), packed({"do": "restart"})
_RESULTS = ("question:", "exit:", "explain:", "pool:", "robots:", "challenge:")


@dataclass
class Side:
    """What one device has marked in one activity."""

    from_home: bool
    values: dict[str, Any] = field(default_factory=dict)
    events: dict[str, str] = field(default_factory=dict)  # Where each value was given.

    @property
    def step(self) -> int:
        return _step(self.values.get("progress"))


def linked(in_stored_order: list[Event]) -> list[Event]:
    sides: dict[str, list[Side]] = defaultdict(list)  # The one that was last in use comes last.
    return [_linked(e, sides[e.activity]) if e.has_marks else e for e in in_stored_order]


def _linked(event: Event, sides: list[Side]) -> Event:
    records = events.records_of(event)
    marked = {each.name: each for each in records if isinstance(each, Marked)}
    others: list[Stored] = [each for each in records if not isinstance(each, Marked)]
    if event.intent == _MERGE and is_lesson(event.activity):  # It said again what it had chosen.
        return event._replace(records=events.encoded(others))
    if '"replaces"' in event.records:  # It was made just now, from homework's totals.
        return event
    side = _side_of(event, {name: mark.value for name, mark in marked.items()}, sides)
    if event.intent == _RESTART:
        marked = {name: Marked(name, None, ()) for name in side.values} | marked
    new = {name: mark for name, mark in marked.items() if not _said_before(mark, side, sides)}
    with suppress(*MISFITS):
        _note_step_done(new, side)
    for name, mark in new.items():
        others.append(replace(mark, replaces=[side.events[name]] if name in side.events else []))
        side.values[name], side.events[name] = mark.value, event.id
    return event._replace(records=events.encoded(others))


def _side_of(event: Event, values: dict[str, Any], sides: list[Side]) -> Side:
    possible = [side for side in reversed(sides) if side.from_home == event.from_home]
    step = _step(values.get("progress"))
    own = event.activity.startswith("mine/")  # An edit to it also sends a pupil back.
    edited = own and (step > 2 or any(_is_reworded(values, side) for side in possible[:1]))
    if step and not edited and event.intent != _RESTART:
        possible = [side for side in possible if side.step <= step]
        if possible and possible[0].step < step - 1:  # Too far for one press. It may be another's.
            possible.sort(key=lambda side: -side.step)
    side = possible[0] if possible else Side(event.from_home)
    sides[:] = [*(each for each in sides if each is not side), side]
    return side


def _is_reworded(values: dict[str, Any], side: Side) -> bool:
    pairs = ((value, side.values.get(name, 0)) for name, value in values.items())
    both = [pair for pair in pairs if all(isinstance(each, dict) for each in pair)]
    return any(now.get(key) != was.get(key) for now, was in both for key in ("steps", "question"))


def _said_before(mark: Marked, own: Side, sides: list[Side]) -> bool:
    """A page's first press marked everything again, what it had from a merge included."""
    by_chance = own.from_home or not mark.name.startswith(_RESULTS)
    for side in [own] if by_chance else [own, *sides]:
        if mark.name in side.values and side.values[mark.name] == mark.value:
            if mark.name not in own.values:
                own.values[mark.name], own.events[mark.name] = mark.value, side.events[mark.name]
            return True
    return False


def _note_step_done(new: dict[str, Marked], side: Side) -> None:
    """Progress did not say whether the furthest step was done. An answer given there shows it."""
    progress = new["progress"].value if "progress" in new else side.values["progress"]
    results = [mark.value for name, mark in new.items() if not name.startswith("prediction:")]
    answered = any(each.get("solved") or each.get("text") for each in results)
    if answered and progress["step"] == side.step and not (progress["done"] or "at" in progress):
        new["progress"] = Marked("progress", progress | {"step_done": True}, ())


def _step(progress: object) -> int:
    step = progress.get("step") if isinstance(progress, dict) else 0
    return step if isinstance(step, int) else 0
