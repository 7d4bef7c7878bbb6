"""Where the headings are, and which columns hold the names."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from shutbox_edu.classroom.rosters import words
from shutbox_edu.classroom.rosters.headings import (
    NAMING,
    SEARCHED_COLUMNS,
    SEARCHED_ROWS,
    Kind,
    kind_of,
    strength,
)
from shutbox_edu.classroom.rosters.rows import Row, quoted, some

_SAMPLED_ROWS = 60


@dataclass
class Layout:
    """The shape of a list."""

    body: list[Row]
    header: Row | None = None
    above: list[Row] = field(default_factory=list)
    kinds: dict[int, Kind] = field(default_factory=dict)
    chosen: tuple[int, ...] = ()
    spread: bool = False  # each chosen cell is a pupil, rather than part of one name
    guesses: list[str] = field(default_factory=list)  # notices that hold while `chosen` does

    @property
    def width(self) -> int:
        return max(len(row.cells) for row in [*self.body, self.header] if row)

    def of(self, *kinds: Kind) -> list[int]:
        """The columns of these kinds, in the order of the kinds."""
        return [column for kind in kinds for column, its in self.kinds.items() if its is kind]

    def label(self, column: int) -> str:
        return (self.header and self.header.at(column)) or f"Column {column + 1}"

    def labels(self, columns: Sequence[int]) -> str:
        return some([quoted(self.label(column)) for column in columns])


def find_layout(rows: list[Row], typed_commas: bool) -> Layout:
    layout = _split_at_headings(rows)
    sample = [
        row for row in layout.body[:_SAMPLED_ROWS] if not all(map(words.is_title, row.filled))
    ]
    if layout.of(*NAMING):
        _choose_by_heading(layout, sample)
    else:
        _choose_by_content(layout, sample or layout.body[:_SAMPLED_ROWS], typed_commas)
    return layout


def _most(test: Callable[[str], object], values: Sequence[str], share: float = 0.6) -> bool:
    return bool(values) and sum(bool(test(value)) for value in values) >= share * len(values)


def _values(rows: list[Row], column: int) -> list[str]:
    return [row.at(column) for row in rows if row.at(column)]


def _split_at_headings(rows: list[Row]) -> Layout:
    scores = [strength(row.cells) for row in rows[:SEARCHED_ROWS]]
    at = scores.index(max(scores))
    along_a_line = len(rows) == 1 and scores[0] == 2 and len(rows[0].cells) > 2  # "Name, Ana, Sam"
    roles = any(_are_roles(_values(rows[at:], n)) for n in range(len(rows[at].cells[:20])))
    if not scores[at] or along_a_line or (scores[at] == 2 and roles):  # "Ivy Cole, Student"
        return _split_at_unknown_headings(rows)
    header = rows[at]
    kinds = {n: kind for n, cell in enumerate(header.cells) if cell and (kind := kind_of(cell))}
    for column, kind in list(kinds.items()):
        vague = kind is Kind.ROLE and words.fold(header.at(column)) in ("type", "position")
        if vague and not any(map(words.role_of, _values(rows[at + 1 :], column))):
            del kinds[column]
    # Sorting a sheet, or joining two, can leave pupils above the headings.
    early = [
        row
        for row in rows[:at]
        if len(row.cells) == len(header.cells) and not any(map(words.is_title, row.filled))
    ]
    early = early if len(early) > 2 else []
    above = [row for row in rows[:at] if row not in early]
    guesses = [f"Row {header.number} was taken for headings."] if early else []
    return Layout(early + rows[at + 1 :], header, above, kinds, guesses=guesses)


def _split_at_unknown_headings(rows: list[Row]) -> Layout:
    """A first row is headings, in any language, if it has a word above a column of numbers."""
    at = next((n for n, row in enumerate(rows) if len(row.filled) > 1), len(rows))
    below = rows[at + 1 : at + _SAMPLED_ROWS]
    if at < 5 and len(below) > 1 and all(map(words.could_be_name, rows[at].filled)):
        for column, cell in enumerate(rows[at].cells[:SEARCHED_COLUMNS]):
            values = _values(below, column)
            if (
                _could_be_heading(cell, rows[at])
                and len(values) > 1
                and not any(map(words.could_be_name, values))
            ):
                layout = Layout(rows[at + 1 :], rows[at], rows[:at])
                layout.guesses.append(
                    f"Row {rows[at].number}, starting {quoted(rows[at].filled[0])}, "
                    "was taken for headings."
                )
                return layout
    return Layout(rows)


def _could_be_heading(cell: str, row: Row) -> bool:
    """Not a remark, such as "absent", in the place of the first child's mark."""
    remark = words.fold(cell) in ("absent", "abs", "n a", "new", "none", "missing", "tbc")
    return len(cell) > 2 and not remark and cell.islower() == row.filled[0].islower()


def _choose_by_heading(layout: Layout, sample: list[Row]) -> None:
    def used(*kinds: Kind) -> list[int]:
        return [column for column in layout.of(*kinds) if _values(layout.body, column)]

    if layout.of(Kind.OUR_ID):
        layout.chosen = tuple(layout.of(Kind.NAME, *NAMING)[:1])
        return
    given, family = used(Kind.GIVEN)[:1], used(Kind.FAMILY)[:1]
    preferred = used(Kind.PREFERRED_GIVEN)[:1]
    whole = sorted(
        used(Kind.FULL, Kind.NAME),  # "Student" may head a column of numbers
        key=lambda column: not _most(words.could_be_name, _values(sample, column)),
    )
    if whole and bool(given) != bool(family) and layout.kinds[whole[0]] is Kind.NAME:
        (half,) = given + family
        pairs = ((words.fold(row.at(half)), words.fold(row.at(whole[0]))) for row in sample)
        if 2 * sum(f" {part} " in f" {name} " for part, name in pairs) <= len(sample):
            given, family = given or whole[:1], family or whole[:1]
            layout.kinds[whole[0]] = Kind.FAMILY if family == whole[:1] else Kind.GIVEN
    if whole and not (given and family):
        _choose_whole_names(layout, sample, whole)
        if preferred:
            layout.guesses.append(
                f"Whole names were used. Choose the column {layout.labels(preferred)} "
                "if you would rather use that."
            )
        return
    family = used(Kind.PARTICLE)[:1] + (used(Kind.PREFERRED_FAMILY)[:1] or family)
    parts = (preferred or given) + family
    if len(parts) == 2 and _most(words.is_east_asian, _values(sample, parts[1])):
        parts.reverse()
        layout.guesses.append("Family names were put first, as is usual in this script.")
    layout.chosen = tuple(parts or layout.of(Kind.NAME, *NAMING)[:1])
    if family and not (given or preferred):
        layout.guesses.append("Only surnames were found. Choose the first names' column, if any.")
    if others := used(Kind.GIVEN)[1:] + used(Kind.FAMILY)[1:]:
        layout.guesses.append(f"More names, under {layout.labels(others)}, were not used.")


def _choose_whole_names(layout: Layout, sample: list[Row], whole: list[int]) -> None:
    first = whole[0]
    labels = {column: words.fold(layout.label(column)) for column in whole}
    same = {"boys", "girls"} if labels[first] in ("boys", "girls") else {labels[first]}
    alike = [column for column in whole if labels[column] in same]
    beside = _values(sample, first + 1)
    layout.chosen = (first,)
    if len(alike) > 1:
        layout.chosen, layout.spread = tuple(alike), True
        layout.guesses.append("The list has names side by side. Each was read as one pupil.")
    elif (
        layout.header
        and not layout.header.at(first + 1)
        and 2 * len(beside) > len(sample)
        and _are_names(beside)
        and not _most(_has_space, _values(sample, first))
    ):  # a heading merged over both halves of the name
        layout.chosen = (first, first + 1)
        layout.guesses.append(f"The column after {layout.labels([first])} was read as part of it.")


def _has_space(name: str) -> bool:
    return " " in words.unmarked(name)


def _are_roles(values: list[str]) -> bool:
    roles = words.PUPIL | words.STAFF
    return len(values) > 1 and _most(lambda value: words.fold(value) in roles, values[:99], 0.8)


def _are_names(values: list[str]) -> bool:
    """Not numbers, and not a few words over and over, such as a class or a gender."""
    return (
        _most(words.could_be_name, values)
        and 3 * len(set(values)) > len(values)
        and not (values[1:] and all(words.fold(value) in words.GENDER for value in values))
        and not _most(words.is_title, values)
    )


def _choose_by_content(layout: Layout, sample: list[Row], typed_commas: bool) -> None:
    width = max((len(row.cells) for row in sample), default=0)
    named: list[int] = []
    for column in range(width):
        values = _values(sample, column)
        if column in layout.kinds:
            continue
        if _most(words.EMAIL.fullmatch, values):
            layout.kinds[column] = Kind.ID
        elif width > 1 and _are_roles(values):
            layout.kinds[column] = Kind.ROLE
        elif _are_names(values):
            named.append(column)
    # Lower-case words beside capitalised ones are logins or remarks.
    named = [n for n in named if not _most(str.islower, _values(sample, n), 1)] or named
    filled = [column for column in range(layout.width) if _values(layout.body, column)]
    if len(filled) == 1 and filled[0] not in layout.kinds:
        layout.chosen = tuple(filled)
        return
    if not named:
        named = [n for n in filled if _most(words.could_be_name, _values(sample, n))][:1]
        named = [column for column in named if column not in layout.kinds]
    if not layout.header and _side_by_side(layout, sample, named, typed_commas):
        layout.chosen, layout.spread = tuple(filled), True
        layout.guesses.append(
            "Names along a line were each read as one pupil. If a line is one pupil, "
            "choose the columns that make up the name."
        )
        return
    surname_first = typed_commas and not layout.header and len(named) > 1
    layout.chosen = tuple(reversed(named[:2]) if surname_first else named[:2])
    layout.guesses.append(
        "Lines were read as “Surname, Forename” and turned round. Choose columns to change that."
        if surname_first
        else f"No heading says where the names are, so they came from {layout.labels(named[:2])}. "
        "Choose other columns if that is wrong."
    )
    if named[2:]:
        layout.guesses.append(
            f"Words in {layout.labels(named[2:])} were left out. "
            "If they are pupils, put each name on its own line."
        )


def _side_by_side(layout: Layout, sample: list[Row], named: list[int], typed_commas: bool) -> bool:
    """Whether a row is several pupils, rather than facts about one."""
    if typed_commas and any(": " in row.at(0) and row.at(1) for row in sample):
        return True  # "Red table: Ivy, Omar"
    if len(named) < 2:
        return False
    if len(sample) == 1:
        return len(named) > 2 or len(sample[0].filled) == 2 or _has_space(sample[0].at(named[0]))
    top = layout.body[0].filled
    return (
        all(_most(_has_space, _values(sample, column), 0.8) for column in named)
        or (typed_commas and len(named) > 2)
        or len(named) > 3
        or 2 * sum(len(row.filled) == 1 for row in sample) > len(sample)
        or (len(top) > 1 and all(map(words.is_title, top)))  # "Red table", "Blue table"
        or any(re.search(r"\s(and|&)\s", row.at(named[-1])) for row in sample)
    )
