"""`shutbox class move`, `hand-over` and `take-in`."""

import argparse
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from shutbox_edu.classroom import hand_over, merge_preview, move_messages
from shutbox_edu.classroom.rosters import Doubt
from shutbox_edu.classroom.rosters.importing import named, unaccented
from shutbox_edu.cli import lists
from shutbox_edu.hosts.data_folder import data_folder
from shutbox_edu.language import listed
from shutbox_edu.records import Store, moving_pupils
from shutbox_edu.records.handover import file_fields, importing
from shutbox_edu.records.handover.file_reader import HandOverFile
from shutbox_edu.records.learners import Group, Learner
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.rules.names import as_name


def move(store: Store, group: Group, args: argparse.Namespace) -> None:
    only = args.pupil and [_pupil(store, group, name).id for name in args.pupil]
    moved = moving_pupils.move(store.people, group.id, _class_or_name(store, args.to), only)
    print(*move_messages.after_moving(moved), sep="\n")


def write_hand_over(store: Store, group: Group, args: argparse.Namespace) -> None:
    only = "" if args.pupil is None else _pupil(store, group, args.pupil).id
    name, pieces = hand_over.hand_over(store, group.id, only)
    path = args.file or Path(name)
    try:
        path = path / name if path.is_dir() else path
        if path.exists() and path.stat().st_size and not _is_a_hand_over(path):
            raise ShutboxError(f"{path} is not an earlier hand-over file. Pick another name.")
        _write(path, pieces)
    except OSError as fault:
        raise ShutboxError(f"{path} cannot be written: {fault.strerror}.") from None
    print(f"Wrote {path}. It holds names and secret pictures, so keep it private.")
    print("On the other laptop, press Take in a file, or run: shutbox class take-in FILE")


def take_in(store: Store, args: argparse.Namespace) -> None:
    try:
        incoming = _read(args.file)
    except OSError as fault:
        raise ShutboxError(f"{args.file} cannot be read: {fault.strerror}.") from None
    into = None if args.name is None else _class_or_name(store, args.name)
    plan = importing.plan(store.people, incoming)
    target = into or plan.home
    offered = hand_over.doubles_in(store.people, plan)
    doubles = [
        double for double in offered if isinstance(target, Group) and double.class_id == target.id
    ]
    same = {double.theirs: double.ours for double in doubles if _is_one_child(double, args)}
    if args.dry_run:
        lines = hand_over.before_taking(plan)
        for coming in filter(None, importing.previews(store.people, incoming)):
            lines.append(
                f"  {coming.pupil.label}: {hand_over.about_pupil(coming) or merge_preview.NOTHING}"
            )
        if doubles:
            names = listed([double.label for double in doubles])
            cure = "They will be joined." if args.join else "If they are the same, add --join."
            lines.append(f"Added on both laptops: {names}. {cure}")
        lines.append("Nothing was saved. Leave out --dry-run to save.")
    else:
        with closing(Store(data_folder())) as lasting:  # Only now may the file be made.
            taken = importing.Importer(
                lasting.people, incoming, into, args.deleted_too, same
            ).finish()
        lines = hand_over.after_taking(incoming, taken)
        if taken.left_out:
            lines.append("To bring them back, add --deleted-too.")
    print(hand_over.about_file(incoming), *lines, sep="\n")


def _is_one_child(double: hand_over.PossibleDuplicate, args: argparse.Namespace) -> bool:
    """Two children's work cannot be parted again, so a script joins nobody unless it is told to."""
    if args.join or args.dry_run or not lists.at_a_terminal():
        return bool(args.join)
    question = f"{double.label} was added on both laptops. Is that one child?"
    return lists.ask(Doubt("join", question, ("Yes, join their work", "No, they are two"), 0)) == 1


def _class_or_name(store: Store, name: str) -> Group | str:
    return named(store, as_name(name)) or as_name(name)


def _pupil(store: Store, group: Group, typed: str) -> Learner:
    """By the label on their card, their id, or a name that only they have."""
    pupils, name = store.people.pupils(group.id), as_name(typed)
    exact = [pupil for pupil in pupils if name.casefold() in (pupil.label.casefold(), pupil.id)]
    alike = exact or [pupil for pupil in pupils if unaccented(pupil.name) == unaccented(name)]
    if len(alike) > 1:
        labels = listed((f'"{pupil.label}"' for pupil in alike), "or")
        raise ShutboxError(f"{group.name} has more than one {name}. Choose {labels}.")
    if not alike:
        cure = f'See the names with: shutbox class list --name "{group.name}"'
        raise ShutboxError(f"{group.name} has no pupil called {name}. {cure}")
    return alike[0]


def _read(path: Path) -> HandOverFile:
    with path.open("rb") as file:
        return HandOverFile(file.read(file_fields.MOST_BYTES + 1))


def _is_a_hand_over(path: Path) -> bool:
    try:
        _read(path)
    except ShutboxError:
        return False
    return True


def _write(path: Path, pieces: Iterable[bytes]) -> None:
    """An earlier file stays until the new one is whole."""
    partial = path.with_name(f"{path.name}.partial")
    try:
        partial.touch(mode=0o600)
        with partial.open("wb") as file:
            file.writelines(pieces)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
