"""Kernels are handed out, taken back, and survive each other's faults."""

import asyncio
import http.client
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
from tests.harness.client import Dropped, Visitor
from tests.harness.faults import fault_run
from tests.harness.notebooks import BOARD, save
from tests.harness.server import CLASSROOM, Server, hurried, until

LESSON = "from shutbox_edu.lessons import Lesson, Talk\nLesson('Chat', Talk('Hello'))"
EITHER_KERNEL = pytest.mark.parametrize("rest", ["pass", LESSON], ids=["own", "shared"])


# The kernel's reply comes at once, but its output only after six seconds.
LATE_OUTPUT = """
import sys, time
sys.stdout.flush = sys.stderr.flush = lambda: None
get_ipython().kernel.iopub_thread.schedule(lambda: time.sleep(6))
display({"text/plain": "Worth the wait"}, raw=True)
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    own = tmp_path_factory.mktemp("own")
    with Server(tmp_path_factory.mktemp("data"), own) as server:
        server.own = own
        yield server


async def test_visits_that_need_no_kernel_hold_none(server):
    save(server.own, "words", "print('Only words')")
    before = set(server.kernels())
    for _ in range(2):
        await Visitor(server.url).fetch()  # As a link preview does, with no cookies.
        assert "Only words" in (await Visitor(server.url).fetch("mine/words")).text
    await asyncio.to_thread(until, lambda: set(server.kernels()) <= before, limits.UNCONNECTED / 2)


async def test_output_that_a_busy_laptop_holds_up_still_reaches_the_page(server):
    save(server.own, "late", LATE_OUTPUT)
    assert "Worth the wait" in (await Visitor(server.url).fetch("mine/late")).text


@EITHER_KERNEL
async def test_a_kernel_that_dies_while_starting_hangs_nobody(server, rest):
    save(server.own, "dies", "import os; os._exit(1)", rest)
    dying, fine = await asyncio.gather(
        Visitor(server.url).fetch("mine/dies"), Visitor(server.url).open()
    )
    assert "reload()" in dying.text or "Ask a grown-up" in dying.text
    await fine.play()


def test_leaving_a_page_at_any_moment_of_its_load_puts_nothing_on_the_console(
    serve, own_notebook, tmp_path
):
    for name, rest in (("own", "pass"), ("shared", LESSON)):
        sign = str(tmp_path / f"{name}-running")
        slow = f"import time; open({sign!r}, 'w').close(); time.sleep(30)"
        folder = own_notebook(name, slow, rest)
    server = serve(folder)
    for name in ("own", "shared"):
        with closing(HTTPConnection("127.0.0.1", server.port)) as browser:
            browser.request("GET", f"/mine/{name}")
            until((tmp_path / f"{name}-running").exists)
    own_notebook("starting", LESSON)
    for step, address in product(range(0, 20, 2), ["/play", "/mine/starting", "/mine/own"]):
        with closing(HTTPConnection("127.0.0.1", server.port)) as browser:
            browser.request("GET", address)
            time.sleep(step**2 / 2000)
    time.sleep(2)  # A client finds that its kernel has gone within a second.
    server.stop()
    assert "ERROR" not in server.output, server.output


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


async def test_closed_abandoned_and_sleeping_pages_lose_their_kernels_then_resume(
    serve, own_notebook
):
    server = serve(own_notebook("board", BOARD), env=hurried(DROPPED=1, UNCONNECTED=5, SILENT=4))

    async def meet(fate, address):
        tab = await Visitor(server.url).load(address)
        if fate != "unconnected":
            await tab.connect()
            await tab.play()
        if fate == "closed":
            await tab.leave()
        elif fate == "dropped":
            tab.socket.close()
        elif fate == "asleep":
            with pytest.raises(Dropped):
                await tab.receive(lambda _: False)
        return tab

    fates = product(("closed", "dropped", "asleep", "unconnected"), ("play", "mine/board"))
    tabs = await asyncio.gather(*(meet(*each) for each in fates))
    await asyncio.to_thread(until, lambda: len(server.kernels()) == 1)  # Only the class's.
    for tab in tabs:
        while await _is_held(tab):
            await asyncio.sleep(0.2)
        assert (await tab.visitor.fetch(f"api/kernels/{tab.kernel_id}")).code == 404
    played = [tab for tab in tabs if tab.view]
    again = (tab.visitor.open("play" if tab.shared else "mine/board") for tab in played)
    for tab, back in zip(played, await asyncio.gather(*again), strict=True):
        assert back.view["faces"] == tab.view["faces"]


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


def test_an_allowance_is_earned_back_with_time():
    now = [0.0]
    allowance = limits.Allowance(2, 0.5, clock=lambda: now[0])
    allowance.spend("a"), allowance.spend("a")
    assert (allowance.wait("a"), allowance.wait("b")) == (2, 0)
    now[0] = 2
    assert allowance.wait("a") == 0


async def test_a_server_that_is_stopping_never_tells_a_page_to_load_again(serve):
    """Its browser would be left on an error page."""
    server = serve()
    visitor = Visitor(server.url)
    tab = await visitor.open_lean()
    kept_alive = http.client.HTTPConnection("127.0.0.1", server.port)

    def state():
        kept_alive.request("GET", f"/api/kernels/{tab.kernel_id}", headers=visitor.headers)
        answer = kept_alive.getresponse()
        answer.read()
        return answer.status

    assert state() == 200
    server.process.terminate()
    with closing(kept_alive), pytest.raises(ConnectionError):
        while state() == 200:
            pass
    await asyncio.to_thread(server.process.wait)
