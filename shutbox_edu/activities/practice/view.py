"""What the practice page is told. It is never told an answer that the child has still to find."""

from dataclasses import replace
from random import Random
from typing import Literal, TypedDict

from shutbox_edu.activities.practice import answering, ending, my_sums, sum_layout
from shutbox_edu.activities.practice.scene import Praise, Scene
from shutbox_edu.activities.practice.worked_help import WorkedHelp, worked_help
from shutbox_edu.engine.journal import Standing
from shutbox_edu.engine.supports import Supports
from shutbox_edu.language import listed, phrase, sentences
from shutbox_edu.pictures.shelf import best_of_the_day, shelf
from shutbox_edu.rules.tiles import Move
from shutbox_edu.sums import explanations
from shutbox_edu.sums.boxes import boxes_of
from shutbox_edu.sums.facts import LEVELS, PATH
from shutbox_edu.sums.puzzles import Puzzle
from shutbox_edu.sums.questions import Question

Phase = Literal["ask", "stuck", "praise", "end"]

PUZZLE_CHOSEN = phrase("These rolls were chosen so that you can shut the box.")
FOCUSED = phrase("Your teacher has chosen your sums for now.")
TAP = phrase("Tap the picture.")
ALL_DONE = phrase("All done!")


class Felt(TypedDict):
    """What is on show in one phase."""

    phase: Phase
    headline: str
    prompt: str  # The question, which comes back once its help has been worked through.
    say: str
    slipped: bool
    starred: bool  # The sum was made with no help.
    help: WorkedHelp | None
    celebrate: bool
    kind: str  # These describe the sum.
    things: list[sum_layout.SumPiece]
    dots: bool
    rods: bool
    largest: int  # That the pad takes.
    cards: list[answering.Card]  # These, or a frame to fill, stand in for the pad.
    counted: list[str]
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
    helped: tuple[int, ...]  # Which of those had help, from 1.
    length: int
    aloud: bool
    timed: bool  # Whether the page is to say how long the answer took.
    boxes: list[my_sums.Page]
    daily: int | None  # The day whose puzzle this is, if it is no sitting.


def draw(
    scene: Scene,
    standing: Standing,
    now: float,
    timed: bool = False,
    felt: Felt | None = None,
) -> PracticeView:
    sums, supports = scene.sums, standing.supports
    level = sums.asked_level
    placing = sums.placing and sums.set_level is None
    if scene.praise:
        felt = _praise(scene.praise, supports)
    elif not felt:
        felt = _ending(scene, standing) if sums.done else _asking(scene, supports)
    return {
        "title": phrase("Sums") if placing else LEVELS[level].name,
        "level": None if sums.automatic else sums.level,
        "levels": [(number, LEVELS[number].name, LEVELS[number].example) for number in PATH],
        "focused": FOCUSED if sums.focus else "",
        "done": sums.tally.questions,
        "helped": sums.tally.helped,
        "length": sums.length,
        "aloud": scene.aloud,
        "timed": timed,
        "boxes": my_sums.pages(level, sums.memories, now),
        "daily": None,
        **felt,
    }


def ended(
    scene: Scene, standing: Standing, headline: str, say: str, detail: str, prizes: str
) -> Felt:
    """The end of a sitting or of the day's puzzle, on the child's shelf."""
    felt = _felt("end", headline, say)
    felt["shelf"] = shelf(boxes_of(scene.sums.memories, standing.toys), scene.day)
    return felt | {
        "celebrate": True,
        "starred": bool(scene.sums.tally.unaided),
        "detail": detail,
        "prizes": prizes,
    }


def _asking(scene: Scene, supports: Supports) -> Felt:
    sums = scene.sums
    question, puzzle, explanation = sums.ask(), sums.puzzle, sums.explanation
    if puzzle and puzzle.dead_end:
        return _stuck(question, puzzle)
    worked = worked_help(question, explanation, sums.told) if explanation else None
    to_tap = bool(worked and len(worked.stages) > 1)
    headline = _headline(question, scene.slip, to_tap)
    felt = _with_sum(_felt("ask", headline), _dotted(question, supports), puzzle)
    felt["slipped"], felt["help"] = scene.slip is not None, worked
    felt["cards"] = answering.cards(question, supports.few_keys, sums.luck)
    if explanation:
        # The steps of a question with tiles name them.
        steps = "" if to_tap and question.tiles else explanation.words
        felt["say"] = sentences(headline, steps, TAP if to_tap and scene.slip is None else "")
    elif puzzle and not puzzle.played:
        felt["say"] = sentences(phrase("A puzzle!"), PUZZLE_CHOSEN, question.words)
    return felt


def _headline(question: Question, slip: int | None, to_tap: bool) -> str:
    if slip is None:
        return question.prompt
    made = phrase("You made {number}.", number=slip)
    what = made if question.tiles else phrase("Not {number}.", number=slip)
    return sentences(what, TAP if to_tap else phrase("Look, then try again."))


def _stuck(question: Question, puzzle: Puzzle) -> Felt:
    move = puzzle.played[-1]  # Never one tile: any others that make it can take its place later.
    words = phrase(
        "{tiles} make {total}, but now the box cannot be shut. Take it back.",
        tiles=listed(move),
        total=sum(move),
    )
    clue = puzzle.clues[len(puzzle.played) - 1] if puzzle.clues else None
    return _with_sum(_felt("stuck", words), replace(question, parts=move, clue=clue), puzzle)


def _praise(praise: Praise, supports: Supports) -> Felt:
    """The answer's own card stays, so that nothing moves under the child's finger."""
    question = praise.question
    felt = _felt("praise", explanations.praise(question, praise.box_shut, praise.helped))
    felt = _with_sum(felt, _dotted(question, supports), praise.puzzle)
    cards = answering.cards(question, supports.few_keys, Random(0))
    felt["cards"] = [card for card in cards if card.number == question.target]
    return felt | {"celebrate": praise.box_shut, "starred": not praise.helped}


def _dotted(question: Question, supports: Supports) -> Question:
    """Past 20, dots are too many to count."""
    return replace(question, dots=True) if supports.dots and question.total <= 20 else question


def _ending(scene: Scene, standing: Standing) -> Felt:
    sums, news = scene.sums, ending.news(scene)
    # Translators: a label such as "2 new stars" is read aloud, with a pause after it.
    read_out = (phrase("{label}.", label=each.words) for each in news)
    say = sentences(ALL_DONE, *read_out, sums.tally.words)
    prizes = best_of_the_day(boxes_of(sums.memories, standing.toys), scene.day, sums.level)
    felt = ended(scene, standing, ALL_DONE, say, sums.tally.words, prizes)
    made = [] if sums.tally.was_counting else ending.finished_sums(scene)
    return felt | {"made": made, "news": news}


def _felt(phase: Phase, headline: str, say: str = "") -> Felt:
    """With only words on it."""
    return Felt(
        phase=phase, headline=headline, prompt="", say=say or headline, slipped=False,
        starred=False, help=None, celebrate=False, kind="", things=[], dots=False, rods=False,
        largest=0, cards=[], counted=[], tiles=(), open=[], rolls=None, roll=0, clued=False,
        chosen="", detail="", made=[], news=[], shelf="", prizes="",
    )  # fmt: skip


def _with_sum(felt: Felt, question: Question, puzzle: Puzzle | None) -> Felt:
    solved, solution = felt["phase"] != "ask", question.solution
    shut = solution if solved and isinstance(solution, tuple) else ()
    felt = felt | {
        "prompt": question.prompt,
        "kind": question.kind,
        "things": sum_layout.laid_out(question, solved),
        "dots": question.dots,
        "rods": question.level == sum_layout.TENS,
        "largest": 100 if question.level >= sum_layout.TENS else 20,
        "counted": answering.counted_out(question),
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
