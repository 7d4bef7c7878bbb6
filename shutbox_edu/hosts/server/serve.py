"""`shutbox serve`, from its first line to a clean stop."""

import asyncio
import gc
import io
import logging
import signal
import socket
import ssl
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, nullcontext, suppress
from pathlib import Path

import segno

from shutbox_edu.classroom.addresses import JoinLink
from shutbox_edu.engine.company import Children
from shutbox_edu.hosts.data_folder import data_folder
from shutbox_edu.hosts.keys import Keys
from shutbox_edu.hosts.server import (
    backup_schedule,
    console,
    keep_awake,
    limits,
    network,
    socket_limit,
)
from shutbox_edu.hosts.server.state import Options, ServerState
from shutbox_edu.records import Store


@console.unblocked()
def serve(options: Options, simulate: Callable[[Store], dict[Children, str]] | None) -> None:
    """For a demo, `simulate` fills the store and says which page each pupil is on."""
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s")
    logging.getLogger("tornado.general").setLevel(logging.ERROR)  # Its warnings name devices.
    tls = network.tls_context(*options.tls) if options.tls else None
    listener = network.listen(options.host, options.port)
    listener.setblocking(False)
    # A socket's path may have about 100 letters, and macOS's own temporary folder uses half.
    short = "/tmp" if sys.platform != "win32" and len(tempfile.gettempdir()) > 24 else None
    passing = tempfile.TemporaryDirectory(prefix="shutbox-", dir=short, ignore_cleanup_errors=True)
    with listener, passing as name:
        scratch = Path(name)
        folder = scratch / "demo" if options.demo else data_folder()
        with closing(Store(folder, thorough=True)) as store:
            server = ServerState(options, folder, scratch, store, Keys.of(folder))
            if simulate:
                server.simulated = simulate(store)
            shared = (options.classroom or options.family) and not options.hub
            needed = shared and not network.is_loopback(options.host)
            with (
                keep_awake.kept_awake() if needed else nullcontext(),
                asyncio.Runner(loop_factory=socket_limit.event_loop) as runner,
            ):
                runner.run(_run(server, listener, tls))
            if not options.demo:
                backup_schedule.on_stopping(store)
    print("Stopped.")


async def _run(server: ServerState, listener: socket.socket, tls: ssl.SSLContext | None) -> None:
    # jsonschema spends seconds building this parser, for a check that nothing here asks for.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    gc.disable()  # While importing, it finds nothing.
    from shutbox_edu.hosts.server import application  # Slow, so only once nothing is refused.

    options, stopping, loop = server.options, asyncio.Event(), asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):  # nohup
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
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
    door.add_socket(listener)
    looking_after = asyncio.ensure_future(backup_schedule.hourly(server.folder))
    gc.freeze()  # What start-up made lasts, so collections need not pause the class to walk it.
    gc.enable()
    try:
        starting, stopped = map(asyncio.ensure_future, (lender.start(), stopping.wait()))
        await asyncio.wait([starting, stopped], return_when=asyncio.FIRST_COMPLETED)
        if not stopping.is_set():
            _announce(server, listener.getsockname()[1])
        await stopped
    finally:
        door.stop()
        # A page that heard that its kernel had gone would reload, into the browser's error page.
        await door.close_all_connections()
        looking_after.cancel()
        await lender.stop()


def _announce(server: ServerState, port: int) -> None:
    options = server.options

    def url(host: str) -> str:
        host = f"[{host}]" if ":" in host else host
        return f"{'https' if options.tls else 'http'}://{host}:{port}{options.base_url}"

    everywhere = options.host in network.EVERYWHERE
    here = url("127.0.0.1" if everywhere else options.host)
    teacher = f"{here}teacher?key={server.keys.teacher}"
    lines = ["Shut the Box is running. Press Ctrl-C to stop.", "", f"  Play:     {here}"]
    if not options.hub:  # A hub signs its teachers in, and keeps what we print.
        lines.append(f"  Teacher:  {teacher}")
    if options.classroom and not options.hub:
        server.join_url = f"{here}join"
        link = JoinLink(server.join_url, server.address_file)
        if first := link.url():
            others = (f"       or   {url(o.ip)}join ({o.adapter})" for o in link.addresses()[1:])
            lines += [f"  Pupils:   {first}", *others, ""]
            # No QR code, which would invite projecting the key above it.
            lines.append("Keep this window to yourself. Show pupils the dashboard's Join page.")
        else:
            lines += ["", "This computer is on no network. Join the class's Wi-Fi."]
        if server.address_file:
            lines.append("If the network changes, the dashboard's Join page has the new link.")
    if options.family:
        if own := JoinLink(f"{here}?family={server.keys.family}", server.address_file).url():
            lines += [f"  Family:   {own}", "", _qr_code(own)]
            if network.is_loopback(options.host):
                lines.append("Only this computer can reach that address. Leave out --host.")
            else:
                lines.append("Open the Family link on each of your devices, on the same Wi-Fi.")
        else:
            lines += ["", "This computer is on no network. Join your Wi-Fi, and start again."]
    if options.demo:
        lines += ["", "This is a simulated class. Nothing is kept, and real data is not touched."]
    print("\n".join(lines), flush=True)
    if options.open_browser:
        first_page = teacher if options.classroom or options.demo else here
        threading.Thread(target=webbrowser.open, args=[first_page], daemon=True).start()


def _qr_code(text: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(text).terminal(drawing, compact=True, border=2)
    with suppress(UnicodeError):
        drawing.getvalue().encode(sys.__stdout__.encoding if sys.__stdout__ else "ascii")
        return drawing.getvalue()
    return ""
