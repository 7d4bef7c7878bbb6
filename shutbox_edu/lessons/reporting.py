"""What a lesson tells the teacher: a mark for each step's result, and one for progress."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import NotRequired, TypedDict

from shutbox_edu.engine.journal import Journal, Mark
from shutbox_edu.lessons.place import Place
from shutbox_edu.lessons.step import AnyStep, Result
from shutbox_edu.rules.errors import T


class Reached(TypedDict):
    """The mark called "progress"."""

    step: int
    steps: int
    done: bool
    marks: list[str]  # Tells reports which of the lesson's marks it still has a step for.
    at: NotRequired[int]  # The number of the step that the pupil has gone back to.
    skipped: NotRequired[list[int]]  # The numbers of those that they were brought past.
    step_done: NotRequired[bool]  # The furthest step is, though the lesson is not.
    together: NotRequired[bool]  # Some of it was done with a partner.


def once_each(marks: Iterable[T], own_pair: str = "") -> list[T]:
    """Each of a pair has a copy of their results, but the dice were thrown only once."""
    seen, kept = {own_pair}, []
    for mark in marks:
        pair = str(mark.get("together", "")) if isinstance(mark, dict) else ""
        if not pair or pair not in seen:
            kept.append(mark)
        seen.add(pair)
    return kept


def mark_names(steps: Sequence[AnyStep], exits: int) -> list[str]:
    """One for each step, then for each exit question. It is empty for a step that leaves none."""
    seen: Counter[str] = Counter()
    names = []
    for step in steps:
        seen[step.kind] += 1
        names.append(step.mark_name(seen[step.kind]))
    return names + [f"exit:{n + 1}" for n in range(exits)]


class Reporter:
    def __init__(self, journal: Journal, activity: str, place: Place, names: list[str]) -> None:
        self._journal, self._activity, self._place = journal, activity, place
        self._steps = {name: step for name, step in zip(names, place.steps, strict=True) if name}
        self.voids = False  # Marks that no step bears out are void: after an edit or a restart.
        self.begin()

    def begin(self) -> None:
        """The steps have been given their saved states."""
        self._results = self._current()
        self._progress: Reached | None = None
        self._kept: set[str] = set()

    def agree(self) -> None:
        """Let each step take up what was joined to its mark from another device."""
        for name, step in self._steps.items():
            if isinstance(mark := self._stored(name), dict):
                step.take_up(mark)
        self.begin()

    def let_stand(self, step: AnyStep) -> None:
        """Other work is to take this step's place. A first answer that was given still counts."""
        self._results = {n: was for n, was in self._results.items() if self._steps[n] is not step}

    def marks(self) -> list[Mark]:
        """What has changed. The first press gives every result, in case the lesson has."""
        was, now, first = self._results, self._current(), self._progress is None
        follows = {name: [was[name]] if name in was else [] for name in self._steps}
        changed = [name for name in self._steps if was.get(name) != now.get(name)]
        marks = {name: Mark(name, now.get(name), follows[name]) for name in changed}
        if first:
            marks |= {name: Mark(name, result, follows[name]) for name, result in now.items()}
            listed = _listed(self._journal.mark(self._activity, "progress"))
            if self.voids:
                marks |= {name: Mark(name, now.get(name)) for name in listed if name not in was}
            else:
                self._kept = {name for name in listed if name not in was and self._stored(name)}
            marks |= {name: Mark(name, mark) for name, mark in self._renumbered(listed).items()}
        progress = self._reached([name for name in self._steps if name in (*now, *self._kept)])
        if progress != self._progress:
            marks["progress"] = Mark("progress", progress)
        self._results, self._progress = now, progress
        return list(marks.values())

    def _current(self) -> dict[str, Result]:
        results: dict[str, Result] = {}
        for name, step in self._steps.items():
            if result := deepcopy(step.result()):
                pair = self._place.pair_behind(step)
                results[name] = {**result, "together": pair} if pair else result
        return results

    def _stored(self, name: str) -> object:
        """The mark of that name, unless it was another step's."""
        step, mark = self._steps.get(name), self._journal.mark(self._activity, name)
        own = step and isinstance(mark, dict) and mark.get("question", step.words) == step.words
        return mark if own and not self.voids else None

    def _renumbered(self, listed: list[str]) -> dict[str, object]:
        """A step that is put before others moves their marks on, joined work and all."""
        stored = {name: self._journal.mark(self._activity, name) for name in listed}
        by_words = {
            mark["question"]: mark
            for name, mark in stored.items()
            if isinstance(mark, dict) and isinstance(mark.get("question"), str)
            if name not in self._steps or self._steps[name].words != mark["question"]
        }
        steps = ((name, self._steps[name].words) for name in self._results)
        return {name: by_words[words] for name, words in steps if words in by_words}

    def _reached(self, names: list[str]) -> Reached:
        place, count = self._place, len(self._place.steps)
        step = min(place.furthest + 1, count)
        progress = Reached(step=step, steps=count, done=place.finished, marks=names)
        if place.at + 1 < step:
            progress["at"] = place.at + 1
        if place.skipped:
            progress["skipped"] = [each + 1 for each in sorted(place.skipped)]
        if step - 1 in place.done and not place.finished:
            progress["step_done"] = True
        if place.together:
            progress["together"] = True
        return progress


def _listed(progress: object) -> list[str]:
    match progress:
        case {"marks": list(names)}:
            return [name for name in names if isinstance(name, str)]
    return []
