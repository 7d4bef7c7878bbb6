"""A quiz as its notebook sets it: its questions, in each of its versions."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase
from zlib import crc32

from shutbox_edu.language import ENGLISH, drawing_in
from shutbox_edu.lessons.notebook_words import translatable
from shutbox_edu.lessons.step_pictures import printed
from shutbox_edu.lessons.steps.questions import Question
from shutbox_edu.rules.errors import ShutboxError, shown, whole

MOST_QUESTIONS = 30
MOST_VERSIONS = 6


@dataclass(frozen=True)
class Paper:
    title: str
    versions: list[list[Question]]  # Each has every question, in order.
    stops: frozenset[int]  # The numbers of the questions after which a pupil is offered a stop.
    infants: bool
    _looks: dict[int, list[str]] = field(default_factory=dict)

    @classmethod
    def of(
        cls, title: object, questions: Sequence[object], stops: object = (), infants: object = False
    ) -> "Paper":
        """Each of the `questions` is a Question, or a list with one for each version."""
        if not isinstance(title, str):
            raise ShutboxError('A quiz starts with its title, like Quiz("Doubles", first, second).')
        if not 1 <= len(questions) <= MOST_QUESTIONS:
            raise ShutboxError(
                f"A quiz has from 1 to {MOST_QUESTIONS} questions, not {len(questions)}."
            )
        forms = [_forms(given, number) for number, given in enumerate(questions, 1)]
        count = max(map(len, forms))
        for number, each in enumerate(forms, 1):
            if len(each) not in (1, count):
                raise ShutboxError(
                    f"Question {number} has {len(each)} versions, but another has {count}. "
                    "Give every list the same number."
                )
        if not isinstance(stops, list | tuple):
            raise ShutboxError(f"stops takes questions' numbers, like [5, 10], not {shown(stops)}.")
        return cls(
            translatable(title),
            [[each[version % len(each)] for each in forms] for version in range(count)],
            frozenset(whole(stop, "Each of the stops", 1, len(forms)) for stop in stops),
            bool(infants),
        )

    @property
    def questions(self) -> list[Question]:
        """The first version's. Their marks and lessons are those of every version."""
        return self.versions[0]

    @property
    def out_of(self) -> int:
        return sum(question.marks for question in self.questions)

    def letter(self, version: int) -> str:
        """Empty if there is only one version."""
        return ascii_uppercase[version] if len(self.versions) > 1 else ""

    def looks(self, version: int) -> list[str]:
        """A name for each question, made from all that a pupil sees of it."""
        if version not in self._looks:
            with drawing_in(ENGLISH):
                seen = [[q.words, [*q.choices], printed(q.picture)] for q in self.versions[version]]
            self._looks[version] = [f"{crc32(json.dumps(each).encode()):x}" for each in seen]
        return self._looks[version]


def _forms(given: object, number: int) -> list[Question]:
    listed = list(given) if isinstance(given, list | tuple) else [given]
    forms = [each for each in listed if isinstance(each, Question)]
    # A pupil may be shown a refusal, so none quotes what was given.
    if not forms or len(forms) < len(listed):
        raise ShutboxError(f"Question {number} must be a Question, or a list of its versions.")
    if len(forms) > MOST_VERSIONS:
        raise ShutboxError(
            f"Question {number} has {len(forms)} versions, and {MOST_VERSIONS} is the most. "
            "If they are different questions, put a * before the list."
        )
    if len({(each.marks, each.lesson) for each in forms}) > 1:
        raise ShutboxError(f"Give each version of question {number} the same marks and lesson.")
    if any(each.needs for each in forms):
        raise ShutboxError(f"Question {number} names another step. In a quiz each stands alone.")
    return forms
