"""A lesson's answers as a table: a row for each pupil, and columns for each question."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from shutbox_edu.classroom.outlines import Outline
from shutbox_edu.classroom.reports import lessons as reports
from shutbox_edu.records.learners import Learner

VERDICTS = {True: "right", False: "wrong"}


class Column(NamedTuple):
    mark: str
    question: str  # As the pupil saw it, so a reworded question is a new one.
    part: int
    about: str


def answer_rows(
    learners: Sequence[Learner], everyone: Mapping[str, reports.Marks], outline: Outline
) -> list[list[object]]:
    """In the lesson's order. What a pupil has not answered is blank."""
    answers = [dict(_cells(everyone.get(learner.id, {}))) for learner in learners]
    numbers = {step.mark: step.number for step in outline.steps}
    columns = sorted(set().union(*answers), key=lambda each: (numbers.get(each.mark, 0), each))
    rows: list[list[object]] = [["Name", "Progress"]]
    for column in columns:
        step = f"Step {numbers[column.mark]}" if column.mark in numbers else column.mark
        rows[0].append(f"{step}, {column.about}: {' '.join(column.question.split())}")
    for learner, cells in zip(learners, answers, strict=True):
        progress = reports.progress(everyone.get(learner.id, {}).get("progress"))
        rows.append([learner.label, progress and progress.words, *map(cells.get, columns)])
    return rows


def _cells(marks: reports.Marks) -> Iterator[tuple[Column, object]]:
    for name in marks:
        match reports.standing(marks, name):
            case {"question": str(question), "text": str(text)}:
                yield Column(name, question, 0, "writing"), text
            case {"question": str(question), "answer": answer, "correct": bool(correct), **rest}:
                yield Column(name, question, 0, "first answer"), rest.get("typed", answer)
                yield Column(name, question, 1, "right or wrong"), VERDICTS[correct]
            case {"question": str(question), "answer": answer}:
                yield Column(name, question, 0, "prediction"), answer
