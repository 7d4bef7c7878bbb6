"""A question as things from the box, in a row. What the child must find is left out."""

from dataclasses import dataclass
from typing import Literal

from shutbox_edu.pictures.frames import dots
from shutbox_edu.pictures.tens import hundred_square
from shutbox_edu.sums.facts import written_briefly
from shutbox_edu.sums.questions import Clue, Question

Sign = Literal["plus", "minus", "equals"]
Look = Literal[Sign, "die", "twin", "tile", "total", "half", "score", "square", "picks"]
TWINS, HIDDEN_TILE, TENS, SCORE, SQUARE = 8, 9, 11, 12, 13  # Levels, by their toys.
WITH_DICE = (0, 6, 7, TWINS)  # Levels 1 to 5 ask as level 0.


@dataclass
class Thing:
    """With no number it is a blank for what is typed. "picks" is so many gaps for tiles."""

    look: Look
    number: int | None = None
    picture: str = ""
    second: bool = False  # As in the ten frames: blue squares, where the first is red circles.


PLUS, MINUS, EQUALS = Thing("plus"), Thing("minus"), Thing("equals")


def laid_out(question: Question, solved: bool) -> list[Thing]:
    if question.kind not in ("tiles", "puzzle"):
        return _sum(question, solved)
    # In a puzzle, even the number of tiles is to be found.
    tiles = [Thing("picks", 1 if question.kind == "puzzle" else 2)]
    if solved:
        tiles = [thing for part in question.parts for thing in (PLUS, Thing("tile", part))][1:]
    if question.clue:
        return _with_clue(tiles, question.clue, question)
    return [*tiles, EQUALS, _whole(question, question.parts if solved else ())]


def clue_written(clue: Clue) -> str:
    """Short enough for a puzzle's row of rolls. A running score shows where it must get to."""
    first, whole = clue.parts[0], sum(clue.parts)
    return {
        "add": f"{first}+{clue.parts[1]}",
        "take": f"{whole}−{first}",
        "half": written_briefly((whole, 2)),
        "missing": str(whole),
    }[clue.kind]


def _sum(question: Question, solved: bool) -> list[Thing]:
    found = question.target if solved else None
    first = question.parts[0]
    if question.kind == "missing":
        whole = _whole(question, question.parts if solved else (first,))
        return [Thing("tile", first), PLUS, Thing("tile", found), EQUALS, whole]
    if question.kind == "half":
        twin = _die(found, question, look="twin") if found else Thing("twin")
        return [twin, PLUS, twin, EQUALS, Thing("total", question.total)]
    answer = Thing("score" if question.level == SCORE else "total", found)
    if question.tiles:
        answer = Thing("tile", found) if solved else Thing("picks", 1)
    elif question.level == HIDDEN_TILE:
        answer = Thing("tile", found)
    return [*_working(question.kind, question.parts, question), EQUALS, answer]


def _with_clue(tiles: list[Thing], clue: Clue, question: Question) -> list[Thing]:
    whole = sum(clue.parts)
    if clue.kind == "missing":
        return [Thing("score", clue.parts[0]), PLUS, *tiles, EQUALS, Thing("score", whole)]
    if clue.kind == "half":
        return [Thing("half", whole), EQUALS, *tiles]
    return [*_working(clue.kind, clue.parts, question), EQUALS, *tiles]


def _working(kind: str, parts: tuple[int, ...], question: Question) -> list[Thing]:
    """Two numbers to add or to take one from the other."""
    one, other = (sum(parts), parts[0]) if kind == "take" else parts
    sign, level = MINUS if kind == "take" else PLUS, question.level
    if level == SCORE:
        return [Thing("score", one), sign, _die(other, question, second=True)]
    if level not in WITH_DICE:
        return [Thing("total" if level == HIDDEN_TILE else "tile", one), sign, Thing("tile", other)]
    if level == TWINS:
        return [_die(one, question, look="twin"), sign, _die(other, question, look="twin")]
    start = Thing("tile", one) if one > 10 else _die(one, question, second=one < other)
    return [start, sign, _die(other, question, second=other <= one)]


def _die(face: int, question: Question, second: bool = False, look: Look = "die") -> Thing:
    return Thing(look, face, dots(face, second) if question.dots else "", second)


def _whole(question: Question, known: tuple[int, ...]) -> Thing:
    """The total. A hundred square is filled with the parts that are `known`."""
    if question.level != SQUARE:
        return Thing("total", question.total)
    return Thing("square", question.total, hundred_square(sum(known[:1]), sum(known[1:])))
