"""What a teacher has asked a child to practise for a while."""

from dataclasses import dataclass

from shutbox_edu.sums.facts import LEVELS, Fact
from shutbox_edu.sums.memory import day


@dataclass(frozen=True)
class Focus:
    """A level, or else some chosen facts. Its field names are stored format."""

    until: int  # Its last day, as `day()` counts them.
    level: int | None = None
    chosen: tuple[Fact, ...] = ()

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.chosen if self.level is None else LEVELS[self.level].facts

    def holds(self, now: float) -> bool:
        return day(now) <= self.until
