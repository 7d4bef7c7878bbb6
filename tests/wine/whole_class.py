"""`shutbox serve` in a console, held to Windows' sockets, with a simulated class outside Wine."""

import asyncio
import os
import re
import shutil
import socket
import subprocess
import threading
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from shutbox_edu.records import Store
from tests.harness.client import Visitor
from tests.harness.server import CLASSROOM, until

PUPILS, PRESSES, CROWD = int(os.environ.get("PUPILS", 30)), 10, 600
PYTHON = r"C:\Newer one\python\python.exe"


@contextmanager
def serving(drive):
    """Gives the server's address and lines of output. It is stopped by Ctrl-C in its console."""
    (drive / "stop").unlink(missing_ok=True)
    command = ["wine", PYTHON, r"C:\windows_console.py", r"C:\stop", PYTHON, r"C:\few_sockets.py"]
    command += ["512", "serve", "--no-browser", "--port=0", "--max-pages=300", *CLASSROOM]
    env = os.environ | {"SHUTBOX_DATA": r"C:\data", "PYTHONPATH": ""}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    process = subprocess.Popen(command, env=env, cwd=drive, errors="replace", **pipes)
    lines = []
    reader = threading.Thread(target=lambda: [*map(lines.append, process.stdout)], daemon=True)
    reader.start()
    try:
        yield wait_for(r"http://\S+/", lines), lines
    finally:
        (drive / "stop").touch()
        try:
            status = process.wait(120)
            reader.join(30)
        finally:
            print(re.sub(r"key=\w+", "key=...", "".join(lines)), flush=True)
    output = "".join(lines)
    assert status == 0 and "Stopped." in output and not reader.is_alive(), "It did not stop"
    assert "Traceback" not in output and "KeyboardInterrupt" not in output
    assert int(re.search(r"Watched (\d+)", output)[1]) <= 512


def wait_for(pattern, lines):
    return until(lambda: re.search(pattern, "".join(lines)), 900, pattern)[0]


async def lesson(url, group, pupils):
    async def arrive(pupil):
        return await (await Visitor(url).join(group, pupil)).open()

    async def play(tab):
        for _ in range(PRESSES):
            await tab.play()
            assert not tab.view["page"]["refusal"]

    began = time.monotonic()
    tabs = await asyncio.gather(*map(arrive, pupils))
    print(f"{len(tabs)} simulated pupils had boards in {time.monotonic() - began:.0f} s.")
    await asyncio.gather(*map(play, tabs))
    with ExitStack() as crowd:
        for _ in range(CROWD):
            crowd.enter_context(socket.create_connection(("127.0.0.1", urlsplit(url).port)))
        await asyncio.gather(*map(play, tabs))
    assert (await Visitor(url).fetch()).code == 200
    print(f"They played on through {CROWD} more connections.", flush=True)


def run(drive):
    for name in ("few_sockets.py", "windows_console.py"):
        shutil.copy(Path(__file__).parents[1] / "harness" / name, drive)
    shutil.rmtree(drive / "data", ignore_errors=True)
    with closing(Store(drive / "data")) as store:
        group = store.people.add_class("Simulated", False)
        store.people.add_pupils(group.id, [f"Pupil {number}" for number in range(PUPILS)])
        pupils = store.people.pupils(group.id)

    with serving(drive):
        print("Ctrl-C, as soon as the link is printed:")
    with serving(drive) as (url, lines):
        wait_for("held to that", lines)
        asyncio.run(lesson(url, group, pupils))
    with closing(Store(drive / "data")) as store:
        assert {store.journal(pupil.id).revision("play") for pupil in pupils} == {2 * PRESSES}
    print(f"All {2 * PRESSES * PUPILS} presses were saved.")
