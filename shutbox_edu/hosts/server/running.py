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
from contextlib import closing, suppress
from pathlib import Path

import segno
from tornado.httpserver import HTTPServer

from shutbox_edu.hosts.folders import data_folder
from shutbox_edu.hosts.server import limits, network
from shutbox_edu.hosts.server.site import Choices, Keys, Site
from shutbox_edu.records import Store


def serve(choices: Choices, simulate: Callable[[Store], dict[str, str]] | None) -> None:
    """For a demo, `simulate` fills the store and says which page each pupil is on."""
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s")
    logging.getLogger("tornado.general").setLevel(logging.ERROR)  # Its warnings name devices.
    tls = network.tls_context(*choices.tls) if choices.tls else None
    listener = network.listen(choices.host, choices.port)
    listener.setblocking(False)
    # A socket's path may have about 100 letters, and macOS's own temporary folder uses half.
    short = "/tmp" if sys.platform != "win32" and len(tempfile.gettempdir()) > 24 else None
    with tempfile.TemporaryDirectory(
        prefix="shutbox-", dir=short, ignore_cleanup_errors=True
    ) as name:
        scratch = Path(name)
        folder = scratch / "demo" if choices.demo else data_folder()
        with closing(Store(folder)) as store:
            store.database.check()
            site = Site(choices, folder, scratch, store, Keys.of(folder))
            if simulate:
                site.simulated = simulate(store)
            # ZeroMQ needs a selector loop, which is not the default on Windows.
            with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                runner.run(_run(site, listener, tls))
    print("Stopped.")


async def _run(site: Site, listener: socket.socket, tls: ssl.SSLContext | None) -> None:
    # jsonschema spends seconds building this parser, for a check that nothing here asks for.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    from shutbox_edu.hosts.server import application  # Slow, so only once nothing is refused.

    choices, stopping, loop = site.choices, asyncio.Event(), asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):  # nohup
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
    room = limits.pages_for(limits.raise_handle_limit())
    app = application.build(site, min(choices.most_pages or limits.MOST_PAGES, room))
    server = HTTPServer(
        app,
        xheaders=choices.hub,
        ssl_options=tls,
        max_body_size=limits.REQUEST_BYTES,
        idle_connection_timeout=limits.IDLE_CONNECTION,
        body_timeout=20,
    )
    server.add_socket(listener)
    lender = app.settings["lender"]
    lender.start()
    gc.freeze()  # What start-up made lasts, so collections need not pause the class to walk it.
    try:
        _announce(site, listener.getsockname()[1])
        if choices.classroom:
            warming = asyncio.ensure_future(lender.warm.wait())
            warming.add_done_callback(
                lambda task: task.cancelled() or print("Ready for the class.", flush=True)
            )
        await stopping.wait()
    finally:
        server.stop()
        await lender.stop()


def _announce(site: Site, port: int) -> None:
    choices = site.choices

    def url(host: str) -> str:
        host = f"[{host}]" if ":" in host else host
        return f"{'https' if choices.tls else 'http'}://{host}:{port}{choices.base_url}"

    everywhere = choices.host in network.EVERYWHERE
    here = url("127.0.0.1" if everywhere else choices.host)
    teacher = f"{here}teacher?key={site.keys.teacher}"
    lines = ["Shut the Box is running. Press Ctrl-C to stop.", "", f"  Play:     {here}"]
    if not choices.hub:  # A hub signs its teachers in, and keeps what we print.
        lines.append(f"  Teacher:  {teacher}")
    if choices.classroom and not choices.hub:
        first, *others = (network.own_addresses() if everywhere else [choices.host]) or [""]
        site.network_url = url(first) if first else here
        lines += [
            f"  Pupils:   {site.network_url}join",
            *(f"       or   {url(o)}join" for o in others),
        ]
        lines += ["", _qr_code(f"{site.network_url}join")]
        if not first:
            lines.append(
                "This computer is on no network. Join the class's Wi-Fi, then start again."
            )
    if choices.demo:
        lines += ["", "This is a simulated class. Nothing is kept, and real data is not touched."]
    print("\n".join(lines), flush=True)
    if choices.open_browser:
        first_page = teacher if choices.classroom or choices.demo else here
        threading.Thread(target=webbrowser.open, args=[first_page], daemon=True).start()


def _qr_code(text: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(text).terminal(drawing, compact=True, border=2)
    with suppress(UnicodeError):
        drawing.getvalue().encode(sys.stdout.encoding)
        return drawing.getvalue()
    return ""
