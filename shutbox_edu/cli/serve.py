"""Play in a browser: the board, practice, lessons and the teacher's dashboard.

Examples:
  shutbox serve                 play on this computer
  shutbox serve --classroom     let a class join over the local network
  shutbox serve --family        let your own tablets use your profiles, at home
  shutbox serve --demo          look round with a simulated class
  shutbox serve my-lessons      add the notebooks in a folder to the home page
"""

import argparse
import os
import re
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from shutbox_edu.hosts.server.options import PORT, Options
from shutbox_edu.rules.errors import ShutboxError, whole


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", nargs="?", type=Path, metavar="FOLDER", help="a folder of your own lessons")
    add("--port", type=int, default=PORT, help=f"default {PORT}; 0 picks a free one")
    add("--no-browser", action="store_true", help="do not open a browser")
    add("--classroom", action="store_true", help="open the server to the local network")
    add("--family", action="store_true", help="offer the home profiles to your own devices")
    add("--host", help="with --classroom or --family: the one address to listen on")
    add("--demo", action="store_true", help="use a simulated class, and keep nothing")
    add("--base-url", default="/", metavar="PATH", help="serve under a path, such as /maths/")
    add("--tls", nargs=2, type=Path, metavar=("CERT", "KEY"), help="serve HTTPS, from PEM files")
    add("--max-pages", type=int, metavar="N", help="how many pages may be open at once")
    add("--hub", action="store_true", help="run as a teacher's server, started by JupyterHub")


def run(args: argparse.Namespace) -> None:
    from shutbox_edu.cli import demo
    from shutbox_edu.hosts.data_folder import lessons_folder
    from shutbox_edu.hosts.desktop.program import Program
    from shutbox_edu.hosts.server.network import LOOPBACK, class_host, is_loopback
    from shutbox_edu.hosts.server.serve import serve

    if args.hub:
        _follow_hub(args)
    if args.folder and not args.folder.is_dir():
        raise ShutboxError(
            f"{args.folder} is not a folder. Give the folder that holds your lessons."
        )
    if args.family and args.classroom:
        raise ShutboxError("A class never sees home profiles, so leave out --family at school.")
    shared = args.classroom or args.family
    if args.host and not shared and not is_loopback(args.host):
        raise ShutboxError(
            f"--host {args.host} lets other devices in. Add --classroom or --family to allow that."
        )
    if not args.hub and not re.fullmatch(r"[\w/@~.-]*", args.base_url, re.ASCII):
        raise ShutboxError("--base-url is a path of plain letters and digits, such as /maths/.")
    if args.max_pages is not None:
        whole(args.max_pages, "--max-pages", 1, 1_000)
    alone = args.demo and not shared
    first_page: Literal["home", "teacher"] = "teacher" if args.classroom or args.demo else "home"
    usual_lessons = None if args.demo or args.hub else lessons_folder()
    options = Options(
        host=args.host or (LOOPBACK if alone else class_host()),
        switchable=not (args.host or args.family or alone),
        port=whole(args.port, "The port", 0, 65_535),
        base_url=re.sub("/+", "/", f"/{args.base_url}/"),
        classroom=args.classroom,
        family=args.family,
        demo=args.demo,
        hub=args.hub,
        first_page=None if args.no_browser or args.hub else first_page,
        most_pages=args.max_pages,
        own_lessons=args.folder.resolve() if args.folder else usual_lessons,
        tls=args.tls and tuple(args.tls),
    )
    with closing(Program()) as program:
        if not args.demo and not args.hub:
            program.instance.claim()  # So that the icon opens this one.
        serve(options, program, demo.fill if args.demo else None)


def _follow_hub(args: argparse.Namespace) -> None:
    """A hub tells each server that it starts where to listen."""
    if "JUPYTERHUB_SERVICE_URL" not in os.environ:
        raise ShutboxError("--hub is for a server that JupyterHub starts. Use --classroom instead.")
    if not find_spec("jupyterhub"):
        raise ShutboxError('--hub needs JupyterHub. Install the kit with: pip install ".[hub]"')
    url = urlsplit(os.environ["JUPYTERHUB_SERVICE_URL"])
    args.host, args.port, args.classroom = url.hostname, url.port, True
    args.base_url = os.environ["JUPYTERHUB_SERVICE_PREFIX"]
