"""A guess that is made first, and recalled later."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import TypedDict

from shutbox_edu.engine.demonstrations import Asking
from shutbox_edu.engine.examples import EXAMPLES
from shutbox_edu.engine.press import Press
from shutbox_edu.language import phrase, untranslated
from shutbox_edu.lessons.stage import Choices, Say, Stage
from shutbox_edu.lessons.step import Phase, Result, Step
from shutbox_edu.lessons.step_pictures import figures, settled
from shutbox_edu.lessons.steps.questions import Answered, choice_labels, marked


class PredictState(TypedDict):
    answer: str
    final: bool


@dataclass(eq=False, repr=False)
class Predict(Step[PredictState]):
    """A guess. It is not marked, and can be changed until the pupil goes on.

    `in_short` stands for long words when a later step recalls the guess.
    """

    choices: Sequence[object]
    _: KW_ONLY
    picture: object = None
    in_short: str = ""

    phase = Phase(phrase("Predict"), "question")
    kind = "prediction"
    wording = ("picture", "in_short")

    def prepare(self) -> None:
        self.choices = self._labels = choice_labels(self.choices)
        self.picture = settled(self.picture)

    def fresh(self) -> PredictState:
        return {"answer": "", "final": False}

    @property
    def done(self) -> bool:
        return bool(self.state["answer"])

    def on_choose(self, press: Press) -> None:
        if not self.state["final"]:
            choice = self._labels[press.number("choice", 0, len(self._labels) - 1)]
            self.state["answer"] = untranslated(choice)

    @property
    def guess(self) -> str:
        return next((each for each in self._labels if each == self.state["answer"]), "")

    def leave(self) -> None:
        self.state["final"] = True

    def asking(self) -> Asking | None:
        return None if self.done else Asking(EXAMPLES["choose"], first=True)

    def draw(self) -> Stage:
        action = None if self.state["final"] else "choose"
        options = Choices(
            self.choices, action, phrase("Your prediction"), chosen=self.state["answer"]
        )
        after = Say(phrase("Let's find out!")) if self.done else None
        return {"blocks": [*figures(self.picture), options], "say": after}

    def result(self) -> Answered | None:
        mark = marked(self.words, [], self.state["answer"])
        return mark and mark | {"correct": None, "choices": self._labels}

    def take_up(self, mark: Result) -> None:
        if self.done and mark.get("answer") in self._labels:
            self.state["answer"] = str(mark["answer"])

    def simulated_result(self, random: Random, skill: float) -> Answered | None:
        (self.state["answer"],) = random.choices(self._labels, range(len(self._labels), 0, -1))
        return self.result()
