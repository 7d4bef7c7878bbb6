"""The server, from its first line to a clean stop."""

import asyncio
import gc
import logging
import signal
import ssl
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path

from shutbox_edu.engine.company import Children
from shutbox_edu.hosts.data_folder import data_folder
from shutbox_edu.hosts.desktop.program import Program
from shutbox_edu.hosts.keys import Keys
from shutbox_edu.hosts.server import backup_schedule, console, limits, network, socket_limit
from shutbox_edu.hosts.server.announcing import announce
from shutbox_edu.hosts.server.gate import Gate
from shutbox_edu.hosts.server.options import Options
from shutbox_edu.hosts.server.state import ServerState
from shutbox_edu.records import Store
from shutbox_edu.rules.errors import ShutboxError

Simulate = Callable[[Store], dict[Children, str]]
NO_KERNEL = (
    "The part that runs the games did not start. An antivirus program may have stopped it, "
    "or part of the kit may be missing. Download it again, or ask your technician."
)


@console.unblocked()
def serve(options: Options, program: Program, simulate: Simulate | None = None) -> None:
    """For a demo, `simulate` fills the store and says which page each pupil is on."""
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s", force=True)
    logging.getLogger("tornado.general").setLevel(logging.ERROR)  # Its warnings name devices.
    while (server := _serve_once(options, program, simulate)).restoring and program.ask():
        options = replace(server.options, port=server.gate.port)  # Where the class is waiting.
    print("Stopped.")


def _serve_once(options: Options, program: Program, simulate: Simulate | None) -> ServerState:
    tls = network.tls_context(*options.tls) if options.tls else None
    # A socket's path may have about 100 letters, and macOS's own temporary folder uses half.
    short = "/tmp" if sys.platform != "win32" and len(tempfile.gettempdir()) > 24 else None
    passing = tempfile.TemporaryDirectory(prefix="shutbox-", dir=short, ignore_cleanup_errors=True)
    with passing as name, closing(Gate(options, Path(name, "arrived"))) as gate:
        folder = Path(name, "demo") if options.demo else data_folder()
        with closing(Store(folder, thorough=True)) as store:
            server = ServerState(options, folder, Path(name), store, Keys.of(folder), gate, program)
            if simulate:
                server.simulated = simulate(store)
            with asyncio.Runner(loop_factory=socket_limit.event_loop) as runner:
                runner.run(_run(server, tls))
            if not options.demo and not server.restoring:  # It would push a wanted backup out.
                backup_schedule.on_stopping(store)
    return server


async def _run(server: ServerState, tls: ssl.SSLContext | None) -> None:
    options = server.options
    # jsonschema spends seconds building this parser, for a check that nothing here asks for.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    gc.disable()  # While importing, it finds nothing.
    from shutbox_edu.hosts.server import application  # Slow, so only once nothing is refused.

    room = limits.Room(options.most_pages or limits.MOST_PAGES, limits.raise_handle_limit())
    if room.pupils < (options.most_pages or 0):
        print(
            f"This computer can keep only {room.pupils} pages open, so --max-pages is held to that."
        )
    app = application.build(server, room)
    lender = app.settings["lender"]
    door = socket_limit.Door(
        app,
        most=lambda: limits.connections_beside(lender.kernel_count),
        xheaders=options.hub,
        ssl_options=tls,
        max_body_size=limits.REQUEST_BYTES,
        idle_connection_timeout=limits.IDLE_CONNECTION,
        body_timeout=20,
    )
    gc.freeze()  # What start-up made lasts, so collections need not pause the class to walk it.
    gc.enable()
    looking_after = asyncio.ensure_future(backup_schedule.hourly(server.folder))
    with _stopped_by_signals(server.stopping):
        try:
            server.gate.leads_to(door)
            starting, stopped = map(asyncio.ensure_future, (lender.start(), server.stopping.wait()))
            await asyncio.wait([starting, stopped], return_when=asyncio.FIRST_COMPLETED)
            if not server.stopping.is_set():
                if options.by_icon and not starting.result():
                    raise ShutboxError(NO_KERNEL)
                pages = {"home": server.own_url, "teacher": server.teacher_url, None: None}
                server.program.ready(server.teacher_url, pages[options.first_page])
                announce(server)
            await stopped
        finally:
            server.program.withdraw()
            server.gate.close()
            # A page that heard that its kernel had gone would reload, into the browser's error.
            await door.close_all_connections()
            looking_after.cancel()
            await lender.stop()


@contextmanager
def _stopped_by_signals(stopping: asyncio.Event) -> Iterator[None]:
    loop = asyncio.get_running_loop()
    with ExitStack() as undoing:
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
            number = getattr(signal, name, None)
            if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):  # nohup
                usual = signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
                undoing.callback(signal.signal, number, usual)
        yield
