"""A class list on its way in: what was pasted or uploaded, the pickers, and the preview."""

from base64 import b64decode
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypedDict

from shutbox_edu.classroom.rosters import MOST_BYTES, MOST_ROWS, Roster, importing, read_roster
from shutbox_edu.engine.press import Press
from shutbox_edu.records import Store
from shutbox_edu.records.people import new_id
from shutbox_edu.rules.errors import ShutboxError

ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "windows-1252": "Western European",
    "mac-roman": "Western European (old Mac)",
    "windows-1250": "Central European",
    "windows-1257": "Baltic",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "gb18030": "Chinese (simplified)",
    "big5": "Chinese (traditional)",
    "cp932": "Japanese",
    "cp949": "Korean",
}


@dataclass
class Ticked:
    name: str
    kept: bool
    known: bool


class DraftView(TypedDict, total=False):
    problem: str
    columns: list[str]
    chosen: Sequence[int]
    sheets: Sequence[str]
    sheet: str | None
    encodings: dict[str, str] | None
    encoding: str | None
    id: str  # This and the rest only once there is a preview.
    rows: list[Ticked]
    notices: list[str]
    summary: str


@dataclass
class Draft:
    class_id: str | None  # None for a new class.
    source: bytes | str = ""
    columns: list[int] | None = None
    encoding: str | None = None
    sheet: str | None = None
    roster: Roster | None = None  # The last reading that worked, so its pickers outlive a refusal.
    left_out: set[int] = field(default_factory=set)
    preview: importing.Preview | None = None
    problem: str = ""
    id: str = ""  # Names the preview, so that only the one on the teacher's screen is saved.

    @classmethod
    def of(cls, class_id: str | None, press: Press) -> "Draft":
        try:
            data = b64decode(press.text("data", 2 * MOST_BYTES), validate=True)
        except ValueError:
            raise ShutboxError(
                "The list did not arrive whole. Try again, with 5 MB at most."
            ) from None
        return cls(class_id, data.decode(errors="replace") if press.flag("pasted") else data)

    def pick(self, press: Press) -> None:
        if press.has("columns"):
            self.columns = press.numbers("columns", 0, 10_000)
        elif press.has("sheet"):
            self.sheet, self.columns = press.text("sheet"), None
        else:
            self.encoding = press.choice("encoding", ENCODINGS) if press.has("encoding") else None

    def read(self, store: Store) -> None:
        self.preview, self.problem, self.left_out = None, "", set()
        try:
            self.roster = read_roster(
                self.source, columns=self.columns, encoding=self.encoding, sheet=self.sheet
            )
        except ShutboxError as refusal:
            self.problem = str(refusal)
        else:
            self.match(store)

    def keep(self, store: Store, press: Press) -> None:
        row = press.number("row", 0, MOST_ROWS)
        if self.preview:
            (self.left_out.discard if press.flag("kept") else self.left_out.add)(row)
            self.match(store)

    def match(self, store: Store) -> None:
        found = self.roster.pupils if self.roster else ()
        entries = [entry for row, entry in enumerate(found) if row not in self.left_out]
        try:
            self.preview, self.id = importing.preview(store, self.class_id, entries), new_id()
        except ShutboxError as refusal:
            self.preview, self.problem = None, str(refusal)

    def draw(self) -> DraftView:
        roster = self.roster or Roster(())
        is_text = isinstance(self.source, bytes) and not self.source.startswith(b"PK")
        drawn: DraftView = {
            "problem": self.problem,
            "columns": [f"{c.label}: {', '.join(c.samples)}".strip(": ") for c in roster.columns],
            "chosen": self.columns or roster.chosen,
            "sheets": roster.sheets,
            "sheet": self.sheet or roster.sheet,
            "encodings": ENCODINGS if is_text else None,
            "encoding": self.encoding,
        }
        if not self.preview:
            return drawn
        lines, rows = iter(self.preview.lines), []
        for row, entry in enumerate(roster.pupils):
            kept = row not in self.left_out
            rows.append(Ticked(entry.name, kept, known=kept and bool(next(lines).known)))
        drawn["notices"] = [*roster.notices, *self.preview.notices]
        return drawn | DraftView(id=self.id, rows=rows, summary=self.preview.summary)
