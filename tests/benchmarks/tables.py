"""Thirty simulated pupils at ten tables, beside a lone pupil's press on the board.

    python -m tests.benchmarks.tables

Each table plays a match to 200 with the chalkboard. Its mover presses every quarter of a second,
and sends each pick before its move. The Games tab is open all the while.
"""

import asyncio
import time
from statistics import median, quantiles

from tests.benchmarks.servers import memory, ours, signed_in
from tests.harness.client import Visitor
from tests.harness.server import CLASSROOM
from tests.harness.together import next_press

PUPILS, THINKING = 30, 0.25


def point(view):
    """How far the game has got."""
    return view["moves"], view["phase"], view["picked"], view["chalk"] and view["chalk"]["added"]


async def play(tabs, presses, watched):
    while tabs[0].view["phase"] != "over":
        await asyncio.sleep(THINKING)
        mover = next(tab for tab in tabs if next_press(tab.view))
        intent, fields = next_press(mover.view)
        if intent == "move" and mover.view["picked"] != fields["tiles"]:
            intent = "pick"
        began = time.perf_counter()
        presses.append(await mover.press(intent, **fields))
        for tab in tabs:
            await tab.shows(lambda view, mover=mover: point(view) == point(mover.view))
        watched.append(time.perf_counter() - began)


async def beat(tab, seconds):
    while True:
        tab.tell({"do": "ping", "serial": tab.view["serial"]})
        await asyncio.sleep(seconds)


async def measure(server):
    visitors = await signed_in(server, PUPILS)
    board, alone = await visitors[0].open_lean(), []
    for _ in range(200):
        alone.append(await board.play())
        await asyncio.sleep(0.05)
    await board.leave()
    tabs = [await each.open_lean("together") for each in visitors]
    teacher = await Visitor(server.url).open_lean(server.teacher_url)
    await tabs[0].shows(lambda view: len(view["waiting"]) == PUPILS - 1)
    await teacher.press("open", tab="games")
    rules = teacher.view["body"]["form"] | {"target": 200, "chalkboard": True}
    before, began = memory(server), time.perf_counter()
    await teacher.press(
        "seat", by="random", size=3, **rules, **{"class": next(iter(server.groups))}
    )
    await asyncio.gather(*(tab.shows(lambda view: view["mode"] == "table") for tab in tabs))
    seated, presses, watched = time.perf_counter() - began, [], []
    tables = [[tab for tab in tabs if tab.view["number"] == number] for number in range(1, 11)]
    beats = [asyncio.ensure_future(beat(tab, tab.view["page"]["beat"])) for tab in (teacher, *tabs)]
    await asyncio.gather(*(play(table, presses, watched) for table in tables))
    for each in beats:
        each.cancel()

    def report(what, seconds):
        middle, high = median(seconds), quantiles(seconds, n=20)[-1]
        ratios = middle / median(alone), high / quantiles(alone, n=20)[-1]
        print(f"{what}: median {middle * 1000:.1f} ms, {ratios[0]:.1f} times;", end=" ")
        print(f"95th percentile {high * 1000:.1f} ms, {ratios[1]:.1f} times")

    report("A lone pupil's press", alone)
    report(f"{len(presses):,} presses at ten tables", presses)
    report("A move reaches both watchers", watched)
    print(
        f"Everyone is seated in {seated * 1000:.0f} ms, {seated / median(alone):.0f} lone presses"
    )
    print(f"Memory at the end is {memory(server) / before:.2f} times that at the door")


if __name__ == "__main__":
    with ours(*CLASSROOM, pupils=PUPILS) as server:
        asyncio.run(measure(server))
