"""Writing a hand-over file. It is made from chosen rows, so nothing else can get into it."""

import json
import zlib
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress

from shutbox_edu.engine.journal import Json
from shutbox_edu.records.database import Database
from shutbox_edu.records.handover import layout
from shutbox_edu.records.handover.layout import Row, Work
from shutbox_edu.records.packing import sealed, unsealed
from shutbox_edu.records.people import Group, Learner
from shutbox_edu.rules.errors import ShutboxError

_GZIP = 31  # zlib's number for the format.
_encode = json.JSONEncoder(separators=(",", ":"), default=repr).encode  # Damage can leave bytes.


def pieces(
    db: Database,
    group: Group,
    pupils: list[Learner],
    whole: bool,
    tidy: Callable[[Json, Learner], Json],
) -> Generator[bytes]:
    """The file, a pupil at a time. Any refusal comes before the first piece.

    Each saved state goes through `tidy`.
    """
    packer = zlib.compressobj(wbits=_GZIP)
    with db.snapshot():
        _check_size(db, pupils)
        settings = [settings_of(db, pupil.id) for pupil in pupils]
        about = class_row(db, group.id)
        head = {"shutbox": layout.KIND, "version": layout.VERSION, "made": db.clock()}
        head |= {"class": about, "whole": whole, "pupils": len(pupils)}
        yield packer.compress(as_lines([head, *settings]))
        for pupil in pupils:
            work = work_of(db, pupil.id)
            work["places"] = [_tidied(place, pupil, tidy) for place in work["places"]]
            yield packer.compress(work_lines(work))
    yield packer.flush()


def class_row(db: Database, class_id: str) -> Json:
    for row in db.read(f"SELECT {', '.join(layout.CLASS)} FROM classes WHERE id = ?", class_id):
        return dict(row)
    raise ShutboxError("That class has just been moved or deleted. Try again.")


def settings_of(db: Database, pupil: str) -> Json:
    for row in db.read(f"SELECT {', '.join(layout.PUPIL)} FROM learners WHERE id = ?", pupil):
        return dict(row)
    raise ShutboxError("A pupil has just been removed. Try again.")


def work_of(db: Database, pupil: str) -> Work:
    work = {}
    for table in layout.TABLES:
        order = "seq" if table == "events" else "1, 2"
        sql = f"SELECT {layout.columns(table)} FROM {table} WHERE learner = ? ORDER BY {order}"
        work[table] = [tuple(row) for row in db.read(sql, pupil)]
    return work


def _check_size(db: Database, pupils: list[Learner]) -> None:
    sql = "SELECT count(*) FROM events WHERE learner = ?"
    if sum(db.value(sql, pupil.id) for pupil in pupils) > layout.MOST_PRESSES:
        raise ShutboxError(
            f"One file holds up to {layout.MOST_PRESSES:,} presses, and this would have more. "
            "Hand the pupils over one at a time."
        )


def _tidied(place: Row, pupil: Learner, tidy: Callable[[Json, Learner], Json]) -> Row:
    *about, state, checksum = place
    with suppress(*layout.MISFITS):
        saved = unsealed(state, checksum)
        return (*about, *sealed(saved and tidy(saved, pupil)))
    return (*about, "", 1)  # It stays damaged, to be reported when it is opened.


def work_lines(work: Work) -> bytes:
    rows = ([table, *row] for table, rows in work.items() for row in rows)
    return as_lines([*rows, layout.END])


def as_lines(values: Iterable[object]) -> bytes:
    return "".join(f"{_encode(value)}\n" for value in values).encode()
