"""Reading a class list, from its bytes to the preview."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from shutbox_edu.classroom.rosters import words
from shutbox_edu.classroom.rosters.decoding import check_encoding, decoded, plain
from shutbox_edu.classroom.rosters.headings import NAMING, Kind
from shutbox_edu.classroom.rosters.layouts import Layout, find_layout
from shutbox_edu.classroom.rosters.pupils import Entry, find_pupils
from shutbox_edu.classroom.rosters.rows import MOST_BYTES, Notices, TooBig, quoted, short, some
from shutbox_edu.classroom.rosters.text import text_rows
from shutbox_edu.classroom.rosters.workbooks import Workbook
from shutbox_edu.rules.errors import ShutboxError, one_of, shown, whole

_EMPTY = "The list is empty. Paste the names, or choose a file that has them."
_SAMPLES = 3


@dataclass(frozen=True)
class Column:
    """A column as a picker offers it."""

    label: str
    samples: tuple[str, ...]


@dataclass(frozen=True)
class Roster:
    """The pupils in a list, what to tell the teacher, and the choices that led there."""

    pupils: tuple[Entry, ...]
    notices: tuple[str, ...] = ()
    columns: tuple[Column, ...] = ()
    chosen: tuple[int, ...] = ()
    encoding: str | None = None
    sheets: tuple[str, ...] = ()
    sheet: str | None = None


def read_roster(
    source: bytes | str,
    *,
    columns: Sequence[int] | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> Roster:
    """Read a file's bytes or pasted text. The options overrule what would be guessed.

    `columns` count from 0, and are joined in the order given.
    """
    if not isinstance(source, bytes | str):
        raise ShutboxError(f"Give a file's bytes or the pasted text, not {shown(source)}.")
    if len(source) > MOST_BYTES or (
        isinstance(source, str) and len(source.encode(errors="replace")) > MOST_BYTES
    ):
        raise TooBig(f"The list is larger than {MOST_BYTES // 2**20} MB")
    if encoding is not None:
        check_encoding(encoding)
    notices = Notices()
    if isinstance(source, bytes) and source.startswith((b"PK\3\4", b"PK\5\6")):
        book = Workbook(source)
        sheet, layout = _sheet_to_read(book, sheet, notices)
        return replace(_roster(layout, columns, notices), sheets=book.sheets, sheet=sheet)
    if sheet is not None:
        raise ShutboxError("Only an .xlsx workbook has sheets. Leave the sheet out.")
    text, used = (source, None) if isinstance(source, str) else decoded(source, encoding, notices)
    rows, typed_commas = text_rows(plain(text), notices)
    if not rows:
        raise ShutboxError(_EMPTY)
    return replace(_roster(find_layout(rows, typed_commas), columns, notices), encoding=used)


def _sheet_to_read(book: Workbook, sheet: str | None, notices: Notices) -> tuple[str, Layout]:
    """The sheet asked for; or the first that is plainly a class list; or the first with words."""
    if sheet is None:
        titles = sorted(book.sheets, key=lambda title: words.role_of(title) == "staff")
    else:
        titles = [one_of(sheet, "a sheet that shows in this workbook", book.sheets)]
    found = None
    for title in titles:
        if found and words.role_of(title) == "staff":
            break
        if rows := book.rows(title):
            layout = find_layout(rows, typed_commas=False)
            if _is_class_list(layout):
                found = title, layout
                break
            found = found or (title, layout)
    if book.hidden:
        notices.say(f"Hidden sheets were not read: {some([*map(quoted, book.hidden)])}.")
    if not found:
        empty = _EMPTY if sheet is None else f"The sheet {quoted(sheet)} is empty. Choose another."
        raise ShutboxError(" ".join([empty, *notices.sentences()]))
    if others := [quoted(title) for title in book.sheets if title != found[0]]:
        notices.say(f"Only the sheet {quoted(found[0])} was read, not {some(others)}.")
    return found


def _is_class_list(layout: Layout) -> bool:
    if layout.of(*NAMING):
        return bool(layout.body)
    cells = [row.at(column) for row in layout.body[:30] for column in layout.chosen[:1]]
    names = [c for c in cells if words.could_be_name(c) and c.count(" ") < 3]
    return sum(not words.is_title(name) for name in names) >= max(5, len(cells) / 2)


def _roster(layout: Layout, columns: Sequence[int] | None, notices: Notices) -> Roster:
    width = layout.width
    if columns is not None and (chosen := _as_columns(columns, width)) != layout.chosen:
        layout = replace(layout, chosen=chosen, spread=False, guesses=[])
    if not layout.chosen:
        raise ShutboxError("No column holds names. Put the heading Name above the pupils' names.")
    for guess in layout.guesses:
        notices.say(guess)
    labels = [layout.label(column) for column in range(width)]
    if "sourcedId" in labels and not layout.of(Kind.ROLE):
        notices.say("This OneRoster file does not say who is staff. Check the list for adults.")
    if set(layout.chosen) & set(layout.of(Kind.PREFERRED_GIVEN, Kind.PREFERRED_FAMILY)):
        notices.say("Preferred names were used where the list gives them.")
    pupils = find_pupils(layout, notices)
    if not pupils:
        cure = "Put each pupil's name on its own line, under the heading Name."
        raise ShutboxError(" ".join(["No pupils were found.", *notices.sentences(), cure]))
    offered = tuple(Column(short(label), _samples(layout, n)) for n, label in enumerate(labels))
    return Roster(pupils, notices.sentences(), offered, layout.chosen)


def _as_columns(columns: object, width: int) -> tuple[int, ...]:
    if not isinstance(columns, Sequence) or isinstance(columns, str | bytes) or not columns:
        raise ShutboxError(f"Choose at least one column, like [0, 1], not {shown(columns)}.")
    return tuple(dict.fromkeys(whole(n, "A column", 0, width - 1) for n in columns))


def _samples(layout: Layout, column: int) -> tuple[str, ...]:
    if "password" in layout.label(column).casefold():
        return ()
    cells = filter(None, (row.at(column) for row in layout.body[:100]))
    return tuple(map(short, islice(cells, _SAMPLES)))
