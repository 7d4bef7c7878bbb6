"""Lessons as versions 1 and 2 saved them: by numbers, which mean nothing without the steps."""

from collections.abc import Sequence
from typing import cast

from shutbox_edu.engine.journal import Json
from shutbox_edu.lessons.place import END, SavedPlace
from shutbox_edu.lessons.step import AnyStep
from shutbox_edu.lessons.steps import Explain, League, Robot, Rolls

_RULES = dict(enumerate(["highest", "lowest", "fewest", "most", "save-1", "closest"]))


def step_state(step: AnyStep, saved: object) -> object:
    """Version 1 kept a robot's rules by their places in a list, and only the latest real roll."""
    if not isinstance(saved, dict):
        return saved
    match step, saved:
        case Robot(), {"rules": list(rules)}:
            return saved | {"rules": [_RULES.get(rule, rule) for rule in rules]}
        case Rolls(real=True), {"faces": [first, second]} if not saved.get("entered"):
            return saved | {"entered": [[first, second]]}
    return saved


def step_reached(steps: Sequence[AnyStep], step: int, out_of: int) -> int:
    """Today's number for the step in a "progress" mark. Version 1's lessons had fewer steps."""
    *counted, end = _counted_places(steps)
    return counted[step - 1] + 1 if step <= out_of == len(counted) else min(step, end)


def place(state: Json, steps: Sequence[AnyStep], step_keys: Sequence[str]) -> SavedPlace:
    """The pupil's place, by keys. The steps must have their own states back."""
    if "reached" in state:
        return cast(SavedPlace, state)
    keys = [*step_keys, END]
    if "progress" in state:
        return _from_progress(state["progress"], steps, keys)
    skipped = state["skipped"] if isinstance(state.get("skipped"), list) else []
    match state.get("short"):
        case [int(at_short), int(furthest_short)]:
            at = _found(steps, state.get("at"), at_short)
            furthest = _found(steps, state.get("furthest"), furthest_short)
        case _ if "furthest" in state:
            at, furthest = (_found(steps, state.get(name), 0) for name in ("at", "furthest"))
            *counted, end = _counted_places(steps)
            if counted[-1:] == [furthest] != [end - 1] and all(steps[n].done for n in counted):
                furthest = end  # They had finished before the lesson gained its ending.
        case _:
            at = furthest = 0
    furthest = max(at, furthest)
    passed = [
        key
        for key, step in zip(keys[:furthest], steps, strict=False)
        if step.done or key in skipped
    ]
    return SavedPlace(at=keys[at], reached=[*passed, keys[furthest]], skipped=skipped)


def _counted_places(steps: Sequence[AnyStep]) -> list[int]:
    """They left out the kinds of step that version 1 lacked. The closing screen is last."""
    counted = (n for n, step in enumerate(steps) if not isinstance(step, Explain | League))
    return [*counted, len(steps)]


def _found(steps: Sequence[AnyStep], count: object, short: int) -> int:
    counted = _counted_places(steps)
    count = min(max(count, 0), len(counted) - 1) if isinstance(count, int) else 0
    earliest = counted[count - 1] + 1 if count else 0
    return max(counted[count] - max(short, 0), earliest)


def _from_progress(progress: Json, steps: Sequence[AnyStep], keys: list[str]) -> SavedPlace:
    """All that is left of a side whose place a merge did not keep."""
    match progress:
        case {"step": int(step), "steps": count, "done": done} if count == len(steps) >= step > 0:
            reached = keys if done else keys[:step]
            numbers = progress.get("skipped")
            skipped = [
                key for n, key in enumerate(keys, 1) if isinstance(numbers, list) and n in numbers
            ]
            passed = keys[: step if done or progress.get("step_done") else step - 1]
            vouched = [key for key in passed if key not in skipped]
            return SavedPlace(at=reached[-1], reached=reached, skipped=skipped, vouched=vouched)
    return SavedPlace(at=keys[0], reached=[])
