"""What the practice page is told. A question's parts hold its answer, so they go one by one."""

from dataclasses import dataclass
from typing import TypedDict

from shutbox_edu.activities.practice.scene import Praise, Scene
from shutbox_edu.pictures.frames import dots, ten_frames
from shutbox_edu.rules.errors import listed
from shutbox_edu.rules.tiles import Move, as_sum
from shutbox_edu.sums import tuning
from shutbox_edu.sums.explanations import Explanation
from shutbox_edu.sums.facts import LEVELS, fact_of
from shutbox_edu.sums.memory import Status, status
from shutbox_edu.sums.puzzles import Puzzle
from shutbox_edu.sums.questions import Question

PUZZLE_CHOSEN = "These rolls were chosen so that you can shut the box."
CHOSEN = "These numbers were chosen for you."


@dataclass
class Thrown:
    second: bool  # As in the ten frames, the larger part is red circles, the smaller blue squares.
    dots: str


@dataclass
class Teaching:
    frames: str
    steps: list[str]
    told: int | None  # Which step gives the answer.
    lit: Move


@dataclass
class Made:
    sum: str
    secured: bool


class Felt(TypedDict, total=False):
    """What is on show in one phase: "ask", "stuck", "praise" or "end"."""

    phase: str
    headline: str
    say: str
    slipped: bool
    help: Teaching | None
    celebrate: bool
    kind: str  # These describe the sum, with None for what the child must find.
    parts: list[int | None]
    total: int | None
    dots: bool
    dice: list[Thrown]
    tiles: Move
    open: list[int]
    chosen: str
    rolls: tuple[int, ...] | None
    roll: int
    detail: str  # These end a sitting.
    made: list[Made]


class PracticeView(Felt):
    title: str
    level: int | None
    levels: list[tuple[int, str, str]]
    done: int
    length: int
    aloud: bool
    grid: list[list[Status]]


def draw(scene: Scene, now: float) -> PracticeView:
    sums, memories = scene.sums, scene.sums.memories
    parts = range(1, 10)
    if scene.praise:
        felt = _praise(scene.praise)
    else:
        felt = _ending(scene) if sums.done else _asking(scene)
    return {
        "title": "Sums" if sums.placing else LEVELS[sums.level].name,
        "level": None if sums.automatic else sums.level,
        "levels": [(level.number, level.name, level.example) for level in LEVELS.values()],
        "done": sums.tally.questions,
        "length": tuning.SITTING,
        "aloud": scene.aloud,
        "grid": [[status(memories[fact_of(a, b)], now) for b in parts] for a in parts],
        **Felt(slipped=False, help=None, celebrate=False, tiles=(), rolls=None),
        **felt,
    }


def _asking(scene: Scene) -> Felt:
    sums = scene.sums
    question, puzzle, explanation = sums.ask(), sums.puzzle, sums.explanation
    if puzzle and puzzle.dead_end:
        move = puzzle.played[-1]
        right = f"{listed(move)} make {sum(move)}" if len(move) > 1 else f"That makes {sum(move)}"
        words = f"{right}, but now the box cannot be shut. Take it back."
        made = Question("puzzle", move, question.tiles, question.dots)
        return _toy(made, puzzle, solved=True) | Felt(phase="stuck", headline=words, say=words)
    headline = say = question.words
    slipped = scene.slip is not None
    if slipped:
        headline = f"You made {scene.slip}." if question.tiles else f"Not {scene.slip}."
        headline += " Look, then try again."
    felt = _toy(question, puzzle, solved=False)
    if explanation:
        say, felt["help"] = f"{headline} {explanation.words}", _help(explanation, slipped)
    elif puzzle and not puzzle.played:
        say = f"A puzzle! {PUZZLE_CHOSEN} {say}"
    return felt | Felt(phase="ask", headline=headline, say=say, slipped=slipped)


def _praise(praise: Praise) -> Felt:
    shut = bool(praise.puzzle and not praise.puzzle.open_tiles)
    felt = _toy(praise.question, praise.puzzle, solved=True)
    return felt | Felt(phase="praise", headline=praise.words, say=praise.words, celebrate=shut)


def _ending(scene: Scene) -> Felt:
    tally = scene.sums.tally
    sums = {tuple(sorted(parts)) for parts in scene.made if len(parts) > 1}
    made = [
        Made(_written(parts[::-1]), parts in tally.secured)
        for parts in sorted(sums, key=lambda parts: (sum(parts), parts))
    ]
    felt = Felt(phase="end", headline="All done!", say=f"All done! {tally.words}", celebrate=True)
    return felt | Felt(detail=tally.words, made=made)


def _toy(question: Question, puzzle: Puzzle | None, solved: bool) -> Felt:
    parts: list[int | None] = list(question.parts)
    if not solved and question.kind == "missing":
        parts[1] = None
    elif not solved and question.tiles:  # In a puzzle, even the number of tiles is to be found.
        parts = [None] if question.kind == "puzzle" else [None, None]
    toy = Felt(kind=question.kind, parts=parts, dots=question.dots, tiles=question.tiles)
    toy["total"] = question.total if solved or question.kind != "add" else None
    toy["open"] = [tile for tile in question.tiles if not (solved and tile in question.parts)]
    toy["chosen"] = PUZZLE_CHOSEN if puzzle else CHOSEN
    if question.kind == "add":
        smaller = int(question.parts[1] <= question.parts[0])
        toy["dice"] = [
            Thrown(place == smaller, dots(part, place == smaller) if question.dots else "")
            for place, part in enumerate(question.parts)
        ]
    if puzzle:
        toy |= Felt(tiles=puzzle.tiles, open=sorted(puzzle.open_tiles), rolls=puzzle.rolls)
        toy["roll"] = len(puzzle.played) - solved
    return toy


def _help(explanation: Explanation, slipped: bool) -> Teaching:
    """Sums are written in figures, for a child who cannot read the words."""
    steps, last_sum = [], None
    for place, line in enumerate(explanation.lines):
        if isinstance(line, tuple):
            line, last_sum = _written(line), place
        steps.append(line)
    frames = ten_frames(*explanation.parts, missing=explanation.missing)
    return Teaching(frames, steps, last_sum if slipped else None, explanation.move)


def _written(parts: tuple[int, ...]) -> str:
    return f"{as_sum(parts)} = {sum(parts)}"
