"""A trial run for the doctor: serve a board on loopback, with scratch data, and see it drawn."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from shutbox_edu.rules.errors import ShutboxError

REINSTALL = "In the kit's folder, run: python -m pip install --force-reinstall -c constraints.txt ."
PATIENCE = 60
BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "microsoft-edge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)


def try_a_board() -> str:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        command = [sys.executable, "-P", "-m", "shutbox_edu", "serve", "--no-browser", "--port=0"]
        with _running(command, scratch / "server.log", SHUTBOX_DATA=name) as log:
            try:
                url = _awaited(lambda: re.search(r"http://\S+/", log.read_text(errors="replace")))
                page = _fetch(f"{url}play")
            except OSError:
                last = (log.read_text(errors="replace").strip().splitlines() or [""])[-1]
                raise ShutboxError(f"The server did not answer. {last} {REINSTALL}") from None
            if "widget-view" not in page:
                raise ShutboxError(f"The board's kernel did not start. {REINSTALL}")
            browser = os.environ.get("CHROMIUM") or next(
                filter(None, map(shutil.which, BROWSERS)), ""
            )
            drawn = _draws(browser, f"{url}play", scratch) if browser else None
    if drawn is None:
        return (
            "it is served, but no Chrome, Edge or Chromium could be run to draw it. "
            "Run shutbox serve and press Play to see for yourself."
        )
    if not drawn:
        raise ShutboxError(f"It is served, but {browser} did not draw it. Update that. {REINSTALL}")
    return f"served, and drawn by {Path(browser).stem}."


def _draws(browser: str, url: str, scratch: Path) -> bool | None:
    """Whether tiles appear in a headless browser. None if the browser itself would not run."""
    from tornado.websocket import WebSocketError  # Late, since a broken install is reported.

    command = [browser, "--headless", "--no-first-run", "--remote-debugging-port=0"]
    command += [
        "--disable-background-networking",
        "--disable-component-update",
        "--no-proxy-server",
    ]
    command += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--no-sandbox")  # Chromium refuses root otherwise.
    command += [f"--user-data-dir={scratch / 'browser'}", url]
    with suppress(OSError, WebSocketError), _running(command, scratch / "browser.log") as log:
        tools = _awaited(
            lambda: re.search(r"(?<=ws://)[\d.:]+", log.read_text(errors="replace")), 20
        )
        tab = _awaited(lambda: re.search(r'ws://[^"]+/page/\w+', _fetch(f"http://{tools}/json")))
        return asyncio.run(_sees_tiles(tab))
    return None


async def _sees_tiles(tab: str) -> bool:
    from tornado.websocket import websocket_connect

    look = {"expression": "document.querySelector('.sb-tile')?.offsetWidth > 0"}
    socket, deadline = await websocket_connect(tab), time.monotonic() + PATIENCE
    try:
        while time.monotonic() < deadline:
            await socket.write_message(
                json.dumps({"id": 1, "method": "Runtime.evaluate", "params": look})
            )
            async with asyncio.timeout(PATIENCE):
                reply = json.loads(await socket.read_message() or "{}")
            if reply.get("result", {}).get("result", {}).get("value"):
                return True
            await asyncio.sleep(0.2)
        return False
    finally:
        socket.close()


def _fetch(url: str) -> str:
    with build_opener(ProxyHandler({})).open(url, timeout=PATIENCE) as response:
        return str(response.read().decode())


def _awaited(find: Callable[[], re.Match[str] | None], seconds: int = PATIENCE) -> str:
    deadline = time.monotonic() + seconds
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.1)
    return found[0]


@contextmanager
def _running(command: list[str], log: Path, **environment: str) -> Iterator[Path]:
    with log.open("w") as output:
        process = subprocess.Popen(
            command, env=os.environ | environment, stdout=output, stderr=output
        )
    try:
        yield log
    finally:
        process.terminate()
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            process.kill()
