"""Class lists in .xlsx, .xls and .ods, and workbooks that would cost too much to open."""

import datetime
import io
import re
import struct
import zipfile
from pathlib import Path

import openpyxl
import pytest

from shutbox_edu.classroom.rosters import MOST_ROWS, read_roster, workbooks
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


def open_document(rows):
    urn = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{each}="{urn}:{each}:1.0"' for each in ("office", "table", "text"))
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Owls">{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<a/>", "content.xml": content})


def open_row(text, down=1, across=1):
    value = text and 'office:value-type="string"'
    return (
        f'<table:table-row table:number-rows-repeated="{down}">'
        f'<table:table-cell table:number-columns-repeated="{across}" {value}>'
        f"{text and f'<text:p>{text}</text:p>'}</table:table-cell></table:table-row>"
    )


def test_an_ods_file_with_the_empty_rows_that_libreoffice_writes():
    rows = "".join(map(open_row, ["Name", "Zoë", "Omar"])) + open_row("", 1_048_573, 16_384)
    assert names(open_document(rows)) == ["Zoë", "Omar"]


def test_an_xls_file():
    roster = read_roster((Path(__file__).with_name("lists") / "old-excel.xls").read_bytes())
    assert [pupil.name for pupil in roster.pupils] == ["Zoë Cole", "Łukasz Diaz"]
    assert roster.sheets == ("Owls",) and "“Old”" in roster.notices[0]
    assert roster.columns[0].samples == ("507", "508")


def test_an_error_cell_is_told():
    assert "“#REF!” (row 4)" in read_roster(workbook(Owls=[*CLASS, ["#REF!"]])).notices[0]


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
    ("piece", "times", "cause"),
    [
        (b" ", 30 * 2**20, "unpacks"),
        (b'<row r="2000000000"><c><v>1</v></c></row>', 1, "damaged"),
        (b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>', 1, "too large an area"),
        (b'<row r="1048576"><c r="Z1048576"><v>1</v></c></row>', 1, "too large an area"),
        (b'<row r="1048576"><c r="D1048576"><v>1</v></c></row>', 1, "too large an area"),
        (b'<row><c r="XFD9"><v>1</v></c></row>', 1, "columns"),
        (b"<row><c></row>", 1, "damaged"),
    ],
    ids=range(7),
)
@pytest.mark.slow
def test_costly_and_broken_sheets_are_refused(piece, times, cause):
    data = edited(workbook(Owls=CLASS), END, piece * times + END)
    with pytest.raises(ShutboxError, match=cause):
        read_roster(data)


@pytest.mark.parametrize(
    "piece", [b"<row/>" * 500_000, b'<row><c r="XFD9"/></row>' * 500], ids="ab"
)
def test_empty_rows_and_cells_do_no_harm(piece):
    assert names(edited(workbook(Owls=CLASS), END, piece + END)) == ["Ivy", "Omar"]


def test_entities_are_not_expanded():
    data = edited(workbook(Owls=CLASS), b"<worksheet", ENTITIES)
    data = edited(data, END, b'<row><c t="inlineStr"><is><t>&b;</t></is></c></row>' + END)
    with pytest.raises(ShutboxError, match="damaged"):
        read_roster(data)


@pytest.mark.slow
def test_a_small_file_that_wants_much_memory_is_stopped():
    with pytest.raises(ShutboxError, match="unpacks"):
        read_roster(open_document(open_row("x" * 1000, 1000, 1000)))


def test_a_workbook_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(workbooks, "_MOST_SECONDS", 0)
    with pytest.raises(ShutboxError, match="unpacks"):
        read_roster(workbook(Owls=[["Ivy"] * 20] * 1000))


def test_many_sheets_cannot_share_one_large_part():
    large = b'<row><c t="inlineStr"><is><t>%s</t></is></c></row>' % (b"x" * 2**20)
    data = edited(workbook(Owls=CLASS), END, large + END)
    sheets = b"".join(b'<sheet name="S%d" sheetId="1" r:id="rId1"/>' % n for n in range(50))
    rels = b'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"'
    data = edited(data, rb"<sheets>", b"<sheets %s>%s" % (rels, sheets), "xl/workbook.xml")
    with pytest.raises(ShutboxError, match="unpacks"):
        read_roster(data)


def test_a_false_size_is_refused():
    data = bytearray(edited(workbook(Owls=CLASS), END, b" " * 30 * 2**20 + END))
    struct.pack_into("<I", data, data.rindex(SHEET.encode()) - 22, 1000)
    with pytest.raises(ShutboxError, match="damaged"):
        read_roster(bytes(data))


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        ("word/document.xml", "Word"),
        ("content.xml", "damaged"),
        ("Index/Document.iwa", "Numbers"),
        ("xl/workbook.bin", "damaged"),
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
