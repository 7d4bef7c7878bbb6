"""What the practice page is told. It is never told an answer that the child has still to find."""

from dataclasses import replace
from typing import Literal, TypedDict

from shutbox_edu.activities.practice import ending, my_sums, sum_layout
from shutbox_edu.activities.practice.scene import Praise, Scene
from shutbox_edu.activities.practice.worked_help import WorkedHelp, worked_help
from shutbox_edu.language import listed, phrase, sentences
from shutbox_edu.pictures.shelf import best_of_the_day, shelf
from shutbox_edu.rules.tiles import Move
from shutbox_edu.sums import explanations, tuning
from shutbox_edu.sums.boxes import boxes_of
from shutbox_edu.sums.facts import LEVELS, PATH
from shutbox_edu.sums.puzzles import Puzzle
from shutbox_edu.sums.questions import Question

Phase = Literal["ask", "stuck", "praise", "end"]

PUZZLE_CHOSEN = phrase("These rolls were chosen so that you can shut the box.")
FOCUSED = phrase("Your teacher has chosen your sums for now.")
ALL_DONE = phrase("All done!")


class Felt(TypedDict):
    """What is on show in one phase."""

    phase: Phase
    headline: str
    say: str
    slipped: bool
    help: WorkedHelp | None
    celebrate: bool
    kind: str  # These describe the sum.
    things: list[sum_layout.SumPiece]
    dots: bool
    rods: bool
    largest: int  # That the pad takes.
    tiles: Move
    open: list[int]
    rolls: list[int | str] | None  # A puzzle's totals, or the clues to them.
    roll: int
    clued: bool
    chosen: str  # Says that its rolls were not left to chance.
    detail: str  # These end a sitting.
    made: list[ending.FinishedSum]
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
    boxes: list[my_sums.Page]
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
        "title": phrase("Sums") if sums.placing and not set_level else LEVELS[level].name,
        "level": None if sums.automatic else sums.level,
        "levels": [(number, LEVELS[number].name, LEVELS[number].example) for number in PATH],
        "focused": FOCUSED if focus else "",
        "done": sums.tally.questions,
        "length": tuning.SITTING,
        "aloud": scene.aloud,
        "timed": timed,
        "boxes": my_sums.pages(level, sums.memories, now),
        "daily": None,
        **felt,
    }


def ended(scene: Scene, headline: str, say: str, detail: str, prizes: str) -> Felt:
    """The end of a sitting or of the day's puzzle, on the child's shelf."""
    felt = _felt("end", headline, say)
    felt["shelf"] = shelf(boxes_of(scene.sums.memories), scene.day)
    return felt | {"celebrate": True, "detail": detail, "prizes": prizes}


def _asking(scene: Scene) -> Felt:
    sums = scene.sums
    question, puzzle, explanation = sums.ask(), sums.puzzle, sums.explanation
    if puzzle and puzzle.dead_end:
        return _stuck(question, puzzle)
    headline, slipped = question.words, scene.slip is not None
    if slipped and question.tiles:
        headline = phrase("You made {number}. Look, then try again.", number=scene.slip)
    elif slipped:
        headline = phrase("Not {number}. Look, then try again.", number=scene.slip)
    felt = _with_sum(_felt("ask", headline), question, puzzle) | {"slipped": slipped}
    if explanation:
        felt["say"] = sentences(headline, explanation.words)
        felt["help"] = worked_help(question, explanation, slipped)
    elif puzzle and not puzzle.played:
        felt["say"] = sentences(phrase("A puzzle!"), PUZZLE_CHOSEN, question.words)
    return felt


def _stuck(question: Question, puzzle: Puzzle) -> Felt:
    move = puzzle.played[-1]  # Never one tile: any others that make it can take its place later.
    words = phrase(
        "{tiles} make {total}, but now the box cannot be shut. Take it back.",
        tiles=listed(move),
        total=sum(move),
    )
    clue = puzzle.clues[len(puzzle.played) - 1] if puzzle.clues else None
    return _with_sum(_felt("stuck", words), replace(question, parts=move, clue=clue), puzzle)


def _praise(praise: Praise) -> Felt:
    felt = _felt("praise", explanations.praise(praise.question, praise.box_shut))
    return _with_sum(felt, praise.question, praise.puzzle) | {"celebrate": praise.box_shut}


def _ending(scene: Scene) -> Felt:
    sums, news = scene.sums, ending.news(scene)
    # Translators: a label such as "2 new stars" is read aloud, with a pause after it.
    read_out = (phrase("{label}.", label=each.words) for each in news)
    say = sentences(ALL_DONE, *read_out, sums.tally.words)
    prizes = best_of_the_day(boxes_of(sums.memories), scene.day, sums.level)
    felt = ended(scene, ALL_DONE, say, sums.tally.words, prizes)
    return felt | {"made": ending.finished_sums(scene), "news": news}


def _felt(phase: Phase, headline: str, say: str = "") -> Felt:
    """With only words on it."""
    return Felt(
        phase=phase, headline=headline, say=say or headline, slipped=False, help=None,
        celebrate=False, kind="", things=[], dots=False, rods=False, largest=0,
        tiles=(), open=[], rolls=None, roll=0, clued=False, chosen="",
        detail="", made=[], news=[], shelf="", prizes="",
    )  # fmt: skip


def _with_sum(felt: Felt, question: Question, puzzle: Puzzle | None) -> Felt:
    solved, solution = felt["phase"] != "ask", question.solution
    shut = solution if solved and isinstance(solution, tuple) else ()
    felt = felt | {
        "kind": question.kind,
        "things": sum_layout.laid_out(question, solved),
        "dots": question.dots,
        "rods": question.level == sum_layout.TENS,
        "largest": 100 if question.level >= sum_layout.TENS else 20,
        "tiles": question.tiles,
        "open": [tile for tile in question.tiles if tile not in shut],
    }
    if not puzzle:
        return felt
    return felt | {
        "tiles": puzzle.tiles,
        "open": sorted(puzzle.open_tiles),
        "rolls": [*map(sum_layout.clue_written, puzzle.clues)] if puzzle.clues else [*puzzle.rolls],
        "roll": len(puzzle.played) - solved,
        "clued": bool(puzzle.clues),
        "chosen": PUZZLE_CHOSEN,
    }
