"""Copy the notebooks to a folder, and open them in JupyterLab.

A notebook that you have changed is never overwritten.

Examples:
  shutbox lab                        a pupil's copy, in ./shutbox-notebooks
  shutbox lab my-lessons --teacher   with the teacher's notes and answers
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from shutbox_edu.rules.errors import counted, whole


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", nargs="?", type=Path, default=Path("shutbox-notebooks"), metavar="FOLDER")
    add("--teacher", action="store_true", help="include the notes, answers and dashboard")
    add("--copy-only", action="store_true", help="do not start JupyterLab")
    add("--port", type=int, help="JupyterLab's port")
    add("--no-browser", action="store_true", help="do not open a browser")


def run(args: argparse.Namespace) -> int:
    from shutbox_edu.hosts.desktop import companions
    from shutbox_edu.lessons.notebooks.copies import copy_notebooks

    command = companions.jupyterlab(args.folder)
    if args.port is not None:
        command.append(f"--port={whole(args.port, 'The port', 0, 65_535)}")
    if args.no_browser:
        command.append("--no-browser")

    copied, kept = copy_notebooks(args.folder, args.teacher)
    print(f"Copied {counted(len(copied), 'notebook')} to {args.folder}.", flush=True)
    for name in kept:
        print(f"Kept your changed {name}. For a fresh one, rename yours.", flush=True)
    if args.copy_only:
        return 0
    if sys.platform == "win32":
        return subprocess.call(command, env=companions.environment())
    os.execve(sys.executable, command, companions.environment())
