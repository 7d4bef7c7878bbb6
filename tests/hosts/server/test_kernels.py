"""Kernels are handed out, taken back, and survive each other's faults."""

import asyncio
import os
import random
import shutil
import signal
import sqlite3
import tempfile
import time
from contextlib import closing
from http.client import HTTPConnection
from itertools import product
from pathlib import Path

import pytest

from shutbox_edu.classroom import presence
from shutbox_edu.hosts.server import limits
from shutbox_edu.hosts.server.kernels import leases as pool
from shutbox_edu.hosts.server.kernels.manager import BriefClient, Kernels, OwnKernel
from tests.harness.client import Dropped, Visitor
from tests.harness.faults import fault_run
from tests.harness.notebooks import BOARD
from tests.harness.server import CLASSROOM, hurried, until

LESSON = "from shutbox_edu.lessons import Lesson, Talk\nLesson('Chat', Talk('Hello'))"


# The kernel's reply comes at once, but its output only after six seconds.
LATE_OUTPUT = """
import sys, time
sys.stdout.flush = sys.stderr.flush = lambda: None
get_ipython().kernel.iopub_thread.schedule(lambda: time.sleep(6))
display({"text/plain": "Worth the wait"}, raw=True)
"""


async def test_output_that_a_busy_laptop_holds_up_still_reaches_the_page(serve, own_notebook):
    server = serve(own_notebook("late", LATE_OUTPUT))
    assert "Worth the wait" in (await Visitor(server.url).fetch("mine/late")).text


@pytest.mark.parametrize("rest", ["pass", LESSON], ids=["own", "shared"])
def test_leaving_a_page_in_mid_load_puts_nothing_on_the_console(
    serve, own_notebook, tmp_path, rest
):
    running = tmp_path / "running"
    source = f"import time; open({str(running)!r}, 'w').close(); time.sleep(30)"
    server = serve(own_notebook("slow", source, rest))
    with closing(HTTPConnection("127.0.0.1", server.port)) as browser:
        browser.request("GET", "/mine/slow")
        until(running.exists)
    time.sleep(3)
    server.stop()
    assert "ERROR" not in server.output, server.output


def test_nor_does_leaving_at_any_moment_of_its_kernels_start(serve, own_notebook):
    own_notebook("lesson", LESSON)
    server = serve(own_notebook("board", BOARD))
    for step, address in product(range(0, 20, 2), ["/play", "/mine/lesson", "/mine/board"]):
        with closing(HTTPConnection("127.0.0.1", server.port)) as browser:
            browser.request("GET", address)
            time.sleep(step**2 / 2000)
    time.sleep(2)  # A client finds that its kernel has gone within a second.
    server.stop()
    assert "ERROR" not in server.output, server.output


async def test_visits_that_need_no_kernel_hold_none(serve, own_notebook):
    server = serve(own_notebook("words", "print('Only words')"))
    for _ in range(3):
        await Visitor(server.url).fetch()  # As a link preview does, with no cookies.
        assert "Only words" in (await Visitor(server.url).fetch("mine/words")).text
    await asyncio.to_thread(until, lambda: len(server.kernels()) <= 1, limits.UNCONNECTED / 2)


async def test_apps_open_after_the_scratch_folder_is_cleared_away(serve, own_notebook):
    with tempfile.TemporaryDirectory() as temporary:  # Short, as it holds sockets.
        server = serve(own_notebook("board", BOARD), env={"TMPDIR": temporary})
        playing = await Visitor(server.url).open_lean()
        (scratch,) = Path(temporary).glob("shutbox*")
        await asyncio.to_thread(until, lambda: presence.read(scratch / "presence.json"))
        shutil.rmtree(scratch)
        await (await Visitor(server.url).open("mine/board")).play()
        await asyncio.sleep(2 * pool.TICK)
        await playing.play()
        await asyncio.to_thread(until, lambda: len(presence.read(scratch / "presence.json")) == 2)
        server.stop()


async def test_a_join_that_waits_for_a_locked_file_holds_up_nobody_else(serve, store, data):
    group = store.people.add_class("Nameless", True)
    server = serve(*CLASSROOM)
    joiner = Visitor(server.url)
    await joiner.fetch(f"join?code={group.code}")
    with closing(sqlite3.connect(data / "shutbox.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        joining = asyncio.ensure_future(joiner.fetch("join", {}))
        await asyncio.sleep(1)
        assert (await Visitor(server.url).fetch()).code == 200
        assert not joining.done()
    assert (await joining).code == 200 and len(store.people.pupils(group.id)) == 1


@pytest.mark.parametrize("address", ["play", "mine/board"], ids=["shared", "own"])
async def test_closed_abandoned_and_sleeping_pages_lose_their_kernels_then_resume(
    serve, own_notebook, address
):
    server = serve(own_notebook("board", BOARD), env=hurried(DROPPED=1, UNCONNECTED=5, SILENT=4))
    tabs = []
    for fate in ("closed", "dropped", "asleep"):
        tabs.append(await Visitor(server.url).open(address))
        await tabs[-1].play()
        if fate == "closed":
            await tabs[-1].leave()
        elif fate == "dropped":
            tabs[-1].socket.close()
    unconnected = await Visitor(server.url).load(address)
    with pytest.raises(Dropped):
        await tabs[-1].receive(lambda _: False)
    await asyncio.to_thread(until, lambda: len(server.kernels()) == 1)  # Only the class's.
    while unconnected.shared and await _is_held(unconnected):
        await asyncio.sleep(0.2)
    for tab in tabs:
        assert (await tab.visitor.fetch(f"api/kernels/{tab.kernel_id}")).code == 404
        assert (await tab.visitor.open(address)).view["faces"] == tab.view["faces"]


async def _is_held(tab):
    """Asking after a page would keep it alive. A plain request for its socket does not."""
    return (await tab.visitor.fetch(f"api/kernels/{tab.kernel_id}/channels")).code != 404


async def test_one_browser_cannot_use_up_the_class_and_a_full_server_says_to_wait(serve):
    server = serve("--max-pages", limits.PAGES_PER_BROWSER + 1)
    greedy, other, late = (Visitor(server.url) for _ in range(3))
    tabs = [await greedy.open() for _ in range(7)]
    codes = [(await greedy.fetch(f"api/kernels/{tab.kernel_id}")).code for tab in tabs]
    assert codes == [410] * 3 + [200] * 4
    seat = await other.open()
    waiting = await late.fetch("play")
    assert (waiting.code, waiting.headers["Retry-After"]) == (503, "5")
    await seat.leave()
    await (await late.open()).play()
    assert (await Visitor(server.url).open(server.teacher_url)).view


@pytest.mark.parametrize("rest", ["pass", LESSON], ids=["own", "shared"])
async def test_a_kernel_that_dies_while_starting_hangs_nobody(serve, own_notebook, rest):
    server = serve(own_notebook("dies", "import os; os._exit(1)", rest))
    server.may_log = True
    dying, fine = await asyncio.gather(
        Visitor(server.url).fetch("mine/dies"), Visitor(server.url).open()
    )
    assert "reload()" in dying.text or "Ask a grown-up" in dying.text
    await fine.play()


@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
@pytest.mark.skipif(os.name == "nt", reason="Windows has other signals.")
async def test_stopping_or_killing_the_server_leaves_no_process(serve, own_notebook, how):
    server = serve(own_notebook("board", BOARD))
    tab = await Visitor(server.url).open()
    await Visitor(server.url).load("mine/board")
    assert len(server.kernels()) == 2 and server.stop(getattr(signal, how)) == []
    if how == "SIGINT":
        assert server.process.returncode == 0 and server.output.endswith("Stopped.\n")
    with pytest.raises(Dropped):
        await tab.play()


async def test_no_confirmed_move_is_lost_or_counted_twice_through_faults(serve):
    result = await fault_run(serve(*CLASSROOM), pupils=30, rounds=1, dice=random.Random(1))
    assert result["reopened"] >= 30 * 2 and result["confirmed"] >= 30 * 8


async def test_two_clients_of_one_kernel_do_not_take_each_others_replies(tmp_path):
    kernels = Kernels(connection_dir=str(tmp_path), kernel_spec_manager=OwnKernel())
    manager = kernels.get_kernel(await kernels.launch())
    manager.client_factory = BriefClient
    clients = [manager.client(), manager.client()]
    try:
        for client in clients:
            client.start_channels()
        for client in clients * 2:
            await client.wait_for_ready(timeout=60)
            client.execute("1")
            while (await client.get_shell_msg(timeout=20))["msg_type"] != "execute_reply":
                pass
    finally:
        for client in clients:
            client.stop_channels()
        await kernels.end(manager.kernel_id)


def test_an_allowance_is_earned_back_with_time():
    now = [0.0]
    allowance = limits.Allowance(2, 0.5, clock=lambda: now[0])
    allowance.spend("a"), allowance.spend("a")
    assert (allowance.wait("a"), allowance.wait("b")) == (2, 0)
    now[0] = 2
    assert allowance.wait("a") == 0
