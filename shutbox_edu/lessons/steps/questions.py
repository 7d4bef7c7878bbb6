"""Predictions, marked questions, and things to talk about."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from typing import Any

from shutbox_edu.engine.journal import Json
from shutbox_edu.engine.press import Press
from shutbox_edu.lessons import answers
from shutbox_edu.lessons import step as blocks
from shutbox_edu.lessons.step import Pictures, Step, button, pictures, say, some
from shutbox_edu.rules.errors import ShutboxError, listed, shown

TRIES = 2  # After this many wrong answers a pupil may ask to be shown.
MOST_WRONG = 20  # No more wrong answers than this are kept.


def _labels(choices: object) -> list[str]:
    labels = [str(choice) for choice in some(choices, "the choices", 20)]
    if len(set(labels)) < len(labels):
        raise ShutboxError(f"Two of the choices are the same: {listed(labels)}.")
    return labels


@dataclass(eq=False, repr=False)
class Predict(Step):
    """A guess. It is not marked, and can be changed until the pupil goes on."""

    choices: Sequence[object]
    _: KW_ONLY
    picture: Pictures = None

    phase = "Predict"
    wording = ("picture",)

    def prepare(self) -> None:
        self.choices = _labels(self.choices)
        blocks.check_pictures(self.picture)

    def fresh(self) -> Json:
        return {"answer": "", "final": False}

    @property
    def done(self) -> bool:
        return bool(self.state["answer"])

    def on_choose(self, press: Press) -> None:
        if not self.state["final"]:
            self.state["answer"] = self.choices[press.number("choice", 0, len(self.choices) - 1)]

    def leave(self) -> None:
        self.state["final"] = True

    def draw(self) -> Json:
        action, chosen = None if self.state["final"] else "choose", self.state["answer"]
        options = blocks.choices(self.choices, action, "Your prediction", chosen=chosen)
        after = say("Let's find out!") if self.done else None
        return {"blocks": [*pictures(self.picture), options], "say": after}

    def result(self) -> Json | None:
        mark = {"question": self.words, "answer": self.state["answer"], "correct": None}
        return mark | {"wrong": [], "solved": True, "choices": self.choices} if self.done else None


@dataclass(eq=False, repr=False)
class Question(Step):
    """A marked question: one of the `choices`, or else a typed number or fraction.

    `feedback` has words for particular wrong answers, and `hint` for any other.
    `because` is shown once the answer is known.
    """

    answer: object
    _: KW_ONLY
    choices: Sequence[object] = ()
    picture: Pictures = None
    feedback: Mapping[Any, str] = field(default_factory=dict)
    hint: str = ""
    because: str = ""

    phase = "Think"
    wording = ("picture", "feedback", "hint", "because")

    def prepare(self) -> None:
        blocks.check_pictures(self.picture)
        if not isinstance(self.feedback, Mapping):
            raise ShutboxError('Give feedback for each wrong answer, like {5: "Count again."}.')
        if self.choices:
            self.choices, self.answer = _labels(self.choices), str(self.answer)
            self.feedback = {str(wrong): words for wrong, words in self.feedback.items()}
            for named in (self.answer, *self.feedback):
                if named not in self.choices:
                    raise ShutboxError(f"{shown(named)} is not one of the choices: {self.choices}.")
        else:
            self._value = _exact(self.answer)
            self.feedback = {_exact(wrong): words for wrong, words in self.feedback.items()}
            self._chance = 0 < self._value < 1

    def fresh(self) -> Json:
        return {"wrong": [], "right": "", "shown": False}

    @property
    def done(self) -> bool:
        return bool(self.state["right"] or self.state["shown"])

    def on_choose(self, press: Press) -> None:
        if self.choices and not self.done:
            label = str(self.choices[press.number("choice", 0, len(self.choices) - 1)])
            self._answered(label, label == self.answer, self.feedback.get(label, ""))

    def on_type(self, press: Press) -> None:
        if self.choices or self.done:
            return
        text = press.text("text", answers.LONGEST)
        typed = answers.judge(text, self._value, self._chance, self.feedback)
        if isinstance(typed, str):
            self.reply(typed)
        else:
            aimed = [words for wrong, words in self.feedback.items() if typed.equals(wrong)]
            usual = answers.diagnose(typed, self._value) if self._chance else ""
            self._answered(typed.text, typed.equals(self._value), aimed[0] if aimed else usual)

    def on_show(self, _press: Press) -> None:
        if self._may_show():
            self.state["shown"] = True

    def draw(self) -> Json:
        state, verdict = self.state, None
        if self.choices:
            entry = blocks.choices(self.choices, None if self.done else "choose", "Your answer")
            entry |= {"wrong": state["wrong"], "right": self.answer if self.done else None}
        else:
            entry = {"type": "entry", "chance": self._chance, "open": not self.done}
            entry["text"] = state["right"] or (str(self.answer) if self.done else "")
        if state["right"]:
            verdict = say(f"Right! {self.because}".strip(), "right")
        elif state["shown"]:
            verdict = say(f"The answer is {self.answer}. {self.because}".strip())
        buttons = [button("Show me", "hint", "show", main=False)] * self._may_show()
        return {"blocks": [*pictures(self.picture), entry], "say": verdict, "buttons": buttons}

    def result(self) -> Json | None:
        wrong, right = self.state["wrong"], self.state["right"]
        if not self.choices:  # So that a class's equal answers are counted together.
            wrong = [*map(_tidy, wrong)]
            right = right and _tidy(self.answer if isinstance(self.answer, str) else self._value)
        mark = marked(self.words, wrong, right)
        return mark | {"choices": self.choices} if mark and self.choices else mark

    def _may_show(self) -> bool:
        return not self.done and not self.choices and len(self.state["wrong"]) >= TRIES

    def _answered(self, text: str, right: bool, feedback: str) -> None:
        if right:
            self.state["right"] = text
        else:
            self.state["wrong"] = [*self.state["wrong"], text][:MOST_WRONG]
            self.reply(feedback or self.hint or "Not that one. Try again.", "wrong")


@dataclass(eq=False, repr=False)
class Talk(Step):
    """An idea to discuss. `ask` is a question for partners; `recall` shows a prediction again."""

    _: KW_ONLY
    picture: Pictures = None
    ask: str = ""
    recall: Predict | None = None

    phase = "Discuss"

    def prepare(self) -> None:
        blocks.check_pictures(self.picture)
        if not isinstance(self.recall, Predict | None):
            raise ShutboxError(f"recall takes a Predict step, not {shown(self.recall)}.")

    def draw(self) -> Json:
        drawn = {"blocks": pictures(self.picture), "ask": self.ask}
        if self.recall:
            question = re.split(r"(?<=[.?]) ", self.recall.words)[-1]
            return drawn | {"recall": [f"{question} You said:", self.recall.state["answer"]]}
        return drawn


def marked(question: str, wrong: list[str], right: str) -> Json | None:
    """A question's mark, which stands or falls by the first answer."""
    if not wrong and not right:
        return None
    first = {"answer": wrong[0] if wrong else right, "correct": not wrong}
    return {"question": question, **first, "wrong": wrong, "solved": bool(right)}


def _tidy(answer: object) -> str:
    typed = answers.read(str(answer))
    return typed.tidy if typed else str(answer)


def _exact(number: object) -> Fraction:
    if isinstance(number, Fraction):
        return Fraction(number)
    if isinstance(number, float) and abs(number) < 1e12:  # 1 / 6 is meant as a sixth.
        return Fraction(number).limit_denominator(100_000)
    if typed := answers.read(str(number)):
        return typed.value
    raise ShutboxError(f"{shown(number)} is not a number. For an answer in words, give choices.")
