"""A pupil's notebooks, checks and league entries.

Each is the saved state of an activity of its own. So only the latest is kept, and it is backed up,
handed over, merged and deleted with the rest of their work. Those names are stored format.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from zlib import crc32

from shutbox_edu.engine.journal import Change, Json
from shutbox_edu.records import saved_places
from shutbox_edu.records.database import Database
from shutbox_edu.records.people import new_id
from shutbox_edu.records.saved_places import Place
from shutbox_edu.records.sqlite_journal import SqliteJournal
from shutbox_edu.records.stored_json import packed
from shutbox_edu.rules.errors import ShutboxError

NOTEBOOK = "notebook:"
MOST_BYTES = 500_000  # In one notebook. A hand-over file takes no longer line.
MOST_IN_ALL = 5_000_000
MOST_NAMES = 1_000  # Ever used, since a deleted notebook leaves a row.
ENDING = ".ipynb"


def check_of(address: str, name: str) -> str:
    return f"check:{address}:{name}"


def replace(journal: SqliteJournal, activity: str, state: Json | None) -> None:
    """Inside a transaction."""
    revision = journal.revision(activity)
    journal.save(Change(new_id(), activity, revision, {"do": "python"}, state))


@dataclass(frozen=True)
class Kept:
    text: str
    at: float

    @property
    def notebook(self) -> Json:
        notebook: Json = json.loads(self.text)
        return notebook


def version(notebook: Json) -> str:
    """Changes with what is written in a notebook, but not when it is only run."""
    written = ["".join(cell["source"]) for cell in notebook["cells"]]
    return f"{crc32(packed(written).encode()):x}"


class Notebooks:
    """One learner's, by path. Change them inside a transaction."""

    def __init__(self, database: Database, learner: str) -> None:
        self._journal = SqliteJournal(database, learner)
        self._places = saved_places.starting(database, learner, NOTEBOOK)
        self.kept: dict[str, Kept] = {}
        self._clashes: dict[str, str] = {}  # Copies from another laptop, and the name each had.
        latest_first = sorted(filter(_is_notebook, self._places), key=lambda place: -place.at)
        named = {place.activity.removeprefix(NOTEBOOK) for place in latest_first}
        for place in latest_first:
            if (path := place.activity.removeprefix(NOTEBOOK)) in self.kept:
                self._clashes[other := self._free(path, named)] = path
                path = other
            self.kept[path] = Kept(place.state, place.at)

    def save(self, path: str, notebook: Json, since: str | None = None) -> bool:
        """`since` is the version that was being edited. True if that had been changed elsewhere,
        in which case both are kept.
        """
        text, kept = _fitted(notebook), self.kept.get(path)
        if kept and since and version(kept.notebook) not in (since, version(notebook)):
            if version(notebook) == since:  # It was only run here, so the other is the later work.
                return False
            self._put({self._free(path, set()): kept.text, path: text})
            return True
        if not kept or kept.text != text:
            self._put({path: text})
        return False

    def rename(self, path: str, to: str, notebook: Json) -> None:
        self._put({to: _fitted(notebook), path: None})

    def delete(self, path: str) -> None:
        self._put({path: None})

    def _put(self, changes: dict[str, str | None]) -> None:
        # Saving under a name drops every copy that has it, so the others first get their own.
        clashing = (*self._clashes, *self._clashes.values())
        copies = {path: self.kept[path].text for path in clashing}
        after = {path: each.text for path, each in self.kept.items()} | changes
        names = {place.activity for place in self._places} | {NOTEBOOK + path for path in after}
        size = sum(len(text or "") for text in after.values())
        if size > max(MOST_IN_ALL, sum(len(each.text) for each in self.kept.values())):
            raise ShutboxError(
                f"Your notebooks have used their {MOST_IN_ALL // 10**6} MB, so this was not saved. "
                "Download one that you have finished with, and delete it in My files."
            )
        if len(names) > max(MOST_NAMES, len(self._places)):
            raise ShutboxError(f"You have used {MOST_NAMES:,} names. Use one of those again.")
        for place in self._places:
            if place.state == saved_places.DAMAGED and place.activity[len(NOTEBOOK) :] in changes:
                self._journal.report_lost(place.activity)
        for path, text in (copies | changes).items():
            replace(self._journal, NOTEBOOK + path, json.loads(text or "null"))

    def _free(self, path: str, taken: set[str]) -> str:
        return next(each for each in _other_names(path) if each not in self.kept.keys() | taken)


def _other_names(path: str) -> Iterator[str]:
    for number in count(1):
        yield f"{path.removesuffix(ENDING)} (other copy{f' {number}' * (number > 1)}){ENDING}"


def _is_notebook(place: Place) -> bool:
    """It may have come in a file."""
    return place.state not in (saved_places.DAMAGED, "null") and is_notebook(
        json.loads(place.state)
    )


def is_notebook(content: object) -> bool:
    match content:
        case {"cells": list(cells), "metadata": dict()}:
            return all(map(_is_cell, cells))
    return False


def _is_cell(cell: object) -> bool:
    match cell:
        case {"cell_type": str(), "metadata": dict(), "source": str() | list() as source}:
            return all(isinstance(each, str) for each in source)
    return False


def _fitted(notebook: Json) -> str:
    """What a pupil wrote matters more than what it printed, which can be had again."""
    whole = json.dumps(notebook, ensure_ascii=False).encode(errors="replace")  # No half letters.
    notebook = json.loads(whole, parse_constant=lambda _: None)
    over = len(packed(notebook)) - MOST_BYTES
    for cell in sorted(notebook["cells"], key=lambda cell: -len(packed(cell.get("outputs", [])))):
        if over > 0 and cell.get("outputs"):
            over -= len(packed(cell["outputs"])) - len("[]")
            cell["outputs"] = []
    if len(text := packed(notebook)) > MOST_BYTES:
        raise ShutboxError(
            f"A notebook can hold {MOST_BYTES // 1000} kB, and this has more, so it was not saved. "
            "Delete a picture or a long cell."
        )
    return text
