"""Rows that may not be one more pupil: those unlike the rest, and those that repeat another."""

import re
from collections import Counter
from collections.abc import Container
from statistics import median_low, mode

from shutbox_edu.classroom.rosters.headings import SEARCHED_COLUMNS, Kind
from shutbox_edu.classroom.rosters.layouts import Layout
from shutbox_edu.classroom.rosters.name_words import GONE, NO_VALUE, fold, is_short_for, role_of
from shutbox_edu.classroom.rosters.rows import Notices, Row, quoted, short
from shutbox_edu.rules.errors import counted

Named = list[tuple[Row, str]]
Who = tuple[str, ...]  # a name, and a birth date if the list has them

_STANDING = re.compile(
    r"\b(e?sta[dt][ou]|situa|enrol|a[ck]ti[fv][eo]?\b|leav|left\b(?!.*hand)|on roll)"
)
_EXAMPLE = re.compile(r"(?i)^[(\[].+[)\]]$|\b(e\.?g|z\. ?b|p\. ?ej|e[jx][ae]mpl[eo]|beispiel)\b")


def without_odd_rows(
    found: Named, layout: Layout, naming: Container[int], notices: Notices
) -> Named:
    """Only the teacher knows what a remark means, so we ask, and guess that most are harmless."""
    cases, likely = {}, set()
    for column in range(min(layout.width, SEARCHED_COLUMNS)):
        label, kind = layout.label(column), layout.kinds.get(column)
        cells = [row.at(column) for row, _ in found]
        usual = mode(cells) if 2 * cells.count(mode(cells)) >= len(cells) else None
        standing = _STANDING.search(fold(label))
        for at, cell in enumerate(cells):
            example = column in naming and at < 3 and "@" not in cell and _EXAMPLE.search(cell)
            if sure := example or (standing and fold(cell) in GONE):
                likely.add(at)
            wordy = layout.header and kind is None and len(cell) > 4  # more than a mark or a tick
            gone = not GONE.isdisjoint(fold(cell).split())
            remark = (usual == "" and wordy) or (gone and (usual == "" or column in naming))
            unusual = standing and usual not in (None, cell) and fold(usual or "") not in GONE
            odd = not role_of(cell) if kind is Kind.ROLE else unusual
            if sure or (cell and at not in likely and (remark or odd)):
                why = "has left?" if column in naming else short(f"{label}: {cell}")
                why = "an example?" if example else why
                cases[at] = f"{quoted(found[at][1])} ({why})"
    question = "Some rows are unlike the rest: {}. Should they be left out?"
    out = notices.which("rows", question, cases, likely, "Leave out", "Keep in the class")
    return [each for at, each in enumerate(found) if at not in out]


def once_each(
    found: Named, id_columns: list[int], born: list[int], is_table: bool, notices: Notices
) -> list[str]:
    """A repeat agrees in who it is and in its ids. An id alone won't do: twins share an email."""
    kept: list[tuple[Who, str]] = []
    unidentified, shared, likely = set(), {}, []
    seen: dict[tuple[Who, int, str], dict[int, str]] = {}
    owners: dict[tuple[str, ...], str] = {}
    for row, name in found:
        who = (name.casefold(), *map(row.at, born))
        ids = {n: row.at(n).casefold() for n in id_columns if row.at(n) not in NO_VALUE}
        keys = [(who, column, value) for column, value in ids.items()]
        earlier = (seen[key] for key in keys if key in seen)
        if any(all(other.get(n, ids[n]) == ids[n] for n in ids) for other in earlier):
            notices.about("Listed again, and kept once", row, name)
            continue
        if not ids:
            unidentified.add(who)
        elif (owner := owners.setdefault((*ids.values(), *who[1:]), name)) != name:
            shared[len(kept)] = f"{quoted(name)} with {quoted(owner)}"
            if is_short_for(name, owner) and not all("@" in value for value in ids.values()):
                likely.append(len(kept))
        seen.update(dict.fromkeys(keys, ids))
        kept.append((who, name))
    question = "Names share an id or email: {}. Is that one pupil, listed twice?"
    again = notices.which("ids", question, shared, likely, "The same pupil", "Different pupils")
    kept = [each for at, each in enumerate(kept) if at not in again]
    return _by_counting(kept, unidentified, is_table, notices)


def _by_counting(
    rows: list[tuple[Who, str]], unidentified: set[Who], is_table: bool, notices: Notices
) -> list[str]:
    """Where most names have two rows, as for two subjects, it takes four to make namesakes."""
    counts = Counter(who for who, _ in rows)
    repeated = sum(count > 1 for count in counts.values())
    usual = median_low(counts.values()) if repeated > 1 and 3 * repeated >= 2 * len(counts) else 1
    if usual == 1 and all(counts[who] <= 1 for who in unidentified):
        return [name for _, name in rows]

    def thinned(rows_each: int) -> tuple[str, ...]:
        kept, so_far = [], Counter[Who]()
        for who, name in rows:
            so_far[who] += 1
            if so_far[who] <= max(1, counts[who] // rows_each):
                kept.append(name)
        return tuple(kept)

    ways = {
        thinned(usual): f"Each pupil has about {usual} rows",
        thinned(len(rows)): "The same name is the same pupil",
        thinned(1): "Each row is a different pupil",
    }
    guess = thinned(usual if is_table and unidentified == set(counts) else 1)
    choices = {f"{ways[kept]} ({counted(len(kept), 'pupil')})": kept for kept in [guess, *ways]}
    first = next(quoted(name) for who, name in rows if counts[who] > 1)
    question = f"{first} is listed more than once. Which is true of this list?"
    return list(notices.ask("repeats", question, choices))
