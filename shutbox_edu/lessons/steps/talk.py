"""Something to talk about."""

from dataclasses import KW_ONLY, dataclass

from shutbox_edu.language import phrase
from shutbox_edu.lessons.stage import Stage
from shutbox_edu.lessons.step import AnyStep, Phase, Step
from shutbox_edu.lessons.step_pictures import figures, settled
from shutbox_edu.lessons.steps.predictions import Predict
from shutbox_edu.lessons.steps.questions import check_after
from shutbox_edu.rules.errors import ShutboxError, shown


@dataclass(eq=False, repr=False)
class Talk(Step[dict[str, object]]):
    """An idea to discuss. `ask` is a question for partners; `recall` shows a prediction again."""

    _: KW_ONLY
    picture: object = None
    ask: str = ""
    recall: Predict | None = None
    after: AnyStep | None = None

    phase = Phase(phrase("Discuss"), "people")
    teaser = phrase("Something to talk about")

    def prepare(self) -> None:
        self.picture = settled(self.picture)
        check_after(self.after)
        if not isinstance(self.recall, Predict | None):
            raise ShutboxError(f"recall takes a Predict step, not {shown(self.recall)}.")

    def draw(self) -> Stage:
        stage = Stage(blocks=figures(self.picture), ask=self.ask)
        if self.recall:
            asked = self.recall.in_short or self.recall.words
            stage["recall"] = (phrase("{question} You said:", question=asked), self.recall.guess)
        return stage
