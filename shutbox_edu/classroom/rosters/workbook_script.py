"""A script that turns a workbook on its input into JSON."""

import io
import json
import re
import sys
import zipfile

UNCALCULATED = "#FORMULA!"
TOO_BIG = "limit exceeded"  # as calamine words its own

_MOST_UNPACKED = 25 * 2**20
_MOST_CELLS = 4_000_000  # counting the empty ones
# Calamine gives a formula with no saved result as blank. One that gave empty text has t="str".
_NO_RESULT = rb'<c (r="\w+")(?![^>]*t="str")[^>]*><f\b[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>'


def _repacked(data: bytes) -> io.BytesIO:
    packed, marked = io.BytesIO(), rb'<c \1 t="str"><v>%s</v></c>' % UNCALCULATED.encode()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(packed, "w") as copy:
        if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
            sys.exit(TOO_BIG)
        for name in archive.namelist():
            copy.writestr(name, re.sub(_NO_RESULT, marked, archive.read(name)))
    return io.BytesIO(packed.getvalue())


def _sheets(data: bytes) -> dict[str, list[list[str]] | None]:
    """Each sheet's rows, or None if it is hidden."""
    from python_calamine import SheetTypeEnum, SheetVisibleEnum, load_workbook

    book = load_workbook(_repacked(data) if data.startswith(b"PK") else io.BytesIO(data))
    tabs = [tab for tab in book.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet]
    sheets: dict[str, list[list[str]] | None] = dict.fromkeys(tab.name for tab in tabs)
    for title in (tab.name for tab in tabs if tab.visible == SheetVisibleEnum.Visible):
        sheet = book.get_sheet_by_name(title, load_merged_cells=False)
        if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > _MOST_CELLS:
            sys.exit(TOO_BIG)
        rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        sheets[title] = [list(map(_text, row)) for row in rows]
    return sheets


def _text(cell: object) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(getattr(cell, "value", cell))


if __name__ == "__main__":
    found = json.dumps(_sheets(sys.stdin.buffer.read()))
    sys.exit(TOO_BIG) if len(found) > _MOST_UNPACKED else print(found)
