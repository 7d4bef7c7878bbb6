"""What the practice page is told. It is never told an answer that the child has still to find."""

from dataclasses import replace
from typing import TypedDict

from shutbox_edu.activities.practice import ending, known, things
from shutbox_edu.activities.practice.scene import Praise, Scene
from shutbox_edu.activities.practice.teaching import Teaching, teaching
from shutbox_edu.language import listed
from shutbox_edu.pictures.shelf import best_of_the_day, shelf
from shutbox_edu.rules.tiles import Move
from shutbox_edu.sums import tuning
from shutbox_edu.sums.boxes import boxes_of
from shutbox_edu.sums.facts import LEVELS, PATH
from shutbox_edu.sums.puzzles import Puzzle
from shutbox_edu.sums.questions import Question

PUZZLE_CHOSEN = "These rolls were chosen so that you can shut the box."
CHOSEN = "These numbers were chosen for you."
FOCUSED = "Your teacher has chosen your sums for now."


class Felt(TypedDict, total=False):
    """What is on show in one phase: "ask", "stuck", "praise" or "end"."""

    phase: str
    headline: str
    say: str
    slipped: bool
    help: Teaching | None
    celebrate: bool
    kind: str  # These describe the sum.
    things: list[things.Thing]
    dots: bool
    rods: bool
    largest: int  # That the pad takes.
    tiles: Move
    open: list[int]
    chosen: str
    rolls: list[int | str] | None  # A puzzle's totals, or the clues to them.
    roll: int
    clued: bool
    detail: str  # These end a sitting.
    made: list[ending.Made]
    news: list[ending.News]
    shelf: str
    prizes: str  # Boxes to show large.


class PracticeView(Felt):
    title: str
    level: int | None
    levels: list[tuple[int, str, str]]
    focused: str
    done: int
    length: int
    aloud: bool
    timed: bool  # Whether the page is to say how long the answer took.
    boxes: list[known.Box]
    daily: int | None  # The day whose puzzle this is, if it is no sitting.


def draw(scene: Scene, now: float, timed: bool = False, felt: Felt | None = None) -> PracticeView:
    sums, focus = scene.sums, scene.sums.focus
    set_level = focus.level if focus else None
    level = set_level or sums.level
    if scene.praise:
        felt = _praise(scene.praise)
    elif not felt:
        felt = _ending(scene) if sums.done else _asking(scene)
    return {
        "title": "Sums" if sums.placing and not set_level else LEVELS[level].name,
        "level": None if sums.automatic else sums.level,
        "levels": [(number, LEVELS[number].name, LEVELS[number].example) for number in PATH],
        "focused": FOCUSED if focus else "",
        "done": sums.tally.questions,
        "length": tuning.SITTING,
        "aloud": scene.aloud,
        "timed": timed,
        "boxes": known.boxes(level, sums.memories, now),
        "daily": None,
        **Felt(slipped=False, help=None, celebrate=False, tiles=(), rolls=None, clued=False),
        **felt,
    }


def _asking(scene: Scene) -> Felt:
    sums = scene.sums
    question, puzzle, explanation = sums.ask(), sums.puzzle, sums.explanation
    if puzzle and puzzle.dead_end:
        return _stuck(question, puzzle)
    headline = say = question.words
    slipped = scene.slip is not None
    if slipped:
        headline = f"You made {scene.slip}." if question.tiles else f"Not {scene.slip}."
        headline += " Look, then try again."
    felt = _toy(question, puzzle, solved=False)
    if explanation:
        say = f"{headline} {explanation.words}"
        felt["help"] = teaching(question, explanation, slipped)
    elif puzzle and not puzzle.played:
        say = f"A puzzle! {PUZZLE_CHOSEN} {say}"
    return felt | Felt(phase="ask", headline=headline, say=say, slipped=slipped)


def _stuck(question: Question, puzzle: Puzzle) -> Felt:
    move = puzzle.played[-1]
    right = f"{listed(move)} make {sum(move)}" if len(move) > 1 else f"That makes {sum(move)}"
    words = f"{right}, but now the box cannot be shut. Take it back."
    clue = puzzle.clues[len(puzzle.played) - 1] if puzzle.clues else None
    made = replace(question, parts=move, clue=clue)
    return _toy(made, puzzle, solved=True) | Felt(phase="stuck", headline=words, say=words)


def _praise(praise: Praise) -> Felt:
    shut = bool(praise.puzzle and not praise.puzzle.open_tiles)
    felt = _toy(praise.question, praise.puzzle, solved=True)
    return felt | Felt(phase="praise", headline=praise.words, say=praise.words, celebrate=shut)


def _ending(scene: Scene) -> Felt:
    tally = scene.sums.tally
    news = ending.news(scene)
    say = " ".join(["All done!", *(f"{each.words}." for each in news), tally.words])
    felt = Felt(phase="end", headline="All done!", say=say, celebrate=True)
    boxes = boxes_of(scene.sums.memories)
    felt["shelf"] = shelf(boxes, scene.day)
    felt["prizes"] = best_of_the_day(boxes, scene.day, scene.sums.level)
    return felt | Felt(detail=tally.words, made=ending.made(scene), news=news)


def _toy(question: Question, puzzle: Puzzle | None, solved: bool) -> Felt:
    solution = question.solution
    shut = solution if solved and isinstance(solution, tuple) else ()
    toy = Felt(
        kind=question.kind,
        things=things.laid_out(question, solved),
        dots=question.dots,
        rods=question.level == things.TENS,
        largest=100 if question.level >= things.TENS else 20,
        tiles=question.tiles,
        open=[tile for tile in question.tiles if tile not in shut],
        chosen=PUZZLE_CHOSEN if puzzle else CHOSEN,
    )
    if puzzle:
        toy |= Felt(tiles=puzzle.tiles, open=sorted(puzzle.open_tiles), clued=bool(puzzle.clues))
        toy["rolls"] = [*map(things.clue_written, puzzle.clues)] or [*puzzle.rolls]
        toy["roll"] = len(puzzle.played) - solved
    return toy
