"""Where a pupil is in a lesson, saved so that it survives steps being slotted in."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NotRequired, TypedDict

from shutbox_edu.engine.journal import Json
from shutbox_edu.lessons.step import AnyStep


class SavedPlace(TypedDict):
    """`at` and `furthest` count only the steps that are not `slotted_in`."""

    at: int
    furthest: int
    short: NotRequired[list[int]]  # How many slotted-in steps each of the two falls short by.
    skipped: NotRequired[list[str]]  # The steps' keys.


@dataclass
class Place:
    """Steps are counted from 0. One past the last is the closing screen."""

    steps: Sequence[AnyStep]
    keys: Sequence[str]
    at: int = 0
    furthest: int = 0
    skipped: set[int] = field(default_factory=set)  # The teacher brought the pupil past these.

    def go(self, place: int) -> None:
        self.at, self.furthest = place, max(place, self.furthest)

    def bring(self, there: int) -> None:
        """Whatever is passed over unseen or unfinished is left to come back to."""
        for place, step in enumerate(self.steps[:there]):
            unseen = place > self.furthest and step.state == step.fresh()
            passed = place >= self.at and not (self.complete(place) or self.excused(place))
            if unseen or passed:
                self.skipped.add(place)
        self.go(there)

    def settle(self) -> None:
        """A skipped step is made good by being there with it done."""
        if self.at in self.skipped and self.complete(self.at):
            self.skipped.remove(self.at)

    def complete(self, place: int) -> bool:
        return self.steps[place].done and self.waits_for(place) is None

    def waits_for(self, place: int) -> int | None:
        """The earliest skipped step without which this one cannot open."""
        if not self.skipped or place == len(self.steps):
            return None
        found = []
        for earlier, step in enumerate(self.steps[:place]):
            if earlier in self.skipped and step in self.steps[place].waits_for:
                if (deeper := self.waits_for(earlier)) is not None:
                    found.append(deeper)
                elif not step.done:
                    found.append(earlier)
        return min(found, default=None)

    @property
    def may_pass(self) -> bool:
        at = self.at
        if at == len(self.steps):
            return False
        closed = self.waits_for(at) is not None
        return self.steps[at].done or self.excused(at) or at in self.skipped or closed

    def excused(self, place: int) -> bool:
        """The step was slotted in behind the pupil, who need not go back for it."""
        behind = place < self.furthest and place not in self.skipped
        return behind and self.steps[place].slotted_in

    @property
    def finished(self) -> bool:
        if self.skipped or self.furthest < len(self.steps) - 1:
            return False
        return all(step.done or self.excused(n) for n, step in enumerate(self.steps))

    def dump(self) -> SavedPlace:
        fixed = fixed_places(self.steps)
        at, furthest = (sum(n < place for n in fixed) for place in (self.at, self.furthest))
        saved = SavedPlace(at=at, furthest=furthest)
        if any(step.slotted_in for step in self.steps):
            saved["short"] = [fixed[at] - self.at, fixed[furthest] - self.furthest]
        if self.skipped:
            saved["skipped"] = [self.keys[place] for place in sorted(self.skipped)]
        return saved

    def load(self, saved: Json) -> None:
        """Call it once the steps have their own states back."""
        end = len(self.steps)
        skipped = saved.get("skipped")
        self.skipped = set()
        if isinstance(skipped, list):
            self.skipped = {place for place, key in enumerate(self.keys) if key in skipped}
        owed = [
            place
            for place, step in enumerate(self.steps)
            if not (step.done or step.slotted_in or place in self.skipped)
        ]
        match saved.get("short"):
            case [int(at_short), int(furthest_short)]:
                at = self._found(saved.get("at"), at_short)
                furthest = self._found(saved.get("furthest"), furthest_short)
            case _:
                at, furthest = (self._found(saved.get(name), 0) for name in ("at", "furthest"))
                if saved.get("steps") is None:  # Not begun, so even a new first step is met.
                    at = furthest = 0
                elif not owed and 0 < len(self.steps[furthest + 1 :]) == self._tail():
                    furthest = end  # They had finished before the lesson gained its ending.
        # In a lesson that has been edited, the pupil goes back to whatever else is new.
        limit = min(owed, default=end)
        self.at, self.furthest = min(at, limit), min(max(at, furthest), limit)
        self.skipped = {place for place in self.skipped if place < self.furthest}

    def _found(self, count: object, short: int) -> int:
        fixed = fixed_places(self.steps)
        count = min(max(count, 0), len(fixed) - 1) if isinstance(count, int) else 0
        earliest = fixed[count - 1] + 1 if count else 0
        return max(fixed[count] - max(short, 0), earliest)

    def _tail(self) -> int:
        """How many slotted-in steps the lesson ends with."""
        *fixed, end = fixed_places(self.steps)
        return end - 1 - max(fixed, default=-1)


def fixed_places(steps: Sequence[AnyStep]) -> list[int]:
    """Of the steps that were not slotted in, and then of the closing screen."""
    return [*(place for place, step in enumerate(steps) if not step.slotted_in), len(steps)]
