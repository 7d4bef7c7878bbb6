"""What a teacher's laptop does to a server: few sockets, a held console, Ctrl-C and sleep."""

import asyncio
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import psutil
import pytest

from shutbox_edu.cli import main
from shutbox_edu.hosts.server import keep_awake, socket_limit
from shutbox_edu.records import Store
from tests.harness.client import Visitor
from tests.harness.server import CLASSROOM, SHUTBOX, Process, free_port, running, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Uses POSIX signals and pipes")
FEW_SOCKETS = Path(__file__).parents[2] / "harness" / "few_sockets.py"


def after(code):
    return [sys.executable, "-c", f"{code}\nfrom shutbox_edu.cli import main; main()"]


async def test_connections_past_the_socket_limit_wait_or_are_turned_away(serve):
    server = serve("--max-pages", 50, program=[sys.executable, FEW_SOCKETS, 80])
    assert "only 20 pages" in server.output
    tabs = [await Visitor(server.url).open() for _ in range(20)]
    assert "Nearly your turn" in (await Visitor(server.url).fetch("play")).text
    with ExitStack() as crowd:
        for _ in range(200):
            crowd.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        late = await Visitor(server.url).fetch()
        assert (late.code, late.headers["Refresh"]) == (503, "3") and late.text.endswith("here.")
        for tab in tabs:
            await tab.play()
        waiting = asyncio.ensure_future(Visitor(server.url).fetch())
        await asyncio.sleep(0.3)
        assert not waiting.done()
    assert (await waiting).code == 200
    server.stop()
    assert int(re.search(r"Watched (\d+)", server.output)[1]) <= 80


def test_the_loop_outlives_more_sockets_than_one_select_takes(monkeypatch):
    def limited(*lists, real=socket_limit.select.select):
        assert max(map(len, lists[:3])) <= 4
        return real(*lists)

    monkeypatch.setattr(socket_limit.select, "select", limited)
    monkeypatch.setattr(socket_limit.InTurns, "_select", staticmethod(limited))
    monkeypatch.setattr(socket_limit.limits, "SOCKETS", 4)

    async def echo():
        loop, pairs = asyncio.get_running_loop(), [socket.socketpair() for _ in range(11)]
        for number, (near, far) in enumerate(pairs):
            near.setblocking(False)
            loop.call_later(0.05, far.send, bytes([number]))
        async with asyncio.timeout(20):
            return b"".join(await asyncio.gather(*(loop.sock_recv(n, 1) for n, _ in pairs)))

    with asyncio.Runner(loop_factory=socket_limit.event_loop) as runner:
        assert runner.run(echo()) == bytes(range(11))


async def test_a_console_that_takes_no_output_does_not_stop_the_class():
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    with suppress(BlockingIOError):
        while True:
            os.write(writing, b".")
    os.set_blocking(writing, True)
    noisy = after(
        "import logging; from shutbox_edu.hosts.server import serve as r; said = r.announce\n"
        "r.announce = lambda *given: (said(*given), logging.warning('Something'))"
    )
    port = free_port()
    command = [*noisy, "serve", "--no-browser", f"--port={port}"]
    with subprocess.Popen(command, stdout=writing, stderr=writing) as process:
        os.close(writing)
        try:
            until(lambda: psutil.Process(process.pid).net_connections())
            async with asyncio.timeout(60):
                await (await Visitor(f"http://127.0.0.1:{port}/").open()).play()
        finally:
            process.terminate()
            with os.fdopen(reading) as console:
                shown = console.read()
    assert all(words in shown for words in ("is running", "WARNING: Something", "Stopped."))


@pytest.mark.parametrize("seconds", [0, 0.3, 1])
def test_ctrl_c_is_quiet_while_kernels_are_starting(seconds):
    with Process([*SHUTBOX, "serve", "--no-browser", "--port", free_port(), *CLASSROOM]) as server:
        until(server.children)
        time.sleep(seconds)
        assert not server.stop(signal.SIGINT)
    assert server.output.endswith("Stopped.\n") and "KeyboardInterrupt" not in server.output


@pytest.fixture
def inhibitor(tmp_path):
    """An environment whose only way to stay awake is a stand-in, which notes its process id."""
    script = tmp_path / keep_awake.COMMANDS[sys.platform][0]
    script.write_text(f'#!/bin/sh\necho $$ >"{tmp_path}/pid"\nexec /bin/cat\n')
    script.chmod(0o700)
    return {"PATH": str(tmp_path)}


AS_IF_OPEN = after("from shutbox_edu.hosts.server import network as n; n.is_loopback = lambda _: 0")


@pytest.mark.parametrize("how", [signal.SIGTERM, getattr(signal, "SIGKILL", None)])
def test_the_laptop_is_awake_until_the_server_stops_or_crashes(serve, inhibitor, tmp_path, how):
    server = serve(*CLASSROOM, "--max-pages", 1, program=AS_IF_OPEN, env=inhibitor)
    holder = psutil.Process(int((tmp_path / "pid").read_text()))
    assert running([holder])
    assert not server.stop(how)
    assert not running([holder])


def test_playing_alone_lets_the_laptop_sleep(serve, inhibitor, tmp_path):
    serve(env=inhibitor).stop()
    assert not (tmp_path / "pid").exists()


@pytest.mark.parametrize("command", ["/no/such/program", "false"])
def test_a_system_that_cannot_stay_awake_is_no_fault(monkeypatch, capfd, command):
    monkeypatch.setitem(keep_awake.COMMANDS, sys.platform, [command])
    with keep_awake.kept_awake():
        pass
    assert capfd.readouterr() == ("", "")


def test_each_clean_stop_leaves_a_copy_of_the_days_work(serve, data):
    for name in ("2B", "3A", "4C"):
        server = serve()
        with closing(Store(data)) as store:
            store.people.add_class(name)
        assert not server.stop()
    assert len(list(data.glob("backups/*-stopped.db"))) == 2
    (data / "shutbox.db").write_bytes(b"\xff" * 4096)
    assert main(["restore"]) == 0
    with closing(Store(data)) as store:
        assert [group.name for group in store.people.classes()] == ["2B", "3A", "4C"]
