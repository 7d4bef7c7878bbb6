"""Reading a class list, from its bytes to the preview."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice, tee

from shutbox_edu.classroom.rosters import name_words
from shutbox_edu.classroom.rosters.decoding import decoded, plain
from shutbox_edu.classroom.rosters.delimited_text import text_rows
from shutbox_edu.classroom.rosters.headings import NAMING, Kind
from shutbox_edu.classroom.rosters.layouts import Layout, find_layout
from shutbox_edu.classroom.rosters.name_columns import NameColumns, best_reading
from shutbox_edu.classroom.rosters.pupils import Entry, find_pupils
from shutbox_edu.classroom.rosters.rows import (
    MOST_BYTES,
    Doubt,
    Notices,
    TooBig,
    as_rows,
    quoted,
    short,
    some,
)
from shutbox_edu.classroom.rosters.workbooks import Sheets, is_workbook, read_sheets
from shutbox_edu.rules.errors import ShutboxError, counted, one_of, shown, whole

_EMPTY = "The list is empty. Paste the names, or choose a file that has them."
_SAMPLES = 3
_MOST_ANSWERS = 5


@dataclass(frozen=True)
class Column:
    """A column of the list: its `label`, and up to three `samples`."""

    label: str
    samples: tuple[str, ...]


@dataclass(frozen=True)
class Roster:
    """A class list as it was read: its `pupils`, with `notices` and `doubts` for the teacher.

    `columns` has every column, and `chosen` the numbers of those used, from 0. `sheets` names a
    workbook's visible sheets, and `sheet` the one read. `encoding` is None for text and workbooks.
    """

    pupils: tuple[Entry, ...]
    notices: tuple[str, ...] = ()
    columns: tuple[Column, ...] = ()
    chosen: tuple[int, ...] = ()
    encoding: str | None = None
    sheets: tuple[str, ...] = ()
    sheet: str | None = None
    doubts: tuple[Doubt, ...] = ()  # Each one's question is among the notices too.


def read_roster(
    source: bytes | str,
    *,
    columns: Sequence[int] | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    answers: Mapping[str, int] | None = None,
) -> Roster:
    """Read a file's bytes or pasted text. The options overrule what would be guessed.

    `columns` count from 0, and are joined in the order given. `answers` settle `doubts`.
    """
    if not isinstance(source, bytes | str):
        raise ShutboxError(f"Give a file's bytes or the pasted text, not {shown(source)}.")
    if len(source) > MOST_BYTES or (
        isinstance(source, str) and len(source.encode(errors="replace")) > MOST_BYTES
    ):
        raise TooBig(f"The list is larger than {MOST_BYTES // 2**20} MB")
    if not isinstance(answers, Mapping | None):
        raise ShutboxError(f"Give answers like {{'names': 1}}, not {shown(answers)}.")
    notices = Notices(answers)
    if isinstance(source, bytes) and is_workbook(source):
        sheets = read_sheets(source, notices)
        sheet, layout = _sheet_to_read(sheets, sheet, notices)
        return replace(_roster(layout, False, columns, notices), sheets=tuple(sheets), sheet=sheet)
    if sheet is not None:
        raise ShutboxError("Only a workbook has sheets. Leave the sheet out.")
    text, used = (source, None) if isinstance(source, str) else decoded(source, encoding, notices)
    rows, typed_commas = text_rows(plain(text), notices)
    if not rows:
        raise ShutboxError(_EMPTY)
    return replace(_roster(find_layout(rows), typed_commas, columns, notices), encoding=used)


def _sheet_to_read(book: Sheets, sheet: str | None, notices: Notices) -> tuple[str, Layout]:
    """The sheet asked for; or the first that is plainly a class list; or the first with words."""
    titles = book if sheet is None else [one_of(sheet, "a sheet that shows here", tuple(book))]
    filled = [title for title in titles if any("".join(row).strip() for row in book[title])]
    if not filled:
        empty = _EMPTY if sheet is None else f"The sheet {quoted(sheet)} is empty. Choose another."
        raise ShutboxError(" ".join([empty, *notices.sentences()]))
    filled = [title for title in filled if name_words.role_of(title) != "staff"] or filled
    layouts, again = tee((t, find_layout(as_rows(enumerate(book[t], 1)))) for t in filled)
    found = next((each for each in layouts if _is_class_list(each[1])), next(again))
    if others := [quoted(title) for title in book if title != found[0]]:
        notices.say(f"Only the sheet {quoted(found[0])} was read, not {some(others)}.")
    return found


def _is_class_list(layout: Layout) -> bool:
    if layout.of(*NAMING):
        return bool(layout.body)
    first = best_reading(layout, typed_commas=False).columns[:1]
    cells = [row.at(column) for row in layout.body[:30] for column in first]
    names = [c for c in cells if name_words.could_be_name(c) and c.count(" ") < 3]
    return sum(not name_words.is_title(name) for name in names) >= max(5, len(cells) / 2)


def _roster(
    layout: Layout, typed_commas: bool, columns: Sequence[int] | None, notices: Notices
) -> Roster:
    width, reading = layout.width, best_reading(layout, typed_commas)
    if columns is not None and (chosen := _as_columns(columns, width)) != reading.columns:
        reading = NameColumns(chosen)
    reading = _settled(layout, reading, notices)
    if not reading.columns:
        raise ShutboxError("No column holds names. Put the heading Name above the pupils' names.")
    if layout.guess:
        notices.say(layout.guess)
    labels = [layout.label(column) for column in range(width)]
    if "sourcedId" in labels and not layout.of(Kind.ROLE):
        notices.say("This OneRoster file does not say who is staff. Check the list for adults.")
    if set(reading.columns) & set(layout.of(Kind.PREFERRED_GIVEN, Kind.PREFERRED_FAMILY)):
        notices.say("Preferred names were used where the list gives them.")
    pupils = find_pupils(layout, reading, notices)
    if not pupils:
        cure = "Put each pupil's name on its own line, under the heading Name."
        raise ShutboxError(" ".join(["No pupils were found.", *notices.sentences(), cure]))
    offered = tuple(Column(short(label), _samples(layout, n)) for n, label in enumerate(labels))
    doubts = tuple(notices.doubts)
    return Roster(pupils, notices.sentences(), offered, reading.columns, doubts=doubts)


def _settled(layout: Layout, best: NameColumns, notices: Notices) -> NameColumns:
    """Ask which reading is right, showing each by the first names that it gives."""
    choices: dict[str, NameColumns] = {}
    rivals = {(rival.columns, rival.spread): rival for rival in best.rivals}
    rivals.pop((best.columns, best.spread), None)
    for reading in [best, *rivals.values()] if rivals else ():
        if not reading.columns:
            choices["No, I will find another list"] = reading
        elif len(choices) < _MOST_ANSWERS:
            with suppress(ShutboxError):
                names = [pupil.name for pupil in find_pupils(layout, reading, Notices())]
                shows = ", ".join(map(quoted, names[:2])) + ("…" if names[2:] else "")
                if names:
                    choices.setdefault(f"{shows} ({counted(len(names), 'pupil')})", reading)
    if len(choices) > 1 and best in choices.values():
        cause = best.notice or "The columns can be read in more than one way."
        return notices.ask("names", f"{cause} Which are the pupils' names?", choices)
    if best.notice:
        notices.say(best.notice)
    return best


def _as_columns(columns: object, width: int) -> tuple[int, ...]:
    if not isinstance(columns, Sequence) or isinstance(columns, str | bytes) or not columns:
        raise ShutboxError(f"Choose at least one column, like [0, 1], not {shown(columns)}.")
    return tuple(dict.fromkeys(whole(n, "A column", 0, width - 1) for n in columns))


def _samples(layout: Layout, column: int) -> tuple[str, ...]:
    if "password" in layout.label(column).casefold():
        return ()
    cells = filter(None, (row.at(column) for row in layout.body[:100]))
    return tuple(map(short, islice(cells, _SAMPLES)))
