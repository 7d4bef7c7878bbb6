"""Reading a hand-over file. Nothing in it is believed until it has been checked."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from gzip import BadGzipFile, GzipFile
from io import BytesIO
from operator import call
from typing import Any

from shutbox_edu.engine.journal import Json
from shutbox_edu.records.handover import layout
from shutbox_edu.records.handover.layout import Check, Row, Work
from shutbox_edu.records.people import MOST_PUPILS
from shutbox_edu.rules.errors import ShutboxError

TOO_BIG = (
    f"That file is too big. A hand-over file holds up to {layout.MOST_BYTES // 10**6} MB and "
    f"{layout.MOST_PRESSES:,} presses. Ask for the pupils one at a time."
)
DAMAGED = "That file is damaged or cut short, so nothing was taken in. Ask for a new copy."
NEWER = "That file is from a newer Shut the Box. Update shutbox-edu, then take it in."
_CURE = f"Hand over makes the right one, whose name ends in {layout.ENDING}."
NOT_OURS = f"That is not a hand-over file. {_CURE}"
_OTHERS = {
    b"PK": f"That is a zip file or a workbook. If it holds a {layout.ENDING} file, unzip it first.",
    b"SQLite format 3": f"That is a backup of a whole laptop, not a hand-over file. {_CURE}",
    "\ufeffName,Shutbox id".encode(): f"That is an export of marks, with no work in it. {_CURE}",
    b'{"shutbox":': "That hand-over file has been unpacked. Choose it as it was sent.",
}
_GZIP = b"\x1f\x8b"


class Parcel:
    """A file whose list of pupils has been read. Their work is read only when it is asked for."""

    def __init__(self, data: bytes) -> None:
        if len(data) > layout.MOST_BYTES:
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
            self.made: float = checked(head, {"made": layout.PUPIL["named_at"]})["made"]
            self.group = checked(head["class"], layout.CLASS)
            self.whole = head["whole"] is True
            if not 1 <= head["pupils"] <= MOST_PUPILS:
                raise ValueError
            self.pupils = [checked(read_line(file), layout.PUPIL) for _ in range(head["pupils"])]
            if len({pupil["id"] for pupil in self.pupils}) < len(self.pupils):
                raise ValueError
            self._work_starts = file.tell()

    def work(self) -> Iterator[tuple[str, Work]]:
        """Each pupil's id and rows."""
        presses = 0
        with self._opened() as file:
            file.seek(self._work_starts)
            for pupil in self.pupils:
                work = read_work(file)
                presses += len(work["events"])
                if presses > layout.MOST_PRESSES:
                    raise ShutboxError(TOO_BIG)
                yield pupil["id"], work
            if file.read(1):
                raise ValueError

    @contextmanager
    def _opened(self) -> Iterator[GzipFile]:
        try:
            with GzipFile(fileobj=BytesIO(self._data)) as file:
                yield file
        except ShutboxError:
            raise
        except (*layout.MISFITS, EOFError, BadGzipFile, zlib.error):
            raise ShutboxError(DAMAGED) from None


def _head(file: GzipFile) -> Json:
    """Whatever else a later version changes, its first line begins like this one's."""
    line = file.readline(layout.LONGEST_LINE)
    if not line.startswith(b'{"shutbox":'):
        raise ShutboxError(NOT_OURS)
    head: Json = json.loads(line)
    if head["shutbox"] != layout.KIND:
        raise ShutboxError(NOT_OURS)
    if head["version"] > layout.VERSION:
        raise ShutboxError(NEWER)
    return head


def _check_whole(file: GzipFile) -> None:
    """gzip keeps a checksum at its end."""
    while file.read(2**20):
        if file.tell() > layout.MOST_UNPACKED:
            raise ShutboxError(TOO_BIG)
    file.rewind()


def read_line(file: GzipFile) -> Any:
    text = file.readline(layout.LONGEST_LINE).decode("ascii")
    value = json.loads(text)
    if "\\ud" in text.lower():  # Half of a letter cannot be stored.
        json.dumps(value, ensure_ascii=False).encode()
    return value


def checked(fields: Json, checks: dict[str, Check]) -> Json:
    """Only the fields that we know."""
    try:
        if all(check(fields[name]) for name, check in checks.items()):
            return {name: fields[name] for name in checks}
    except ShutboxError:  # Words about one name would not help.
        pass
    raise ValueError


def read_work(file: GzipFile) -> Work:
    work: Work = {table: [] for table in layout.TABLES}
    furthest = file.tell() + layout.MOST_FOR_A_PUPIL
    while (line := read_line(file)) != layout.END:
        if file.tell() > furthest:
            raise ShutboxError(TOO_BIG)
        table, *values = line
        checks = layout.TABLES[table].values()
        if len(values) != len(checks) or not all(map(call, checks, values)):
            raise ValueError
        work[table].append(tuple(values))
    if len({event[0] for event in work["events"]}) < len(work["events"]):
        raise ValueError
    work["places"] = [_place(place) for place in work["places"]]
    return work


def _place(place: Row) -> Row:
    """A state that is not plain JSON is marked as damaged, which costs only that activity."""
    *about, state, _ = place
    try:
        json.dumps(json.loads(state), allow_nan=False)
    except layout.MISFITS:
        return (*about, "", 1)
    return place
