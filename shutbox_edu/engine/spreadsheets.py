"""CSV files whose text a spreadsheet will not run or change, and the way back from them."""

import csv
import io
import re
from collections.abc import Iterable

from shutbox_edu.engine.files import File, file_name

_RUNS = r"[\t\r\n]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20]"
_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|nov(ember)?|dec(ember)?"
)
_CHANGES = (
    r"\d+( ?[/:-] ?\d+)+|\d+(\.\d+){2,}"  # Into a date or a time,
    rf"|\d+[ /-]?({_MONTH})|({_MONTH})[ /-]?\d+"
    r"|\d+e\d+|0\d+|\d+\.\d*0"  # or into another number: 5E1 is 50, and 3.10 is 3.1.
)
# Apostrophes that are there already are guarded too, or the way back would be ambiguous.
_UNSAFE = re.compile(rf"'*({_RUNS}|({_CHANGES})$)", re.IGNORECASE)
_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?")


def csv_file(title: str, rows: Iterable[Iterable[object]]) -> File:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    name = file_name("shutbox", title.lower()[:70], ending=".csv")
    return File(name, "\ufeff" + text.getvalue())  # Else Excel garbles accents.


def spreadsheet_text(value: str) -> str:
    """The value for a CSV cell, behind an apostrophe if a spreadsheet would run or change it."""
    return f"'{value}" if _UNSAFE.match(value) else value


def unguarded(cell: str) -> str:
    """The value that `spreadsheet_text` was given."""
    return cell[1:] if cell.startswith("'") and _UNSAFE.match(cell) else cell


def _cell(value: object) -> str:
    """-2 stays a number, and 1/6 does not become the first of June."""
    text = "" if value is None else str(value)
    return text if _NUMBER.fullmatch(text) else spreadsheet_text(text)
