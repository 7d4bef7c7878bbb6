"""The shape of a list: where its headings are, and what each column holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from shutbox_edu.classroom.rosters import name_words
from shutbox_edu.classroom.rosters.headings import (
    SEARCHED_COLUMNS,
    SEARCHED_ROWS,
    Kind,
    kind_of,
    strength,
)
from shutbox_edu.classroom.rosters.rows import Row, quoted, some
from shutbox_edu.rules.errors import T

_SAMPLED_ROWS = 60


@dataclass
class Layout:
    body: list[Row]
    header: Row | None = None
    above: list[Row] = field(default_factory=list)
    kinds: dict[int, Kind] = field(default_factory=dict)
    guess: str = ""  # a notice

    @cached_property
    def sample(self) -> list[Row]:
        top = self.body[:_SAMPLED_ROWS]
        return [row for row in top if not all(map(name_words.is_title, row.filled))] or top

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

    def used(self, *kinds: Kind) -> list[int]:
        return [column for column in self.of(*kinds) if values(self.body, column)]

    def mostly(self, test: Callable[[str], object], column: int, share: float = 0.6) -> bool:
        return most(test, values(self.sample, column), share)


def most(test: Callable[[T], object], things: Sequence[T], share: float = 0.6) -> bool:
    return bool(things) and sum(bool(test(thing)) for thing in things) >= share * len(things)


def values(rows: list[Row], column: int) -> list[str]:
    return [row.at(column) for row in rows if row.at(column)]


def are_roles(cells: list[str]) -> bool:
    roles = name_words.PUPIL | name_words.STAFF
    return len(cells) > 1 and most(lambda cell: name_words.fold(cell) in roles, cells[:99], 0.8)


def find_layout(rows: list[Row]) -> Layout:
    scores = [strength(row.cells) for row in rows[:SEARCHED_ROWS]]
    at = scores.index(max(scores))
    along_a_line = len(rows) == 1 and scores[0] == 2 and len(rows[0].cells) > 2  # "Name, Ana, Sam"
    roles = any(are_roles(values(rows[at:], n)) for n in range(len(rows[at].cells[:20])))
    if not scores[at] or along_a_line or (scores[at] == 2 and roles):  # "Ivy Cole, Student"
        return _split_at_unknown_headings(rows)
    header = rows[at]
    kinds = {n: kind for n, cell in enumerate(header.cells) if cell and (kind := kind_of(cell))}
    for column, kind in list(kinds.items()):
        vague = kind is Kind.ROLE and name_words.fold(header.at(column)) in ("type", "position")
        if vague and not any(map(name_words.role_of, values(rows[at + 1 :], column))):
            kinds[column] = Kind.OTHER
    # Sorting a sheet, or joining two, can leave pupils above the headings.
    early = [
        row
        for row in rows[:at]
        if len(row.cells) == len(header.cells) and not any(map(name_words.is_title, row.filled))
    ]
    early = early if len(early) > 2 else []
    above = [row for row in rows[:at] if row not in early]
    guess = f"Row {header.number} was taken for headings." if early else ""
    return Layout(early + rows[at + 1 :], header, above, kinds, guess)


def _split_at_unknown_headings(rows: list[Row]) -> Layout:
    """A first row is headings, in any language, if it has a word above a column of numbers."""
    at = next((n for n, row in enumerate(rows) if len(row.filled) > 1), len(rows))
    below = rows[at + 1 : at + _SAMPLED_ROWS]
    if at < 5 and len(below) > 1 and all(map(name_words.could_be_name, rows[at].filled)):
        for column, cell in enumerate(rows[at].cells[:SEARCHED_COLUMNS]):
            cells = values(below, column)
            numbers = len(cells) > 1 and not any(map(name_words.could_be_name, cells))
            if numbers and _could_be_heading(cell, rows[at]):
                start = quoted(rows[at].filled[0])
                guess = f"Row {rows[at].number}, starting {start}, was taken for headings."
                return Layout(rows[at + 1 :], rows[at], rows[:at], guess=guess)
    return Layout(rows)


def _could_be_heading(cell: str, row: Row) -> bool:
    """Not a remark, such as "absent", in the place of the first child's mark."""
    remark = name_words.fold(cell) in ("absent", "abs", "n a", "new", "none", "missing", "tbc")
    return len(cell) > 2 and not remark and cell.islower() == row.filled[0].islower()
