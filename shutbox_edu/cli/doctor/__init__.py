"""Check that this computer is ready for a class, and say how to mend what is not.

Examples:
  shutbox doctor
  shutbox doctor --port 9000
"""

import argparse
import textwrap

from shutbox_edu.hosts.server.options import PORT
from shutbox_edu.rules.errors import ShutboxError, counted, whole


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=PORT, help=f"the port to try; default {PORT}")


def run(args: argparse.Namespace) -> int:
    from shutbox_edu.cli.doctor.checks import checks

    faults = 0
    for name, check in checks(whole(args.port, "The port", 0, 65_535)).items():
        try:
            verdict, words = "ok", check()
        except ShutboxError as fault:
            verdict, words, faults = "MEND", str(fault), faults + 1
        except ImportError as fault:
            verdict, words, faults = "MEND", f"{fault}. Mend the install first.", faults + 1
        line = f"{verdict:5} {name}: {words}"
        print(
            textwrap.fill(
                line, 100, subsequent_indent=" " * 6, break_long_words=False, break_on_hyphens=False
            ),
            flush=True,
        )
    print(f"\n{counted(faults, 'thing')} to mend." if faults else "\nAll is well.")
    return 1 if faults else 0
