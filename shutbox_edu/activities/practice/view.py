"""What the practice page is told. A question's parts hold its answer, so they go one by one."""

import re

from shutbox_edu.activities.practice.scene import Scene
from shutbox_edu.engine.journal import Json
from shutbox_edu.pictures.frames import dots, ten_frames
from shutbox_edu.rules.errors import listed
from shutbox_edu.sums import tuning
from shutbox_edu.sums.explanations import Explanation
from shutbox_edu.sums.facts import LEVELS, fact_of
from shutbox_edu.sums.memory import status
from shutbox_edu.sums.puzzles import Puzzle
from shutbox_edu.sums.questions import Question

EXAMPLES = {1: "2 + 1", 2: "4 + 3", 3: "6 + ? = 10", 4: "8 + 5", 5: "1 + 1 … 9 + 9"}
PUZZLE_CHOSEN = "These rolls were chosen so that you can shut the box."
CHOSEN = "These numbers were chosen for you."


def draw(scene: Scene, now: float) -> Json:
    sums, memories = scene.sums, scene.sums.memories
    parts = range(1, 10)
    return {
        "title": "Sums" if sums.placing else LEVELS[sums.level].name,
        "level": None if sums.automatic else sums.level,
        "levels": [[level.number, level.name, EXAMPLES[level.number]] for level in LEVELS.values()],
        "done": sums.tally.questions,
        "length": tuning.SITTING,
        "aloud": scene.aloud,
        "grid": [[status(memories[fact_of(a, b)], now) for b in parts] for a in parts],
    } | (_praise(scene) or (_ending(scene) if sums.done else _asking(scene)))


def _asking(scene: Scene) -> Json:
    sums = scene.sums
    question, puzzle, explanation = sums.ask(), sums.puzzle, sums.explanation
    if puzzle and puzzle.dead_end:
        move = puzzle.played[-1]
        right = f"{listed(move)} make {sum(move)}" if len(move) > 1 else f"That makes {sum(move)}"
        words = f"{right}, but now the box cannot be shut. Take it back."
        made = Question("puzzle", move, question.tiles, question.dots)
        return {"phase": "stuck", "headline": words, "say": words} | _toy(made, puzzle, solved=True)
    headline = say = question.words
    if scene.slip is not None:
        headline = f"You made {scene.slip}." if question.tiles else f"Not {scene.slip}."
        headline += " Look, then try again."
    if explanation:
        say = f"{headline} {explanation.words}"
    elif puzzle and not puzzle.played:
        say = f"A puzzle! {PUZZLE_CHOSEN} {say}"
    return {
        "phase": "ask",
        "headline": headline,
        "say": say,
        "slipped": scene.slip is not None,
        "help": explanation and _help(explanation),
    } | _toy(question, puzzle, solved=False)


def _praise(scene: Scene) -> Json:
    if not (praise := scene.praise):
        return {}
    return {
        "phase": "praise",
        "headline": praise.words,
        "say": praise.words,
        "celebrate": bool(praise.puzzle and not praise.puzzle.open_tiles),
    } | _toy(praise.question, praise.puzzle, solved=True)


def _ending(scene: Scene) -> Json:
    tally = scene.sums.tally
    made = dict.fromkeys(tuple(sorted(parts)) for parts in scene.made if len(parts) > 1)
    return {
        "phase": "end",
        "headline": "All done!",
        "detail": tally.words,
        "say": f"All done! {tally.words}",
        "celebrate": True,
        "made": [
            {"sum": _written(parts[::-1]), "secured": parts in tally.secured}
            for parts in sorted(made, key=lambda parts: (sum(parts), parts))
        ],
    }


def _toy(question: Question, puzzle: Puzzle | None, solved: bool) -> Json:
    """The sum on the felt, with None for what the child must find, and any tiles or rolls."""
    parts: list[int | None] = list(question.parts)
    if not solved and question.kind == "missing":
        parts[1] = None
    elif not solved and question.tiles:  # In a puzzle, even the number of tiles is to be found.
        parts = [None] if question.kind == "puzzle" else [None, None]
    toy: Json = {
        "kind": question.kind,
        "parts": parts,
        "total": question.total if solved or question.kind != "add" else None,
        "dots": question.dots,
        "tiles": question.tiles,
        "open": [tile for tile in question.tiles if not (solved and tile in question.parts)],
        "chosen": PUZZLE_CHOSEN if puzzle else CHOSEN,
    }
    if question.kind == "add":
        # As in the ten frames, the larger part is red circles and the smaller blue squares.
        smaller = int(question.parts[1] <= question.parts[0])
        toy["dice"] = [
            {"second": place == smaller, "dots": question.dots and dots(part, place == smaller)}
            for place, part in enumerate(question.parts)
        ]
    if puzzle:
        toy |= {"tiles": puzzle.tiles, "open": sorted(puzzle.open_tiles), "rolls": puzzle.rolls}
        toy["roll"] = len(puzzle.played) - solved
    return toy


def _help(explanation: Explanation) -> Json:
    """Sums are written in figures, for a child who cannot read the words."""
    steps = [
        re.sub(r"^(\d) and (\d) make (\d+)\.$", r"\1 + \2 = \3", step) for step in explanation.steps
    ]
    frames = ten_frames(*explanation.parts, missing=explanation.missing)
    return {"frames": frames, "steps": steps, "lit": explanation.move}


def _written(parts: tuple[int, ...]) -> str:
    return f"{' + '.join(map(str, parts))} = {sum(parts)}"
