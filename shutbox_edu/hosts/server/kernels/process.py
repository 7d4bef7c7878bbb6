"""A served kernel's process: ipykernel, without what only a programmer would use.

Run with a connection file, it is one kernel. With `--helper FD` it does the imports once, then
forks a kernel for each connection file named on its standard input.
"""

import gc
import json
import logging
import os
import signal
import sys
import threading
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from shutbox_edu.hosts import seat
from shutbox_edu.hosts.server import fault_notices, limits
from shutbox_edu.hosts.server.kernels import neighbours
from shutbox_edu.rules.errors import ShutboxError

# Marked as missing while IPython loads: they cost each kernel time and memory.
UNWANTED = ("debugpy", "jedi", "matplotlib_inline")
# What a kernel would otherwise load while a pupil waits.
WANTED = (
    "ipykernel.kernelapp",
    "ipykernel.debugger",
    "IPython.core.completerlib",
    "IPython.core.debugger",
    "IPython.core.logger",
    "IPython.core.oinspect",
    "tornado.platform.asyncio",
    "shutbox_edu.hosts.open_screens",
    "shutbox_edu.hosts.server.kernels.outputs",
)


def load() -> None:
    gc.disable()
    sys.modules.update(dict.fromkeys(UNWANTED))  # type: ignore[arg-type]
    for name in WANTED:
        with suppress(ImportError):  # Only a head start: what is needed will be imported again.
            import_module(name)
    gc.freeze()  # Collections would touch, and so copy, the memory that forks share.
    gc.enable()


def run(connection_file: str) -> None:
    import comm
    import ipywidgets
    from ipykernel.kernelapp import IPKernelApp
    from traitlets.config import Config

    from shutbox_edu.hosts.server.kernels import outputs

    config = Config()
    config.Session.digest_history_size = limits.SIGNATURES
    config.HistoryManager.enabled = False
    config.InteractiveShell.cache_size = 0
    config.InteractiveShellApp.exec_PYTHONSTARTUP = False
    session = outputs.PageSession(config=config)
    app = IPKernelApp.instance(config=config, connection_file=connection_file, session=session)
    app.outstream_class = f"{outputs.__name__}.PageStream"
    app.capture_fd_output = False
    app.default_extensions = []
    app.log_level = logging.CRITICAL
    app.initialize([])
    for name in UNWANTED:  # A teacher's own notebook may want them.
        del sys.modules[name]
    ipywidgets.register_comm_target()
    # A page may ask for the widgets' state, but may not make widgets of its own.
    comm.get_comm_manager().unregister_target(
        "jupyter.widget", ipywidgets.Widget.handle_comm_opened
    )
    logging.basicConfig(stream=sys.__stderr__)  # Faults go to the terminal, not to the page.
    logging.getLogger("Comm").setLevel(logging.ERROR)  # Every page closes one comm twice.
    app.start()


def begin(order: str) -> None:
    """The first thing that a page runs: clear away the last page, and learn whose this one is."""
    import ipywidgets
    from IPython.core.getipython import get_ipython

    fields = json.loads(order)
    shell: Any = get_ipython()
    session = shell.kernel.session
    session.begin(one_screen=True, rationed=False)  # Clearing away is no page's output.
    if seat.current().served:
        ipywidgets.Widget.close_all()
        shell.reset(new_session=False)
        seat.take(None)
        gc.collect()  # Widgets are full of cycles, which would pile up page after page.
    os.chdir(fields.pop("cwd"))
    own = fields["page"].startswith("mine/")
    neighbours.import_from(str(Path.cwd()) if own else None)
    one_screen = fields.pop("one_screen")
    session.begin(one_screen, rationed=own)
    # Showing a thing can make a screen of it, which would take the lesson's place in saved work.
    forms = shell.display_formatter
    forms.mimebundle_formatter.enabled = forms.ipython_display_formatter.enabled = not one_screen
    seat.take(seat.Seat(**fields))


def shown() -> None:
    """The last thing that a lesson runs: show its screen, wherever the notebook made it."""
    from IPython.display import display

    from shutbox_edu.hosts.open_screens import main_screen

    if (screen := main_screen()) is None:
        raise ShutboxError(fault_notices.NO_LESSON)
    widget = {"model_id": screen.model_id, "version_major": 2, "version_minor": 0}
    first = {"script": screen.script, "view": screen.view}  # So that the page can draw it at once.
    display({fault_notices.WIDGET: widget}, raw=True, metadata={"shutbox": first})


def warm_up() -> None:
    """Do a first page's work before there is a pupil to wait for it."""
    from IPython.display import display

    from shutbox_edu.hosts.open_screens import play

    if seat.current().served:  # A page has taken this kernel already.
        return
    seat.take(seat.Seat(page="warm-up"))
    board = play()
    display(board)
    board.close()
    board.layout.close()
    seat.take(None)


def fork_on_request(lifeline: int) -> None:
    if sys.platform == "win32":
        return
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    replies = os.dup(1)
    os.dup2(2, 1)
    for line in sys.stdin:
        if pid := os.fork():
            os.write(replies, b"%d\n" % pid)
            continue
        try:
            os.setsid()
            os.close(replies)
            os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            threading.Thread(target=_end_with_server, args=[lifeline], daemon=True).start()
            run(line.strip())
        finally:
            os._exit(0)


def _end_with_server(lifeline: int) -> None:
    """Only the server holds the pipe's other end, so this wakes however the server stops."""
    os.read(lifeline, 1)
    os._exit(0)


def main(arguments: list[str]) -> None:
    load()
    if arguments[0] == "--helper":
        fork_on_request(int(arguments[1]))
    else:
        run(arguments[0])


if __name__ == "__main__":
    main(sys.argv[1:])
