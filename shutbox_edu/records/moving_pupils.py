"""Moving pupils between classes. Work and sign-ins belong to a pupil's id, so they go too."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from shutbox_edu.records import language_settings
from shutbox_edu.records.learners import Group, Learner
from shutbox_edu.records.people import MOST_NAMELESS, MOST_PUPILS, People
from shutbox_edu.rules.errors import ShutboxError


@dataclass(frozen=True)
class Moved:
    source: Group
    target: Group
    pupils: list[Learner]  # As they were.
    whole: bool  # The old class has gone, and its code leads to the new one.
    relabelled: list[tuple[str, str]]  # Labels in the target that have changed: was, and is.


def move(
    people: People, source_id: str, to: Group | str, only: Collection[str] | None = None
) -> Moved:
    """Move a class, or `only` some of its pupils. Give a name to move them to a new class."""
    with people.db.transaction():
        source, everyone = people.group(source_id), people.pupils(source_id)
        pupils = [pupil for pupil in everyone if only is None or pupil.id in only]
        if only is not None and len(pupils) < len(set(only)):
            raise ShutboxError("That pupil has been moved or removed. Choose another.")
        if not pupils:
            raise ShutboxError(f"{source.name} has no pupils to move.")
        if only is None and isinstance(to, str):
            people.rename_class(source.id, to)
            return Moved(source, people.group(source.id), pupils, whole=True, relabelled=[])
        target = people.add_class(to, source.nameless) if isinstance(to, str) else to
        if isinstance(to, str) and source.age is not None:
            people.set_class_age(target.id, source.age)
        if isinstance(to, str) and source.language:
            language_settings.set_for_class(people.db, target.id, source.language)
        _check(source, people.group(target.id))
        before = [*people.pupils(target.id), *pupils]
        seat(people, target, [pupil.id for pupil in pupils])
        for pupil in pupils:
            people.stamp(pupil.id, "moved_at")
        if only is None:
            close(people, source, target)
        return Moved(source, target, pupils, only is None, relabelled(people, target, before))


def can_join(source: Group, target: Group) -> bool:
    """A nameless class offers each device only the pupils who joined on it."""
    return source.nameless or not target.nameless


def seat(people: People, target: Group, ids: Sequence[str]) -> None:
    """Add pupils to a class's list. Each keeps the number on their card if it is free."""
    db, most = people.db, MOST_NAMELESS if target.nameless else MOST_PUPILS
    columns = "SELECT id, name, number, namesake FROM learners"
    residents = db.read(f"{columns} WHERE class_id = ?", target.id)
    if len(residents) + len(ids) > most:
        raise ShutboxError(f"{target.name} holds up to {most:,} pupils. Choose another class.")
    taken: dict[str, set[int]] = defaultdict(set)
    for row in residents:
        taken[row["name"].casefold()].add(row["namesake"])
    number, clashing = max((row["number"] for row in residents), default=0), []
    for pupil_id in ids:
        (row,) = db.read(f"{columns} WHERE id = ?", pupil_id)
        number = max(number + 1, row["number"])  # So that no later animal is named as they are.
        sql = "UPDATE learners SET class_id = ?, number = ? WHERE id = ?"
        db.write(sql, target.id, number, pupil_id)
        if row["namesake"] in taken[row["name"].casefold()]:
            clashing.append(row)
        taken[row["name"].casefold()].add(row["namesake"])
    for row in clashing:
        numbers = taken[row["name"].casefold()]
        numbers.add(max(numbers) + 1)
        db.write("UPDATE learners SET namesake = ? WHERE id = ?", max(numbers), row["id"])


def close(people: People, emptied: Group, successor: Group) -> None:
    """Remove an empty class. Its cards, and the devices that remember it, lead to its successor."""
    sql = "UPDATE former_classes SET class_id = ? WHERE class_id = ?"
    people.db.write(sql, successor.id, emptied.id)
    people.db.write("DELETE FROM classes WHERE id = ?", emptied.id)
    forward(people, emptied.id, emptied.code, successor)


def forward(people: People, class_id: str, code: str, successor: Group) -> None:
    people.db.write("REPLACE INTO former_classes VALUES (?, ?, ?)", class_id, code, successor.id)


def relabelled(people: People, group: Group, before: list[Learner]) -> list[tuple[str, str]]:
    labels = {pupil.id: pupil.label for pupil in people.pupils(group.id)}
    changes = [(pupil.label, labels.get(pupil.id, pupil.label)) for pupil in before]
    return [(was, now) for was, now in changes if was != now]


def _check(source: Group, target: Group) -> None:
    if source.id == target.id:
        raise ShutboxError(f"They are in {source.name} already. Choose another class.")
    if not can_join(source, target):
        raise ShutboxError(
            f"{target.name} runs with no names, so they could not sign in there. "
            "Choose another class."
        )
