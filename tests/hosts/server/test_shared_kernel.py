"""Pupils share a kernel, yet are kept apart, and each screen is told when it has changed."""

import asyncio
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest
from tornado.httpclient import HTTPClientError

from shutbox_edu.hosts.server import fault_notices, limits
from shutbox_edu.lessons.notebooks import catalogue
from tests.harness.client import Dropped, Tab, Visitor
from tests.harness.notebooks import BOARD, OBLIGING, save, worked_out
from tests.harness.server import CLASSROOM, Server, hurried, until
from tests.lessons.pupil import block, build, challenge_move, fields_of

POOLED = """from shutbox_edu.lessons import Lesson, Pool, Rolls
rolls = Rolls("Roll.", 5)
Lesson("Pooled", rolls, Pool("Ours.", rolls))"""
EITHER_KERNEL = pytest.mark.parametrize("address", ["lessons/7", "mine/obliging"])


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    """Nothing is redrawn by the clock here, so a redraw must have been caused by a change."""
    own = tmp_path_factory.mktemp("own")
    for name, source in {"obliging": OBLIGING, "pooled": POOLED, "board": BOARD}.items():
        save(own, name, source)
    server = Server(tmp_path_factory.mktemp("data"), own, *CLASSROOM, env=hurried(REDRAW_ALL=9999))
    with server, server.store() as store:
        numbers, (kit,) = count(), server.kernels()

        async def seat(*addresses):
            """A new class, with a pupil on each of these pages. A tab keeps all that it hears."""
            group = store.people.add_class(f"Class {next(numbers)}")
            store.people.add_pupils(group.id, [f"Kid {n:02}" for n in range(len(addresses))])

            async def opened(pupil, address):
                tab = await (await Visitor(server.url).join(group, pupil)).load(address)
                tab.pupil, tab.address, tab.heard = pupil, address, []
                return await tab.connect()

            pupils = store.people.pupils(group.id)
            return group, *await asyncio.gather(*map(opened, pupils, addresses))

        yield SimpleNamespace(server=server, store=store, own=own, kit=kit, seat=seat)
        assert kit.is_running()


def comm_message(model_id, content):
    return {"comm_id": model_id, "data": {"method": "custom", "content": content}}


async def test_one_kernel_serves_the_kit_and_one_each_lesson_and_the_rest_have_their_own(room):
    async def started_for(*addresses):
        before = set(room.server.kernels())
        await room.seat(*addresses)
        return len(set(room.server.kernels()) - before)

    assert await started_for(*catalogue.for_pupils()) == 0
    for name in ("monday", "tuesday"):
        save(room.own, name, OBLIGING)
    assert await started_for(*["mine/monday", "mine/tuesday"] * 3) == 2
    assert await started_for("mine/board", "mine/board") == 2
    before = set(room.server.kernels())
    dashboard = await Visitor(room.server.url).open(room.server.teacher_url)
    assert not dashboard.shared and len(set(room.server.kernels()) - before) == 1


async def test_no_message_of_one_pupils_reaches_another(room):
    dice = Random(1)
    pages = ["play", "play", "practice", "lessons/7", "mine/obliging", "mine/pooled"]
    group, *tabs = await room.seat(*pages * 5)

    async def carry_on(tab, dice):
        for turn in range(12):
            mark = f"{tab.pupil.id}-{turn}"
            neighbour = dice.choice([each for each in tabs if each is not tab])
            forged = {"do": "roll", "id": f"forged-{turn}", "revision": turn}
            tab.send("comm_msg", comm_message(neighbour.model_id, forged))
            if dice.random() < 0.1:  # Every screen is then redrawn, among the presses.
                room.store.people.leave_in_view(group.id, dice.random() < 0.5)
            if dice.random() < 0.1:
                await tab.open_socket()
            if tab.address == "play":
                intent, fields = tab.next_press()
                await tab.press(intent, id=mark, **fields)
            else:
                await tab.press("step", id=mark, action="work_out", what=repr(mark))
        await tab.ping()

    await asyncio.gather(*(carry_on(tab, Random(dice.random())) for tab in tabs))
    for tab in tabs:
        frames = [json.loads(frame)["content"] for frame in tab.heard]
        assert {frame["comm_id"] for frame in frames} == {tab.model_id}
        everything = tab.html + "".join(tab.heard)
        assert all(f'"{tab.pupil.id}-{turn}"' in everything for turn in range(12))
        assert tab.pupil.name in everything and "forged-" not in everything
        for other in set(tabs) - {tab}:
            for private in (other.pupil.name, other.pupil.id, other.model_id, other.kernel_id):
                assert private not in everything
        if tab.address == "play":
            assert room.store.journal(tab.pupil.id).revision("play") == 12


@EITHER_KERNEL
async def test_a_page_can_only_press_its_own_screen(room, tmp_path, address):
    _, tab, other = await room.seat(address, address)
    before, proof = (tab.view, other.view), tmp_path / "ran"
    code = f"open({str(proof)!r}, 'w')"
    press = {"do": "next", "id": "forged", "revision": other.view["page"]["revision"]}
    orders = [
        {"do": "open", "page": "new", "notebook": {"cells": [code], "cwd": ".", "seat": {}}},
        {"do": "tell", "page": other.kernel_id, "message": press},
        {"do": "close", "page": other.kernel_id},
    ]
    update = {"method": "update", "state": {"view": {"serial": 99}}, "buffer_paths": []}
    for kind, content in [
        ("execute_request", {"code": code, "silent": False}),
        ("shutdown_request", {"restart": False}),
        ("comm_open", {"comm_id": "new", "target_name": "jupyter.widget.control", "data": {}}),
        ("comm_msg", comm_message(other.model_id, press)),
        ("comm_msg", {"comm_id": tab.model_id, "data": update}),
        ("comm_close", {"comm_id": other.model_id, "data": {}}),
        *(("shutbox_page", order) for order in orders),
        *(("shutbox_page", order | comm_message(tab.model_id, order)) for order in orders),
    ]:
        await tab.open_socket()
        tab.send(kind, content)
        try:
            await tab.ping()
        except Dropped:
            assert tab.socket.close_code == 1007
    await tab.open_socket()
    for each in (tab, other):
        each.tell({"do": "ping"})  # With no serial, the kernel itself sends its view.
        await each.receive(lambda data: data["method"] == "update")
    assert (tab.view, other.view) == before and not proof.exists()
    assert "import Lesson" not in tab.html


async def test_a_page_cannot_name_a_kernel(room):
    _, tab = await room.seat("play")
    kernel_id = room.kit.cmdline()[-1].rpartition("kernel-")[2].removesuffix(".json")
    assert len(kernel_id) == 36 and kernel_id not in tab.html + "".join(tab.heard)
    for name in (kernel_id, f"screen-{kernel_id.replace('-', '')}", "kit"):
        assert (await tab.visitor.fetch(f"api/kernels/{name}")).code == 404
        assert (await tab.visitor.fetch(f"voila/api/shutdown/{name}", {})).code == 404
        with pytest.raises(HTTPClientError):
            await Tab(tab.visitor, name, "").open_socket()
    await tab.play()


async def test_pupils_never_share_a_sequence_of_dice(room):
    sequences = set()
    for tab in (await room.seat("play", "play", "play"))[1:]:
        faces = []
        while len(faces) < 16:
            await tab.play()
            faces += tab.view["faces"]
        sequences.add(tuple(faces))
    assert len(sequences) == 3


async def test_each_page_of_a_lesson_has_its_own_names_and_random_numbers(room):
    _, ana, tom = await room.seat("mine/obliging", "mine/obliging")
    assert await worked_out(ana, "random.random()") != await worked_out(tom, "random.random()")
    for tab, seed in ((ana, 1), (tom, 2)):
        await worked_out(tab, f"random.seed({seed}), notes.append({seed})")
    expected = {ana: Random(1), tom: Random(2)}
    for tab in (ana, tom, tom, ana):
        assert await worked_out(tab, "random.random()") == repr(expected[tab].random())
    for names in ("notes", "sys.modules['__main__'].notes", "get_ipython().user_ns['notes']"):
        assert [await worked_out(tab, names) for tab in (ana, tom)] == ["[1]", "[2]"]


@pytest.mark.parametrize(
    ("what", "words"),
    [
        ("{}['SECRET']", "Something went wrong with that press. Try again."),
        ("sys.exit('SECRET')", fault_notices.MISTAKE),
        ("flood()", fault_notices.PRINTED_TOO_MUCH),
    ],
    ids=["error", "exit", "flood"],
)
async def test_a_press_that_goes_wrong_is_told_so_and_harms_nobody(room, what, words):
    _, ana, tom = await room.seat("mine/obliging", "mine/obliging")
    said = await asyncio.gather(worked_out(ana, what), worked_out(tom, "print('Fine') or 1"))
    assert said == [words, "1"] and await worked_out(ana, "print('Fine') or 2") == "2"
    assert "SECRET" not in "".join(ana.heard) and words not in "".join(tom.heard)


async def test_a_flood_of_presses_waits_its_turn(room):
    """The kernel is kept busy until both have pressed, so only the order of serving counts."""
    _, wild, calm = await room.seat("play", "play")
    room.kit.suspend()
    try:
        for number in range(flood := limits.MESSAGES[0] // 2):
            wild.tell({"do": "sounds", "on": number % 2 == 0, "id": f"wild-{number}"})
        answered = asyncio.ensure_future(calm.play())
        await calm.visitor.fetch()
    finally:
        room.kit.resume()
    await answered
    await wild.shows(lambda view: view["page"]["answered"] == f"wild-{flood - 1}")
    sql = "SELECT learner FROM events WHERE learner IN (?, ?) ORDER BY seq"
    order = [row[0] for row in room.store.database.read(sql, wild.pupil.id, calm.pupil.id)]
    assert len(order) == flood + 1 and order.index(calm.pupil.id) < flood // 2


async def test_presses_that_wait_for_a_locked_file_hold_up_nobody_and_leave_no_threads(room):
    _, reader, *savers = await room.seat(*["play"] * 6)
    threads = room.kit.num_threads()
    with closing(sqlite3.connect(room.server.data / "shutbox.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        saving = [asyncio.ensure_future(tab.play()) for tab in savers]
        await asyncio.to_thread(until, lambda: room.kit.num_threads() >= threads + len(savers) - 1)
        await reader.press("nothing that is saved")
        assert (await reader.visitor.open("lessons/3")).view["steps"]
        assert not any(each.done() for each in saving)
    await asyncio.gather(*saving)
    assert all(tab.view["faces"] and not tab.view["page"]["refusal"] for tab in savers)
    await asyncio.to_thread(until, lambda: room.kit.num_threads() <= threads)


async def test_closed_pages_leave_nothing_in_their_kernel(room):
    save(room.own, "tidy", "import ipywidgets\nstray = ipywidgets.Button()", OBLIGING)
    kept = """gc.collect() * 0, threading.active_count(), sum(
        type(each).__name__ in ("TeachersPage", "Seat", "Lesson", "Button", "Layout", "PageComm")
        for each in gc.get_objects())"""
    _, stays = await room.seat("mine/tidy")
    alone = await worked_out(stays, kept)
    _, *others = await room.seat(*["mine/tidy"] * 5)
    assert await worked_out(stays, kept) != alone
    for tab in others:
        await worked_out(tab, "1")
        await tab.leave()
    for _ in range(20):  # A press is served ahead of any closing that is still to do.
        if (left := await worked_out(stays, kept)) == alone:
            break
    assert left == alone


@EITHER_KERNEL
async def test_a_screen_shows_what_the_teacher_changes_without_asking(room, address):
    group, tab = await room.seat(address)
    people = room.store.people
    for paused in (True, False):
        people.pause(group.id, paused)
        await tab.shows(lambda view, paused=paused: view["page"]["paused"] == paused)
    first = build(catalogue.for_pupils(room.own)[address].path).screen.keys[0]
    room.store.paces.hold(group.id, address, first)
    await tab.shows(lambda view: view["pace"] and view["pace"]["hold"] == 0)
    people.send(group.id, "practice")
    await tab.shows(lambda view: view["page"]["go"] == "/practice")
    people.delete_learner(tab.pupil.id)
    await tab.shows(lambda view: view["page"]["go"] == "/")


async def test_a_screen_shows_a_classmates_result_without_asking(room):
    _, ana, tom = await room.seat("mine/pooled", "mine/pooled")
    for tab in (ana, tom):
        await tab.press("step", **fields_of(tab.view, "button", "Roll 5"))
        await tab.press("next")
        assert tab is tom or tab.view["who"].startswith("Only you so far")
    await ana.shows(lambda view: view["who"] == "You and 1 classmate so far")


async def test_a_screen_shows_a_classmates_box_without_asking(room):
    def classmates_boxes(view):
        return [card for card in block(view, "boxes")["cards"] if card and card["whose"] != "mine"]

    _, ana, tom = await room.seat("make", "make")
    for tab, tiles in ((ana, [1, 2]), (tom, [3, 4])):
        await tab.press("step", action="tiles", picked=tiles)
        while not block(tab.view, "boxes"):
            await tab.press("step", **fields_of(tab.view, *challenge_move(tab.view)))
        assert tab is tom or not classmates_boxes(ana.view)
    await ana.shows(classmates_boxes)


ELSEWHERE = """import sys, shutbox_edu as sb
from shutbox_edu.hosts import seat
seat.take(seat.Seat(sys.argv[1], page="practice", folder=sys.argv[2]))
sb.practice().screen.receive({"do": "sounds", "on": True, "id": "elsewhere"})"""


async def test_a_screen_shows_its_own_pupils_work_in_another_tab_or_program(room):
    _, first = await room.seat("play")
    second = await first.visitor.open("play")
    await second.play()
    await first.shows(lambda view: view["faces"] == second.view["faces"])
    assert not first.view["page"]["sounds"]
    subprocess.run([sys.executable, "-c", ELSEWHERE, first.pupil.id, room.server.data], check=True)
    for tab in (first, second):
        await tab.shows(lambda view: view["page"]["sounds"])


async def test_a_page_that_was_away_is_given_what_it_missed(room):
    group, away, here = await room.seat("play", "play")
    away.socket.close()
    room.store.people.pause(group.id, True)
    await here.shows(lambda view: view["page"]["paused"])
    await away.open_socket()
    await away.ping()
    await away.shows(lambda view: view["page"]["paused"])
