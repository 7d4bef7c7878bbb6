"""Several teachers' servers on one machine, as a hub runs them, each with a class and a dashboard.

    python -m tests.benchmarks.school

The hub and its proxy are left out. Memory is the proportional set size of the servers and kernels.
"""

import asyncio
import time
from contextlib import ExitStack

import psutil

from tests.benchmarks.classroom import CLASS, HEAVY, THINKING, p95, play_for
from tests.benchmarks.servers import memory, ours, signed_in
from tests.harness.client import Visitor
from tests.harness.server import CLASSROOM

TEACHERS, SECONDS = 10, 30


def processor_seconds(servers):
    processes = [
        p for each in servers for p in (psutil.Process(each.process.pid), *each.children())
    ]
    return sum(sum(process.cpu_times()[:2]) for process in processes)


async def dashboard(server):
    tab = await Visitor(server.url).open_lean(server.teacher_url)
    await tab.press("open")
    return tab


async def measure(servers):
    def report(what):
        print(f"{what}: {sum(map(memory, servers)) / len(servers):.0f} MiB a server", flush=True)

    report("With nobody on")
    visitors = [each for server in servers for each in await signed_in(server, CLASS)]
    lone = await visitors[0].open_lean()
    alone = await play_for(lone, 15, 0.25)
    await lone.leave()
    dashboards = [await dashboard(server) for server in servers]

    began = time.perf_counter()
    tabs = await asyncio.gather(*(each.open_lean(HEAVY) for each in visitors))
    print(
        f"{len(tabs)} pupils, arriving at once, were ready in {time.perf_counter() - began:.1f} s"
    )
    await asyncio.gather(*(tab.leave() for tab in tabs))
    tabs = await asyncio.gather(*(each.open_lean() for each in visitors))

    used = processor_seconds(servers)
    waits = await asyncio.gather(
        *(play_for(tab, SECONDS, THINKING) for tab in tabs),
        *(play_for(tab, SECONDS, 0) for tab in dashboards),
    )
    cores, waits = (processor_seconds(servers) - used) / SECONDS, [w for own in waits for w in own]
    report("With a class playing and the dashboard open")
    print(
        f"{len(servers)} classes used {cores:.2f} cores. A press's 95th percentile was "
        f"{p95(waits):.1f} ms: {p95(waits) / p95(alone):.2f} times a lone pupil's"
    )


if __name__ == "__main__":
    with ExitStack() as stack:
        running = [stack.enter_context(ours(*CLASSROOM, pupils=CLASS)) for _ in range(TEACHERS)]
        asyncio.run(measure(running))
