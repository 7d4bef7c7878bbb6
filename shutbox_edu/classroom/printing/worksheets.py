"""A worksheet on chosen sums or on a level, and its answer key."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from random import choice

from shutbox_edu.classroom.printing.counting_sheet import counting_sheet
from shutbox_edu.classroom.printing.documents import document, rendered
from shutbox_edu.classroom.printing.typed_sums import addition
from shutbox_edu.classroom.printing.worksheet_parts import (
    RESULT,
    Exercise,
    columns,
    only_the_45,
    set_out,
)
from shutbox_edu.classroom.printing.worksheet_sums import from_level
from shutbox_edu.language import ENGLISH, Language, phrase
from shutbox_edu.pictures import frames, tens
from shutbox_edu.rules.errors import ShutboxError, shown, whole
from shutbox_edu.sums.facts import LEVELS, PATH, TOP, Fact
from shutbox_edu.sums.questions import Question

LAST_SHEET = 999
LONGEST_TITLE = 120
ROWS_ON_FIRST_PAGE, ROWS_ON_A_PAGE = 5, 11  # Of exercises with no picture.

Query = Mapping[str, str]  # What a served sheet was asked for by, so that it can link to others.


def worksheet(
    sums: Iterable[Question | Sequence[int]],
    title: str = "",
    number: int = 1,
    query: Query | None = None,
    language: Language = ENGLISH,
) -> str:
    """Every sum is asked at least once. A bare pair of numbers is an addition."""
    chosen: dict[Fact | None, Question] = {}
    for asked in map(_as_sum, sums):
        chosen.setdefault(asked.numbers, asked)
    if not chosen:
        raise ShutboxError("A worksheet needs at least one sum, such as 8+5.")
    title = _heading(title) or phrase("My sums")
    return _document(list(chosen.values()), title, number, query, language)


def level_worksheet(
    level: int,
    title: str = "",
    number: int = 1,
    query: Query | None = None,
    language: Language = ENGLISH,
) -> str:
    if type(level) is not int or level not in LEVELS:
        ids = "; ".join(f"{each} for {LEVELS[each].name}" for each in PATH)
        raise ShutboxError(f"A level's id is from 0 to {TOP}, not {shown(level)}. Use {ids}.")
    whole_level = LEVELS[level]
    title = _heading(title) or whole_level.name
    if level == 0:
        body = counting_sheet(title, sheet_number(number), language)
        return document(title, body, rendered("other-sheets", number=number, query=query), language)
    sums = from_level(level, number)
    return _document(sums, title, number, query, language, out_of=len(whole_level.facts))


def sheet_number(value: object) -> int:
    return whole(value, "The sheet number", 1, LAST_SHEET)


def fresh_number(besides: int = 1) -> int:
    """At random, since nothing remembers which sheets a class has had."""
    return choice([number for number in range(2, LAST_SHEET + 1) if number != besides])


def _heading(typed: str) -> str:
    title = typed.strip()
    return title if len(title) <= LONGEST_TITLE else title[: LONGEST_TITLE - 1] + "…"


def _document(
    sums: list[Question],
    title: str,
    number: int,
    query: Query | None,
    language: Language,
    out_of: int = 0,
) -> str:
    parts = set_out(sums, sheet_number(number))
    places = count(1)
    across = columns(sums)
    body = rendered(
        "worksheet",
        language,
        title=title,
        number=number,
        parts=[[(next(places), exercise) for exercise in part] for part in parts],
        diagram=_diagram,
        helps=_helps(parts.pictured + parts.finding),
        only_the_45=only_the_45(sums),
        columns=across,
        overflows=len(parts.bare) > ROWS_ON_FIRST_PAGE * across,
        on_a_page=ROWS_ON_A_PAGE * across,
        asked=len(sums),
        out_of=out_of,
    )
    return document(title, body, rendered("other-sheets", number=number, query=query), language)


def _diagram(exercise: Exercise) -> str:
    """The picture that the sum's method is taught with."""
    method, kind = exercise.method, exercise.sum.kind
    missing = RESULT not in exercise.gaps
    first, second = exercise.known_first
    match method.picture:
        case "leaving":
            return frames.leaving(second, first, missing)
        case "twins" if method.doubled and not missing:
            return frames.double_and_more(method.doubled, first, second)
        case "twins" if not method.doubled:
            other = frames.ring if missing else frames.square if kind == "add" else frames.circle
            return frames.twins(first, halving=kind == "half" and not missing, other=other)
        case "rods" if kind == "take":
            return tens.rods_leaving(second, first, missing)
        case "rods":
            return tens.rods(first, second, missing)
        case "line":
            return tens.number_line(method.stops, tell=missing, missing=missing)
        case "square":
            return tens.hundred_square(first)
    if second == 10 and not missing:  # The ten fills a frame of its own.
        first, second = second, first
    return frames.ten_frames(first, second, missing)


def _helps(pictured: Iterable[Exercise]) -> dict[str, str]:
    return {exercise.name: exercise.method.words for exercise in pictured}


def _as_sum(given: Question | Sequence[int]) -> Question:
    if isinstance(given, Question):
        return given
    if not isinstance(given, tuple | list) or len(given) != 2:
        raise ShutboxError(f"{shown(given)} is not a fact. Give two numbers, like (5, 8).")
    return addition(*(whole(part, "Each part of a sum", 0, 100) for part in given))
