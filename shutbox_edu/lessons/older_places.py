"""A pupil's place as versions 1 and 2 had it: by numbers, which only the lesson can read."""

from collections.abc import Sequence

from shutbox_edu.engine.journal import Json
from shutbox_edu.lessons.place import END, SavedPlace
from shutbox_edu.lessons.step import AnyStep
from shutbox_edu.lessons.steps import Explain, League


def counted_places(steps: Sequence[AnyStep]) -> list[int]:
    """They left out the kinds of step that version 1 lacked. The closing screen is last."""
    counted = (n for n, step in enumerate(steps) if not isinstance(step, Explain | League))
    return [*counted, len(steps)]


def by_keys(state: Json, steps: Sequence[AnyStep], step_keys: Sequence[str]) -> SavedPlace:
    """The steps must have their own states back."""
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
            *counted, end = counted_places(steps)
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


def _found(steps: Sequence[AnyStep], count: object, short: int) -> int:
    counted = counted_places(steps)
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
