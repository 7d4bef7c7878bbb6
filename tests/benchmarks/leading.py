"""Thirty simulated pupils in a lesson, with the grid and the projector open.

    python -m tests.benchmarks.leading [--seconds 60] [--lesson 6]

The grid's delay runs from a pupil's pressing Next to the teacher's page being sent their new step.
Light clients share this machine with the server, and beat as the pages do. They draw nothing.
"""

import argparse
import asyncio
import os
import random
import statistics
import sys
import time
from contextlib import suppress

from tests.benchmarks.servers import ours, signed_in
from tests.harness.client import Visitor
from tests.harness.server import CLASSROOM
from tests.lessons import pupil

PUPILS = 30
THINKING = 3.0  # Mean seconds between one pupil's presses.
TICK = 0.25  # A page looks this often at whether a beat is due, so one may be this late.
LIVE, RATIO = 2.0, 3.0  # The targets.


def next_press(view, steps):
    """At the end they look back, so that the presses go on."""
    if view["at"] == len(steps):
        return "review", {}
    if view["done"]:
        return "next", {}
    return "step", pupil.fields_of(view, *pupil.next_move(view, steps[view["at"]]))


async def work(tab, steps, seconds, thinking, moved=lambda _step, _when: None):
    """Presses at random moments, with the page's heartbeat between them."""
    waits, end = [], time.monotonic() + seconds
    press_at = time.monotonic() + random.uniform(0, 2 * thinking)
    beat_at = time.monotonic() + random.uniform(0, 1)
    while (soonest := min(press_at, beat_at)) < end:
        await asyncio.sleep(soonest - time.monotonic())
        if press_at < beat_at:
            (intent, fields), began = next_press(tab.view, steps), time.monotonic()
            if intent == "next" and tab.view["at"] + 1 < len(steps):
                moved(tab.view["at"] + 1, began)
            waits.append(await tab.press(intent, **fields))
            assert not tab.view["page"]["refusal"], tab.view["page"]["refusal"]
            press_at += random.uniform(0.3, 1.7) * thinking
        else:
            await tab.ping()
            beat_at += tab.view["page"]["beat"]
    return waits


async def watch(tab, seconds, seen=lambda _view: None):
    def heard(_data):
        seen(tab.view)
        return False

    end = time.monotonic() + seconds
    while time.monotonic() < end:
        tab.tell({"do": "ping", "serial": tab.view["serial"]})
        with suppress(TimeoutError):
            async with asyncio.timeout(tab.view["page"]["beat"] + TICK):
                await tab.receive(heard)


class Delays:
    def __init__(self):
        self.owed, self.paid, self.reached = {}, [], set()

    def of(self, learner):
        def moved(step, when):
            if (learner, step) not in self.reached:  # Looking back changes no cell.
                self.reached.add((learner, step))
                self.owed.setdefault(learner, (step, when))

        return moved

    def seen(self, view):
        for row in view["body"]["pupils"]:
            if row["id"] in self.owed and row["cells"][self.owed[row["id"]][0]] != "waiting":
                self.paid.append(time.monotonic() - self.owed.pop(row["id"])[1])


def p95(values):
    return statistics.quantiles(values, n=20)[-1]


async def measure(server, page, seconds):
    steps, delays = pupil.build(page.path).steps, Delays()
    lone, *visitors = await signed_in(server, PUPILS + 1)
    tab = await lone.open_lean(page.address)
    alone = await work(tab, steps, seconds, 0.5)
    await tab.leave()

    teacher = Visitor(server.url)
    grid, wall = [await teacher.open_lean(server.teacher_url) for _ in range(2)]
    await grid.press("open", tab="lessons", lesson=page.address)
    await wall.press("open", tab="wall", lesson=page.address)
    tabs = await asyncio.gather(*(each.open_lean(page.address) for each in visitors))
    await asyncio.sleep(4)
    working = [
        work(tab, steps, seconds, THINKING, delays.of(each.id))
        for tab, each in zip(tabs, server.pupils[1:], strict=True)
    ]
    watching = [watch(grid, seconds + 5, delays.seen), watch(wall, seconds + 5)]
    _, _, *waits = await asyncio.gather(*watching, *working)
    together = [wait for each in waits for wait in each]

    ratio, longest = p95(together) / p95(alone), max(delays.paid)
    print(
        f"Press, 95th percentile: alone {p95(alone) * 1000:.1f} ms ({len(alone)} presses), "
        f"{PUPILS} with the grid and projector {p95(together) * 1000:.1f} ms "
        f"({len(together)} presses): {ratio:.2f}, "
        f"{'within' if ratio <= RATIO else 'OVER'} {RATIO:g}"
    )
    live = longest <= LIVE and not delays.owed
    print(
        f"Grid's delay: median {statistics.median(delays.paid):.2f} s, longest {longest:.2f} s "
        f"({len(delays.paid)} moves, {len(delays.owed)} never shown): "
        f"{'within' if live else 'OVER'} {LIVE:g} s"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60, help="alone, and again together")
    parser.add_argument("--lesson", type=int, choices=pupil.PAGES, default=6)
    args = parser.parse_args()
    print(f"{os.cpu_count()} cores, Python {sys.version.split()[0]}")
    with ours(*CLASSROOM, pupils=PUPILS + 1) as server:
        asyncio.run(measure(server, pupil.PAGES[args.lesson], args.seconds))


if __name__ == "__main__":
    main()
