"""Who has earned a certificate: one for each finished box."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from shutbox_edu.classroom.reports.sums import Pupil
from shutbox_edu.records.learners import Learner
from shutbox_edu.sums.boxes import boxes_of


@dataclass(frozen=True)
class Certificate:
    learner: Learner
    level: int
    day: date

    @property
    def is_new(self) -> bool:
        return self.level not in self.learner.certified

    @property
    def key(self) -> str:
        """How a form or an address names it."""
        return f"{self.learner.id}-{self.level}"


def earned(pupils: Iterable[Pupil]) -> list[Certificate]:
    """Pupil by pupil, so that a pile is easy to hand out."""
    return [
        Certificate(pupil.learner, box.level, date.fromordinal(box.finished_on))
        for pupil in pupils
        for box in boxes_of(pupil.memories)
        if box.finished_on
    ]


def count_new(pupils: Iterable[Pupil]) -> int:
    return sum(certificate.is_new for certificate in earned(pupils))
