"""One pupil's answers. They are marked as they are read, so a mended answer marks them afresh."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from shutbox_edu.engine.journal import Json
from shutbox_edu.lessons.quiz.paper import Paper
from shutbox_edu.lessons.steps.questions import Question
from shutbox_edu.rules.saved import plain, rebuilt

Outcome = Literal["right", "nearly", "wrong", "skipped", "unreached"]
SHARES: dict[Outcome, float] = {"right": 1, "nearly": 0.5}  # Of a question's marks.
START = -1  # The screen before the first question. One past the last is the list of them all.


@dataclass
class Seen:
    """A question that the pupil has opened. It is known again by either of its names."""

    look: str  # From its words, choices and picture, so it outlasts a mended answer.
    key: str  # From its words, choices and answer, so it outlasts a redrawn picture.
    answer: str = ""


@dataclass
class Saved:
    version: int
    at: int
    left: int
    seen: list[Seen]
    handed_in: bool = False
    from_home: bool = False


@dataclass
class AnswerSheet:
    """Questions are counted from 0."""

    paper: Paper
    version: int
    at: int = START
    left: int = 0  # The question that they were on last.
    answers: dict[int, str] = field(default_factory=dict)  # Empty for one that was only seen.
    handed_in: bool = False
    from_home: bool = False  # Some of it was done with a home card.
    _judged: dict[tuple[int, str], Outcome] = field(default_factory=dict, init=False, compare=False)

    @property
    def questions(self) -> list[Question]:
        return self.paper.versions[self.version]

    @property
    def answered(self) -> list[int]:
        return sorted(place for place, answer in self.answers.items() if answer)

    @property
    def begun(self) -> bool:
        return self.handed_in or bool(self.answered)

    @property
    def progress(self) -> Json:
        """Its one mark, by which the dashboard finds the quizzes that have been begun."""
        return {"answered": len(self.answered), "handed_in": self.handed_in}

    def outcome(self, place: int) -> Outcome:
        """A blank is skipped only if they saw it and answered a later one. Else they stopped."""
        if answer := self.answers.get(place):
            if (place, answer) not in self._judged:
                self._judged[place, answer] = self.questions[place].judged(answer)
            return self._judged[place, answer]
        passed = place in self.answers and place < max(self.answered, default=0)
        return "skipped" if passed else "unreached"

    def earned(self, place: int) -> float:
        return self.questions[place].marks * SHARES.get(self.outcome(place), 0)

    def possible(self, place: int) -> int:
        """A question that was never reached counts for nothing, either way."""
        return 0 if self.outcome(place) == "unreached" else self.questions[place].marks

    @property
    def reached(self) -> list[int]:
        return [place for place in sorted(self.answers) if self.outcome(place) != "unreached"]

    @property
    def total(self) -> float:
        return sum(map(self.earned, self.answered))

    @property
    def marks_reached(self) -> int:
        return sum(map(self.possible, self.answers))

    def dump(self) -> Json:
        looks = self.paper.looks(self.version)
        seen = [
            Seen(looks[n], self.questions[n].key, self.answers[n]) for n in sorted(self.answers)
        ]
        state: Json = plain(
            Saved(self.version, self.at, self.left, seen, self.handed_in, self.from_home)
        )
        return state

    @classmethod
    def loaded(cls, paper: Paper, state: Json) -> "AnswerSheet":
        """Raises ValueError if the state does not fit."""
        saved, count = rebuilt(Saved, state), len(paper.questions)
        at, left = min(max(saved.at, START), count), min(max(saved.left, 0), count - 1)
        sheet = cls(paper, saved.version % len(paper.versions), at, left)
        sheet.handed_in, sheet.from_home = saved.handed_in, saved.from_home
        keys = [question.key for question in sheet.questions]
        for field_name, names in (("look", paper.looks(sheet.version)), ("key", keys)):
            for place, name in enumerate(names):
                same = [each for each in saved.seen if getattr(each, field_name) == name]
                if same and place not in sheet.answers:
                    sheet.answers[place] = same[0].answer
                    saved.seen.remove(same[0])
        return sheet


def standing_sitting(paper: Paper, states: Iterable[Json]) -> Json:
    """Of sittings on several devices, one stands whole: school's, and then the fuller."""
    sheets = []
    for state in states:
        with suppress(ValueError):
            sheets.append(AnswerSheet.loaded(paper, state))
    return max(
        sheets, key=lambda s: (s.begun, not s.from_home, s.handed_in, len(s.answered))
    ).dump()


def in_marks(marks: float) -> str:
    return f"{int(marks) or ''}½" if marks % 1 else str(int(marks))
