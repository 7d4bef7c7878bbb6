"""Import, export, list, move or hand over a class, or collect its homework.

Examples:
  shutbox class import list.xlsx --name 2B --dry-run
  shutbox class import list.xlsx --name 2B
  shutbox class import list.xlsx --name 2B --answer names=2
  shutbox class export marks.csv --name 2B
  shutbox class list
  shutbox class move --name 2B --to 3A
  shutbox class hand-over --name 2B
  shutbox class take-in 2B.shutbox
  shutbox class collect homework-*.txt
"""

import argparse
import json
import re
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from shutbox_edu.language import listed
from shutbox_edu.rules.errors import ShutboxError, counted
from shutbox_edu.rules.names import as_name

if TYPE_CHECKING:
    from shutbox_edu.records import Store
    from shutbox_edu.records.learners import Group


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    def action(name: str, summary: str, example: str) -> argparse.ArgumentParser:
        epilog = f"Example: shutbox class {name} {example}"
        command = actions.add_parser(name, help=summary, description=summary, epilog=epilog)
        command.set_defaults(action=name)
        return command

    add = action("import", "add a list's pupils to a class", "list.csv --name 2B").add_argument
    add("file", type=Path, metavar="FILE", help="a CSV, TSV, text, .xlsx, .xls or .ods file")
    add("--name", required=True, metavar="CLASS", help="the class, which is made if it is new")
    add("--age", type=int, metavar="YEARS", help="the age of most pupils, for their home page")
    add("--dry-run", action="store_true", help="show what would be saved, and save nothing")
    add("--json", action="store_true", help="print JSON")
    add("--columns", type=int, nargs="+", metavar="N", help="the columns with the name, from 1")
    add("--encoding", help="the file's encoding, such as windows-1251")
    add("--sheet", help="the workbook's sheet")
    add(
        "--answer",
        type=_answer,
        action="append",
        default=[],
        metavar="QUESTION=N",
        help="answer a question that --dry-run shows, such as names=2",
    )
    add = action("export", "write a class's marks as CSV", "marks.csv --name 2B").add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="where to write (usually printed)")
    add("--name", metavar="CLASS", help="the class, if there is more than one")
    add = action("list", "list the classes, or the pupils in one", "--name 2B").add_argument
    add("--name", metavar="CLASS", help="list this class's pupils")
    add("--json", action="store_true", help="print JSON")
    summary = "move a class, or some of its pupils, with all their work"
    add = action("move", summary, "--name 2B --to 3A").add_argument
    add("--name", required=True, metavar="CLASS", help="the class that they are in")
    add("--to", required=True, metavar="CLASS", help="their new class, which is made if it is new")
    add("--pupil", action="append", metavar="NAME", help="move only this pupil; may be repeated")
    summary = "write a class as one file, for a colleague's laptop"
    add = action("hand-over", summary, "2B.shutbox --name 2B").add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="a file or folder (usually this folder)")
    add("--name", metavar="CLASS", help="the class, if there is more than one")
    add("--pupil", metavar="NAME", help="hand over only this pupil")
    add = action("take-in", "take in a file that was handed over", "2B.shutbox").add_argument
    add("file", type=Path, metavar="FILE", help="a file that hand-over made")
    add("--name", metavar="CLASS", help="the class for pupils who are new here (usually their own)")
    add("--deleted-too", action="store_true", help="bring back pupils who were deleted here")
    add("--join", action="store_true", help="join each child who was added on both laptops")
    add("--dry-run", action="store_true", help="show what would change, and save nothing")
    summary = "add the homework that was handed in to each pupil's record"
    add = action("collect", summary, "homework-*.txt --dry-run").add_argument
    add("files", nargs="+", type=Path, metavar="FILE", help="a file, or a folder of them")
    add("--name", metavar="CLASS", help="refuse any other class's files")
    add("--dry-run", action="store_true", help="show what each file would add, and save nothing")


def _answer(text: str) -> tuple[str, int]:
    key, _, number = text.partition("=")
    if not re.fullmatch("[0-9]{1,3}", number):
        raise argparse.ArgumentTypeError("write the question and a number, such as names=2")
    return key, int(number)


def run(args: argparse.Namespace) -> int | None:
    from shutbox_edu.hosts.data_folder import data_folder
    from shutbox_edu.records import Store

    with closing(Store.existing(data_folder(), thorough=True)) as store:
        if args.action == "collect":
            from shutbox_edu.cli.collecting import collect

            return collect(store, None if args.name is None else _find(store, args.name), args)
        {"import": _import, "export": _export, "list": _list}.get(args.action, _move)(store, args)
    return None


def _move(store: "Store", args: argparse.Namespace) -> None:
    """Between classes, or between laptops."""
    from shutbox_edu.cli import moving

    if args.action == "take-in":
        moving.take_in(store, args)
        return
    group = _only(store) if args.name is None else _find(store, args.name)
    {"move": moving.move, "hand-over": moving.write_hand_over}[args.action](store, group, args)


def _import(store: "Store", args: argparse.Namespace) -> None:
    from shutbox_edu.classroom.rosters import importing
    from shutbox_edu.cli import lists
    from shutbox_edu.hosts.data_folder import data_folder
    from shutbox_edu.records import Store
    from shutbox_edu.records.ages import as_age

    name, age = as_name(args.name), as_age(args.age)
    group = importing.named(store, name)
    match = partial(importing.preview, store, group.id if group else None)
    roster, preview = lists.read(args, match)
    doubts = roster.doubts + preview.doubts
    if preview.offer and lists.would_move(args, preview.offer):
        group, news = importing.save_moving(store, preview, name)
        if age is not None:
            store.people.set_class_age(group.id, age)
        print(*news, sep="\n")
        return
    if not args.dry_run:
        with closing(Store(data_folder())) as lasting:  # Only now may the file be made.
            group = importing.save(lasting, preview, name)
            if age is not None:
                lasting.people.set_class_age(group.id, age)
    notices = [*roster.notices, *preview.notices]
    if args.json:
        report = {
            "pupils": [{"name": line.entry.name, "new": line.is_new} for line in preview.lines],
            "notices": notices,
            "questions": [vars(doubt) | {"chosen": doubt.chosen + 1} for doubt in doubts],
            "absent": preview.absent,
            "saved": not args.dry_run,
        }
        print(json.dumps(report, indent=2))
        return
    asked = {doubt.question: lists.with_flags(doubt) for doubt in doubts}
    notices = [asked.get(notice, notice) for notice in notices]
    print(*(f"  {line.entry.name}" for line in preview.lines), *notices, preview.summary, sep="\n")
    if group and not args.dry_run:
        print(f"Saved in {group.name}. The class code is {group.code}.")
        if preview.offer:
            print("Before you move them, delete these new pupils on the dashboard's Pupils tab.")
    else:
        print("Nothing was saved. Leave out --dry-run to save.")


def _export(store: "Store", args: argparse.Namespace) -> None:
    from shutbox_edu.classroom.reports.export import OPENING, marks_csv

    if args.file and args.file.suffix.lower() not in ("", ".csv", ".txt"):
        better = args.file.with_suffix(".csv")
        raise ShutboxError(f"Marks are written as CSV, which Excel opens. Call the file {better}.")
    group = _only(store) if args.name is None else _find(store, args.name)
    data = marks_csv(store, group.id)
    if args.file is None:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
        return
    try:
        if args.file.is_file():
            with args.file.open("rb") as old:
                if old.read(len(OPENING)) not in (OPENING, b""):
                    raise ShutboxError(f"{args.file} is not an earlier export. Pick another name.")
        args.file.write_bytes(data)
    except OSError as fault:
        raise ShutboxError(f"{args.file} cannot be written: {fault.strerror}.") from None
    print(f"Wrote {args.file}.")


def _list(store: "Store", args: argparse.Namespace) -> None:
    if args.name is not None:
        pupils = store.people.pupils(_find(store, args.name).id)
        data = {"pupils": [{"name": pupil.name, "id": pupil.id} for pupil in pupils]}
        lines = [pupil.label for pupil in pupils] or ["That class has no pupils yet."]
        print(json.dumps(data, indent=2) if args.json else "\n".join(lines))
        return
    sizes = {group: len(store.people.pupils(group.id)) for group in store.people.classes()}
    classes = [{"name": g.name, "code": g.code, "pupils": size} for g, size in sizes.items()]
    lines = [f"{g.name}: {counted(size, 'pupil')}, code {g.code}" for g, size in sizes.items()]
    lines = lines or ["There are no classes yet. Try: shutbox class import FILE --name CLASS"]
    print(json.dumps({"classes": classes}, indent=2) if args.json else "\n".join(lines))


def _only(store: "Store") -> "Group":
    classes = store.people.classes()
    if not classes:
        raise ShutboxError("There are no classes yet. Import a list first.")
    if len(classes) > 1:
        names = listed([group.name for group in classes], "or")
        raise ShutboxError(f"Say which class, with --name. Choose {names}.")
    return classes[0]


def _find(store: "Store", name: str) -> "Group":
    from shutbox_edu.classroom.rosters.importing import named

    if group := named(store, as_name(name)):
        return group
    names = [group.name for group in store.people.classes()]
    cure = f"Choose {listed(names, 'or')}." if names else "Import a list first."
    raise ShutboxError(f"There is no class called {as_name(name)}. {cure}")
