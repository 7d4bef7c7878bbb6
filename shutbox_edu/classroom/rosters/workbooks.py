"""From an .xlsx workbook to rows, without letting a small file cost a lot."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import repeat
from typing import Any, NoReturn
from xml.parsers import expat

from shutbox_edu.classroom.rosters.decoding import PASTE, RESAVE
from shutbox_edu.classroom.rosters.rows import Row, TooBig, as_rows
from shutbox_edu.rules.errors import ShutboxError

UNCALCULATED = "#FORMULA!"

_MOST_UNPACKED = 25 * 2**20
_MOST_PARTS = 1_000
_MOST_TAGS = 800_000
_MOST_TAGS_OUTSIDE_SHEETS = 300_000  # styles and shared text are read whole, and slowly
_MOST_CELLS = 4_000_000  # counting the empty ones, and an empty row as one
_TOO_BIG = "The workbook unpacks to far more than a class list"
_BROKEN = f"The workbook is damaged or incomplete. Open it in a spreadsheet. {RESAVE}"
_OTHER_ARCHIVES = {
    "word/": f"That is a Word (.docx) document. {PASTE}",
    "ppt/": f"That is a PowerPoint file. {PASTE}",
    "Index": f"That is an Apple Numbers or Pages file. {RESAVE}",
    "content.xml": f"That is an OpenDocument (.ods or .odt) file. {RESAVE}",
    "xl/workbook.bin": f"That is a binary Excel (.xlsb) workbook. {RESAVE}",
}


class Workbook:
    """The names of a workbook's sheets, and the rows of any one of them."""

    def __init__(self, data: bytes) -> None:
        with _refusing_damage():
            self._packed, self._has_formulas = _repacked(data)
            self._values = self._load(data_only=True)
            states = {sheet.title: sheet.sheet_state for sheet in self._values.worksheets}
        self.sheets = tuple(title for title, state in states.items() if state == "visible")
        self.hidden = tuple(title for title in states if title not in self.sheets)
        self._cells_left = _MOST_CELLS

    def rows(self, sheet: str) -> list[Row]:
        with _refusing_damage():
            return as_rows(self._numbered(sheet))

    def _numbered(self, sheet: str) -> Iterator[tuple[int, list[str]]]:
        values = _stored_rows(self._values[sheet])
        formulas = _stored_rows(self._formulas[sheet]) if self._has_formulas else repeat(())
        for number, (cells, sources) in enumerate(zip(values, formulas, strict=False), 1):
            self._cells_left -= len(cells) + 1
            if self._cells_left < 0:
                raise TooBig("The workbook's cells are spread over too large an area")
            if cells:
                texts = ["" if cell.value is None else str(cell.value) for cell in cells]
                for column, source in enumerate(sources):
                    # A formula whose saved result is empty text has the type "str".
                    if source.data_type == "f" and cells[column].data_type != "str":
                        texts[column] = texts[column] or UNCALCULATED
                yield number, texts

    @cached_property
    def _formulas(self) -> Any:
        return self._load(data_only=False)

    def _load(self, *, data_only: bool) -> Any:
        import openpyxl  # late: it is slow to load, and most lists are text

        return openpyxl.load_workbook(
            _Metered(self._packed), read_only=True, data_only=data_only, keep_links=False
        )


class _Metered(io.BytesIO):
    """A file that can be read a few times over, so that many sheets cannot share one big part."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._left = 3 * len(data) + 2**20

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self._left -= len(data)
        if self._left < 0:
            raise TooBig(_TOO_BIG)
        return data


def _stored_rows(sheet: Any) -> Any:
    sheet.reset_dimensions()  # other programs often state them wrongly
    return sheet.iter_rows()


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")  # about styles that it skips
            yield
    except ShutboxError:
        raise
    except Exception as error:  # zipfile, expat and openpyxl raise nearly every kind there is
        if isinstance(error.__cause__, ShutboxError):
            raise error.__cause__ from None
        raise ShutboxError(_BROKEN) from error


def _repacked(data: bytes) -> tuple[bytes, bool]:
    """The checked XML parts in a new archive whose sizes are true; and whether any has formulas."""
    packed = io.BytesIO()
    tags, tags_outside_sheets, has_formulas = 0, 0, False
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(packed, "w") as copy:
        _check_kind(archive.namelist())
        parts = archive.infolist()
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > _MOST_UNPACKED:
            raise TooBig(_TOO_BIG)
        for part in parts:
            name = part.filename
            if not name.endswith((".xml", ".rels")) or re.search("calcChain|pivotCache", name):
                continue
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ShutboxError(_BROKEN)  # zipfile unpacks the other kinds without a bound
            with archive.open(part) as file:
                xml = file.read(part.file_size)  # a plain read() would unpack past a false size
            count = xml.count(b"<") + xml.count(b"/>")
            tags += count
            tags_outside_sheets += 0 if "worksheets/" in name else count
            if tags > _MOST_TAGS or tags_outside_sheets > _MOST_TAGS_OUTSIDE_SHEETS:
                raise TooBig(_TOO_BIG)
            parser = expat.ParserCreate()
            parser.StartDoctypeDeclHandler = _refuse_entities
            parser.Parse(xml, True)
            has_formulas = has_formulas or bool(re.search(rb"[<:]f[ >]", xml))
            copy.writestr(name, xml)
    return packed.getvalue(), has_formulas


def _refuse_entities(*_: object) -> NoReturn:
    raise ShutboxError(
        f"The workbook defines its own XML entities, which no spreadsheet does. {RESAVE}"
    )


def _check_kind(names: list[str]) -> None:
    if "xl/workbook.xml" in names:
        return
    for start, refusal in _OTHER_ARCHIVES.items():
        if any(name.startswith(start) for name in names):
            raise ShutboxError(refusal)
    if "[Content_Types].xml" not in names:
        raise ShutboxError(
            "That is a zip archive. Unzip it and choose the list inside (users.csv in OneRoster)."
        )
