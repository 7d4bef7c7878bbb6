"""All that practice must save to go on where it stopped, and its form as plain data."""

from dataclasses import asdict, dataclass, field
from typing import Any

from shutbox_edu.rules.errors import ShutboxError, whole
from shutbox_edu.sums.facts import FACTS
from shutbox_edu.sums.ladder import TOP, Ladder
from shutbox_edu.sums.puzzles import Puzzle
from shutbox_edu.sums.questions import Question
from shutbox_edu.sums.scheduler import Schedule
from shutbox_edu.sums.tally import Tally

VERSION = 1


@dataclass(frozen=True)
class Progress:
    """How the child has got on with the current question."""

    was_weak: bool = False  # Whether its fact was weak when it was asked.
    tried: bool = False
    slipped: bool = False
    hinted: bool = False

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

    def to_dict(self) -> dict[str, Any]:
        return {"sums": VERSION} | {key: _as(list, value) for key, value in asdict(self).items()}

    @classmethod
    def from_dict(cls, saved: dict[str, Any]) -> "Position":
        try:
            data = frozen(saved)
            position = cls(
                int(data["seed"]),
                bool(data["boxes"]),
                Ladder(**data["ladder"]),
                Schedule(**data["schedule"]),
                int(data["turn"]),
                Tally(**data["tally"]),
                Progress(**data["progress"]),
                data["question"] and Question(**data["question"]),
                data["puzzle"] and Puzzle(**data["puzzle"]),
            )
            whole(position.ladder.level, "The level", 1, TOP)
            if data["sums"] == VERSION and len(position.schedule.waits) == len(FACTS):
                return position
        except (KeyError, TypeError, ValueError):
            pass
        raise ShutboxError("That is not practice saved by this version. Start a new sitting.")


def frozen(saved: Any) -> Any:
    """Plain data as frozen states hold it."""
    return _as(tuple, saved)


def _as(sequence: type[list[Any]] | type[tuple[Any, ...]], value: Any) -> Any:
    """The value with every sequence in it of one type: JSON has lists, frozen states tuples."""
    if isinstance(value, dict):
        return {key: _as(sequence, item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return sequence(_as(sequence, item) for item in value)
    return value
