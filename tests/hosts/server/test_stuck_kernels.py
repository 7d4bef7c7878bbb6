"""A shared kernel that loops, freezes or dies is replaced, and stops nothing else meanwhile."""

import asyncio
import os

import pytest

from shutbox_edu.hosts.server import fault_notices
from tests.harness.client import Dropped, Visitor
from tests.harness.notebooks import OBLIGING, save, worked_out
from tests.harness.server import Server, hurried, running, until

LIMITS = {"PAGE_START": 4, "HUNG": 4, "UNUSED": 1}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("own")


@pytest.fixture(scope="module")
def server(tmp_path_factory, folder):
    with Server(tmp_path_factory.mktemp("data"), folder, env=hurried(**LIMITS)) as server:
        yield server
        assert "Traceback" not in server.output, server.output


async def dropped(tab):
    with pytest.raises(Dropped):
        await tab.receive(lambda _: False)


async def only_the_kits_kernel_is_left(server):
    await asyncio.to_thread(until, lambda: len(server.kernels()) == 1)


async def test_a_lesson_that_never_finishes_loading_says_so_and_the_board_plays_on(
    server, folder, tmp_path
):
    sign, board = tmp_path / "looping", await Visitor(server.url).open()
    save(folder, "endless", OBLIGING, f"endless({str(sign)!r})")
    loading = asyncio.gather(*(Visitor(server.url).fetch("mine/endless") for _ in range(3)))
    await asyncio.to_thread(until, sign.exists)
    await board.play()
    await (await Visitor(server.url).open()).play()
    assert not loading.done()
    for page in await loading:
        assert fault_notices.TOO_SLOW.replace("90", str(LIMITS["PAGE_START"])) in page.text
    await only_the_kits_kernel_is_left(server)
    await board.play()


async def test_a_press_that_never_ends_stops_only_its_lesson_which_comes_back(
    server, folder, tmp_path
):
    sign = tmp_path / "looping"
    save(folder, "stuck", OBLIGING), save(folder, "other", OBLIGING)
    pages = ("mine/stuck", "mine/stuck", "mine/other", "play")
    ana, tom, other, board = await asyncio.gather(*(Visitor(server.url).open(p) for p in pages))
    await tom.press("next")
    looping = asyncio.ensure_future(worked_out(ana, f"endless({str(sign)!r})"))
    await asyncio.to_thread(until, sign.exists)
    await board.play()
    assert await worked_out(other, "1") == "1" and not looping.done()
    with pytest.raises(Dropped):
        await looping
    await dropped(tom)
    back = await tom.visitor.open("mine/stuck")
    assert back.view["words"] == "Goodbye" and await worked_out(other, "2") == "2"
    await board.play()
    words = fault_notices.ENDLESS_PRESS.replace("20", str(LIMITS["HUNG"]))
    assert words in (await ana.visitor.fetch("mine/stuck")).text
    assert f"mine/stuck: {words}" in server.output
    save(folder, "stuck", OBLIGING, "mended = True")
    mended = await ana.visitor.open("mine/stuck")
    await back.leave(), await other.leave(), await mended.leave()
    await only_the_kits_kernel_is_left(server)


async def test_a_lessons_mistake_is_one_line_on_the_console(server, folder):
    save(folder, "typo", "raise KeyError('Ana')", OBLIGING)
    await Visitor(server.url).fetch("mine/typo")
    await asyncio.to_thread(until, lambda: "mine/typo stopped with KeyError" in server.output)
    assert "Traceback" not in server.output and "Ana" not in server.output


@pytest.mark.parametrize("fault", ["kill", "suspend"])
@pytest.mark.skipif(os.name == "nt", reason="A kernel is two processes in a Windows venv.")
async def test_every_page_comes_back_as_it_was_from_a_dead_or_frozen_kernel(server, fault):
    tabs = [await Visitor(server.url).open() for _ in range(5)]
    for tab in tabs * 3:
        await tab.play()
    await only_the_kits_kernel_is_left(server)
    (kernel,) = server.kernels()
    getattr(kernel, fault)()
    with pytest.raises(Dropped):
        await tabs[0].play()
    await asyncio.gather(*map(dropped, tabs[1:]))
    for tab in tabs:
        assert (await tab.visitor.fetch(f"api/kernels/{tab.kernel_id}")).code == 404
    for tab, back in zip(
        tabs, await asyncio.gather(*(t.visitor.open() for t in tabs)), strict=True
    ):
        assert all(back.view[part] == tab.view[part] for part in ("open", "faces", "phase"))
        assert back.view["page"]["revision"] == 3
        await back.play()
    assert not running([kernel])
