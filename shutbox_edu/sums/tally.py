"""What a child did in one sitting."""

from dataclasses import dataclass

from shutbox_edu.rules.errors import counted, listed
from shutbox_edu.sums.facts import Fact


@dataclass(frozen=True)
class Tally:
    questions: int = 0  # Answered rightly in the end.
    unaided: int = 0  # Of those, right at the first try with no hint.
    boxes: int = 0  # Puzzle boxes shut.
    secured: tuple[Fact, ...] = ()  # Facts that became secure.
    met: tuple[Fact, ...] = ()  # Facts that were tried for the first time.
    reached: tuple[int, ...] = ()  # Levels climbed to.

    @property
    def words(self) -> str:
        """What was done, never what was missed."""
        did = [f"made {counted(self.questions, 'sum')}"]
        if self.boxes:
            did.append("shut the box" if self.boxes == 1 else f"shut {self.boxes} boxes")
        said = [f"You {listed(did)}."]
        if tricky := self.questions - self.unaided:
            said.append(f"You worked out {counted(tricky, 'tricky one')}.")
        if self.secured:
            said.append(f"You know {counted(len(self.secured), 'more sum')} now.")
        return " ".join(said)
