"""Putting a class list into the store: a preview first, then exactly that."""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass

from shutbox_edu.classroom.rosters import Entry
from shutbox_edu.classroom.rosters.rows import quoted, some
from shutbox_edu.classroom.store import Store
from shutbox_edu.classroom.store.people import MOST_PUPILS, Group, Learner
from shutbox_edu.rules.errors import ShutboxError, counted, listed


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


def preview(store: Store, class_id: str | None, entries: Sequence[Entry]) -> Preview:
    """Match the list to the class: by our id, then by name, one pupil to a line."""
    if class_id and store.people.group(class_id).nameless:
        raise ShutboxError("That class runs with no names. Put the list in a new class.")
    left = {pupil.id: pupil for pupil in store.people.pupils(class_id)} if class_id else {}
    by_id = [left.pop(entry.id or "", None) for entry in entries]
    by_name: dict[str, deque[Learner]] = defaultdict(deque)
    for pupil in left.values():
        by_name[pupil.name.casefold()].append(pupil)
    lines = []
    for entry, known in zip(entries, by_id, strict=True):
        if not known and (namesakes := by_name[entry.name.casefold()]):
            known = left.pop(namesakes.popleft().id)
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


def _notices(lines: list[Line], absent: tuple[str, ...]) -> tuple[str, ...]:
    renamed = [f"{quoted(line.was)} to {quoted(line.entry.name)}" for line in lines if line.was]
    strangers = [quoted(line.entry.name) for line in lines if line.entry.id and not line.known]
    notices = {
        "Not on this list, but kept in the class": listed(map(quoted, absent)),
        "Renamed": listed(renamed),
        "Exported from another class, or since deleted, so starting afresh": some(strangers),
    }
    return tuple(f"{words}: {names}." for words, names in notices.items() if names)
