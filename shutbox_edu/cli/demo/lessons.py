"""Simulated answers to the kit's own lessons, so that the demo never drifts from them.

The lessons are notebooks, so they are run to find their steps, as a pupil's page runs them.
"""

import ast
from collections import Counter
from random import Random
from typing import Any

from shutbox_edu.engine.journal import Json, Mark, Record
from shutbox_edu.lessons import catalogue

Steps = list[tuple[str, Any]]  # Each step with the name of its mark, if it leaves one.


def steps(page: catalogue.Page) -> Steps:
    """Only for the kit's notebooks, whose last cell makes the lesson."""
    cells = catalogue.without(catalogue.read(page.path), catalogue.NOT_IN_APPS)["cells"]
    code = ast.parse("\n".join(catalogue.source(c) for c in cells if c["cell_type"] == "code"))
    last = code.body.pop()
    names: dict[str, Any] = {}
    exec(compile(code, page.path, "exec"), names)
    lesson = eval(ast.unparse(last), names)
    lesson.seat.store.close()
    lesson.close()
    return list(zip(lesson._names, lesson.steps, strict=True))


def marks(lesson: Steps, random: Random, skill: float, under_way: bool) -> list[Record]:
    done = random.random() < (0.3 if under_way else 0.9)
    reached = len(lesson) if done else random.randint(2, len(lesson))
    found: list[Mark] = []
    for name, step in lesson[: reached - (not done)]:
        if name.startswith("pool:"):
            results = Counter(step.source.simulated(random))
            counts = {label: results[label] for label in step.source.counts()}
            found.append(Mark(name, step.mark(counts)))
        elif name:
            found.append(Mark(name, _answer(step, random, skill)))
    progress = {"step": reached, "steps": len(lesson), "done": done}
    return [Mark("progress", progress | {"marks": [mark.name for mark in found]}), *found]


def _answer(step: Any, random: Random, skill: float) -> Json:
    choices = getattr(step, "choices", ())
    mark: Json = {"question": step.words, "correct": None, "wrong": [], "solved": True}
    if choices:
        mark["choices"] = list(choices)
    if hasattr(step, "answer"):
        right = str(step.answer).split(" = ")[-1]  # A chance shows its working.
    elif choices:  # A prediction.
        return mark | {"answer": random.choices(choices, range(len(choices), 0, -1))[0]}
    else:  # A wall of ways.
        right = ", ".join(step.counts())
    # The mistakes that the lesson has feedback for are the likely ones.
    slips = [*map(str, getattr(step, "feedback", ()))] or [c for c in choices if c != right]
    wrong = [random.choice(slips)] if slips and random.random() > 0.55 + 0.4 * skill else []
    return mark | {"answer": [*wrong, right][0], "correct": not wrong, "wrong": wrong}
