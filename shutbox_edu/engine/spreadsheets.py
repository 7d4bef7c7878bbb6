"""CSV files whose text a spreadsheet will not run, and the way back from them."""

import csv
import io
import re
from collections.abc import Iterable

from shutbox_edu.engine.files import File, file_name

# Apostrophes before the sign are guarded too, or the way back would be ambiguous.
_RUNS = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20])")
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_LIKE_A_DATE = re.compile(r"[0-9]+ ?[/-] ?[0-9]+")


def csv_file(title: str, rows: Iterable[Iterable[object]]) -> File:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    name = file_name("shutbox", title.lower()[:70], ending=".csv")
    return File(name, "\ufeff" + text.getvalue())  # Else Excel garbles accents.


def spreadsheet_text(value: str) -> str:
    """The value for a CSV cell, behind an apostrophe if it would be taken for a formula."""
    return f"'{value}" if _RUNS.match(value) else value


def unguarded(cell: str) -> str:
    """The value that `spreadsheet_text` was given."""
    return cell[1:] if cell.startswith("'") and _RUNS.match(cell) else cell


def _cell(value: object) -> str:
    """-2 stays a number, and 1/6 does not become the first of June."""
    text = "" if value is None else str(value)
    if _NUMBER.fullmatch(text):
        return text
    return f"'{text}" if _LIKE_A_DATE.fullmatch(text) else spreadsheet_text(text)
