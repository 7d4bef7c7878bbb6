"""From text to rows: finding what separates the cells."""

import csv
import io
import re
from collections.abc import Iterator

from shutbox_edu.classroom.rosters.headings import SEARCHED_ROWS, strength
from shutbox_edu.classroom.rosters.name_words import COMMA, is_title
from shutbox_edu.classroom.rosters.rows import MOST_ROWS, Notices, Row, TooBig, as_rows

_SEPARATORS = "\t;|,"  # the comma last: it also turns up inside names
_MOST_LINES = 50 * MOST_ROWS
_LONGEST_LINE = 130_000  # the csv module's own limit for a cell is just above
_DECLARED = re.compile(r'\A"?sep=(.)"?[,;\t ]*(?=\n)', re.IGNORECASE)


def text_rows(text: str, notices: Notices) -> tuple[list[Row], bool]:
    """The rows, and whether they were split at commas that a person typed, as in "Ruiz, Ana"."""
    text = text.rstrip(" \t\n,;")  # spreadsheets leave thousands of empty rows behind
    declared = _DECLARED.match(text)
    text = text[declared.end() :] if declared else text
    if text.count("\n") > _MOST_LINES:
        raise TooBig
    lines = text.split("\n")
    if max(map(len, lines)) > _LONGEST_LINE:
        raise TooBig(f"A line of the list is longer than {MOST_ROWS:,} names would be")
    top = [line[:4000] for line in lines if line.strip(" \t,;")][:SEARCHED_ROWS]
    if declared and declared[1] not in '" ':
        separator: str | None = declared[1]
    else:
        separator = _under_headings(top) or _most_used(top)
    if separator == " ":
        return as_rows(_line_by_line(lines, separator, notices)), False
    spaced, tight = (len(re.findall(comma, text)) for comma in (", [^,]", r",[^\s,]"))
    if separator == "," and spaced > 2 * tight and not re.search(r'(?m)(^|,) *"', text):
        return as_rows(enumerate(map(COMMA.split, lines), 1)), True
    separator = separator or "\t"
    try:
        reader = csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True
        )
        return as_rows(enumerate(reader, 1)), False
    except csv.Error:
        return as_rows(_line_by_line(lines, separator, notices)), False


def _cells(line: str, separator: str) -> list[str]:
    if separator == " ":
        return re.split(r" {2,}", line.strip())
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _under_headings(lines: list[str]) -> str | None:
    """The separator that shows the clearest row of headings. " " stands for lined-up columns."""
    best, found = 0, None
    for separator in _SEPARATORS + " ":
        for line in lines:
            cells = _cells(line, separator)
            if len(cells) > 1 and (score := strength(cells)) > best:
                best, found = score, separator
    if not found and any(strength([line]) for line in lines):
        # Under a lone heading, a comma and a space are inside a name.
        return _most_used([line.replace(", ", " ") for line in lines]) or "\t"
    return found


def _most_used(lines: list[str]) -> str | None:
    lines = [line for line in lines if not re.match("[^,;\t|]*: ", line)]  # "Reds: Ivy, Omar"
    lines = [line for line in lines if not is_title(line)] or lines
    for separator in _SEPARATORS:
        if 2 * sum(len(_cells(line, separator)) > 1 for line in lines) >= len(lines) > 0:
            return separator
    return None


def _line_by_line(
    lines: list[str], separator: str, notices: Notices
) -> Iterator[tuple[int, list[str]]]:
    """For text with stray quotation marks, one of which would swallow the lines below it."""
    for number, line in enumerate(lines, 1):
        if line.count('"') % 2:
            notices.about("Check where a quotation mark has no partner", Row(number, ()))
            line = line.replace('"', "")
        yield number, _cells(line, separator)
