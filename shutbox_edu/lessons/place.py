"""Where a pupil is in a lesson. It is saved by the steps' keys, so it outlasts an edit."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NotRequired, TypedDict

from shutbox_edu.lessons.step import AnyStep

END = "end"  # The key of the closing screen.


class SavedPlace(TypedDict):
    at: str
    reached: list[str]  # Every step up to the furthest, less any that was added behind the pupil.
    skipped: NotRequired[list[str]]
    vouched: NotRequired[list[str]]
    together: NotRequired[dict[str, str]]


@dataclass
class Place:
    """Steps are counted from 0. One past the last is the closing screen."""

    steps: Sequence[AnyStep]
    keys: Sequence[str]
    at: int = 0
    furthest: int = 0
    skipped: set[int] = field(default_factory=set)  # The teacher brought the pupil past these.
    excused: set[int] = field(default_factory=set)  # Added behind them. They need not go back.
    vouched: set[int] = field(default_factory=set)  # Done on a device whose screens were not kept.
    together: dict[int, str] = field(default_factory=dict)  # Which pair worked on a step.

    def go(self, place: int) -> None:
        self.at, self.furthest = place, max(place, self.furthest)

    def bring(self, there: int) -> None:
        """Whatever is passed over unseen or unfinished is left to come back to."""
        for place, step in enumerate(self.steps[:there]):
            unseen = place > self.furthest and step.state == step.fresh()
            behind = place in self._let_off or (step.done and place < self.furthest)
            if unseen or (place >= self.at and not (behind or self.complete(place))):
                self.skipped.add(place)
        self.go(there)

    def settle(self) -> None:
        """A step is made good by being there with it done."""
        if self.at < len(self.steps) and self.complete(self.at):
            for owed in (self.skipped, self.excused, self.vouched):
                owed.discard(self.at)

    def complete(self, place: int) -> bool:
        return self.steps[place].done and self.waits_for(place) is None

    def waits_for(self, place: int) -> int | None:
        """The earliest step, not done here, without which this one cannot open."""
        missing = self.skipped | self.vouched
        if not missing or place == len(self.steps):
            return None
        found = []
        for earlier, step in enumerate(self.steps[:place]):
            if earlier in missing and step in self.steps[place].waits_for:
                if (deeper := self.waits_for(earlier)) is not None:
                    found.append(deeper)
                elif not step.done:
                    found.append(earlier)
        return min(found, default=None)

    def pair_behind(self, step: AnyStep) -> str:
        """The pair that worked on a step, or on one whose work it shows."""
        pairs = (pair for n, pair in self.together.items() if self.steps[n] in (step, *step.needs))
        return next(pairs, "")

    @property
    def may_pass(self) -> bool:
        at = self.at
        if at == len(self.steps):
            return False
        closed = self.waits_for(at) is not None
        return self.steps[at].done or at in self._let_off or at in self.skipped or closed

    @property
    def done(self) -> set[int]:
        """The steps that the pupil has done, or need not do."""
        reached = range(min(self.furthest + 1, len(self.steps)))
        here = {n for n in reached if n < self.furthest or self.complete(n)}
        return (here - self.skipped) | self._let_off

    @property
    def finished(self) -> bool:
        if self.skipped or self.furthest < len(self.steps) - 1:
            return False
        return all(step.done or n in self._let_off for n, step in enumerate(self.steps))

    @property
    def _let_off(self) -> set[int]:
        return self.excused | self.vouched

    def dump(self) -> SavedPlace:
        keys = [*self.keys, END]
        reached = [key for n, key in enumerate(keys[: self.furthest + 1]) if n not in self.excused]
        if self.finished and END not in reached:  # So that a new ending takes nothing away.
            reached.append(END)
        saved = SavedPlace(at=keys[self.at], reached=reached)
        if self.skipped:
            saved["skipped"] = [keys[place] for place in sorted(self.skipped)]
        if self.vouched:
            saved["vouched"] = [keys[place] for place in sorted(self.vouched)]
        if self.together:
            saved["together"] = {keys[place]: pair for place, pair in self.together.items()}
        return saved

    def load(self, saved: SavedPlace, begun: Collection[str]) -> None:
        """Call it once the steps have their states back. `begun` are the keys of those states."""
        keys = [*self.keys, END]
        reached, self.skipped, self.vouched = (
            {place for place, key in enumerate(keys) if key in named}
            for named in (saved["reached"], saved.get("skipped", ()), saved.get("vouched", ()))
        )
        self.vouched = {n for n in self.vouched if n < len(self.steps) and not self.steps[n].done}
        pairs = saved.get("together", {})
        self.together = {n: str(pairs[key]) for n, key in enumerate(self.keys) if key in pairs}
        furthest = max(reached, default=0)
        replaced = {_kind(key) for key in (*saved["reached"], *begun) if key not in keys}
        self.excused = {
            place
            for place in range(furthest)
            if place not in reached and self._may_be_missed(place, replaced)
        }
        # In a lesson that has been edited, the pupil goes back to whatever else is not done.
        met = self.skipped | self._let_off
        owed = (n for n, step in enumerate(self.steps) if not step.done and n not in met)
        limit = min(owed, default=len(self.steps))
        if saved["at"] in keys:
            at = keys.index(saved["at"])
        else:  # Whatever has taken its place.
            at = furthest + 1 if reached and saved["at"] == saved["reached"][-1] else furthest
        self.at, self.furthest = min(at, limit), min(max(at, furthest), limit)
        self.skipped = {place for place in self.skipped if place < self.furthest}
        self.excused = {place for place in self.excused if place < self.furthest}

    def _may_be_missed(self, place: int, replaced: Collection[str]) -> bool:
        """A new step may, unless it is marked, a later step needs it, or it replaces another."""
        step = self.steps[place]
        needed = any(step in later.needs for later in self.steps[place + 1 :])
        return not (step.can_exit or needed or _kind(self.keys[place]) in replaced)


def _kind(key: str) -> str:
    return key.rpartition("-")[0]
