"""`shutbox` with no command, and the orders that its dashboard gives it."""

import asyncio
import os
import re
import signal
import socket
import sys
from contextlib import closing, suppress
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest

from shutbox_edu.records import Store
from tests.harness.client import Dropped, Visitor
from tests.harness.desktop import CLASS_HOST, followed
from tests.harness.pupils import enrol
from tests.harness.server import CLASSROOM, running, until


async def teacher_of(kit):
    teacher = Visitor(kit.first_page().partition("teacher")[0])
    assert (await teacher.fetch(kit.first_page())).code == 200
    return teacher


def answers(host, port):
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


async def test_the_network_is_shut_until_the_teacher_opens_it(double_click, store):
    group, _ = enrol(store, "Ada")
    (group,), (ada,), kit = store.people.classes(), store.people.pupils(group), double_click()
    teacher = await teacher_of(kit)
    assert not answers(CLASS_HOST, kit.port)
    stranger = Visitor(teacher.url)
    await stranger.fetch()
    assert (await stranger.fetch("teacher/laptop/open", {})).code == 403
    assert (await teacher.fetch("teacher/laptop/open", {"_xsrf": "forged"})).code == 403
    await teacher.fetch("teacher/laptop/open")
    assert not answers(CLASS_HOST, kit.port)

    for _ in range(2):
        await teacher.fetch("teacher/laptop/open", {}, follow=False)
        await teacher.fetch("teacher/laptop/open", {}, follow=False)  # A double click.
        tab = await (await Visitor(kit.class_url).join(group, ada)).open()
        await tab.play()
        elsewhere = Visitor(kit.class_url)
        await elsewhere.fetch(f"teacher?{urlsplit(kit.first_page()).query}")
        for order in ("stop", "shut", "lab", "restore"):
            assert (
                "only on the laptop" in (await elsewhere.fetch(f"teacher/laptop/{order}", {})).text
            )
        proxied = await teacher.fetch("teacher/laptop/stop", {}, headers={"Host": "school.test"})
        assert "only on the laptop" in proxied.text
        with socket.create_connection((CLASS_HOST, kit.port), timeout=60) as idle:
            await elsewhere.fetch()
            await teacher.fetch("teacher/laptop/shut", {}, follow=False)
            idle.sendall(b"GET / HTTP/1.1\r\nHost: x\r\n\r\n")
            with suppress(ConnectionResetError):
                assert idle.recv(1) == b""
        assert not answers(CLASS_HOST, kit.port)
        with pytest.raises(Dropped):
            await tab.play()
    assert store.journal(ada.id).revision("play") == 2


async def test_a_second_click_opens_the_first_kit_and_a_crash_leaves_nothing_stale(double_click):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        port = other_program.getsockname()[1]
        both = [double_click(SHUTBOX_PORT=str(port)) for _ in range(2)]
        assert both[0].first_page() == both[1].first_page()
    assert urlsplit(both[0].first_page()).port != port
    until(lambda: any(each.process.poll() == 0 for each in both), what="the second to end")
    (first,) = [each for each in both if each.process.poll() is None]
    assert not first.stop(signal.SIGKILL)
    await teacher_of(double_click())


async def test_the_icon_opens_a_kit_that_a_command_started_but_cannot_move_it(serve, double_click):
    server, kit = serve(*CLASSROOM), double_click()
    assert kit.first_page() == server.teacher_url and kit.has_ended()
    refused = await (await teacher_of(kit)).fetch("teacher/laptop/shut", {})
    assert refused.code == 409 and "fixed address" in refused.text


async def test_the_demo_and_jupyterlab_open_beside_the_kit_and_stop_with_it(double_click, data):
    kit = double_click()
    teacher = await teacher_of(kit)
    waiting = [await teacher.fetch(f"teacher/laptop/{each}", {}) for each in ("demo", "lab")]
    demo, lab = [await followed(teacher, each) for each in waiting]
    assert (
        "Demo: the class is simulated" in (await teacher.fetch(demo.partition("teacher")[0])).text
    )
    listing = await teacher.fetch(re.sub(r"/lab\S*\?", "/api/contents?", lab))
    assert "teacher.ipynb" in listing.text and (data / "lessons" / "play.ipynb").exists()
    assert await followed(teacher, await teacher.fetch("teacher/laptop/demo", {})) == demo
    family = kit.children()
    await teacher.fetch("teacher/laptop/stop", {})
    assert kit.has_ended()
    until(lambda: not running(family), what="its programs to end")
    with closing(Store(data)) as store:
        assert not store.people.classes()


async def test_a_failure_with_no_console_is_a_page_from_which_to_try_again(double_click, tmp_path):
    broken = tmp_path / "broken"
    broken.mkdir()
    (broken / "voila.py").write_text("raise ImportError('<b>Voila</b> is missing')")
    silent = "import sys; sys.stdout = sys.stderr = None; from shutbox_edu.cli import main; main()"
    path = os.pathsep.join([str(broken), os.environ.get("PYTHONPATH", "")])
    kit = double_click(command=[sys.executable, "-B", "-c", silent], PYTHONPATH=path)
    teacher = Visitor(kit.first_page())
    assert "&lt;b&gt;Voila&lt;/b&gt; is missing" in (await teacher.fetch()).text
    assert (await teacher.fetch("/")).code == 404
    assert double_click().first_page() == kit.first_page()
    (broken / "voila.py").unlink()
    dashboard = await followed(teacher, await teacher.fetch("", {"do": "again"}))
    assert "kernelId" in (await Visitor(dashboard).fetch()).text
    await teacher.fetch("", {"do": "stop"})  # From a tab that was left open.
    assert (await Visitor(dashboard).fetch()).code == 200 and len(kit.pages_opened()) == 1


@pytest.mark.parametrize(
    ("module", "words"), [("ipykernel", "runs the games did not start"), ("psutil", "is missing")]
)
def test_whatever_part_is_missing_a_page_says_so(double_click, tmp_path, module, words):
    (tmp_path / f"{module}.py").write_text("raise ImportError")
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    address = double_click(PYTHONPATH=path, TMPDIR=str(tmp_path)).first_page()
    until(lambda: words in build_opener(ProxyHandler({})).open(address).read().decode())


async def test_a_teacher_can_go_to_restore_twice_and_the_class_is_let_in_again(double_click):
    kit = double_click()
    teacher = await teacher_of(kit)
    await teacher.fetch("teacher/laptop/open", {}, follow=False)
    for _ in range(2):
        rescue = Visitor(await followed(teacher, await teacher.fetch("teacher/laptop/restore", {})))
        while "Go back without restoring" not in (page := (await rescue.fetch()).text):
            assert "url=" not in page
            await asyncio.sleep(0.2)
        assert await followed(rescue, await rescue.fetch("", {"do": "again"})) == kit.first_page()
        assert answers(CLASS_HOST, kit.port)


async def test_a_folder_that_cannot_be_used_is_a_page_from_which_to_stop(double_click, data):
    data.write_text("A file is in the way")
    kit = double_click()
    teacher = Visitor(kit.first_page())
    assert f"Work cannot be saved in {data}" in (await teacher.fetch()).text
    assert "has stopped" in (await teacher.fetch("", {"do": "stop"})).text
    assert kit.has_ended()


async def test_help_has_the_manual_and_nothing_else(serve):
    server = serve()
    teacher = Visitor(server.url)
    assert (await teacher.fetch("teacher/help/")).code == 403
    await teacher.fetch(server.teacher_url)
    assert "<h1" in (await teacher.fetch("teacher/help/")).text
    for address in ("..%2Fpyproject.toml", "teaching", "%2Fetc%2Fpasswd"):
        assert (await teacher.fetch(f"teacher/help/{address}")).code == 404
