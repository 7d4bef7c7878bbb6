"""What a pupil is told, and offered, when their teacher has held the class or brought it on."""

from dataclasses import dataclass

from shutbox_edu.engine.journal import Pace
from shutbox_edu.language import phrase, plural
from shutbox_edu.lessons import view
from shutbox_edu.lessons.place import Place
from shutbox_edu.lessons.step import Phase

UNFINISHED = Phase(phrase("Nearly there"), "flag")


@dataclass(frozen=True)
class TeachersLead:
    """The teacher's pace, as places in this lesson. A step that has been edited away is none."""

    place: Place
    pace: Pace

    @property
    def hold(self) -> int | None:
        return self._place_of(self.pace.held)

    @property
    def brought(self) -> int | None:
        return self._place_of(self.pace.brought)

    @property
    def held(self) -> bool:
        """A pupil who is past the hold may finish the step that they are on, but go no further."""
        return self.hold is not None and self.hold <= self.place.at < len(self.place.steps)

    @property
    def may_go_on(self) -> bool:
        return self.place.may_pass and not self.held

    @property
    def may_play(self) -> bool:
        """Not where the class has been brought just to look and talk."""
        at = self.place.at
        if not (self.held and self.place.complete(at)):
            return False
        return at != self.brought or bool(self.place.steps[at].actions)

    @property
    def class_at(self) -> int | None:
        """Where a pupil who has gone back can rejoin the class."""
        if self.brought is None:
            return None
        there = self.brought if self.hold is None else min(self.brought, self.hold)
        return there if self.place.at < there else None

    @property
    def owed(self) -> int | None:
        """The skipped step to go back to: one that this step waits for, or else the first."""
        at = self.place.at
        if (source := self.place.waits_for(at)) is not None:
            return source
        return min((each for each in self.place.skipped if each < at), default=None)

    def notice(self, playing: bool) -> view.PaceView | None:
        place, words = self.place, ""
        if self.hold is None and self.class_at is None and not place.skipped:
            return None
        if self.may_play:
            words = phrase("Wait here for your class.")
        elif self.held and place.complete(place.at):
            words = phrase("Stay here. Talk to your partner.")
        return view.PaceView(
            words="" if playing else words,
            closed=self.instead() is not None,
            hold=self.hold,
            playing=playing,
            mayPlay=self.may_play and not playing,
            skipped=sorted(place.skipped),
            skippedLabel=plural("{count} skipped", "{count} skipped", len(place.skipped)),
            owed=None if playing else self.owed,
            classAt=None if playing else self.class_at,
        )

    def instead(self) -> view.StepView | None:
        """In place of a step that would be empty or give an answer away, or of a false ending."""
        place = self.place
        if place.at == len(place.steps) and place.skipped:
            words = plural(
                "You still have {count} step to do.",
                "You still have {count} steps to do.",
                len(place.skipped),
            )
            return view.notice(UNFINISHED, words)
        if (source := place.waits_for(place.at)) is not None:
            words = phrase("This opens when you have done step {number}.", number=source + 1)
            return view.notice(place.steps[place.at].phase, words)
        return None

    def _place_of(self, key: str) -> int | None:
        return self.place.keys.index(key) if key in self.place.keys else None
