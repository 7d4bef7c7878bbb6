"""What a child did in one sitting."""

from dataclasses import dataclass, replace

from shutbox_edu.language import plural, sentences
from shutbox_edu.sums.facts import COUNTING, Fact
from shutbox_edu.sums.memory import Memory, is_secure
from shutbox_edu.sums.tuning import SITTING


@dataclass(frozen=True)
class Tally:
    questions: int = 0  # Answered rightly in the end.
    unaided: int = 0  # Of those, right at the first try with no hint.
    boxes: int = 0  # Puzzle boxes shut.
    secured: tuple[Fact, ...] = ()  # Facts that became secure.
    met: tuple[Fact, ...] = ()  # Facts that were tried for the first time.
    reached: tuple[int, ...] = ()  # Levels climbed to.
    helped: tuple[int, ...] = ()  # Which questions, from 1, had a slip or a hint.
    counted: int = 0  # Questions of the level before adding, which are not sums.

    def after(self, unaided: bool, counting: bool) -> "Tally":
        """With one more question finished."""
        number = self.questions + 1
        helped = self.helped if unaided or number > SITTING else (*self.helped, number)
        right, counted = self.unaided + unaided, self.counted + counting
        return replace(self, questions=number, unaided=right, helped=helped, counted=counted)

    def noting(self, fact: Fact, before: Memory, after: Memory) -> "Tally":
        """With what one attempt did to the memory of a fact."""
        met, secured = self.met, self.secured
        new = not (before.tries or before.wrong or fact in met)
        if new and self.questions < SITTING:  # It is saved with every press, so it must not grow.
            met = (*met, fact)
        if not is_secure(after):
            secured = tuple(other for other in secured if other != fact)
        elif not is_secure(before) and fact not in secured:
            secured = (*secured, fact)
        return replace(self, met=met, secured=secured)

    @property
    def was_counting(self) -> bool:
        """Any sums in such a sitting were placement's, and too hard."""
        return self.counted > self.questions / 2

    @property
    def words(self) -> str:
        """What was done, never what was missed."""
        made, known = self.questions, len({*self.secured} - {*COUNTING})
        if self.was_counting:
            said = [
                plural("You answered {count} question.", "You answered {count} questions.", made)
            ]
        elif not self.boxes:
            said = [plural("You made {count} sum.", "You made {count} sums.", made)]
        elif self.boxes == 1:
            said = [
                plural(
                    "You made {count} sum and shut the box.",
                    "You made {count} sums and shut the box.",
                    made,
                )
            ]
        else:
            boxes = plural("{count} box", "{count} boxes", self.boxes)
            said = [
                plural(
                    "You made {count} sum and shut {boxes}.",
                    "You made {count} sums and shut {boxes}.",
                    made,
                    boxes=boxes,
                )
            ]
        if self.unaided:
            said.append(
                plural("You did {count} by yourself.", "You did {count} by yourself.", self.unaided)
            )
        if known:
            said.append(
                plural("You know {count} more sum now.", "You know {count} more sums now.", known)
            )
        return sentences(*said)
