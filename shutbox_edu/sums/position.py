"""All that practice must save to go on where it stopped, and its form as plain data."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from shutbox_edu.rules.errors import ShutboxError, whole
from shutbox_edu.rules.saved import plain, rebuilt
from shutbox_edu.sums.facts import TOP
from shutbox_edu.sums.ladder import Ladder
from shutbox_edu.sums.puzzles import Puzzle
from shutbox_edu.sums.questions import Question
from shutbox_edu.sums.scheduler import Schedule
from shutbox_edu.sums.tally import Tally
from shutbox_edu.upgrades import activities as upgraded

VERSION = 1  # Goes up only for a change that cannot be told from the data itself.


@dataclass(frozen=True)
class Progress:
    """How the child has got on with the current question."""

    tried: bool = False
    slipped: bool = False
    hinted: bool = False
    aside: bool = False  # It is of a level or facts that were chosen, so moves no level.
    told: bool = False  # The help was not enough, so the answer is shown.

    @property
    def helped(self) -> bool:
        return self.slipped or self.hinted


@dataclass(frozen=True)
class Position:
    seed: int
    boxes: bool
    ladder: Ladder
    schedule: Schedule
    turn: int = 0  # Questions ever finished. With the seed, it fixes the next one's luck.
    tally: Tally = field(default_factory=Tally)
    progress: Progress = field(default_factory=Progress)
    question: Question | None = None
    puzzle: Puzzle | None = None
    visiting: int | None = None  # A level that the child has picked for this sitting alone.

    def to_dict(self) -> dict[str, Any]:
        return {"sums": VERSION, **plain(self)}

    @classmethod
    def from_dict(cls, saved: dict[str, Any]) -> "Position":
        with suppress(KeyError, TypeError, ValueError):
            parts = upgraded.sitting(saved)
            if parts.pop("sums") == VERSION:
                position = rebuilt(cls, parts)
                whole(position.ladder.level, "The level", 0, TOP)
                return position
        raise ShutboxError("That is not practice saved by this version. Start a new sitting.")
