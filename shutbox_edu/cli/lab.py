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
    from shutbox_edu.lessons.notebooks.copies import copy_notebooks

    command = [
        sys.executable,
        "-P",
        "-m",
        "jupyterlab",
        f"--ServerApp.root_dir={args.folder.resolve()}",
    ]
    # JupyterLab runs any code, so it stays on this computer. It also asks nothing of the internet.
    command += ["--ip=127.0.0.1", "--LabApp.extension_manager=readonly"]
    command.append("--LabApp.default_url=/lab/tree/play.ipynb")
    if args.port is not None:
        command.append(f"--port={whole(args.port, 'The port', 0, 65_535)}")
    if args.no_browser:
        command.append("--no-browser")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--allow-root")

    copied, kept = copy_notebooks(args.folder, args.teacher)
    print(f"Copied {counted(len(copied), 'notebook')} to {args.folder}.", flush=True)
    for name in kept:
        print(f"Kept your changed {name}. For a fresh one, rename yours.", flush=True)
    if args.copy_only:
        return 0
    settings = [str(Path(__file__).with_name("jupyter")), os.environ.get("JUPYTER_CONFIG_PATH")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, settings))  # No news feed.
    if sys.platform == "win32":
        return subprocess.call(command)
    os.execv(sys.executable, command)
