"""From a workbook to rows, without letting a small file cost a lot."""

import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

from shutbox_edu.classroom.rosters import workbook_script
from shutbox_edu.classroom.rosters.decoding import PASTE, RESAVE
from shutbox_edu.classroom.rosters.rows import Notices, TooBig, quoted, some
from shutbox_edu.rules.errors import ShutboxError

Sheets = dict[str, list[list[str]]]

_MOST_MEMORY = 400 * 2**20
_MOST_SECONDS = 20
# By the name of a part, which a zip archive spells in ASCII and an older Office file in UTF-16.
_OTHER_FILES = {
    "EncryptedPackage": "That file has a password. Save a copy without one, or paste the names.",
    "WordDocument": f"That is a Word (.doc) document. {PASTE}",
    "word/document": f"That is a Word (.docx) document. {PASTE}",
    "opendocument.text": f"That is an OpenDocument text (.odt). {PASTE}",
    ".iwa": f"That is an Apple Numbers or Pages file. {RESAVE}",
    ".csv": "That is a zip archive. Unzip it and choose the list inside (users.csv in OneRoster).",
    "": f"That is not a workbook, or it is damaged or has a password. {RESAVE}",
}


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"PK\5\6", b"\xd0\xcf\x11\xe0"))


def read_sheets(data: bytes, notices: Notices) -> Sheets:
    """Calamine can want gigabytes for a tiny file, so it runs in a process that we can stop."""
    import psutil  # late: most lists are text

    command, deadline = (
        [sys.executable, "-P", workbook_script.__file__],
        time.monotonic() + _MOST_SECONDS,
    )
    pipe, stopped = subprocess.PIPE, False
    with psutil.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as child:
        reading = ThreadPoolExecutor(1).submit(child.communicate, data)
        while not wait([reading], 0.02).done:
            with suppress(psutil.NoSuchProcess):
                family = [child, *child.children()]  # a venv's python.exe only starts the real one
                used = sum(each.memory_info().rss for each in family)
                if used > _MOST_MEMORY or time.monotonic() > deadline:
                    stopped = True
                    child.kill()
    output, errors = reading.result()
    if stopped or workbook_script.TOO_BIG.encode() in errors:
        raise TooBig("The workbook unpacks to far more than a class list, or too large an area")
    if child.returncode:
        part = next(p for p in _OTHER_FILES if p.encode() in data or p.encode("utf-16-le") in data)
        raise ShutboxError(_OTHER_FILES[part])
    book = json.loads(output)
    if hidden := [quoted(title) for title, rows in book.items() if rows is None]:
        notices.say(f"Hidden sheets were not read: {some(hidden)}.")
    return {title: rows for title, rows in book.items() if rows is not None}
