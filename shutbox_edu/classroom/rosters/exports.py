"""Text that a spreadsheet will not run, and the way back from it."""

import re

# Apostrophes before the sign are guarded too, or the way back would be ambiguous.
_RUNS = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20])")


def spreadsheet_text(value: str) -> str:
    """The value for a CSV cell, behind an apostrophe if it would be taken for a formula."""
    return f"'{value}" if _RUNS.match(value) else value


def unguarded(cell: str) -> str:
    """The value that `spreadsheet_text` was given."""
    return cell[1:] if cell.startswith("'") and _RUNS.match(cell) else cell
