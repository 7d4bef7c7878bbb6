"""A class list on its way in: what was pasted or uploaded, the pickers, and the preview."""

from base64 import b64decode
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypedDict

from shutbox_edu.classroom.rosters import (
    MOST_BYTES,
    MOST_ROWS,
    Doubt,
    Entry,
    Roster,
    importing,
    read_roster,
)
from shutbox_edu.classroom.rosters.decoding import ENCODINGS
from shutbox_edu.classroom.rosters.workbooks import is_workbook
from shutbox_edu.engine.press import Press
from shutbox_edu.records import Store
from shutbox_edu.records.people import new_id
from shutbox_edu.rules.errors import ShutboxError


@dataclass
class Ticked:
    name: str
    kept: bool
    known: bool


class DraftView(TypedDict):
    problem: str
    columns: list[str]
    chosen: Sequence[int]
    sheets: Sequence[str]
    sheet: str | None
    encodings: dict[str, str] | None
    encoding: str | None
    doubts: list[Doubt]


class PreviewedDraft(DraftView):
    id: str
    rows: list[Ticked]
    notices: list[str]
    summary: str
    offer: str  # Who is in another class, and could be moved.


@dataclass
class Draft:
    class_id: str | None  # None for a new class.
    source: bytes | str = ""
    columns: list[int] | None = None
    encoding: str | None = None
    sheet: str | None = None
    answers: dict[str, int] = field(default_factory=dict)
    roster: Roster | None = None  # The last reading that worked, so its pickers outlive a refusal.
    # A name and which of that name it is, so that it stays unticked when the list is read again.
    left_out: set[tuple[str, int]] = field(default_factory=set)
    preview: importing.Preview | None = None
    matching: tuple[Doubt, ...] = ()  # What matching the ticked names to the class has to ask.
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

    def answer(self, press: Press) -> None:
        doubts = {doubt.key: doubt for doubt in self._doubts()}
        if not (doubt := doubts.get(press.text("doubt"))):
            raise ShutboxError("The preview has changed. Check it and answer again.")
        answer = press.number("answer", 0, len(doubt.answers) - 1)
        # An answer can change the questions after it, so those are asked afresh.
        before = list(doubts)[: list(doubts).index(doubt.key)]
        self.answers = {key: doubts[key].chosen for key in before} | {doubt.key: answer}

    def pick(self, press: Press) -> None:
        self.answers = {}
        if press.has("columns"):
            self.columns = press.numbers("columns", 0, 10_000)
        elif press.has("sheet"):
            self.sheet, self.columns = press.text("sheet"), None
        else:
            self.encoding = press.choice("encoding", ENCODINGS) if press.has("encoding") else None

    def read(self, store: Store) -> None:
        self.preview, self.problem = None, ""
        try:
            self.roster = read_roster(
                self.source,
                columns=self.columns,
                encoding=self.encoding,
                sheet=self.sheet,
                answers=self.answers,
            )
        except ShutboxError as refusal:
            self.problem = str(refusal)
        else:
            self.match(store)

    def keep(self, store: Store, press: Press) -> None:
        row, rows = press.number("row", 0, MOST_ROWS), list(self._rows())
        if self.preview and row < len(rows):
            (self.left_out.discard if press.flag("kept") else self.left_out.add)(rows[row])
            self.match(store)

    def match(self, store: Store) -> None:
        entries = [entry for row, entry in self._rows().items() if row not in self.left_out]
        try:
            self.preview, self.id = importing.preview(store, self.class_id, entries), new_id()
            if self.preview.doubts != self.matching:  # An answer was about other pupils.
                self.answers.pop("renamed", None)
                self.matching = self.preview.doubts
            if "renamed" in self.answers:
                self.preview = importing.preview(store, self.class_id, entries, self.answers)
        except ShutboxError as refusal:
            self.preview, self.problem = None, str(refusal)

    def draw(self) -> DraftView | PreviewedDraft:
        roster = self.roster or Roster(())
        is_text = isinstance(self.source, bytes) and not is_workbook(self.source)
        drawn: DraftView = {
            "problem": self.problem,
            "columns": [
                ": ".join(filter(None, [c.label, ", ".join(c.samples)])) for c in roster.columns
            ],
            "chosen": self.columns if self.columns and self.problem else roster.chosen,
            "sheets": roster.sheets,
            "sheet": self.sheet or roster.sheet,
            "encodings": ENCODINGS if is_text else None,
            "encoding": self.encoding,
            "doubts": [replace(d, chosen=self.answers.get(d.key, 0)) for d in self._doubts()],
        }
        if not self.preview:
            return drawn
        lines, rows = iter(self.preview.lines), []
        for row, entry in self._rows().items():
            kept = row not in self.left_out
            rows.append(Ticked(entry.name, kept, known=kept and not next(lines).is_new))
        asked = {doubt.question for doubt in self._doubts()}  # These have buttons of their own.
        notices = [each for each in (*self.preview.remarks, *roster.notices) if each not in asked]
        summary, offer = self.preview.summary, self.preview.offer
        return PreviewedDraft(
            **drawn, id=self.id, rows=rows, notices=notices, summary=summary, offer=offer
        )

    def _doubts(self) -> tuple[Doubt, ...]:
        matched = self.preview.doubts if self.preview else ()
        return (*self.roster.doubts, *matched) if self.roster else ()

    def _rows(self) -> dict[tuple[str, int], Entry]:
        rows, so_far = {}, Counter[str]()
        for entry in self.roster.pupils if self.roster else ():
            so_far[entry.name] += 1
            rows[entry.name, so_far[entry.name]] = entry
        return rows
