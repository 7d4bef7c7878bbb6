"""What one change adds to the summaries of a learner's work. Nothing here knows of SQL."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from shutbox_edu.engine.journal import Mark, Record, Roll
from shutbox_edu.sums.facts import FACTS, Fact
from shutbox_edu.sums.memory import Attempt, Memory, is_secure, remember


@dataclass
class Summary:
    memories: dict[Fact, Memory] = field(default_factory=dict)  # Only those that have changed.
    asked: int = 0  # First tries.
    unaided: int = 0  # Those that were right with no hint.
    secure: int = 0  # How many of the 45 are now secure. Counted only if a memory has changed.
    secure_in_all: int = 0  # The same, for every level.
    rolls: Counter[tuple[str, int, int]] = field(default_factory=Counter)  # Source, dice, total.
    marks: dict[str, object] = field(default_factory=dict)

    def note(self, records: Iterable[Record], known: dict[Fact, Memory], now: float) -> None:
        """Add a change's records. The learner's memories, `known`, are changed too."""
        for record in records:
            if isinstance(record, Roll):
                self.rolls[record.source, len(record.faces), sum(record.faces)] += 1
            elif isinstance(record, Mark):
                self.marks[record.name] = record.value
            elif isinstance(record, Attempt):
                memory = remember(known.get(record.fact) or Memory(), record, now)
                known[record.fact] = self.memories[record.fact] = memory
                if not record.retry:
                    self.asked += 1
                    self.unaided += record.correct and not record.hinted

    def count_secure(self, known: dict[Fact, Memory]) -> None:
        secure = {fact for fact, memory in known.items() if is_secure(memory)}
        self.secure, self.secure_in_all = len(secure.intersection(FACTS)), len(secure)


def summarise(
    records: Sequence[Record], recall: Callable[[], dict[Fact, Memory]], now: float
) -> Summary:
    """`recall` gives the learner's memories. It is called only if there is an attempt."""
    known = recall() if any(isinstance(record, Attempt) for record in records) else {}
    summary = Summary()
    summary.note(records, known, now)
    summary.count_secure(known)
    return summary
