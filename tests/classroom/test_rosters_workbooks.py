"""Class lists in .xlsx, and workbooks that would cost too much to open."""

import datetime
import io
import re
import struct
import tracemalloc
import zipfile

import openpyxl
import pytest

from shutbox_edu.classroom.rosters import MOST_ROWS, read_roster
from shutbox_edu.rules.errors import ShutboxError

SHEET = "xl/worksheets/sheet1.xml"
CLASS = [["Name"], ["Ivy"], ["Omar"]]


def workbook(change=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


def edited(data, pattern, replacement, part=SHEET):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts[part], count = re.subn(pattern, lambda _: replacement, parts[part], count=1)
    assert count
    return zipped(parts)


def names(data, **options):
    return [pupil.name for pupil in read_roster(data, **options).pupils]


def test_a_report_with_a_merged_title_dates_and_a_total():
    rows = [
        ["Owls, autumn term"],
        [],
        [None, "Surname", "Forename", "Born"],
        [None, "Cole", "Zoë", datetime.date(2019, 3, 1)],
        [None, "Null", "Nan", 7],
        [None, "Total", None, "=COUNT(D4:D5)"],
    ]
    data = workbook(lambda book: book["Owls"].merge_cells("A1:D1"), Owls=rows)
    assert names(data) == ["Zoë Cole", "Nan Null"]


def test_the_class_is_found_among_the_sheets():
    def hide(book):
        book["Old"].sheet_state = "hidden"

    notes, staff = [["Ask the office"]], [["Name"], ["Jo Park"]]
    data = workbook(hide, Blank=[], Old=CLASS, Notes=notes, Staff=staff, Owls=CLASS, Jays=[["Mei"]])
    roster = read_roster(data)
    assert (roster.sheet, roster.sheets) == ("Owls", ("Blank", "Notes", "Staff", "Owls", "Jays"))
    assert "“Old”" in roster.notices[0]
    assert "“Jays”" in roster.notices[1]
    assert read_roster(data, sheet=roster.sheet, columns=roster.chosen) == roster
    assert names(data, sheet="Jays") == ["Mei"]
    for sheet, cause in [("Blank", "is empty"), ("Wrens", "Choose 'Blank'")]:
        with pytest.raises(ShutboxError, match=cause):
            read_roster(data, sheet=sheet)


def test_formulas_give_their_saved_results():
    data = workbook(Owls=[*CLASS, ["=B1"]])
    with pytest.raises(ShutboxError, match="row 4 is a formula"):
        read_roster(data)
    for result, more in [(b"Mei", ["Mei"]), (b"", [])]:
        cell = b'<c r="A4" t="str"><f>B1</f><v>%s</v></c>' % result
        assert names(edited(data, rb'<c r="A4".*?</c>', cell)) == ["Ivy", "Omar", *more]


@pytest.mark.parametrize("size", [b"A1", b"A1:XFD1048576"])
def test_wrong_dimensions_are_ignored(size):
    assert names(edited(workbook(Owls=CLASS), rb"A1:A3", size)) == ["Ivy", "Omar"]


@pytest.mark.slow
def test_the_most_pupils():
    rows = [["Name"], *([f"Pupil {n}"] for n in range(MOST_ROWS))]
    assert len(names(workbook(Owls=rows))) == MOST_ROWS
    with pytest.raises(ShutboxError, match="2,000"):
        read_roster(workbook(Owls=[*rows, ["Ivy"]]))


ENTITIES = b'<!DOCTYPE w [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;&a;">]><worksheet'
END = b"</sheetData>"


@pytest.mark.parametrize(
    ("pattern", "piece", "times", "cause"),
    [
        (END, b" ", 30 * 2**20, "unpacks"),
        (END, b"<row/>", 500_000, "unpacks"),
        (END, b'<row r="2000000000"><c><v>1</v></c></row>', 1, "too large an area"),
        (END, b'<row><c r="XFD9"/></row>', 500, "too large an area"),
        (END, b'<row><c r="XFD9"><v>1</v></c></row>', 1, "columns"),
        (END, b"<row>", 1, "damaged"),
        (b"<worksheet", ENTITIES, 1, "entities"),
    ],
)
@pytest.mark.slow
def test_costly_and_broken_sheets_are_refused(pattern, piece, times, cause):
    data = edited(workbook(Owls=CLASS), pattern, piece * times + END * (pattern == END))
    with pytest.raises(ShutboxError, match=cause):
        read_roster(data)


def test_many_sheets_cannot_share_one_large_part():
    data = edited(workbook(Owls=CLASS), rb"<dimension.*?>", b" " * 2**20)
    sheets = b"".join(b'<sheet name="S%d" sheetId="1" r:id="rId1"/>' % n for n in range(50))
    rels = b'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"'
    data = edited(data, rb"<sheets>", b"<sheets %s>%s" % (rels, sheets), "xl/workbook.xml")
    with pytest.raises(ShutboxError, match="unpacks"):
        read_roster(data)


def test_a_false_size_is_not_unpacked():
    data = bytearray(edited(workbook(Owls=CLASS), END, b" " * 30 * 2**20 + END))
    struct.pack_into("<I", data, data.rindex(SHEET.encode()) - 22, 1000)
    tracemalloc.start()
    try:
        with pytest.raises(ShutboxError, match="damaged"):
            read_roster(bytes(data))
        assert tracemalloc.get_traced_memory()[1] < 2**22
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        ("word/document.xml", "Word"),
        ("content.xml", r"\.ods"),
        ("Index/Document.iwa", "Numbers"),
        ("xl/workbook.bin", "xlsb"),
        ("users.csv", "Unzip"),
        ("xl/workbook.xml", "damaged"),
    ],
)
def test_other_archives_are_named(part, cause):
    with pytest.raises(ShutboxError, match=cause):
        read_roster(zipped({part: "<a/>"}))


def test_empty_and_cut_short_workbooks():
    with pytest.raises(ShutboxError, match="empty"):
        read_roster(workbook(Owls=[]))
    with pytest.raises(ShutboxError, match="damaged"):
        read_roster(workbook(Owls=CLASS)[:-200])
