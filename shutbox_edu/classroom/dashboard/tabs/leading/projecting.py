"""Choosing what the projector shows. The choice is in the store, so every window follows it."""

import textwrap
from dataclasses import dataclass, replace
from random import Random
from typing import Literal, get_args

from shutbox_edu.classroom.dashboard.desk import Desk
from shutbox_edu.classroom.dashboard.tabs.leading import published_games, replays, showcases
from shutbox_edu.classroom.dashboard.tabs.leading.classwork import Classwork, TrackedStep
from shutbox_edu.classroom.reports.lessons import KINDS
from shutbox_edu.engine.journal import Json
from shutbox_edu.engine.press import Press
from shutbox_edu.lessons.notebooks.catalogue import TOGETHER
from shutbox_edu.lessons.steps import Talk
from shutbox_edu.records.leading_state import Slide
from shutbox_edu.records.learners import Group
from shutbox_edu.rules.errors import ShutboxError

Part = Literal["step", "answers", "boxes", "games", "robots", "replay", "work"]
PARTS: tuple[Part, ...] = get_args(Part)
MARKED = ("question", "exit")


@dataclass
class Remote:
    """What is on the projector, and what else could be. It is on the projector too."""

    lesson: str
    steps: list[str]
    step: int | None = None
    parts: tuple[Part, ...] = ()
    part: str = ""
    revealable: bool = False
    revealed: bool = False
    detail: str = ""  # The box or game that is enlarged.
    replay: replays.ReplayControls | None = None


def current(desk: Desk, group: Group | None) -> Slide:
    slide = group and (desk.store.leading.slide(group.id) or Slide(group.sent_to))
    shown = slide and (slide.lesson == TOGETHER or desk.pages.lesson(slide.lesson))
    return slide if slide and shown else Slide("")


def project(desk: Desk, group: Group, slide: Slide) -> None:
    """Turn every projector to this class and slide."""
    if slide.step is not None:
        steps = Classwork.of(desk, group.id, slide.lesson).steps
        slide = replace(slide, key=steps[slide.step].key if slide.step < len(steps) else "")
    with desk.store.database.transaction():
        desk.store.leading.show(group.id, slide)
        desk.store.leading.teach(group.id)


def exhibits(work: Classwork, step: TrackedStep) -> dict[str, Json]:
    return work.store.leading.exhibits(work.class_id, work.address, step.key)


def remote(work: Classwork, slide: Slide) -> Remote:
    steps = work.steps
    found = Remote(work.address, [_label(work.sign(n), step) for n, step in enumerate(steps)])
    if slide.lesson != work.address or not steps:
        return found
    if slide.step is not None and [each.key for each in steps[slide.step :]][:1] != [slide.key]:
        slide = Slide(slide.lesson)  # After an edit, another step's answer must not be revealed.
    if slide.awaits is not None and _mostly_reached(work, slide.awaits):
        slide = Slide(slide.lesson, slide.awaits)
    if slide.step in range(len(steps)):
        found.step = slide.step or 0
    else:
        slide = Slide(slide.lesson)
        found.step = next((n for n, step in enumerate(steps) if step.kind == "prediction"), 0)
    step = steps[found.step]
    offered = {
        "step": step.kind not in ("pool", "robots", "written", "planner"),
        "answers": step.kind in (*KINDS, "pool"),
        "work": bool(exhibits(work, step)),
    }
    own = showcases.parts(work, step)
    found.parts = tuple(part for part in PARTS if offered.get(part) or part in own)
    # A question's answers wait to be asked for, or those still thinking would copy the crowd.
    usual = "answers" if step.kind in ("prediction", "pool") else "step"
    found.part = slide.part if slide.part in found.parts else next(iter(own), usual)
    if found.part == "boxes" and showcases.chosen_box(work, step, slide.detail):
        found.detail = slide.detail
    elif found.part == "games":
        shown = published_games.projected(work, step, slide.detail)
        found.detail = slide.detail if [card.id for card in shown] == [slide.detail] else ""
    elif found.part == "replay":
        entered = showcases.robots(work, step)
        found.replay = replays.controls(replays.current(slide.detail, entered), entered)
    played = found.part == "work" and step.kind not in (
        "prediction",
        "explain",
        "challenge",
        "check",
    )
    solvable = found.part == "step" and bool(step.definition and step.definition.completed())
    found.revealable = (
        step.kind in MARKED or played or solvable or (found.part == "boxes" and bool(found.detail))
    )
    found.revealed = slide.revealed and found.revealable
    return found


def follow_hold(desk: Desk, group: Group, lesson: str, place: int) -> None:
    """A hold is often set ahead of the class, where the step would give their predictions away."""
    slide = current(desk, group)
    shown = remote(Classwork.of(desk, group.id, lesson), slide)
    awaits = None if shown.step == place else place
    project(
        desk, group, Slide(lesson, shown.step, shown.part, shown.revealed, awaits, slide.detail)
    )


def _mostly_reached(work: Classwork, place: int) -> bool:
    begun = [marks["progress"] for marks in work.everyone.values() if "progress" in marks]
    return 2 * sum(work.outline.reached(progress) > place for progress in begun) > len(begun)


def _label(number: str, step: TrackedStep) -> str:
    """The list may be opened in front of the class, so words that could tell are left out."""
    tells = (
        step.kind == "exit"
        or isinstance(step.definition, Talk)
        or (step.definition and step.definition.needs)
    )
    if tells:
        return f"{number}. {step.phase.name}"
    return f"{number}. {step.phase.name}: {textwrap.shorten(step.words, 48, placeholder='…')}"


@dataclass
class Projecting:
    desk: Desk

    def on_take_all_down(self, press: Press) -> None:
        """Take off all the chosen work that is on show."""
        group = self.desk.group(press)
        slide = current(self.desk, group)
        work = Classwork.of(self.desk, group.id, slide.lesson)
        if (place := remote(work, slide).step) is not None:
            step = work.steps[place]
            for learner in exhibits(work, step):
                work.store.leading.take_down(work.address, step.key, learner)

    def on_show(self, press: Press) -> None:
        """Any move hides the right answer again."""
        slide = Slide(press.choice("lesson", ["", TOGETHER, *self.desk.pages.lessons]))
        if press.has("step"):
            slide = replace(slide, step=press.number("step", 0, 999))
        if press.has("part"):
            slide = replace(slide, part=press.choice("part", PARTS))
        if press.has("revealed"):
            slide = replace(slide, revealed=press.flag("revealed"))
        if press.has("detail"):
            slide = replace(slide, detail=press.text("detail", 40))
        project(self.desk, self.desk.group(press), slide)

    def on_replay(self, press: Press) -> None:
        """Other robots start again on the same dice, so that a game can be tried with each."""
        group = self.desk.group(press)
        slide = current(self.desk, group)
        work = Classwork.of(self.desk, group.id, slide.lesson)
        showing = remote(work, slide)
        if showing.step is None or not showing.replay:
            raise ShutboxError("The projector has moved on. Choose Replay again.")
        entered = showcases.robots(work, work.steps[showing.step])
        replay = replays.current(slide.detail, entered)
        move = press.choice("move", ("choose", "roll", "again"))
        if move == "again" or not slide.detail:
            replay = replace(replay, seed=Random().getrandbits(32), rolls=0)
        if move == "choose":
            offered, sides = replays.offered(replay, entered), [replay.first, replay.second]
            sides[press.number("side", 0, 1)] = offered[press.choice("robot", offered)]
            replay = replays.Replay(sides[0], sides[1], replay.seed)
        elif move == "roll" and not replay.over:
            replay = replace(replay, rolls=replay.rolls + 1)
        project(self.desk, group, replace(slide, detail=replay.detail))
