"""A marked question, with its answer typed or chosen."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field, replace
from fractions import Fraction
from random import Random
from typing import Any, Literal, NotRequired, TypedDict

from shutbox_edu.engine.demonstrations import Asking
from shutbox_edu.engine.examples import EXAMPLES
from shutbox_edu.engine.press import Press
from shutbox_edu.language import Numerals, listed, phrase, sentences, untranslated
from shutbox_edu.lessons.marking.typed_numbers import Typed, read
from shutbox_edu.lessons.marking.verdicts import LONGEST, Marking, Wanted
from shutbox_edu.lessons.notebook_words import translatable
from shutbox_edu.lessons.pencil_task import Task
from shutbox_edu.lessons.stage import Block, Button, Choices, Say, Stage
from shutbox_edu.lessons.step import AnyStep, Phase, Step, some
from shutbox_edu.lessons.step_pictures import figures, printed, settled
from shutbox_edu.odds.chances import Chance
from shutbox_edu.pictures import stills
from shutbox_edu.rules.errors import ShutboxError, shown, whole

TRIES = 2  # After this many wrong answers a pupil may ask to be shown.
MOST_WRONG = 20  # No more wrong answers than this are kept.
MOST_MARKS = 20
SHOW_ME = Button(phrase("Show me"), "hint", "show", main=False)
FRACTION_NOTE = phrase("use / for a fraction")
# The words decide who sees the note. If the answer did, its absence would give away a chance of 0.
_ABOUT_FRACTIONS = re.compile(r"chance|probab|fraction|share|expected", re.IGNORECASE)
_ABOUT_AN_AMOUNT = re.compile(r"expected (gain|value|score)", re.IGNORECASE)  # May be under 1.


class Answered(TypedDict):
    """A question's mark, which stands or falls by the first answer."""

    question: str
    answer: str  # In one spelling, so that a class's equal answers are counted together.
    typed: NotRequired[str]  # As the pupil typed it, if that differs.
    correct: bool | None
    wrong: list[str]
    solved: bool
    choices: NotRequired[list[str]]


@dataclass
class AnswerBox(Block):
    drawn_by = "entry"
    note: str  # On how to type.
    open: bool = True
    text: str = ""
    label: str = phrase("Your answer")

    def still(self) -> list[str]:
        return [stills.keys([f"{self.label}: ________"])]


def choice_labels(choices: object) -> list[str]:
    labels = [translatable(str(choice)) for choice in some(choices, "the choices", 20)]
    if len(set(labels)) < len(labels):
        raise ShutboxError(f"Two of the choices are the same: {listed(labels)}.")
    return labels


class QuestionState(TypedDict):
    wrong: list[str]
    right: str
    shown: bool


@dataclass(eq=False, repr=False)
class Question(Step[QuestionState]):
    """A marked question: one of the `choices`, or else a typed number or fraction.

    `feedback` has words for particular wrong answers, and `hint` for any other.
    `because` is shown once the answer is known. A typed number that is within `close` of the
    answer is asked for again, since rounded working may have led to it. In a Quiz it is worth so
    many `marks`, and `lesson` is the title of the lesson that it tests.
    """

    answer: object
    choices: Sequence[object] = ()
    _: KW_ONLY
    picture: object = None
    feedback: Mapping[Any, str] = field(default_factory=dict)
    hint: str = ""
    because: str = ""
    after: AnyStep | None = None
    close: float = 0
    marks: int = 1
    lesson: str = ""

    phase = Phase(phrase("Think"), "hint")
    kind = "question"
    can_exit = True
    wording = ("picture", "feedback", "hint", "because", "after", "close", "marks", "lesson")
    teaser = phrase("A question to come")

    def prepare(self) -> None:
        self.picture = settled(self.picture)
        check_after(self.after)
        if not isinstance(self.feedback, Mapping):
            raise ShutboxError('Give feedback for each wrong answer, like {5: "Count again."}.')
        if not isinstance(self.close, int | float | Fraction) or not 0 <= self.close < 1e12:
            raise ShutboxError(f"close takes a number from 0 up, like 2, not {shown(self.close)}.")
        self.marks = whole(self.marks, "A question's marks", 1, MOST_MARKS)
        if not isinstance(self.lesson, str):
            raise ShutboxError(f'lesson takes a title, like "Count on", not {shown(self.lesson)}.')
        # A pupil may be shown a refusal, so it does not quote the answer.
        subject = f"The answer to {shown(self.words)}"
        if self.choices:
            self.choices = labels = choice_labels(self.choices)
            self.answer = self._written = _choice(self.answer, labels, subject)
            self.feedback = {
                _choice(slip, labels, shown(str(slip))): words
                for slip, words in self.feedback.items()
            }
        else:
            self._value, self._written = _exact(self.answer, subject), _written(self.answer)
            self.feedback = {_exact(wrong): words for wrong, words in self.feedback.items()}

    @property
    def task(self) -> str:
        return f"{super().task} {self._written}"

    def fresh(self) -> QuestionState:
        return {"wrong": [], "right": "", "shown": False}

    @property
    def done(self) -> bool:
        return bool(self.state["right"] or self.state["shown"])

    def mark(self, answer: object) -> Marking:
        """What the screen would make of this answer, typed or chosen. Nothing is recorded."""
        if not self.choices:
            return self._wanted.mark(_written(answer))
        labels = [str(choice) for choice in self.choices]
        try:
            label = _choice(answer, labels, "That")
        except ShutboxError:
            return Marking("ask again", phrase("Choose {choices}.", choices=listed(labels, "or")))
        if label == self.answer:
            return Marking("right", self._praise)
        return Marking("wrong", self.feedback.get(label) or self._hint)

    def judged(self, answer: str) -> Literal["right", "nearly", "wrong"]:
        """Where the pupil cannot be asked again. A number that would be is nearly right, but a
        wrong one is not saved by its working.
        """
        verdict = self.mark(answer).verdict
        if verdict != "ask again":
            return verdict
        typed = None if self.choices else self._wanted.read(answer)
        return "nearly" if typed and self._value not in typed.working else "wrong"

    def feedback_on(self, answer: str) -> str:
        """The words for this wrong answer in particular, if there are any."""
        if self.choices:
            return self.feedback.get(answer, "")
        typed = self._wanted.read(answer)
        return self._wanted.feedback_on(typed) if typed else ""

    @property
    def typing_note(self) -> str:
        return FRACTION_NOTE if _ABOUT_FRACTIONS.search(self.words) else ""

    def on_choose(self, press: Press) -> None:
        if self.choices and not self.done:
            choice = self.choices[press.number("choice", 0, len(self.choices) - 1)]
            self._take(untranslated(str(choice)))

    def on_type(self, press: Press) -> None:
        if not self.choices and not self.done:
            self._take(" ".join(press.text("text", LONGEST).split()))

    def on_show(self, _press: Press) -> None:
        if self._may_show():
            self.state["shown"] = True

    def asking(self) -> Asking | None:
        if self.done or not self.choices:
            return None
        return Asking(EXAMPLES["choose"], first=not self.state["wrong"])

    def draw(self) -> Stage:
        state, verdict = self.state, None
        known = self._written if self.done else ""
        entry: Block
        if self.choices:
            action = None if self.done else "choose"
            entry = Choices(
                self.choices, action, phrase("Your answer"), "", known or None, state["wrong"]
            )
        else:
            entry = AnswerBox(self.typing_note, open=not self.done, text=state["right"] or known)
        if state["right"]:
            verdict = Say(self._praise, "right")
        elif state["shown"]:
            verdict = Say(self.solution())
        buttons = [SHOW_ME] if self._may_show() else []
        return {"blocks": [*figures(self.picture), entry], "say": verdict, "buttons": buttons}

    def result(self) -> Answered | None:
        wrong, right = self.state["wrong"], self.state["right"]
        if self.choices:
            mark = marked(self.words, wrong, right)
            return mark and mark | {"choices": [str(choice) for choice in self.choices]}
        answer = self.answer if isinstance(self.answer, str) else str(self._value)
        slips = [_one_spelling(each, self._wanted.read(each)) for each in wrong]
        mark = marked(self.words, slips, _one_spelling(answer, read(answer)) if right else "")
        first = wrong[0] if wrong else right
        return mark | {"typed": first} if mark and first != mark["answer"] else mark

    def simulated_result(self, random: Random, skill: float) -> Answered | None:
        """The mistakes that the lesson has feedback for are the likely ones."""
        slips = list(self.feedback) or [each for each in self.choices if each != self.answer]
        slipped = slips and random.random() > 0.55 + 0.4 * skill
        self.state["wrong"] = [str(random.choice(slips))] if slipped else []
        self.state["right"] = untranslated(str(self.answer))
        return self.result()

    def solution(self) -> str:
        if self.choices and not read(self._written):
            told = phrase("The answer is “{answer}”.", answer=self._written)
        else:
            told = phrase("The answer is {answer}.", answer=self._written)
        return sentences(told, self.because)

    def answers(self) -> list[str]:
        counted = self.answer
        if isinstance(counted, Chance) and 0 < counted < 1:
            return [f"{counted.ways}/{counted.out_of}"]
        return [str(self._value) if isinstance(counted, Fraction) else self._written]

    def paper(self) -> Task:
        choices = [str(choice) for choice in self.choices]
        return Task(self.words, printed(self.picture), choices, lines=0 if choices else 1)

    def _may_show(self) -> bool:
        return not self.done and not self.choices and len(self.state["wrong"]) >= TRIES

    @property
    def _praise(self) -> str:
        return sentences(phrase("Right!"), self.because)

    @property
    def _hint(self) -> str:
        return self.hint or phrase("Not that one. Try again.")

    @property
    def _wanted(self) -> Wanted:
        share = isinstance(self.answer, Chance) or "%" in self._written
        close = _exact(self.close)
        wanted = Wanted(self._value, self._praise, self._hint, self.feedback, close, share)
        return replace(wanted, kind="amount") if _ABOUT_AN_AMOUNT.search(self.words) else wanted

    def _take(self, text: str) -> None:
        marking = self.mark(text)
        if marking.verdict == "right":
            self.state["right"] = text
        elif marking.verdict == "wrong":
            self.state["wrong"] = [*self.state["wrong"], text][:MOST_WRONG]
            self.said = Say(marking.words, "wrong")
        else:
            self.said = Say(marking.words)


def marked(question: str, wrong: list[str], right: str) -> Answered | None:
    if not wrong and not right:
        return None
    first, solved = wrong[0] if wrong else right, bool(right)
    return Answered(question=question, answer=first, correct=not wrong, wrong=wrong, solved=solved)


def _one_spelling(text: str, typed: Typed | None) -> str:
    return typed.spelling if typed else text


def check_after(after: object) -> None:
    if not isinstance(after, Step | None):
        raise ShutboxError(f"after takes an earlier step, not {shown(after)}.")


def _written(number: object) -> str:
    """As a person would: not all the digits of 1 / 6, or of 0.1 + 0.2."""
    if not isinstance(number, float):
        return str(number)
    short, exact = f"{number:.12g}", _exact(number)
    recurs = len(short) > 12 and float(short) != number and float(exact) == number
    return str(exact) if recurs else Numerals(short)


def _choice(given: object, labels: list[str], subject: str) -> str:
    """The choice that is written just so, or else the only one that is the same number."""
    if str(given) in labels:
        return str(given)
    equal = []
    with suppress(ShutboxError):
        value = _exact(given)
        equal = [each for each in labels if (typed := read(each)) and typed.value == value]
    if len(equal) > 1:
        raise ShutboxError(f"{subject} equals several choices. Give one of them, in quotes.")
    if not equal:
        raise ShutboxError(f"{subject} is not one of the choices: {labels}.")
    return equal[0]


def _exact(number: object, subject: str = "") -> Fraction:
    if isinstance(number, Fraction):
        return Fraction(number)
    if isinstance(number, float) and abs(number) < 1e12:  # 1 / 6 is meant as a sixth.
        return Fraction(number).limit_denominator(100_000)
    if typed := read(str(number)):
        return typed.value
    subject = subject or shown(number)
    raise ShutboxError(f"{subject} is not a number. For an answer in words, give choices.")
