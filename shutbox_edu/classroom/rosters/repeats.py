"""Telling one pupil on several rows from several pupils with one name."""

from collections import Counter
from collections.abc import Iterable
from statistics import median_low

from shutbox_edu.classroom.rosters.rows import Notices, Row, quoted
from shutbox_edu.classroom.rosters.words import NO_VALUE
from shutbox_edu.rules.errors import counted


def once_each(
    found: Iterable[tuple[Row, str]], id_columns: list[int], is_table: bool, notices: Notices
) -> list[str]:
    """A row is a repeat if name and ids agree. An id alone won't do: twins share an email."""
    names, unidentified = [], set()
    seen: dict[tuple[str, int, str], dict[int, str]] = {}
    owners: dict[tuple[str, ...], str] = {}
    for row, name in found:
        ids = {n: row.at(n).casefold() for n in id_columns if row.at(n) not in NO_VALUE}
        keys = [(name.casefold(), column, value) for column, value in ids.items()]
        earlier = (seen[key] for key in keys if key in seen)
        if any(all(other.get(n, ids[n]) == ids[n] for n in ids) for other in earlier):
            notices.about("Listed again, and kept once", row, name)
            continue
        if not ids:
            unidentified.add(name.casefold())
        elif owners.setdefault(tuple(ids.values()), name) != name:
            notices.about("Kept, though another name has the same id or email", row, name)
        seen.update(dict.fromkeys(keys, ids))
        names.append(name)
    return _by_counting(names, unidentified, is_table, notices)


def _by_counting(
    names: list[str], unidentified: set[str], is_table: bool, notices: Notices
) -> list[str]:
    """Where most names have two rows, as for two subjects, it takes four to make namesakes."""
    counts = Counter(name.casefold() for name in names)
    repeated = sum(count > 1 for count in counts.values())
    usual = median_low(counts.values()) if repeated > 1 and 3 * repeated >= 2 * len(counts) else 1
    if usual == 1 and all(counts[name] == 1 for name in unidentified):
        return names
    ways = {
        _thinned(names, counts, usual): f"Each pupil has about {usual} rows",
        _thinned(names, counts, len(names)): "The same name is the same pupil",
        tuple(names): "Each row is a different pupil",
    }
    guess = _thinned(names, counts, usual if is_table and unidentified == set(counts) else 1)
    choices = {f"{ways[kept]} ({counted(len(kept), 'pupil')})": kept for kept in [guess, *ways]}
    first = next(quoted(name) for name in names if counts[name.casefold()] > 1)
    question = f"{first} is listed more than once. Which is true of this list?"
    return list(notices.ask("repeats", question, choices))


def _thinned(names: list[str], counts: Counter[str], rows_each: int) -> tuple[str, ...]:
    kept, so_far = [], Counter[str]()
    for name in names:
        so_far[name.casefold()] += 1
        if so_far[name.casefold()] <= max(1, counts[name.casefold()] // rows_each):
            kept.append(name)
    return tuple(kept)
