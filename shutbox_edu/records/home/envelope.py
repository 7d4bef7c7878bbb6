"""Work as a text file, since mail, chat and school platforms all carry those.

A line for people, then gzipped JSON lines in base 64 between two markers. It is stored format.
"""

import gzip
import re
import zlib
from base64 import b64decode, encodebytes
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO

from shutbox_edu.engine.journal import Json
from shutbox_edu.language import phrase
from shutbox_edu.records.events import MISFITS
from shutbox_edu.records.merging.json_lines import TooBig, as_lines, read_line
from shutbox_edu.rules.errors import ShutboxError

VERSION, ENDING = 2, ".txt"
_BEGIN, _END = "-----BEGIN SHUTBOX-----", "-----END SHUTBOX-----"
_RECORD = b'\\"record\\"'  # Once in each record, as a file quotes it.
_OTHERS = {
    b"PK": phrase("It is a zip file or a document. If it holds the files, unzip it first."),
    b"\x1f\x8b": phrase("It looks like a colleague's hand-over file, which goes in under Pupils."),
}


@dataclass(frozen=True)
class Kind:
    name: str  # Stored format.
    heading: str
    megabytes: int
    most_unpacked: int  # Bytes. A small file can unpack to a huge one.
    most_records: int
    not_one: str
    other_kind: str
    damaged: str
    newer: str
    overfull: str

    @property
    def most_bytes(self) -> int:
        return self.megabytes * 10**6

    @property
    def too_big(self) -> str:
        return phrase(
            "It is too big: the limit is {size} MB. Check that it is the right file.",
            size=self.megabytes,
        )


def written(kind: Kind, head: Json, lines: bytes) -> str:
    first = {"shutbox": kind.name, "version": VERSION, **head}
    packed = encodebytes(gzip.compress(as_lines([first]) + lines, 6, mtime=0)).decode()
    return f"{kind.heading}\n\n{_BEGIN}\n{packed}{_END}\n"


@contextmanager
def opened(kind: Kind, data: bytes) -> Iterator[tuple[Json, gzip.GzipFile]]:
    """Its first line, and the rest to read. Whatever does not fit is refused as damage."""
    try:
        with gzip.GzipFile(fileobj=BytesIO(_unwrapped(kind, data))) as file:
            whole = file.read(kind.most_unpacked + 1)  # Reaching the end checks gzip's checksum.
            if len(whole) > kind.most_unpacked or whole.count(_RECORD) > kind.most_records:
                raise TooBig
            file.rewind()
            head = read_line(file)
            if head["shutbox"] != kind.name:
                raise ShutboxError(kind.other_kind)
            if head["version"] > VERSION:
                raise ShutboxError(kind.newer)
            yield head, file
            if file.read(1):
                raise ValueError
    except ShutboxError:
        raise
    except TooBig:
        raise ShutboxError(kind.overfull) from None
    except (*MISFITS, EOFError, gzip.BadGzipFile, zlib.error):
        raise ShutboxError(kind.damaged) from None


def _unwrapped(kind: Kind, data: bytes) -> bytes:
    """It may have been saved again as UTF-16, or pasted into a message and quoted."""
    if len(data) > kind.most_bytes:
        raise ShutboxError(kind.too_big)
    text = data.replace(b"\0", b"").decode("ascii", errors="ignore")
    _, begun, rest = text.partition(_BEGIN)
    packed, ended, after = rest.partition(_END)
    if not begun and data and kind.heading[:20] not in text:
        others = (words for start, words in _OTHERS.items() if data.startswith(start))
        raise ShutboxError(next(others, kind.not_one))
    if _BEGIN in after:
        raise ShutboxError(phrase("It holds more than one file's text. Save each on its own."))
    if not ended:
        raise ValueError
    return b64decode(re.sub(r"[\s>]", "", packed), validate=True)
