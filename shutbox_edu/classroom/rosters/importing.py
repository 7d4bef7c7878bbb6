"""Putting a class list into the store: a preview first, then exactly that."""

import re
import unicodedata
from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass

from shutbox_edu.classroom.rosters import Entry
from shutbox_edu.classroom.rosters.rows import quoted, some
from shutbox_edu.records import Store
from shutbox_edu.records.people import MOST_PUPILS, Group, Learner
from shutbox_edu.rules.errors import ShutboxError, counted, listed

_APOSTROPHES = str.maketrans(dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'"))
_STROKES = str.maketrans("øłđħ\u0131", "oldhi")  # Unicode does not split these from their marks.


@dataclass(frozen=True)
class Line:
    entry: Entry
    known: str | None = None  # The id of the pupil whom it stands for, if they are in the class.
    was: str = ""  # Their name until now, if the list changes it.


@dataclass(frozen=True)
class Preview:
    class_id: str | None  # None for a class that is still to be made.
    lines: tuple[Line, ...]
    absent: tuple[str, ...]  # In the class but not on the list. They stay.
    notices: tuple[str, ...]

    @property
    def new(self) -> list[str]:
        return [line.entry.name for line in self.lines if not line.known]

    @property
    def summary(self) -> str:
        new, kept = len(self.new), len(self.lines) - len(self.new)
        if not kept:
            return counted(new, "new pupil") + "."
        return f"{counted(new, 'new pupil')}, and {kept:,} already here, whose progress is kept."


def named(store: Store, name: str) -> Group | None:
    return next((g for g in store.people.classes() if g.name.casefold() == name.casefold()), None)


def unaccented(name: str) -> str:
    """Other scripts' marks, such as Hindi's vowels, are not accents, and stay."""
    letters = unicodedata.normalize("NFD", _folded(name))
    return re.sub("[\u0300-\u036f]", "", letters).translate(_STROKES)


def preview(store: Store, class_id: str | None, entries: Sequence[Entry]) -> Preview:
    """Match the list to the class: by our id, then by name, one pupil to a line."""
    if class_id and store.people.group(class_id).nameless:
        raise ShutboxError("That class runs with no names. Put the list in a new class.")
    left = {pupil.id: pupil for pupil in store.people.pupils(class_id)} if class_id else {}
    found = [left.pop(entry.id or "", None) for entry in entries]
    for key in (str.casefold, _folded, unaccented):  # The closest spelling has first claim.
        by_name: dict[str, deque[Learner]] = defaultdict(deque)
        for pupil in left.values():
            by_name[key(pupil.name)].append(pupil)
        waiting = {row: key(entry.name) for row, entry in enumerate(entries) if not found[row]}
        claims = Counter(waiting.values())
        for row, name in waiting.items():
            if by_name[name] and (key is not unaccented or claims[name] == len(by_name[name]) == 1):
                found[row] = left.pop(by_name[name].popleft().id)
    lines = []
    for entry, known in zip(entries, found, strict=True):
        was = known.name if known and known.name != entry.name else ""
        lines.append(Line(entry, known.id if known else None, was))
    if len(lines) + len(left) > MOST_PUPILS:
        raise ShutboxError(f"A class holds up to {MOST_PUPILS:,} pupils. Start another class.")
    absent = tuple(pupil.label for pupil in left.values())
    return Preview(class_id, tuple(lines), absent, _notices(lines, absent))


def save(store: Store, shown: Preview, class_name: str = "") -> Group:
    """Save all of a preview, or none of it. `class_name` is for a new class."""
    people = store.people
    with store.database.transaction():
        if preview(store, shown.class_id, [line.entry for line in shown.lines]) != shown:
            raise ShutboxError("The class has changed since the preview. Check it and save again.")
        group = people.group(shown.class_id) if shown.class_id else people.add_class(class_name)
        for line in shown.lines:
            if line.known and line.was:
                people.rename(line.known, line.entry.name)
        people.add_pupils(group.id, shown.new)
    return group


def _folded(name: str) -> str:
    return name.casefold().translate(_APOSTROPHES)


def _notices(lines: list[Line], absent: tuple[str, ...]) -> tuple[str, ...]:
    renamed: list[str] = []
    accented: list[str] = []
    for was, name in ((line.was, line.entry.name) for line in lines if line.was):
        by_accents = _folded(was) != _folded(name) and unaccented(was) == unaccented(name)
        (accented if by_accents else renamed).append(f"{quoted(was)} to {quoted(name)}")
    strangers = [quoted(line.entry.name) for line in lines if line.entry.id and not line.known]
    notices = {
        "Not on this list, but kept in the class": listed(map(quoted, absent)),
        "Renamed": listed(renamed),
        "Taken as the same pupil, since only accents differ, and renamed": listed(accented),
        "Exported from another class, or since deleted, so starting afresh": some(strangers),
    }
    return tuple(f"{words}: {names}." for words, names in notices.items() if names)
