"""Reading a hand-over file. Nothing in it is believed until it has been checked."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from gzip import BadGzipFile, GzipFile
from io import BytesIO

from shutbox_edu.engine.journal import Json
from shutbox_edu.records.events import MISFITS
from shutbox_edu.records.handover import file_fields
from shutbox_edu.records.history import History
from shutbox_edu.records.merging import json_lines
from shutbox_edu.records.people import MOST_PUPILS
from shutbox_edu.records.value_checks import checked, is_time
from shutbox_edu.rules.errors import ShutboxError

TOO_BIG = (
    f"That file is too big. A hand-over file holds up to {file_fields.MOST_BYTES // 10**6} MB and "
    f"{file_fields.MOST_PRESSES:,} presses. Ask for the pupils one at a time."
)
DAMAGED = "That file is damaged or cut short, so nothing was taken in. Ask for a new copy."
NEWER = "That file is from a newer Shut the Box. Update shutbox-edu, then take it in."
_CURE = f"Hand over makes the right one, whose name ends in {file_fields.ENDING}."
NOT_OURS = f"That is not a hand-over file. {_CURE}"
_OTHERS = {
    b"PK": "That is a zip file or a workbook. "
    f"If it holds a {file_fields.ENDING} file, unzip it first.",
    b"SQLite format 3": f"That is a backup of a whole laptop, not a hand-over file. {_CURE}",
    "\ufeffName,Shutbox id".encode(): f"That is an export of marks, with no work in it. {_CURE}",
    b'{"shutbox":': "That hand-over file has been unpacked. Choose it as it was sent.",
}
_GZIP = b"\x1f\x8b"


class HandOverFile:
    """A file whose list of pupils has been read. Their work is read only when it is asked for."""

    def __init__(self, data: bytes) -> None:
        if len(data) > file_fields.MOST_BYTES:
            raise ShutboxError(TOO_BIG)
        if not data:
            raise ShutboxError("That file is empty. Ask for a new copy.")
        if not data.startswith(_GZIP):
            others = (words for start, words in _OTHERS.items() if data.startswith(start))
            raise ShutboxError(next(others, NOT_OURS))
        self._data = data
        with self._opened() as file:
            _check_whole(file)
            head = _head(file)
            self.made: float = checked(head, {"made": is_time})["made"]
            self.group = checked(file_fields.UNSET | head["class"], file_fields.CLASS)
            self.former = [
                checked(each, file_fields.FORMER_CLASS) for each in head.get("former", ())
            ]
            self.whole = head["whole"] is True
            if not 1 <= head["pupils"] <= MOST_PUPILS:
                raise ValueError
            self.pupils = file_fields.read_people(file, head["pupils"], file_fields.PUPIL)
            self._version, self._work_starts = head["version"], file.tell()

    def work(self) -> Iterator[tuple[Json, History]]:
        """Each pupil, with their history."""
        room = file_fields.MOST_PRESSES
        with self._opened() as file:
            file.seek(self._work_starts)
            for pupil in self.pupils:
                history = json_lines.read_history(
                    file, self._version, file_fields.MOST_FOR_A_PUPIL, room
                )
                room -= len(history.events)
                if room < 0:
                    raise json_lines.TooBig
                yield pupil, json_lines.mended(history)
            if file.read(1):
                raise ValueError

    @contextmanager
    def _opened(self) -> Iterator[GzipFile]:
        try:
            with GzipFile(fileobj=BytesIO(self._data)) as file:
                yield file
        except ShutboxError:
            raise
        except json_lines.TooBig:
            raise ShutboxError(TOO_BIG) from None
        except (*MISFITS, EOFError, BadGzipFile, zlib.error):
            raise ShutboxError(DAMAGED) from None


def _head(file: GzipFile) -> Json:
    """Whatever else a later version changes, its first line begins like this one's."""
    line = file.readline(json_lines.LONGEST_LINE)
    if not line.startswith(b'{"shutbox":'):
        raise ShutboxError(NOT_OURS)
    head: Json = json.loads(line)
    if head["shutbox"] != file_fields.KIND:
        raise ShutboxError(NOT_OURS)
    if head["version"] > file_fields.VERSION:
        raise ShutboxError(NEWER)
    return head


def _check_whole(file: GzipFile) -> None:
    """gzip keeps a checksum at its end."""
    while file.read(2**20):
        if file.tell() > file_fields.MOST_UNPACKED:
            raise ShutboxError(TOO_BIG)
    file.rewind()
