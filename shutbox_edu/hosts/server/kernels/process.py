"""A served kernel's process: ipykernel, without what only a programmer would use."""

import gc
import json
import logging
import os
import sys
from pathlib import Path
from typing import Any

from shutbox_edu.hosts import seat
from shutbox_edu.hosts.server import fault_notices, limits
from shutbox_edu.hosts.server.kernels import neighbours
from shutbox_edu.language.languages import is_teachers_own
from shutbox_edu.rules.errors import ShutboxError

# Marked as missing while IPython loads: they cost each kernel time and memory.
UNWANTED = ("debugpy", "jedi", "matplotlib_inline")


def run(connection_file: str) -> None:
    gc.disable()  # While importing, it finds nothing.
    sys.modules.update(dict.fromkeys(UNWANTED))  # type: ignore[arg-type]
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
    gc.freeze()
    gc.enable()
    app.start()


def begin(order: str) -> None:
    """The first thing that a page with a kernel of its own runs, to learn whose it is."""
    from IPython.core.getipython import get_ipython

    fields = json.loads(order)
    shell: Any = get_ipython()
    os.chdir(fields.pop("cwd"))
    own = is_teachers_own(fields["page"])
    neighbours.import_from(str(Path.cwd()) if own else None)
    shell.kernel.session.begin(one_screen=fields.pop("one_screen"), rationed=own)
    seat.take(seat.Seat(**fields))


def shown() -> None:
    """The last thing that the dashboard's notebook runs, to show its screen."""
    from IPython.display import display

    from shutbox_edu.hosts.open_screens import main_screen

    if (screen := main_screen()) is None:
        raise ShutboxError(fault_notices.NO_LESSON)
    widget = {"model_id": screen.model_id, "version_major": 2, "version_minor": 0}
    first = {"script": screen.script, "view": screen.view}  # So that the page can draw it at once.
    display({fault_notices.WIDGET: widget}, raw=True, metadata={"shutbox": first})


if __name__ == "__main__":
    run(sys.argv[1])
