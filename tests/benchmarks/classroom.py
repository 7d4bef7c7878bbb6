"""A class arriving at once: `shutbox serve --classroom` beside stock Voila, in one run.

    python -m tests.benchmarks.classroom [--only arrival]

Light clients with cold caches share this machine with the servers. Linux only: memory is the
proportional set size of a server and all its kernels.
"""

import argparse
import asyncio
import os
import random
import statistics
import sys
import time
from urllib.parse import urlsplit

from shutbox_edu.lessons.notebooks import catalogue
from tests.benchmarks import loading
from tests.benchmarks.servers import memory, ours, signed_in, stock
from tests.harness.client import Visitor
from tests.harness.server import CLASSROOM

CLASS, SCHOOL = 30, 300
HEAVY = "lessons/8"  # Among the slowest to build.
THINKING = 3.0  # Mean seconds between one pupil's presses.


async def download(url, paths):
    """Over six kept-alive connections, as a browser would. Nothing is unpacked."""
    address, waiting = urlsplit(url), list(paths)

    async def connection():
        reader, writer = await asyncio.open_connection(address.hostname, address.port, limit=2**22)
        while waiting:
            lines = (
                f"GET {waiting.pop()} HTTP/1.1\r\nHost: {address.netloc}\r\nAccept-Encoding: gzip"
            )
            writer.write(f"{lines}\r\n\r\n".encode())
            head = (await reader.readuntil(b"\r\n\r\n")).lower()
            assert head.startswith(b"http/1.1 200"), head
            await reader.readexactly(int(head.split(b"content-length: ")[1].split(b"\r")[0]))
        writer.close()

    await asyncio.gather(*(connection() for _ in range(min(6, len(paths)))))


async def arrive(server, page, count, files):
    """Seconds until the last pupil has heard from their kernel, and the memory then in use."""
    visitors = await signed_in(server, count)
    if page:  # They come the moment that the link is printed, to a server that has served nobody.
        server.stop()
        server.start()

    async def one(visitor):
        tab = await visitor.load(page)
        await download(server.url, files)
        await (tab.connect_lean() if page else tab.connect())
        assert tab.view, "The page has no widget"
        return tab

    began = time.perf_counter()
    tabs = await asyncio.gather(*map(one, visitors))
    seconds = time.perf_counter() - began
    size = memory(server)
    for tab in tabs:
        tab.socket.close()
    return seconds, size


def files_of(start, page):
    """What real Chromium downloads on a first load, besides the page."""
    with loading.chromium() as browser, start() as server:
        (requests, _), _ = loading.loads(browser, server, page, "en")
    paths = [request.split()[1] for request in requests]
    return [path for path in paths if "/static/" in path or "extensions/" in path]


def arrivals():
    stock_files, our_files = files_of(stock, ""), files_of(ours, "play")
    runs = [("", CLASS), *((page, CLASS) for page in catalogue.for_pupils())]
    runs += [("play", SCHOOL), (HEAVY, SCHOOL)]
    print("| Pupils | Page | Last ready | Ratio | Memory | Ratio |\n|---|---|---|---|---|---|")
    base = None
    for page, count in runs:
        with ours(*CLASSROOM, pupils=count, class_size=CLASS) if page else stock() as server:
            seconds, size = asyncio.run(
                arrive(server, page, count, our_files if page else stock_files)
            )
        base = base or (seconds, size)
        print(
            f"| {count} | {page or 'stock'} | {seconds:.2f} s | {seconds / base[0]:.3f} "
            f"| {size:,.0f} MiB | {size / base[1]:.2f} |",
            flush=True,
        )


async def play_for(tab, seconds, thinking):
    """Presses at random moments, with the page's heartbeat between them."""
    waits, end = [], time.monotonic() + seconds
    press_at = time.monotonic() + (random.uniform(0, 2 * thinking) if thinking else seconds)
    beat_at = time.monotonic() + random.uniform(0, 1)
    while (soonest := min(press_at, beat_at)) < end:
        await asyncio.sleep(soonest - time.monotonic())
        if press_at < beat_at:
            waits.append(await tab.play())
            press_at += random.uniform(0.3, 1.7) * thinking
        else:
            await tab.ping()
            beat_at += tab.view["page"]["beat"]
    return waits


def p95(waits):
    return statistics.quantiles(waits, n=20)[-1] * 1000


async def presses(server):
    first, *rest = await signed_in(server, SCHOOL)
    tabs = [await first.open_lean()]
    alone = await play_for(tabs[0], 30, 0.25)
    print(f"Press, 95th percentile: alone {p95(alone):.1f} ms ({len(alone)} presses)")
    dashboard = await Visitor(server.url).open_lean(server.teacher_url)
    await dashboard.press("open")
    for count in (CLASS, SCHOOL):
        tabs += await asyncio.gather(
            *(each.open_lean() for each in rest[len(tabs) - 1 : count - 1])
        )
        together = await asyncio.gather(
            play_for(dashboard, 30, 0), *(play_for(tab, 30, THINKING) for tab in tabs)
        )
        together = [wait for waits in together for wait in waits]
        print(
            f"{count} and the dashboard: {p95(together):.1f} ms ({len(together)} presses), "
            f"{p95(together) / p95(alone):.2f} times. Memory {memory(server):.0f} MiB"
        )


async def creep(server):
    """45 minutes' worth, hurried: each pupil makes 900 presses and changes page 15 times."""
    tabs = await asyncio.gather(
        *(visitor.open_lean() for visitor in await signed_in(server, CLASS))
    )

    async def nine_minutes(tab):
        for _ in range(180):
            await tab.play()
            await tab.ping()
            await tab.ping()
            await asyncio.sleep(0.05)
        for page in ("practice", HEAVY, "play"):
            await tab.leave()
            tab = await tab.visitor.open_lean(page)
        return tab

    sizes = [memory(server)]
    for _ in range(5):
        tabs = await asyncio.gather(*map(nine_minutes, tabs))
        sizes.append(memory(server))
    print(
        "Memory on arrival, then each nine minutes' worth:",
        ", ".join(f"{size:.0f}" for size in sizes),
        "MiB",
    )


def main():
    parts = ["arrival", "presses", "creep"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    args = parser.parse_args()
    print(f"{os.cpu_count()} cores, Python {sys.version.split()[0]}")
    if "arrival" in args.only:
        arrivals()
    if "presses" in args.only:
        with ours(*CLASSROOM, pupils=SCHOOL, class_size=CLASS) as server:
            asyncio.run(presses(server))
    if "creep" in args.only:
        with ours(*CLASSROOM, pupils=CLASS) as server:
            asyncio.run(creep(server))


if __name__ == "__main__":
    main()
