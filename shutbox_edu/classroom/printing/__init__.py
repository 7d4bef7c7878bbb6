"""Printed sheets. Each is one HTML document that needs no other file."""

from shutbox_edu.classroom.printing.dice_sheets import boards, grid, tally
from shutbox_edu.classroom.printing.documents import document
from shutbox_edu.classroom.printing.lesson_sheets import lesson_sheet
from shutbox_edu.classroom.printing.plans import plan, sheets_for
from shutbox_edu.classroom.printing.unit_maps import unit_map
from shutbox_edu.classroom.printing.worksheets import worksheet

__all__ = [
    "boards",
    "document",
    "grid",
    "lesson_sheet",
    "plan",
    "sheets_for",
    "tally",
    "unit_map",
    "worksheet",
]
