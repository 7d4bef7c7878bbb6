"""Which columns hold the names: our best reading and, if we are unsure, its rivals."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from shutbox_edu.classroom.rosters import name_words
from shutbox_edu.classroom.rosters.headings import NAMING, SEARCHED_COLUMNS, Kind, hints_at_name
from shutbox_edu.classroom.rosters.layouts import Layout, are_roles, most, values
from shutbox_edu.classroom.rosters.rows import Row


@dataclass
class NameColumns:
    columns: tuple[int, ...]
    spread: bool = False  # each cell is a pupil, rather than part of one name
    notice: str = ""
    # One with no columns refuses the list.
    rivals: list["NameColumns"] = field(default_factory=list)


def best_reading(layout: Layout, typed_commas: bool) -> NameColumns:
    if layout.of(Kind.OUR_ID) and layout.of(*NAMING):
        return NameColumns(tuple(layout.of(Kind.NAME, *NAMING)[:1]))
    reading = _by_heading(layout) if layout.of(*NAMING) else _by_content(layout, typed_commas)
    if len(reading.columns) == 1:
        (column,) = reading.columns
        if layout.kinds.get(column) is Kind.FAMILY:
            reading.notice = "Only surnames were found."
        elif layout.kinds.get(column) is Kind.ID or layout.mostly(name_words.is_login, column):
            reading.notice = "These look like logins or codes, not names."
        else:
            return reading
        reading.rivals.append(NameColumns(()))
    return reading


def _by_heading(layout: Layout) -> NameColumns:
    """A heading is believed only if the cells agree, and half a name looks for its other half."""
    given, family = layout.used(Kind.GIVEN, Kind.PREFERRED_GIVEN), layout.used(Kind.FAMILY)
    if layout.used(Kind.GIVEN) and family:
        return _halves(layout)
    headed = layout.used(Kind.FULL, Kind.NAME)
    named = _of_names(layout)
    whole = [n for n in headed if layout.mostly(name_words.could_be_name, n)]
    whole = [n for n in whole if not _are_logins(layout, n, named)]
    spare = [n for n in named if _may_be_half(layout, n) and not _are_logins(layout, n, named)]
    hinted = [n for n in spare if hints_at_name(layout.label(n))]
    half = layout.used(Kind.GIVEN, Kind.FAMILY)[:1] or ([] if whole else given[:1])
    found = whole or hinted
    if not found and not given:  # a first name will do by itself; a surname or a login will not
        found = spare if family else headed
    others = [n for n in dict.fromkeys(whole + hinted + spare or headed) if n not in found[:1]]
    if found:
        if not half or layout.kinds.get(found[0]) is Kind.FULL or _holds(layout, found[0], *half):
            return _whole_names(layout, found[0], others)
        layout.kinds[found[0]] = Kind.GIVEN if family else Kind.FAMILY
    reading = _halves(layout)
    if half and (hinted or not whole) and (found or others):
        pairs = [(n, *half) if family else (*half, n) for n in others]
        reading.rivals = [NameColumns(columns) for columns in [*pairs, tuple(half)]]
    return reading


def _halves(layout: Layout) -> NameColumns:
    parts = layout.used(Kind.PREFERRED_GIVEN, Kind.GIVEN)[:1] + layout.used(Kind.PARTICLE)[:1]
    surnames, notice = layout.used(Kind.PREFERRED_FAMILY)[:1] or layout.used(Kind.FAMILY), ""
    # Any other surname may be a parent's, or the legal one.
    second = [n for n in surnames if re.search("(?i)2|seg[uo]n|second s|matern", layout.label(n))]
    parts += [n for n in surnames if n not in second][:1] + second[:1]
    if len(parts) == 2 and layout.mostly(name_words.EAST_ASIAN.fullmatch, parts[1]):
        parts.reverse()
        notice = "Family names were put first, as is usual in this script."
    elif more := layout.used(Kind.GIVEN)[1:] + [n for n in surnames if n not in parts]:
        notice = f"More names, under {layout.labels(more)}, were not used."
    return NameColumns(tuple(parts or layout.of(Kind.NAME, *NAMING)[:1]), notice=notice)


def _whole_names(layout: Layout, first: int, others: list[int]) -> NameColumns:
    label = name_words.fold(layout.label(first))
    same = {"boys", "girls"} if label in ("boys", "girls") else {label}
    headed, preferred = layout.used(Kind.FULL, Kind.NAME), layout.used(Kind.PREFERRED_GIVEN)[:1]
    if len(alike := [n for n in headed if name_words.fold(layout.label(n)) in same]) > 1:
        notice = "The list has names side by side. Each was read as one pupil."
        return NameColumns(tuple(alike), spread=True, notice=notice)
    reading = NameColumns((first,), rivals=[NameColumns((n,)) for n in preferred])
    if not layout.mostly(_has_space, first):
        if layout.header and first + 1 in others and not layout.header.at(first + 1):
            reading.columns += (first + 1,)  # a heading merged over both halves of the name
        for n in preferred + others:
            ways = [(n,)] if layout.mostly(_has_space, n) else [(first, n), (n, first), (n,)]
            reading.rivals += map(NameColumns, [(first,), *ways])
    return reading


def _are_ids(cells: Sequence[str]) -> bool:
    return all(re.fullmatch(r"\d{3,}", cell) for cell in cells) and 2 * len({*cells}) >= len(cells)


def _by_content(layout: Layout, typed_commas: bool) -> NameColumns:
    filled = [column for column in range(layout.width) if values(layout.body, column)]
    if len(filled) == 1 and not layout.mostly(name_words.EMAIL.fullmatch, filled[0]):
        return NameColumns(tuple(filled))
    for column in (n for n in filled if n not in layout.kinds):
        if layout.mostly(name_words.EMAIL.fullmatch, column) or (
            column == 0 and _are_ids(values(layout.sample, column))
        ):
            layout.kinds[column] = Kind.ID
        elif are_roles(values(layout.sample, column)):
            layout.kinds[column] = Kind.ROLE
    named = [n for n in _of_names(layout) if n not in layout.kinds]
    named = [n for n in named if not _are_logins(layout, n, named)] or named
    pair = tuple(named[:2])
    ways = [NameColumns(pair), NameColumns(pair[::-1]), NameColumns(pair[:1])]
    spread = NameColumns(tuple(filled), True, "Names along a line were each read as one pupil.")
    if not layout.header and _side_by_side(layout, named, typed_commas):
        spread.rivals = ways if len(named) == 2 or len(layout.sample) > 1 else []
        return spread
    notice = f"No heading says where the names are, so they came from {layout.labels(pair)}."
    if typed_commas and not layout.header and len(pair) == 2:
        pair, notice = pair[::-1], "Lines were read as “Surname, Forename” and turned round."
    if named[2:]:
        notice += f" Words in {layout.labels(named[2:])} were left out."
    return NameColumns(pair, notice=notice, rivals=[*ways, spread] if named[1:] else [])


def _side_by_side(layout: Layout, named: list[int], typed_commas: bool) -> bool:
    """Whether a row is several pupils, not facts about one. An odd line does not decide that."""
    rows = layout.sample
    if typed_commas and most(lambda row: ": " in row.at(0) and row.at(1), rows, 0.3):
        return True  # "Red table: Ivy, Omar"
    if len(named) < 2:
        return False
    if len(rows) == 1:
        return len(named) > 2 or len(rows[0].filled) == 2 or _has_space(rows[0].at(named[0]))
    top = layout.body[0].filled
    return (
        all(layout.mostly(_has_space, column, 0.8) for column in named)
        or sum(_is_full(layout, column) for column in named) > (2 if typed_commas else 3)
        or 2 * sum(len(row.filled) == 1 for row in rows) > len(rows)
        or (len(top) > 1 and all(map(name_words.is_title, top)))  # "Red table", "Blue table"
        or most(lambda row: re.search(r"\s(and|&)\s", row.cells[-1]), rows, 0.3)
    )


def _of_names(layout: Layout) -> list[int]:
    """Columns of words that vary with the pupil, as a class, a gender or a subject does not."""
    variety = {}
    for column in range(min(layout.width, SEARCHED_COLUMNS)):
        cells = values(layout.sample, column)
        genders = cells[1:] and all(name_words.fold(cell) in name_words.GENDER for cell in cells)
        if (
            most(name_words.could_be_name, cells)
            and not genders
            and not most(name_words.is_title, cells)
        ):
            variety[column] = len(set(values(layout.body, column)))
    widest = max(variety.values(), default=0)
    key = next((column for column in variety if 2 * variety[column] > widest), 0)

    def is_of_names(column: int) -> bool:
        pairs = {(row.at(key), row.at(column)) for row in layout.body if row.at(key)}
        everyone_has_each = len(pairs) > max(0.8 * variety[column], 1) * variety[key]
        few = variety[column] <= min(widest / 2, len(values(layout.sample, column)) / 3)
        return not everyone_has_each and not few

    return list(filter(is_of_names, variety))


def _are_logins(layout: Layout, column: int, named: list[int]) -> bool:
    """Told by their shape, by having no capitals beside names that do, or by holding a name."""

    def is_login(row: Row) -> bool:
        cell = row.at(column)
        names = [name for name in map(row.at, named[:10]) if name and name != cell]
        holds_one = any(len(name) > 2 and name.casefold() in cell.casefold() for name in names)
        lacks_capitals = cell.islower() and any(name[0].isupper() for name in names)
        return not _has_space(cell) and (holds_one or lacks_capitals)

    beside_names = len(layout.sample) > 1 and most(is_login, layout.sample, 0.8)
    return beside_names or layout.mostly(name_words.is_login, column)


def _may_be_half(layout: Layout, column: int) -> bool:
    return (
        column not in layout.kinds
        and name_words.role_of(layout.label(column)) != "staff"
        and _is_full(layout, column)
        and not layout.mostly(lambda cell: " " in cell and cell.split()[-1].islower(), column)
    )


def _holds(layout: Layout, whole: int, half: int) -> bool:
    pairs = [[f" {name_words.fold(row.at(n))} " for n in (half, whole)] for row in layout.sample]
    return 2 * sum(part in name for part, name in pairs) > len(pairs)


def _is_full(layout: Layout, column: int) -> bool:
    return 2 * len(values(layout.sample, column)) >= len(layout.sample)


def _has_space(name: str) -> bool:
    return " " in name_words.unmarked(name)
