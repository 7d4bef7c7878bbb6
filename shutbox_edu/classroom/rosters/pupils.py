"""From rows to pupils: who is left out, and what each of the rest is called."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from shutbox_edu.classroom.rosters import name_words
from shutbox_edu.classroom.rosters.doubtful_rows import once_each, without_odd_rows
from shutbox_edu.classroom.rosters.headings import Kind, strength
from shutbox_edu.classroom.rosters.layouts import Layout
from shutbox_edu.classroom.rosters.name_columns import NameColumns
from shutbox_edu.classroom.rosters.rows import (
    MOST_FILLED_ROWS,
    MOST_ROWS,
    Notices,
    Row,
    TooBig,
    quoted,
    some,
)
from shutbox_edu.classroom.rosters.workbook_script import UNCALCULATED
from shutbox_edu.engine.spreadsheets import unguarded
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.rules.names import LONGEST_NAME, as_name

_NOT_A_PUPIL = "Left out, as not a pupil's name"
_STAFF = "Left out, as staff or another adult"
_NO_NAME = "Left out, for having no name"

_FALLBACKS = {
    Kind.PREFERRED_GIVEN: (Kind.GIVEN, Kind.FULL, Kind.NAME),
    Kind.PREFERRED_FAMILY: (Kind.FAMILY,),
}
_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/A")
_BETWEEN_NAMES = re.compile(r"[;\t•、，،]|(?:^|\s)(?:and|&|und|et|och|og)\s|\s(?=\d+[.)]\s)")  # noqa: RUF001
_GROUP = re.compile(r"\w+ (table|team)|(table|team|group) \d+")
_GARBLED = re.compile(r"\ufffd|\w\?|\?\?|[ÃÐ][\x80-\xbf]|â€")
_MOST_STAFF_TOGETHER = 6


@dataclass(frozen=True)
class Entry:
    """A pupil's `name` and `id`. The id is None unless the file is one of the kit's exports."""

    name: str
    id: str | None = None


def find_pupils(layout: Layout, reading: NameColumns, notices: Notices) -> tuple[Entry, ...]:
    for row in layout.above:
        notices.about("Left out, as above the headings", row, row.filled[0])
    if layout.of(Kind.OUR_ID):
        pupils = list(_exported(layout, reading, notices))
    else:
        reader = _Reader(layout, reading, notices)
        found = list(reader.names())
        if found and not reading.spread:
            found = without_odd_rows(found, layout, reading.columns, notices)
        ids = [] if reading.spread else layout.of(Kind.ID)[:8]
        names = once_each(found, ids, layout.of(Kind.BORN), reader.is_table, notices)
        pupils = list(map(Entry, _with_or_without_notes(names, notices)))
    if len(pupils) > MOST_ROWS:
        raise TooBig
    counts = Counter(pupil.name.casefold() for pupil in pupils)
    spelled = {pupil.name.casefold(): pupil.name for pupil in reversed(pupils)}
    if shared := [f"{quoted(spelled[name])} ({n} pupils)" for name, n in counts.items() if n > 1]:
        notices.say(f"Kept as separate pupils with the same name: {some(shared)}.")
    return tuple(pupils)


def _with_or_without_notes(names: list[str], notices: Notices) -> list[str]:
    """A note may tell two Sams apart, or be private: "Ivy - peanut allergy"."""
    bare = [name_words.without_note(name) for name in names]
    noted = [name for name, short in zip(names, bare, strict=True) if name != short]
    if not noted:
        return names
    question = f"Classmates see names as they sign in. Keep notes such as in {quoted(noted[0])}?"
    return notices.ask("notes", question, {"Keep the notes": names, "Remove the notes": bare})


def _tidy(text: str, row: Row, notices: Notices) -> str | None:
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    try:
        name = as_name(text[:LONGEST_NAME])
    except ShutboxError:
        notices.about(_NO_NAME, row)
        return None
    if text[LONGEST_NAME:]:
        notices.about(f"Cut short to {LONGEST_NAME} letters", row, name)
    return name


def _exported(layout: Layout, reading: NameColumns, notices: Notices) -> Iterator[Entry]:
    """Our own file, whose names are taken just as they are."""
    names: dict[str, str] = {}
    for row in layout.body:
        if layout.header and row.cells == layout.header.cells:
            continue
        text = " ".join(unguarded(row.at(column)) for column in reading.columns)
        if not (name := _tidy(text[:500], row, notices)):
            continue
        key = row.at(layout.of(Kind.OUR_ID)[0])
        if names.get(key) == name:
            notices.about("Listed again, and kept once", row, name)
        elif key not in names and re.fullmatch("[a-z]{16}", key):
            names[key] = name
            yield Entry(name, key)
        else:
            notices.about("Read without its Shutbox id, which is missing or altered", row, name)
            yield Entry(name)


class _Reader:
    """Reads the names from a list that someone else made."""

    def __init__(self, layout: Layout, reading: NameColumns, notices: Notices) -> None:
        self.layout, self.notices, self.note = layout, notices, notices.about
        self.columns, spread = reading.columns, reading.spread
        counts = [len(row.filled) for row in layout.body]
        self.is_table = not spread and 2 * sum(n > 1 for n in counts) > len(counts)
        self.is_typed = spread or (not self.is_table and len(self.columns) == 1)
        self.chose_ids = not spread and not set(self.columns).isdisjoint(layout.of(Kind.ID))
        commas = [len(name_words.COMMA.findall(row.cells[-1])) for row in layout.body]
        self.commas_are_rare = 2 * commas.count(0) > len(commas)
        self.surnames_first = 2 * commas.count(1) > len(commas)  # so "Fox, Una, Mae" is one name
        self.pieces_left = MOST_FILLED_ROWS
        titled = sum(bool(name_words.ADULT.match(self._joined(row))) for row in layout.body)
        self.titles_mean_staff = spread or 2 * titled <= len(layout.body)

    def names(self) -> Iterator[tuple[Row, str]]:
        for row in self._pupils_rows():
            for text in self._texts(row):
                if name := self._name(text, row):
                    yield row, name

    def _part(self, row: Row, column: int) -> str:
        cell, kind = row.at(column), self.layout.kinds.get(column)
        if kind in _FALLBACKS and cell in name_words.NO_VALUE:
            return next(filter(None, map(row.at, self.layout.of(*_FALLBACKS[kind]))), "")
        return "" if column in self.columns[2:] and cell in name_words.NO_VALUE else cell

    def _parts(self, row: Row) -> list[str]:
        return [part for column in self.columns if (part := self._part(row, column))]

    def _joined(self, row: Row) -> str:
        return " ".join(name_words.unmarked(part[:200]) for part in self._parts(row))

    def _says(self, row: Row, kind: Kind) -> str:
        return ", ".join(filter(None, map(row.at, self.layout.of(kind))))

    def _pupils_rows(self) -> Iterator[Row]:
        header, staff = self.layout.header, self._under_staff_headings()
        for row in self.layout.body:
            name, role = self._joined(row), self._says(row, Kind.ROLE)
            if not any(letter.isalnum() for letter in "".join(row.cells)) and len(name) != 1:
                if not re.fullmatch(r"[\s\-–—_=*:+.]*", name):
                    self.note(_NOT_A_PUPIL, row, name)
            elif header and row.cells[:3] == header.cells[:3]:
                self.note("Left out, as the headings again", row)
            elif row.number in staff or name_words.role_of(role) == "staff":
                self.note(_STAFF, row, name)
            elif self.is_table and self._is_furniture(row, name):
                self.note(_NOT_A_PUPIL, row, name or row.filled[0])
            elif not name:
                self.note(_NO_NAME, row)
            else:
                if header and len(row.cells) > len(header.cells) > max(self.columns):
                    self.note("Check these, which have more cells than headings", row, name)
                yield row

    def _is_furniture(self, row: Row, name: str) -> bool:
        """A title, footer or total among a table's rows."""
        first, *rest = row.filled
        if not rest:
            return name_words.is_title(first) or not name or (row.after_gap and name.count(" ") > 2)
        if name_words.fold(name) in ("student test", "test student"):  # Canvas's, which has an id
            return True
        summary = name_words.fold(name) in name_words.SUMMARIES
        numbers = not any(map(name_words.could_be_name, rest))
        if self._says(row, Kind.ID) and not first.endswith(":"):
            return summary and numbers
        return (
            summary
            or first.endswith(":")
            or (
                name_words.is_title(first)
                and (numbers or not name or all(map(name_words.is_title, rest)))
            )
            or strength(row.cells[:10]) > 2
        )

    def _under_staff_headings(self) -> set[int]:
        """The few rows between a line such as "Teachers" and the next heading or gap."""
        rows, staff = self.layout.body, set[int]()
        for at, heading in enumerate(rows):
            if len(heading.filled) == 1 and name_words.is_staff_heading(heading.filled[0]):
                below = rows[at + 1 : at + 2 + _MOST_STAFF_TOGETHER]
                ends = (
                    n
                    for n, row in enumerate(below)
                    if name_words.is_title(row.filled[0]) or (n and row.after_gap)
                )
                at_the_foot = at > len(below) and len(below) <= _MOST_STAFF_TOGETHER
                count = next(ends, len(below) if at_the_foot else min(1, len(below)))
                staff.update(row.number for row in below[:count])
        return staff

    def _texts(self, row: Row) -> Iterator[str]:
        """The text of each name in a row."""
        parts = self._parts(row)
        if UNCALCULATED in parts:
            raise ShutboxError(
                f"The name in row {row.number} is a formula with no saved result. "
                "Open the workbook in a spreadsheet and save it again."
            )
        if errors := [part for part in parts if _ERROR.fullmatch(part)]:
            self.note("Left out, as a spreadsheet error where a name should be", row, errors[0])
            parts = [part for part in parts if part not in errors]
        if self.is_typed:
            yield from self._along_the_line(parts, row)
        elif len(parts) == 1 and not self.is_table and name_words.is_title(parts[0]):
            self.note(_NOT_A_PUPIL, row, parts[0])
        elif parts:
            parts = [name_words.unmarked(part[:300]) for part in parts]
            if len(parts) < len(self.columns[:2]) or len(row.filled) == 1:
                self.note("Kept, though part of the row is blank", row, " ".join(parts))
            preferred = self.layout.kinds.get(self.columns[0]) is Kind.PREFERRED_GIVEN
            if preferred and len(parts) == 2 and parts[0].endswith(f" {parts[1]}"):
                parts.pop()  # the preferred name has the surname in it already
            yield self._turned(parts[0]) if len(parts) == 1 else name_words.joined(parts)

    def _along_the_line(self, cells: list[str], row: Row) -> Iterator[str]:
        label, colon, rest = cells[0].partition(": ") if cells else ("", "", "")
        if colon and not label.isdigit():
            if name_words.role_of(label) == "staff":
                self.note(_STAFF, row, ", ".join(cells))
                return
            group = _GROUP.fullmatch(name_words.fold(label)) or strength([label])
            if group or cells[1:] or "," in rest or " and " in rest:
                listed = [rest] if ";" in rest else name_words.COMMA.split(rest)
                cells = [f"{label}:", *map(str.strip, listed), *cells[1:]]
        for cell in cells:
            pieces = cell.split("\n") if cell.count("\n") > 1 else [cell]
            if not re.search(r"\d", cell) or not name_words.is_title(cell):
                pieces = [p for piece in pieces for p in _BETWEEN_NAMES.split(piece)]
                commas = len(name_words.COMMA.findall(cell))
                whole_names = self.commas_are_rare and re.search(r"\w \w+, \w+ \w", cell[:200])
                several = commas > 1 + self.surnames_first or pieces[1:] or whole_names
                if ";" not in cell and commas and several:
                    pieces = [p for piece in pieces for p in name_words.COMMA.split(piece)]
            pieces = [piece[:300].strip(" ,") for piece in pieces if piece.strip(" ,")]
            self.pieces_left -= len(pieces)
            if self.pieces_left < 0:
                raise TooBig
            if len(pieces) > 1:
                self.note("Read as several pupils", row, cell)
            for piece in pieces:
                name = name_words.unmarked(piece)
                # Under a heading, a code such as P07 stands for a pupil. With none, 3B is a title.
                code = not self.layout.header and re.fullmatch(r"\d{1,2}\s?\w{1,2}|[Yy]\d", name)
                wordless = code or not any(map(str.isalpha, name))
                if wordless or name_words.is_title(piece) or name.count(" ") > 9:
                    self.note(_NOT_A_PUPIL, row, piece)
                else:
                    # The full stop that ends a sentence, but not an initial's or a suffix's.
                    yield self._turned(re.sub(r"(?<=[^\W\d]{3})(?i:(?<![JS]nr))\.$", "", name))

    def _turned(self, text: str) -> str:
        """ "Ruiz, Ana" as "Ana Ruiz", and "King, Leo, Jr." as "Leo King Jr."."""
        halves = [half.strip() for half in name_words.COMMA.split(name_words.EMAIL.sub("", text))]
        if len(halves) not in (2, 3) or not all(map(name_words.could_be_name, halves)):
            return text
        self.notices.say("Names written as “Surname, Forename” were turned round.")
        return name_words.joined([*halves[1:], halves[0]])

    def _name(self, text: str, row: Row) -> str | None:
        if name_words.EMAIL.fullmatch(text) and not self.chose_ids:
            self.note("Left out, as an email address with no name", row, text)
            return None
        text = name_words.EMAIL.sub("", text).strip(" ,") or text
        titled = self.titles_mean_staff and name_words.ADULT.match(text)
        if (titled or name_words.is_marked_staff(text)) and not self._says(row, Kind.ROLE):
            self.note(_STAFF, row, text)
            return None
        name = _tidy(unguarded(text), row, self.notices)
        if name and _GARBLED.search(name):
            self.note("Check these, whose letters look garbled in the file", row, name)
        elif name and (name.count(" ") > 4 or "\n" in text):
            self.note("Check these, each read as one pupil", row, name)
        return name
