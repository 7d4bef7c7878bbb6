"""What a class has done in one lesson.

A teacher's own notebook can leave marks of any shape, so each is checked, and passed over if odd.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from shutbox_edu.lessons.reporting import once_each
from shutbox_edu.lessons.steps.pooling import is_tally
from shutbox_edu.pictures.charts import MOST_COLUMNS

Marks = Mapping[str, Any]  # One pupil's, by name.

KINDS = ("prediction", "question", "exit")
_ASKED = re.compile(rf"({'|'.join(KINDS)}):(.+)")


@dataclass(frozen=True)
class Progress:
    words: str
    done: bool


@dataclass
class Asked:
    """A question, and what the class made of it."""

    kind: str
    question: str
    answers: Counter[str] = field(default_factory=Counter)  # First answers.
    wrong: Counter[str] = field(default_factory=Counter)  # How many pupils gave each, at any try.
    marked: int = 0  # A prediction may have no right answer.
    right: int = 0
    name: str = ""  # Its mark's.
    choices: list[str] = field(default_factory=list)  # Empty for a typed answer.


@dataclass
class Pooled:
    name: str
    title: str
    counts: Counter[str] = field(default_factory=Counter)
    pupils: int = 0
    models: dict[str, dict[str, float]] = field(default_factory=dict)  # Each label's chance.


def progress(mark: object) -> Progress | None:
    found = _progress(mark)
    if found and isinstance(mark, dict) and mark.get("together"):
        return Progress(f"{found.words}, with a partner", found.done)
    return found


def _progress(mark: object) -> Progress | None:
    match mark:
        case {"step": int(step), "steps": int(steps), "skipped": [_, *_] as skipped}:
            return Progress(f"Step {step} of {steps}, {len(skipped)} skipped", False)
        case {"step": int(step), "steps": int(steps), "done": done}:
            return Progress("Finished" if done else f"Step {step} of {steps}", bool(done))
    return None


def exit_score(marks: Marks) -> tuple[int, int]:
    """How many exit questions were right at the first try, and how many were marked."""
    results = [mark.get("correct") for kind, _, mark in _answers(marks) if kind == "exit"]
    return results.count(True), results.count(True) + results.count(False)


def questions(everyone: Iterable[Marks]) -> list[Asked]:
    """Predictions, then questions, then exit questions. A reworded question is a new one."""
    found: dict[tuple[int, int, str, str], Asked] = {}
    for marks in everyone:
        for kind, number, mark in _answers(marks):
            place = (KINDS.index(kind), len(number), number, mark["question"])
            asked = found.setdefault(place, Asked(kind, mark["question"], name=f"{kind}:{number}"))
            if isinstance(mark.get("choices"), list):
                asked.choices = [*map(str, mark["choices"][:MOST_COLUMNS])]
            asked.answers[str(mark["answer"])] += 1
            asked.marked += isinstance(mark.get("correct"), bool)
            asked.right += mark.get("correct") is True
            if isinstance(mark.get("wrong"), list):
                asked.wrong.update(set(map(str, mark["wrong"])))
    return [found[place] for place in sorted(found)]


def pools(everyone: Iterable[Marks]) -> list[Pooled]:
    found: dict[tuple[str, str], list[dict[str, Any]]] = defaultdict(list)
    models: dict[tuple[str, str], dict[str, dict[str, float]]] = {}
    for marks in everyone:
        for name, mark in _current(marks):
            match mark:
                case {"title": str(title), "counts": dict(counts)} if name.startswith("pool:"):
                    if is_tally(counts):
                        found[name, title].append(mark)
                        if drawn := _models(mark.get("models")):
                            models[name, title] = drawn
    summed = []
    for (name, title), shares in sorted(found.items()):
        pool = Pooled(name, title, pupils=sum(any(each["counts"].values()) for each in shares))
        pool.models = models.get((name, title), {})
        for share in once_each(shares):
            pool.counts.update(share["counts"])
        if pool.pupils and len(pool.counts) <= MOST_COLUMNS:
            summed.append(pool)
    return summed


def writing_asked(everyone: Iterable[Marks]) -> list[tuple[str, str]]:
    """The name and question of each piece of writing that somebody has done."""
    found = set()
    for marks in everyone:
        for name in marks:
            match standing(marks, name):
                case {"question": str(question), "text": str()}:
                    found.add((name, question))
    return sorted(found)


def lesson_order(everyone: Iterable[Marks]) -> list[str]:
    """The marks' names as the lesson has them. Each pupil lists only those that they have made."""
    order: list[str] = []
    for marks in everyone:
        match marks.get("progress"):
            case {"marks": list(names)}:
                at = 0
                for name in map(str, names):
                    if name not in order:
                        order.insert(at, name)
                    at = order.index(name) + 1
    return order


def standing(marks: Marks, name: str) -> object:
    """One of a pupil's marks, unless the lesson has dropped it."""
    match marks.get("progress"):
        case {"marks": list(names)} if name not in names:
            return None
    return marks.get(name)


def in_order(labels: Iterable[str]) -> list[str]:
    """Numbers by their size. Words stay as they came."""
    labels = list(labels)
    numbers = all(re.fullmatch(r"-?\d{1,12}", label) for label in labels)
    return sorted(labels, key=int) if numbers else labels


def _current(marks: Marks) -> Iterable[tuple[str, Any]]:
    """Without those that the lesson has dropped, by being edited or started again."""
    match marks.get("progress"):
        case {"marks": list(names)}:
            return [(name, mark) for name, mark in marks.items() if name in names]
    return marks.items()


def _models(models: object) -> dict[str, dict[str, float]]:
    return {
        name: chances
        for name, chances in (models.items() if isinstance(models, dict) else ())
        if isinstance(chances, dict)
        and all(type(chance) in (int, float) and 0 <= chance <= 1 for chance in chances.values())
    }


def _answers(marks: Marks) -> Iterator[tuple[str, str, dict[str, Any]]]:
    for name, mark in _current(marks):
        match _ASKED.fullmatch(name), mark:
            case re.Match() as named, {"question": str(), "answer": answer} if answer is not None:
                yield named[1], named[2], mark
