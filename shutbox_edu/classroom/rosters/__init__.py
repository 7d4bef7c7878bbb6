"""Class lists as schools have them, read into names. Nothing is stored here."""

from shutbox_edu.classroom.rosters.class_list import Column, Roster, read_roster
from shutbox_edu.classroom.rosters.pupils import Entry
from shutbox_edu.classroom.rosters.rows import MOST_BYTES, MOST_ROWS, Doubt
from shutbox_edu.engine.spreadsheets import spreadsheet_text

__all__ = [
    "MOST_BYTES",
    "MOST_ROWS",
    "Column",
    "Doubt",
    "Entry",
    "Roster",
    "read_roster",
    "spreadsheet_text",
]
