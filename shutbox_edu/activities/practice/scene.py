"""All that the practice screen saves: the sitting, and what is on show round it.

Its field names are stored format.
"""

from dataclasses import dataclass, field

from shutbox_edu.sums.facts import Fact
from shutbox_edu.sums.puzzles import Puzzle
from shutbox_edu.sums.questions import Question
from shutbox_edu.sums.sitting import Sums


@dataclass(frozen=True)
class Praise:
    """A sum that has just been made, which stays on show until the child goes on."""

    question: Question  # With the parts that the child chose.
    puzzle: Puzzle | None
    helped: bool = False

    @property
    def box_shut(self) -> bool:
        return bool(self.puzzle and not self.puzzle.open_tiles)


@dataclass
class Scene:
    sums: Sums
    opening: int | None  # The level that the notebook asks for.
    praise: Praise | None = None
    slip: int | None = None  # The latest wrong answer to this question.
    made: list[list[int]] = field(default_factory=list)  # The parts of this sitting's additions.
    undone: list[Fact] = field(default_factory=list)  # Its taking away, and its halves.
    filled: list[int] = field(default_factory=list)  # The levels whose boxes it has filled.
    day: int = 0  # The day of the latest answer.
    aloud: bool = False
    adopted: float = 0  # When the teacher set the level that was last taken up.
    noted: int | None = None  # The level that the dashboard was last told of.
    passed: int = 0  # On a shared device, the number of the last turn that the child finished.
    kinds_done: list[str] = field(
        default_factory=list
    )  # Of question, which the hand need not show.

    def start_again(self) -> None:
        self.sums.next_sitting()
        self.praise, self.made, self.undone, self.filled = None, [], [], []
        self._forget_slip()

    def keep(self, solved: Question) -> None:
        """Keep a sum for the end of the sitting. In a puzzle with clues, that is the clue."""
        if solved.is_counting:
            return
        if solved.clue:
            solved = Question(solved.clue.kind, solved.clue.parts)
        if solved.kind in ("take", "half") and solved.numbers:
            self.undone.append(solved.numbers)
        else:
            self.made.append(list(solved.parts))

    def choose_level(self, level: int | None, climbs: bool = False) -> None:
        self.sums.choose_level(level, climbs)
        self._forget_slip()

    def visit(self, level: int | None) -> None:
        """A box gets a whole sitting of its own."""
        if level is not None and (self.sums.done or level != self.sums.set_level):
            self.start_again()
        self.sums.visit(level)
        self._forget_slip()

    def _forget_slip(self) -> None:
        if not self.sums.explanation:  # The question that slipped has gone.
            self.slip = None
