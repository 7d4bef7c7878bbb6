"""Make lesson plans, paper boards and worksheets, to open in a browser and print.

Examples:
  shutbox print                    everything, with an index page
  shutbox print "Crossing ten"     that lesson's plan, and its sheet for pupils
  shutbox print probability        the map of a unit: addition or probability
  shutbox print addition-before    a quiz, in each version, with its mark scheme
  shutbox print boards tally grid  sheets to use with real dice
  shutbox print my-lesson.ipynb    the plan and sheet for a lesson of your own
  shutbox print --facts 8+5,13-5   a worksheet, with its answers
  shutbox print --level 9          the same, for the level Back across ten
  shutbox print --level 9 --fresh  another sheet on that level
"""

import argparse
import re
from pathlib import Path

from shutbox_edu.language import Language, best_for
from shutbox_edu.rules.errors import ShutboxError, counted, shown
from shutbox_edu.sums.facts import LEVELS, PATH


def configure(parser: argparse.ArgumentParser) -> None:
    levels = (f"  {LEVELS[level].name:<21} --level {level}" for level in PATH)
    parser.epilog = "\n".join(["The levels, in teaching order:", *levels, "", parser.epilog or ""])
    add = parser.add_argument
    add(
        "what",
        nargs="*",
        metavar="WHAT",
        help="a lesson, a quiz, a unit, a notebook, boards, tally or grid",
    )
    add("--facts", nargs="+", action="extend", metavar="SUMS", help="such as 8+5,13-5,30+40")
    add("--level", type=_number_if_any, metavar="ID", help="a level of practice, from those below")
    add("--title", default="", help="the worksheet's heading")
    add("--language", default="en", help="of the sheets for pupils, such as es or Spanish")
    which = parser.add_mutually_exclusive_group().add_argument
    which("--fresh", action="store_true", help="a different worksheet on the same sums")
    which("--sheet", type=int, metavar="NUMBER", help="the worksheet with this number on it, again")
    add(
        "--to",
        type=Path,
        default=Path("shutbox-sheets"),
        metavar="FOLDER",
        help="default ./shutbox-sheets",
    )


def _number_if_any(typed: str) -> int | str:
    """Anything else is refused later, with a list of the levels."""
    return int(typed) if typed.isdecimal() else typed


def run(args: argparse.Namespace) -> None:
    from shutbox_edu.classroom.printing import folders, worksheets
    from shutbox_edu.classroom.printing.typed_sums import typed_sums
    from shutbox_edu.engine.language_choice import code_named

    if args.facts is None and args.level is None:
        given = {"--title": args.title, "--fresh": args.fresh, "--sheet": args.sheet is not None}
        if flag := next((flag for flag in given if given[flag]), None):
            raise ShutboxError(f"{flag} is for a worksheet. Add --facts 8+5,7+6 or --level 4.")
    number = 1 if args.sheet is None else args.sheet
    if args.fresh:
        number = worksheets.fresh_number()
    language = best_for([code_named(args.language)])
    files: dict[str, str] = {}
    for what in args.what:
        if what.lower() not in ("lesson", "lessons") or len(args.what) == 1:  # As in "lesson 4".
            files |= _named(what, language)
    if args.facts is not None:
        files |= folders.sums_file(typed_sums(" ".join(args.facts)), args.title, number, language)
    if args.level is not None:
        files |= folders.level_file(args.level, args.title, number, language)
    files = files or folders.everything(language)
    folder = args.to.expanduser().resolve()
    folders.write(files, folder)
    print(f"Wrote {counted(len(files), 'file')} to {folder}. Open in a browser, then press Print:")
    for name in ["index.html"] if "index.html" in files else files:
        print(f"  {folder / name}")
    if args.fresh:
        print(
            f"This is sheet {number}. To make it again, put --sheet {number} in place of --fresh."
        )


def _named(what: str, language: Language) -> dict[str, str]:
    from shutbox_edu.classroom.printing import dice_sheets, folders
    from shutbox_edu.classroom.teachers_notes import notes
    from shutbox_edu.lessons.notebooks import catalogue
    from shutbox_edu.lessons.notebooks.catalogue import is_quiz
    from shutbox_edu.lessons.notebooks.units import UNITS

    name = {"board": "boards", "grids": "grid"}.get(what.lower(), what.lower())
    if name in dice_sheets.DICE_SHEETS:
        return {f"{name}.html": dice_sheets.DICE_SHEETS[name](language)}
    if name.endswith(".ipynb"):
        path = Path(what).expanduser()
        page = catalogue.Page(f"mine/{path.stem}", path)
        if is_quiz(page):
            return folders.quiz_file(page, language)
        if not notes(page):
            raise ShutboxError(
                f"{path.name} has no teacher's notes. Write them in markdown cells tagged "
                '"teacher", or copy a lesson that has them with: shutbox lab --teacher'
            )
        return folders.lesson_files(page, language)
    if name in UNITS:
        return folders.map_file(UNITS[name])
    for page in catalogue.quizzes():
        if _letters(name) in map(_letters, (page.title, page.address.removeprefix("quizzes/"))):
            return folders.quiz_file(page, language)
    address = re.sub(r"^(lessons?\W?)?0*", "lessons/", name)
    for page in catalogue.lessons():
        if address == page.address or _letters(name) == _letters(page.title):
            return folders.lesson_files(page, language)
    raise ShutboxError(
        f"{shown(what)} is not something to print. Give a lesson's title in quotes, or the number "
        "in its address; addition or probability; a quiz, such as addition-before; a notebook; "
        "or boards, tally or grid. "
        "For sums, use --facts 8+5,7+6."
    )


def _letters(title: str) -> str:
    return re.sub(r"\W", "", title.casefold())
