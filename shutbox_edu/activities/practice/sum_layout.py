"""A question as a row of pieces from the box. What the child must find is left out."""

from dataclasses import dataclass
from typing import Literal

from shutbox_edu.pictures.frames import dots
from shutbox_edu.pictures.tens import hundred_square
from shutbox_edu.sums.facts import written_briefly
from shutbox_edu.sums.questions import Clue, Question

Sign = Literal["plus", "minus", "equals"]
Prompt = Literal["frame", "more", "fewer"]  # In the level before adding.
Look = Literal[Sign, "die", "twin", "tile", "total", "half", "score", "square", "picks", Prompt]
TWINS, HIDDEN_TILE, TENS, SCORE, SQUARE = 8, 9, 11, 12, 13  # Levels, by their toys.
WITH_DICE = (0, 6, 7, TWINS)  # Levels 1 to 5 ask as level 0.


@dataclass(frozen=True)
class SumPiece:
    """With no number it is a blank for what is typed. "picks" is so many gaps for tiles."""

    look: Look
    number: int | None = None
    picture: str = ""
    second: bool = False  # As in the ten frames: blue squares, where the first is red circles.


PLUS, MINUS, EQUALS = SumPiece("plus"), SumPiece("minus"), SumPiece("equals")


def laid_out(question: Question, solved: bool) -> list[SumPiece]:
    if question.is_counting:
        return _to_count(question, solved)
    if question.kind not in ("tiles", "puzzle"):
        return _sum(question, solved)
    # In a puzzle, even the number of tiles is to be found.
    tiles = [SumPiece("picks", 1 if question.kind == "puzzle" else 2)]
    if solved:
        tiles = [thing for part in question.parts for thing in (PLUS, SumPiece("tile", part))][1:]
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


def _to_count(question: Question, solved: bool) -> list[SumPiece]:
    """Once it is solved, the dots and their numeral stand together."""
    number = question.total
    seen, numeral = SumPiece("die", number, dots(number)), SumPiece("total", number)
    if solved:
        return [seen, EQUALS, numeral]
    return {
        "glance": [seen],
        "count": [numeral, SumPiece("frame")],
        "match": [numeral],
        "more": [SumPiece("more")],
        "fewer": [SumPiece("fewer")],
    }[question.kind]


def _sum(question: Question, solved: bool) -> list[SumPiece]:
    found = question.target if solved else None
    first = question.parts[0]
    if question.kind == "missing":
        whole = _whole(question, question.parts if solved else (first,))
        return [SumPiece("tile", first), PLUS, SumPiece("tile", found), EQUALS, whole]
    if question.kind == "half":
        twin = _die(found, question, look="twin") if found else SumPiece("twin")
        return [twin, PLUS, twin, EQUALS, SumPiece("total", question.total)]
    answer = SumPiece("score" if question.level == SCORE else "total", found)
    if question.tiles:
        answer = SumPiece("tile", found) if solved else SumPiece("picks", 1)
    elif question.level == HIDDEN_TILE:
        answer = SumPiece("tile", found)
    return [*_working(question.kind, question.parts, question), EQUALS, answer]


def _with_clue(tiles: list[SumPiece], clue: Clue, question: Question) -> list[SumPiece]:
    whole = sum(clue.parts)
    if clue.kind == "missing":
        return [SumPiece("score", clue.parts[0]), PLUS, *tiles, EQUALS, SumPiece("score", whole)]
    if clue.kind == "half":
        return [SumPiece("half", whole), EQUALS, *tiles]
    return [*_working(clue.kind, clue.parts, question), EQUALS, *tiles]


def _working(kind: str, parts: tuple[int, ...], question: Question) -> list[SumPiece]:
    """Two numbers to add or to take one from the other."""
    one, other = (sum(parts), parts[0]) if kind == "take" else parts
    sign, level = MINUS if kind == "take" else PLUS, question.level
    if level == SCORE:
        return [SumPiece("score", one), sign, _die(other, question, second=True)]
    if level not in WITH_DICE:
        return [
            SumPiece("total" if level == HIDDEN_TILE else "tile", one),
            sign,
            SumPiece("tile", other),
        ]
    if level == TWINS:
        return [_die(one, question, look="twin"), sign, _die(other, question, look="twin")]
    start = SumPiece("tile", one) if one > 10 else _die(one, question, second=one < other)
    return [start, sign, _die(other, question, second=other <= one)]


def _die(face: int, question: Question, second: bool = False, look: Look = "die") -> SumPiece:
    return SumPiece(look, face, dots(face, second) if question.dots else "", second)


def _whole(question: Question, known: tuple[int, ...]) -> SumPiece:
    """The total. A hundred square is filled with the parts that are `known`."""
    if question.level != SQUARE:
        return SumPiece("total", question.total)
    return SumPiece("square", question.total, hundred_square(sum(known[:1]), sum(known[1:])))
