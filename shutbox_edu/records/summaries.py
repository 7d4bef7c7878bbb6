"""What one change adds to the summaries of a learner's work. Nothing here knows of SQL."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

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

    def then(self, later: "Summary") -> "Summary":
        """Both as one, less their marks."""
        return replace(
            later if later.memories else self,
            memories=self.memories | later.memories,
            asked=self.asked + later.asked,
            unaided=self.unaided + later.unaided,
            rolls=self.rolls + later.rolls,
            marks={},
        )


def summarise(
    records: Iterable[Record], recall: Callable[[], dict[Fact, Memory]], now: float
) -> Summary:
    """`recall` gives the learner's memories. It is called only if there is an attempt."""
    summary, known = Summary(), dict[Fact, Memory]()
    for record in records:
        if isinstance(record, Roll):
            summary.rolls[record.source, len(record.faces), sum(record.faces)] += 1
        elif isinstance(record, Mark):
            summary.marks[record.name] = record.value
        elif isinstance(record, Attempt):
            known = known or recall()
            memory = remember(known.get(record.fact, Memory()), record, now)
            known[record.fact] = summary.memories[record.fact] = memory
            if not record.retry:
                summary.asked += 1
                summary.unaided += record.correct and not record.hinted
    secure = {fact for fact, memory in known.items() if is_secure(memory)}
    summary.secure, summary.secure_in_all = len(secure.intersection(FACTS)), len(secure)
    return summary
