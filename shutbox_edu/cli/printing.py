"""Make lesson plans, paper boards and worksheets, to open in a browser and print.

Examples:
  shutbox print                    everything, with an index page
  shutbox print 4                  the plan for lesson 4
  shutbox print boards tally grid  sheets to use with real dice
  shutbox print my-lesson.ipynb    the plan for a lesson of your own
  shutbox print --facts 8+5,7+6    a worksheet, with its answers
  shutbox print --level 4          the same, for a level of practice
"""

import argparse
import re
from pathlib import Path

from shutbox_edu.rules.errors import ShutboxError, counted, shown, whole


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "what", nargs="*", metavar="WHAT", help="a lesson number, a notebook, boards, tally or grid"
    )
    add("--facts", nargs="+", action="extend", metavar="SUMS", help="sums from 1+1 to 9+9")
    add("--level", type=int, help="a level of practice, from 1 to 5")
    add("--title", default="", help="the worksheet's heading")
    add(
        "--to",
        type=Path,
        default=Path("shutbox-sheets"),
        metavar="FOLDER",
        help="default ./shutbox-sheets",
    )


def run(args: argparse.Namespace) -> None:
    from shutbox_edu.classroom.printing import folders, worksheets
    from shutbox_edu.sums.facts import TOP

    if args.title and args.facts is None and args.level is None:
        raise ShutboxError("--title names a worksheet. Add --facts 8+5,7+6 or --level 4.")
    files: dict[str, str] = {}
    for what in args.what:
        if what.lower() not in ("lesson", "lessons") or len(args.what) == 1:  # As in "lesson 4".
            files |= _named(what)
    if args.facts is not None:
        facts = worksheets.typed_facts(" ".join(args.facts))
        files["worksheet.html"] = worksheets.worksheet(facts, args.title)
    if args.level is not None:
        files |= folders.level_file(whole(args.level, "The level", 1, TOP), args.title)
    files = files or folders.everything()
    folder = args.to.expanduser().resolve()
    folders.write(files, folder)
    print(f"Wrote {counted(len(files), 'file')} to {folder}. Open in a browser, then press Print:")
    for name in ["index.html"] if "index.html" in files else files:
        print(f"  {folder / name}")


def _named(what: str) -> dict[str, str]:
    from shutbox_edu.classroom.printing import blanks, folders, plans
    from shutbox_edu.lessons import catalogue

    name = {"board": "boards", "grids": "grid"}.get(what.lower(), what.lower())
    if name in blanks.BLANKS:
        return {f"{name}.html": blanks.BLANKS[name]()}
    if name.endswith(".ipynb"):
        path = Path(what).expanduser()
        page = catalogue.Page(f"mine/{path.stem}", path)
        if not plans.notes(page):
            raise ShutboxError(
                f"{path.name} has no teacher's notes. Write them in markdown cells tagged "
                '"teacher", or copy a lesson that has them with: shutbox lab --teacher'
            )
        return folders.plan_file(page)
    lessons = {page.address: page for page in catalogue.lessons()}
    if lesson := lessons.get(re.sub(r"^(lessons?\W?)?0*", "lessons/", name)):
        return folders.plan_file(lesson)
    raise ShutboxError(
        f"{shown(what)} is not something to print. Give a lesson from 1 to {len(lessons)}, "
        "a notebook, boards, tally or grid. For sums, use --facts 8+5,7+6."
    )
