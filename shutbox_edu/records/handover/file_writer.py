"""Writing a hand-over file. It is made from chosen rows, so nothing else can get into it."""

import json
import zlib
from collections.abc import Callable, Generator
from contextlib import suppress

from shutbox_edu.engine.journal import Json
from shutbox_edu.records.database import Database
from shutbox_edu.records.events import MISFITS
from shutbox_edu.records.handover import file_fields
from shutbox_edu.records.history import History, history_of
from shutbox_edu.records.learners import Group, Learner
from shutbox_edu.records.merging import aliases
from shutbox_edu.records.merging.json_lines import as_lines, history_lines
from shutbox_edu.records.saved_places import DAMAGED, Place
from shutbox_edu.records.stored_json import packed
from shutbox_edu.rules.errors import ShutboxError

_GZIP = 31  # zlib's number for the format.


def pieces(
    db: Database,
    group: Group,
    pupils: list[Learner],
    whole: bool,
    without_names: Callable[[Json, Learner], Json],
) -> Generator[bytes]:
    """The file, a pupil at a time. Any refusal comes before the first piece.

    Each saved state goes through `without_names`.
    """
    packer = zlib.compressobj(wbits=_GZIP)
    with db.snapshot():
        _check_size(db, pupils)
        settings = [settings_of(db, p.id) | {"aliases": aliases.of(db, p.id)} for p in pupils]
        former = db.read("SELECT id, code FROM former_classes WHERE class_id = ?", group.id)
        head = {"shutbox": file_fields.KIND, "version": file_fields.VERSION, "made": db.clock()}
        head |= {"class": class_row(db, group.id), "former": [dict(row) for row in former]}
        head |= {"whole": whole, "pupils": len(pupils)}
        yield packer.compress(as_lines([head, *settings]))
        for pupil in pupils:
            history = history_of(db, pupil.id)
            places = [_place_without_names(place, pupil, without_names) for place in history.places]
            yield packer.compress(history_lines(History(history.events, places)))
    yield packer.flush()


def class_row(db: Database, class_id: str) -> Json:
    for row in db.read(
        f"SELECT {', '.join(file_fields.CLASS)} FROM classes WHERE id = ?", class_id
    ):
        return dict(row)
    raise ShutboxError("That class has just been moved or deleted. Try again.")


def settings_of(db: Database, pupil: str) -> Json:
    for row in db.read(f"SELECT {', '.join(file_fields.PUPIL)} FROM learners WHERE id = ?", pupil):
        return dict(row)
    raise ShutboxError("A pupil has just been removed. Try again.")


def _check_size(db: Database, pupils: list[Learner]) -> None:
    sql = "SELECT count(*) FROM events WHERE learner = ?"
    if sum(db.value(sql, pupil.id) for pupil in pupils) > file_fields.MOST_PRESSES:
        raise ShutboxError(
            f"One file holds up to {file_fields.MOST_PRESSES:,} presses, and this would have more. "
            "Hand the pupils over one at a time."
        )


def _place_without_names(
    place: Place, pupil: Learner, without_names: Callable[[Json, Learner], Json]
) -> Place:
    with suppress(*MISFITS):
        saved = json.loads(place.state)
        return place._replace(state=packed(saved and without_names(saved, pupil)))
    return place._replace(state=DAMAGED)  # It is reported when it is opened.
