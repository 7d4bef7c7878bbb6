"""Reading a class list for `shutbox class import`, and settling what the reader is unsure of."""

import argparse
import sys
from collections.abc import Callable
from functools import partial

from shutbox_edu.classroom.rosters import MOST_BYTES, Doubt, Roster, read_roster
from shutbox_edu.classroom.rosters.importing import Preview
from shutbox_edu.rules.errors import ShutboxError


def read(args: argparse.Namespace, match: Callable[..., Preview]) -> tuple[Roster, Preview]:
    """A person at a terminal is asked before anything is saved. A script gets our guesses."""
    try:
        with args.file.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as fault:
        raise ShutboxError(f"{args.file} cannot be read: {fault.strerror}.") from None
    reader = partial(read_roster, data, encoding=args.encoding, sheet=args.sheet)
    roster = reader()
    if args.columns:
        if not all(1 <= n <= len(roster.columns) for n in args.columns):
            raise ShutboxError(f"Choose columns from 1 to {len(roster.columns)}.")
        reader = partial(reader, columns=[n - 1 for n in args.columns])
        roster = reader()
    given, answers = dict(args.answer), dict[str, int]()
    preview = match(roster.pupils)
    # One at a time, since an answer can change the questions after it.
    while doubt := next((d for d in roster.doubts + preview.doubts if d.key not in answers), None):
        number = given.pop(doubt.key, None)
        if number is None:
            number = ask(doubt) if _can_ask(args) else 1
        if not 1 <= number <= len(doubt.answers):
            raise ShutboxError(
                f"Nothing was saved, as there is no such answer. {with_flags(doubt)}"
            )
        answers[doubt.key] = number - 1
        roster = reader(answers=answers)
        preview = match(roster.pupils, answers)
    if given:
        raise ShutboxError(f"This list raises no question “{min(given)}”. See them with --dry-run.")
    return roster, preview


def would_move(args: argparse.Namespace, offer: str) -> bool:
    """Pupils are taken from another class only if a person says so."""
    answers = ("Move them, with their work", "Start them afresh")
    return _can_ask(args) and ask(Doubt("move", offer, answers, 0)) == 1


def with_flags(doubt: Doubt) -> str:
    lines = [doubt.question]
    for at, answer in enumerate(doubt.answers):
        taken = "  <- taken" if at == doubt.chosen else ""
        lines.append(f"  --answer {doubt.key}={at + 1}  {answer}{taken}")
    return "\n".join(lines)


def _can_ask(args: argparse.Namespace) -> bool:
    return at_a_terminal() and not args.dry_run and not args.json


def at_a_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def ask(doubt: Doubt) -> int:
    numbered = {str(number): answer for number, answer in enumerate(doubt.answers, 1)}
    print(doubt.question, *(f"  {n}. {answer}" for n, answer in numbered.items()), sep="\n")
    typed = ""
    while typed not in numbered:
        try:
            typed = input(f"Type a number from 1 to {len(numbered)}, then press Enter: ").strip()
        except EOFError:
            raise ShutboxError("Nothing was saved, as the question was not answered.") from None
    return int(typed)
