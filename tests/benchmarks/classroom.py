"""A class arriving at once: `shutbox serve --classroom` beside stock Voila, in one run.

    python -m tests.benchmarks.classroom [--pupils 10 30 100] [--page lessons/8] [--only arrival]

Light clients on loopback share this machine with the servers. Linux only: memory is the
proportional set size of a server and all its kernels, spares included.
"""

import argparse
import asyncio
import os
import random
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
import psutil
from playwright.sync_api import sync_playwright

from tests.harness import browser as browsers
from tests.harness.client import Visitor
from tests.harness.server import CLASSROOM, Process, Server, free_port

MINIMAL = """
import anywidget, traitlets
class Minimal(anywidget.AnyWidget):
    _esm = "export default {render({el}) { el.innerHTML = '<button>Roll</button>' }}"
    view = traitlets.Dict({"ready": True}).tag(sync=True)
Minimal()
"""
THINKING = 3.0  # Mean seconds between one pupil's presses.


@contextmanager
def stock():
    with tempfile.TemporaryDirectory() as folder:
        notebook, port = Path(folder, "minimal.ipynb"), free_port()
        nbformat.write(
            nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(MINIMAL)]), notebook
        )
        command = [sys.executable, "-m", "voila", notebook, "--no-browser", f"--port={port}"]
        # Over TCP, kernels that start together can collide on a port and hang the run.
        with Process(
            [*command, "--Voila.ip=127.0.0.1", "--KernelManager.transport=ipc"], cwd=folder
        ) as server:
            server.wait_for("is running at")
            server.url = f"http://127.0.0.1:{port}/"
            asyncio.run(Visitor(server.url).fetch("voila/static/voila.js"))
            yield server


@contextmanager
def ours(*flags):
    with tempfile.TemporaryDirectory() as data, Server(data, *flags) as server:
        if "--classroom" in flags:
            server.wait_for("Ready for the class", 300)
        yield server


def memory(server):
    total = 0
    for process in [psutil.Process(server.process.pid), *server.children()]:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 2**20


async def signed_in(server, count):
    if not isinstance(server, Server):
        return [Visitor(server.url) for _ in range(count)]
    with server.store() as store:
        group = store.people.add_class(f"Simulated {time.monotonic_ns()}")
        store.people.add_pupils(group.id, [f"Pupil {n}" for n in range(count)])
        pupils = store.people.pupils(group.id)
    return [await Visitor(server.url).join(group, pupil) for pupil in pupils]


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

    await asyncio.gather(*(connection() for _ in range(6 if paths else 0)))


async def arrive(server, page, count, files=()):
    """Seconds until the last pupil has the widget's state, and the memory then in use."""
    visitors = await signed_in(server, count)

    async def one(visitor):
        tab = await visitor.load(page)
        await download(server.url, files)
        await tab.connect()
        assert tab.view, "The page has no widget"
        return tab

    began = time.perf_counter()
    tabs = await asyncio.gather(*map(one, visitors))
    seconds = time.perf_counter() - began
    await asyncio.sleep(4)  # Let any new spare start, so that it is counted.
    size = memory(server)
    for tab in tabs:
        tab.socket.close()
    return seconds, size


def loads(server, page):
    """What real Chromium fetches from the server: [(path, bytes)] for a first and a repeat load."""
    with sync_playwright() as playwright:
        tab = browsers.device(browsers.launch(playwright))
        tools, fetched, paths, results = tab.context.new_cdp_session(tab), [], {}, []
        tools.send("Network.enable")
        tools.on(
            "Network.requestWillBeSent",
            lambda e: paths.update({e["requestId"]: e["request"]["url"]}),
        )
        tools.on(
            "Network.loadingFinished",
            lambda e: fetched.append((paths[e["requestId"]], e["encodedDataLength"])),
        )
        frames = []
        tools.on(
            "Network.webSocketFrameReceived",
            lambda e: frames.append(len(e["response"]["payloadData"]) * 3 // 4),
        )
        for _ in range(2):
            tab.goto(server.url + page)
            browsers.button(tab, "Roll").wait_for()
            tab.wait_for_timeout(700)
            own = [
                (url[len(server.url) - 1 :], size)
                for url, size in fetched
                if size and url.startswith(server.url)
            ]
            results.append([*own, ("websocket", sum(frames))])
            tab.goto("about:blank")
            fetched.clear()
            frames.clear()
        return results


def first_loads():
    files = {}
    for name, start, page in (("stock", stock, ""), ("ours", ours, "play")):
        with start() as server:
            first, again = loads(server, page)
        files[name] = [path for path, _ in first if "/static/" in path or "extensions/" in path]
        sizes = [sum(size for _, size in load) for load in (first, again)]
        files[name, "bytes"] = sizes[0]
        print(
            f"{name}: first load {len(first)} requests, {sizes[0] / 1e6:.2f} MB "
            f"({sizes[0] / files['stock', 'bytes']:.2f}); "
            f"repeat {len(again)} requests, {sizes[1] / 1e3:.0f} kB"
        )
    return files


def arrivals(counts, lesson, files):
    print("| Pupils | Set-up | Last ready | Ratio | Memory | Ratio |\n|---|---|---|---|---|---|")
    for count in counts:
        for cold in (False, True) if count == 30 and files else (False,):
            runs = [
                ("stock", stock, "", "stock"),
                ("forked", lambda: ours(*CLASSROOM), "play", "ours"),
            ]
            runs.append(("not forked", lambda: ours(*CLASSROOM, "--no-fork"), "play", "ours"))
            if count == 30 and not cold:
                runs.append((f"forked, {lesson}", lambda: ours(*CLASSROOM), lesson, "ours"))
                runs.append(("forked, no spares", ours, "play", "ours"))
            base = None
            for name, start, page, kind in runs:
                with start() as server:
                    seconds, size = asyncio.run(
                        arrive(server, page, count, files[kind] if cold else ())
                    )
                base = base or (seconds, size)
                print(
                    f"| {count} | {name}{', cold caches' * cold} "
                    f"| {seconds:.1f} s | {seconds / base[0]:.2f} "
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


async def presses(server):
    def p95(waits):
        return statistics.quantiles(waits, n=20)[-1] * 1000

    first, *rest = await signed_in(server, 30)
    tabs = [await first.open()]
    alone = await play_for(tabs[0], 60, 0.5)
    tabs += await asyncio.gather(*(visitor.open() for visitor in rest))
    dashboard = await Visitor(server.url).open(server.teacher_url)
    await asyncio.sleep(4)
    together = await asyncio.gather(
        play_for(dashboard, 60, 0), *(play_for(tab, 60, THINKING) for tab in tabs)
    )
    together = [wait for waits in together for wait in waits]
    print(
        f"Press, 95th percentile: alone {p95(alone):.1f} ms ({len(alone)} presses), "
        "30 and the dashboard "
        f"{p95(together):.1f} ms ({len(together)} presses): {p95(together) / p95(alone):.2f}"
    )


async def creep(server, lesson):
    """45 minutes' worth, hurried: each pupil makes 900 presses and changes page 15 times."""
    tabs = await asyncio.gather(*(visitor.open() for visitor in await signed_in(server, 30)))

    async def nine_minutes(tab):
        for _ in range(180):
            await tab.play()
            await tab.ping()
            await tab.ping()
            await asyncio.sleep(0.05)
        for page in ("practice", lesson, "play"):
            await tab.leave()
            tab = await tab.visitor.open(page)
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
    parts = ["loads", "arrival", "presses", "creep"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, nargs="+", default=[10, 30, 100])
    parser.add_argument("--page", default="lessons/8", help="the lesson that is slowest to build")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    args = parser.parse_args()
    print(f"{os.cpu_count()} cores, Python {sys.version.split()[0]}")
    files = first_loads() if "loads" in args.only else None
    if "arrival" in args.only:
        arrivals(args.pupils, args.page, files)
    if "presses" in args.only:
        with ours(*CLASSROOM) as server:
            asyncio.run(presses(server))
    if "creep" in args.only:
        with ours(*CLASSROOM) as server:
            asyncio.run(creep(server, args.page))


if __name__ == "__main__":
    main()
