"""Running the kit for its icon: find one that is running, or start one, or show why not."""

import os
import sys
import time
import webbrowser
from contextlib import closing

from shutbox_edu.hosts.data_folder import lessons_folder
from shutbox_edu.hosts.desktop.program import Program
from shutbox_edu.hosts.server import network
from shutbox_edu.hosts.server.options import PORT, Options
from shutbox_edu.rules.errors import ShutboxError

PORTS_TRIED = 10
SLOWEST_START = 180  # Seconds.


def run() -> None:
    with closing(Program()) as program:
        while True:
            try:
                return _start(program)
            except Exception as fault:
                print(f"Shut the Box could not start. {fault}", file=sys.stderr)
                if not program.ask(fault):
                    return None


def _start(program: Program) -> None:
    if link := _link_of_another(program):
        print("Shut the Box is already running, so its page has been opened.")
        webbrowser.open(link)
        return
    from shutbox_edu.hosts.server.serve import serve  # Here, so that a failure has a page.

    port = _usual_port()
    options = Options(
        host=network.class_host(),
        switchable=True,
        by_icon=True,
        port=network.first_free(range(port, port + PORTS_TRIED)),
        first_page="teacher",
        own_lessons=lessons_folder(),
    )
    serve(options, program)


def _link_of_another(program: Program) -> str:
    """Empty if we are the one. A teacher may click again while the first is still starting."""
    deadline = time.monotonic() + SLOWEST_START
    while not program.instance.claim():
        if link := program.instance.link():
            return link
        if time.monotonic() > deadline:
            raise ShutboxError("Another Shut the Box is stuck starting. Restart the laptop.")
        time.sleep(0.2)
    return ""


def _usual_port() -> int:
    chosen = os.environ.get("SHUTBOX_PORT") or str(PORT)
    if not chosen.isdecimal() or not 1024 <= int(chosen) <= 65_000:
        raise ShutboxError("SHUTBOX_PORT must be a number from 1024 to 65000. Ask your technician.")
    return int(chosen)
