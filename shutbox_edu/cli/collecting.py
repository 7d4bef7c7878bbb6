"""`shutbox class collect`."""

import argparse
from glob import glob
from itertools import islice
from pathlib import Path

from shutbox_edu.classroom.homework.handed_in import (
    MOST_FILES,
    TOO_MANY,
    HandedInFile,
    HandedInPile,
)
from shutbox_edu.cli import lists
from shutbox_edu.records import Store
from shutbox_edu.records.home.homework import KIND
from shutbox_edu.records.learners import Group
from shutbox_edu.rules.errors import ShutboxError, counted

_LITTER = ("__macosx", "desktop.ini", "thumbs.db")


def collect(store: Store, group: Group | None, args: argparse.Namespace) -> int:
    """The exit status is 1 if any file was refused."""
    paths = [path for given in args.files for path in _meant(given)]
    if len(paths) > MOST_FILES:
        raise ShutboxError(TOO_MANY)
    pile = HandedInPile(group.id if group else None)
    for path in paths:
        try:
            with path.open("rb") as file:
                pile.add(store.people, path.name, file.read(KIND.most_bytes + 1))
        except OSError as fault:
            pile.refuse(str(path), f"It cannot be read: {fault.strerror}.")
    print(*map(_line, pile.files), sep="\n")
    if args.dry_run:
        print("Nothing was saved. Leave out --dry-run to save.")
    elif pile.waiting and not _agreed(pile):
        print("Nothing was saved.")
    else:
        waiting = [each for each in pile.files if each.waiting]
        while pile.waiting:
            pile.collect_one(store.people)
        print(*(_line(each) for each in waiting if not each.pupil), pile.outcome(), sep="\n")
    return int(bool(pile.refused))


def _meant(given: Path) -> list[Path]:
    """Windows leaves a pattern such as *.txt to the program."""
    if given.is_dir():
        inside = (path for path in given.rglob("*") if path.is_file() and not _hidden(path, given))
        if not (found := sorted(islice(inside, MOST_FILES + 1))):
            raise ShutboxError(f"{given} has no files in it. Check the folder.")
        return found
    if given.exists():
        return [given]
    return sorted(map(Path, glob(str(given)))) or [given]  # noqa: PTH207 (it may be absolute)


def _hidden(path: Path, folder: Path) -> bool:
    """What a system leaves in a folder, or in a zip of one."""
    parts = path.relative_to(folder).parts
    return any(part.startswith(".") or part.lower() in _LITTER for part in parts)


def _line(handed: HandedInFile) -> str:
    name = "".join(letter if letter.isprintable() else "?" for letter in handed.name)
    return f"  {name}: {handed.pupil or 'Refused'}. {handed.words}"


def _agreed(pile: HandedInPile) -> bool:
    if not lists.at_a_terminal():
        return True
    try:
        answer = input(f"Collect {counted(pile.waiting, 'file')}? [Y/n] ")
    except EOFError:
        return False
    return answer.strip().lower() in ("", "y", "yes")
