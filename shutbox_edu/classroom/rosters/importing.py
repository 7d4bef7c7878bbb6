"""Putting a class list into the store: a preview first, then exactly that."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import product

from shutbox_edu.classroom import move_messages
from shutbox_edu.classroom.rosters import Entry
from shutbox_edu.classroom.rosters.name_words import is_short_for
from shutbox_edu.classroom.rosters.rows import Doubt, Notices, quoted, some
from shutbox_edu.language import listed
from shutbox_edu.records import Store, moving_pupils
from shutbox_edu.records.learners import Group, Learner
from shutbox_edu.records.people import MOST_PUPILS
from shutbox_edu.rules.errors import ShutboxError, counted
from shutbox_edu.rules.names import name_order, without_accents

_APOSTROPHES = str.maketrans(dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'"))
_MOST_COMPARED = 20_000  # pairs of names, which is plenty for any real class


@dataclass(frozen=True)
class Line:
    entry: Entry
    known: str | None = None  # The id of the pupil whom it stands for, if they are in the class.
    was: str = ""  # Their name until now, if the list changes it.
    namesakes: tuple[str, ...] = ()  # It is one of these pupils, but nothing says which.

    @property
    def is_new(self) -> bool:
        return not self.known and not self.namesakes


@dataclass(frozen=True)
class Preview:
    class_id: str | None  # None for a class that is still to be made.
    lines: tuple[Line, ...]
    absent: tuple[str, ...]  # In the class but not on the list. They stay.
    remarks: tuple[str, ...]
    elsewhere: tuple[tuple[str, str], ...] = ()  # Listed pupils' ids, and their other class's id.
    offer: str = ""  # Says so.
    doubts: tuple[Doubt, ...] = ()  # Each one's question is among the remarks too.

    @property
    def afresh(self) -> str:
        return self.offer and (
            f"{self.offer} A list brings only their names, so here they are starting afresh. "
            "To keep their work, move them instead, with: shutbox class move"
        )

    @property
    def notices(self) -> tuple[str, ...]:
        return (self.afresh, *self.remarks) if self.offer else self.remarks

    @property
    def new(self) -> list[str]:
        return [line.entry.name for line in self.lines if line.is_new]

    @property
    def summary(self) -> str:
        new, kept = len(self.new), len(self.lines) - len(self.new)
        if not kept:
            return counted(new, "new pupil") + "."
        return f"{counted(new, 'new pupil')}, and {kept:,} already here, whose progress is kept."


def named(store: Store, name: str) -> Group | None:
    return next((g for g in store.people.classes() if g.name.casefold() == name.casefold()), None)


def unaccented(name: str) -> str:
    return without_accents(_folded(name))


def preview(
    store: Store,
    class_id: str | None,
    entries: Sequence[Entry],
    answers: Mapping[str, int] | None = None,
) -> Preview:
    """Match the list to the class: by our id, then a card's label, then name. Then it asks."""
    if class_id and store.people.group(class_id).nameless:
        raise ShutboxError("That class runs with no names. Put the list in a new class.")
    pupils = store.people.pupils(class_id) if class_id else []
    left = {pupil.id: pupil for pupil in pupils}
    lines = {}
    for row, entry in enumerate(entries):
        if entry.id in left:
            lines[row] = _line(entry, left.pop(entry.id))
    labels = {pupil.label.casefold(): pupil.id for pupil in pupils if pupil.label != pupil.name}
    for row, entry in enumerate(entries):
        if row not in lines and (labelled := labels.get(entry.name.casefold(), "")) in left:
            lines[row] = Line(entry, left.pop(labelled).id)
    for key in (str.casefold, _folded, unaccented):  # The closest spelling has first claim.
        claims: dict[str, dict[int, Entry]] = defaultdict(dict)
        alike: dict[str, list[Learner]] = defaultdict(list)
        for row, entry in enumerate(entries):
            if row not in lines:
                claims[key(entry.name)][row] = entry
        for pupil in left.values():
            alike[key(pupil.name)].append(pupil)
        for name, rows in claims.items():
            if _one_spelling(rows.values()) and _one_spelling(alike[name]):
                lines |= _matched(rows, [left.pop(pupil.id) for pupil in alike[name]])
    asking = Notices(answers)
    new = {row: entry.name for row, entry in enumerate(entries) if not (row in lines or entry.id)}
    old, is_whole = {key: each.name for key, each in left.items()}, 2 * len(entries) >= len(pupils)
    for row, known in _renamed(new, old, is_whole, asking):
        lines[row] = _line(entries[row], left.pop(known))
    shown = tuple(lines.get(row) or Line(entry) for row, entry in enumerate(entries))
    if len(pupils) + sum(line.is_new for line in shown) > MOST_PUPILS:
        raise ShutboxError(f"A class holds up to {MOST_PUPILS:,} pupils. Start another class.")
    absent = tuple(sorted((pupil.label for pupil in left.values()), key=name_order))
    others = {
        pupil.id: (pupil, group)
        for group in (store.people.classes() if any(entry.id for entry in entries) else ())
        for pupil in store.people.pupils(group.id)
        if group.id != class_id
    }
    found = [others[each] for each in dict.fromkeys(e.id for e in entries) if each in others]
    elsewhere = tuple((pupil.id, group.id) for pupil, group in found)
    notices = asking.sentences() + _notices(
        [line for line in shown if line.entry.id not in others or line.known], absent
    )
    return Preview(class_id, shown, absent, notices, elsewhere, _offer(found), tuple(asking.doubts))


def _renamed(
    new: dict[int, str], old: dict[str, str], is_whole: bool, ask: Notices
) -> Sequence[tuple[int, str]]:
    """No school's id is stored, so a newcomer who is like an absentee has to be asked about.

    A list that is not the whole class is most likely of late arrivals.
    """
    pairs = [*product(new, old)] if len(new) * len(old) <= _MOST_COMPARED else []
    short = [(row, key) for row, key in pairs if is_short_for(new[row], old[key])]
    claims = Counter(each for pair in short for each in pair)
    likely = {pair for pair in short if is_whole and all(claims[each] == 1 for each in pair)}
    close = {(n, k): SequenceMatcher(a=new[n].lower(), b=old[k].lower()).ratio() for n, k in pairs}
    cases: dict[tuple[int, str], str] = {}
    for row, key in short + sorted((p for p in close if close[p] > 0.65), key=lambda p: -close[p]):
        if not any(row in pair or key in pair for pair in cases):
            cases[row, key] = f"{quoted(old[key])} as {quoted(new[row])}"
    question = "The list may have a pupil under a new name: {}. Is it the same child?"
    return ask.which("renamed", question, cases, likely, "Yes, rename", "No, add as new")


def _offer(found: list[tuple[Learner, Group]]) -> str:
    classes = listed(dict.fromkeys(group.name for _, group in found))
    who = f"{found[0][0].label} is" if len(found) == 1 else f"{len(found):,} of these pupils are"
    return f"{who} in {classes} already, with all their work." if found else ""


def _one_spelling(named: Iterable[Entry | Learner]) -> bool:
    return len({_folded(each.name) for each in named}) == 1


def _matched(rows: dict[int, Entry], pupils: list[Learner]) -> dict[int, Line]:
    """Lines and pupils with one name. With too few lines, nothing says who is missing."""
    if len(rows) < len(pupils):
        labels = tuple(pupil.label for pupil in pupils)
        return {row: Line(entry, namesakes=labels) for row, entry in rows.items()}
    return {row: _line(rows[row], pupil) for row, pupil in zip(rows, pupils, strict=False)}


def _line(entry: Entry, pupil: Learner) -> Line:
    return Line(entry, pupil.id, was=pupil.name if pupil.name != entry.name else "")


def save(store: Store, shown: Preview, class_name: str = "") -> Group:
    """Save all of a preview, or none of it. `class_name` is for a new class."""
    people = store.people
    with store.database.transaction():
        _check_unchanged(store, shown)
        group = people.group(shown.class_id) if shown.class_id else people.add_class(class_name)
        for line in shown.lines:
            if line.known and line.was:
                people.rename(line.known, line.entry.name)
        people.add_pupils(group.id, shown.new)
    return group


def save_moving(store: Store, shown: Preview, class_name: str = "") -> tuple[Group, list[str]]:
    """The same, but pupils of other classes are moved. Gives what to tell the teacher too."""
    people, news = store.people, list[str]()
    with store.database.transaction():
        _check_unchanged(store, shown)
        sources: dict[str, list[str]] = defaultdict(list)
        for pupil, class_id in shown.elsewhere:
            sources[class_id].append(pupil)
        group = people.group(shown.class_id) if shown.class_id else people.add_class(class_name)
        for source, pupils in sources.items():
            only = pupils if len(pupils) < len(people.pupils(source)) else None
            news += move_messages.after_moving(moving_pupils.move(people, source, group, only))
        rest = _again(store, group.id, shown)
        save(store, rest)
    return group, news + ([f"Added {counted(len(rest.new), 'new pupil')}."] if rest.new else [])


def _again(store: Store, class_id: str | None, shown: Preview) -> Preview:
    answers = {doubt.key: doubt.chosen for doubt in shown.doubts}
    return preview(store, class_id, [line.entry for line in shown.lines], answers)


def _check_unchanged(store: Store, shown: Preview) -> None:
    if _again(store, shown.class_id, shown) != shown:
        raise ShutboxError("The class has changed since the preview. Check it and save again.")


def _folded(name: str) -> str:
    return name.casefold().translate(_APOSTROPHES)


def _notices(lines: Sequence[Line], absent: tuple[str, ...]) -> tuple[str, ...]:
    renamed: list[str] = []
    accented: list[str] = []
    for was, name in ((line.was, line.entry.name) for line in lines if line.was):
        by_accents = _folded(was) != _folded(name) and unaccented(was) == unaccented(name)
        (accented if by_accents else renamed).append(f"{quoted(was)} to {quoted(name)}")
    strangers = [quoted(line.entry.name) for line in lines if line.entry.id and line.is_new]
    notices = {
        "Not on this list, but kept in the class": listed(map(quoted, absent)),
        "Renamed": listed(renamed),
        "Taken as the same pupil, since only accents differ, and renamed": listed(accented),
        "Deleted, or from another laptop, so starting afresh. A hand-over file from there would "
        "bring their work": some(strangers),
    }
    doubts = [
        f"The class has {some([*map(quoted, labels)])}, but the list has fewer of that name, so we "
        "cannot tell which has left. They all stay, with their work. To remove one, check the "
        "number on their card, then delete them in the dashboard, under Pupils."
        for labels in dict.fromkeys(line.namesakes for line in lines if line.namesakes)
    ]
    return (*doubts, *(f"{words}: {names}." for words, names in notices.items() if names))
