"""What the page is told of a step, in a lesson or alone, and the same as a still picture."""

import textwrap
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from random import Random
from typing import Any
from zlib import crc32

from shutbox_edu.language import (
    NotebookWords,
    listed,
    phrase,
    plainly_translated,
    sentences,
)
from shutbox_edu.language.languages import is_teachers_own
from shutbox_edu.lessons.stage import Choices, Say, Stage
from shutbox_edu.lessons.step import PLAY, AnyStep, Phase
from shutbox_edu.pictures import stills

FINISHED = Phase(phrase("Finished"), "star")
BARE = Stage(blocks=(), buttons=(), say=None, count=None, round=0, clear=False, who="", ask="")


class StepView(Stage):
    phase: str
    icon: str
    playing: bool
    words: str
    done: bool


@dataclass
class PaceView:
    """Steps are counted from 0."""

    words: str  # Why the pupil cannot go on.
    closed: bool  # The step, or the ending, waits for one that was skipped.
    hold: int | None
    playing: bool  # The box that is played meanwhile has taken the step's place.
    mayPlay: bool
    skipped: list[int]
    skippedLabel: str  # On the button that leads back to them.
    owed: int | None  # The skipped step that "Go back" leads to.
    classAt: int | None


class LessonView(StepView):
    pace: PaceView | None  # Only while a teacher's lead bears on the pupil.
    title: str
    infants: bool
    alone: bool  # One step in a notebook, with nowhere to go on to.
    called: float  # When the teacher brought the class to a step that is alone.
    onward: bool  # Next can be pressed.
    steps: int
    at: int
    sheet: str  # Names this pupil's go at this step, for the page to keep unchecked work under.


def notice(phase: Phase, words: str) -> StepView:
    stage = BARE | Stage(recall=None, checked=(), endless=False, has_data=False)
    return {
        "phase": phase.name,
        "icon": phase.icon,
        "playing": False,
        "words": words,
        "done": False,
        **stage,
    }


def view_of(step: AnyStep, phase: Phase) -> StepView:
    view = notice(phase, step.heading)
    view.update(step.draw())  # type: ignore[typeddict-item]
    view["say"] = step.said or view["say"]
    view["playing"], view["done"] = step.phase is PLAY, step.done
    return view


def view_alone(step: AnyStep) -> StepView:
    """A notebook can be worked in any order, so a step waits for those that it needs."""
    waits_for = next((each for each in step.needs if not each.done), None)
    if waits_for is None:
        return view_of(step, step.phase)
    view = notice(step.phase, step.teaser or step.words)
    opening = textwrap.shorten(plainly_translated(waits_for.words), 50, placeholder="…")
    view["say"] = Say(phrase("This opens when you have done “{step}”", step=opening))
    return view


def alone(seen: StepView, sheet: str, called: float = 0) -> LessonView:
    return {
        "title": "",
        "infants": False,
        "alone": True,
        "called": called,
        "pace": None,
        "onward": False,
        "steps": 1,
        "at": 0,
        "sheet": sheet,
        **seen,
    }


def line(drawn: Mapping[str, Any], address: str) -> str:
    """The news first, then the question. Choices are in the order of their buttons."""
    news = [each.words for each in (drawn["pace"], drawn["say"]) if each]
    if is_teachers_own(address):  # Only the kit's replies have a translation.
        return sentences(*(each for each in news if not isinstance(each, NotebookWords)))
    options = [[*map(str, each.options)] for each in drawn["blocks"] if isinstance(each, Choices)]
    worded = [listed(each, "or") for each in options if any(map(str.isalpha, "".join(each)))]
    return sentences(*news, drawn["words"], *worded, drawn["ask"])


def still_parts(step: AnyStep) -> list[str]:
    """The step as it is before anyone has touched it, so no answer is in it."""
    step = deepcopy(step)
    for each in (step, *step.needs):
        each.restore(None)
        each.random = Random(0)
    view = view_alone(step)
    parts = [stills.words(view["words"], 18, bold=len(view["words"]) <= 90)]
    parts += [part for block in view["blocks"] for part in block.still()]
    lines = (view["ask"], view["say"].words if view["say"] else "")
    parts += [stills.words(line, 14) for line in lines if line]
    if labels := [button.label for button in view["buttons"] if not button.off]:
        parts.append(stills.keys(labels, main=True))
    return parts


def sheet(*whose: str) -> str:
    """The next child on a shared tablet gets another, and it tells nothing of either."""
    return f"{crc32(repr([*whose]).encode()):x}"


def fingerprint(step: AnyStep) -> str:
    """Changes whenever the right answer does, so that nbval notices, yet does not show it."""
    return f"{crc32(step.task.encode()):08x}"
