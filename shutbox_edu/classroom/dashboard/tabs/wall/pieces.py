"""Chosen work, drawn from the copies that were made when the teacher chose it."""

from dataclasses import dataclass, replace

from shutbox_edu.classroom.dashboard.classwork import Classwork, screen_at
from shutbox_edu.engine.journal import Json
from shutbox_edu.lessons.stage import Block, Choices
from shutbox_edu.lessons.steps.walls import Bricks, Tray
from shutbox_edu.lessons.view import LessonView


@dataclass
class Piece:
    text: str = ""
    writing: bool = False
    right: bool | None = None
    screen: LessonView | None = None


def piece(work: Classwork, place: int, copy: Json, revealed: bool) -> Piece:
    if "writing" in copy:
        return Piece(copy["writing"], writing=True)
    if "answer" in copy:
        if revealed:
            return Piece(copy["answer"], right=copy["correct"])
        full = copy["answer"] in getattr(work.stops[place].step, "choices", ())
        return Piece(copy["answer"] if full else copy["answer"].removeprefix("Only "))
    return Piece(screen=drawn(work, place, copy, revealed))


def drawn(work: Classwork, place: int, saved: Json, revealed: bool) -> LessonView | None:
    """Until it is `revealed`, without the lesson's verdicts and hints."""
    lesson = work.nobody()
    lesson.load(saved)
    screen = screen_at(lesson, place)
    if screen:
        screen["buttons"], screen["who"], screen["ask"] = [], "", ""
        screen["pace"] = None
        if not revealed:
            screen["say"], screen["count"], screen["done"] = None, None, False
            screen["blocks"] = [_unmarked(block) for block in screen["blocks"]]
    return screen


def _unmarked(block: Block) -> Block:
    if isinstance(block, Choices):
        return replace(block, right=None, wrong=())
    if isinstance(block, Bricks):
        return replace(block, gaps=0)
    if isinstance(block, Tray):
        return replace(block, lit=())
    return block
