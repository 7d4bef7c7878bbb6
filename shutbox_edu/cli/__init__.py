"""The `shutbox` command. Each subcommand is a module with `configure(parser)` and `run(args)`.

A module's docstring is its help: a summary line, then examples. Modules import what is slow
inside `run`, so that every command starts quickly.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from shutbox_edu import __version__
from shutbox_edu.cli import start
from shutbox_edu.rules.errors import ShutboxError

COMMANDS = {
    "serve": "serve",
    "shortcut": "shortcut",
    "lab": "lab",
    "odds": "odds",
    "class": "classes",
    "print": "printing",
    "site": "site",
    "fetch": "fetch",
    "restore": "restore",
    "doctor": "doctor",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ShutboxError(f"{message[0].upper()}{message[1:]}. See: {self.prog} --help")


def build_parser() -> Parser:
    parser = Parser(
        prog="shutbox",
        description="Shut the Box, for teaching sums and probability.",
        epilog="With no command, it starts the kit and opens the teacher's page.\n\n"
        "Examples:\n  shutbox\n  shutbox serve --help",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"shutbox {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, module_name in COMMANDS.items():
        module = import_module(f"{__name__}.{module_name}")
        summary, _, examples = (module.__doc__ or "").partition("\n\n")
        command = commands.add_parser(
            name,
            help=summary,
            description=summary,
            epilog=examples,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A console may lack some letters of a name.
            stream.reconfigure(errors="backslashreplace")
    parser = build_parser()
    try:
        args = parser.parse_args(argv)
        if "run" not in args:
            return start.run()
        return int(args.run(args) or 0)
    except ShutboxError as refusal:
        from shutbox_edu.records.data_file import Damaged

        cure = " Or stop it, and run: shutbox restore" if isinstance(refusal, Damaged) else ""
        print(f"{refusal}{cure}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # The reader, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
