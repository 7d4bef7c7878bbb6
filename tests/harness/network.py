"""A simulated network: a proxy on loopback, which can be slow or fail."""

import asyncio
import re
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

PACKET = 1400


@dataclass
class Fault:
    """What becomes of the first request that matches, `after` so many bytes of its answer's body.

    "cut" resets its connection. "stall" leaves it open, but silent. "half-open" does that to every
    connection then open, as when a device roams. With no `after`, not even a header arrives.
    """

    kind: str
    request: str
    after: int | None = None
    struck_at: float = 0


class Network:
    def __init__(self, url, bits_a_second=None, round_trip=0.0, fault=None):
        self._target = urlsplit(url)
        self.rate, self.round_trip, self.fault = bits_a_second, round_trip, fault
        self.requests, self.received, self._unspent = [], 0, bool(fault)
        self._asked_at = []
        self._links, self._free_at, self._down = set(), 0.0, False
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        starting = asyncio.start_server(self._accept, "127.0.0.1", 0)
        self._server = asyncio.run_coroutine_threadsafe(starting, self._loop).result()
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}{self._target.path}"

    def seconds_until(self, request, since):
        """How long after that moment such a request first got through."""
        later = (at for at, asked in self._asked_at if at > since and re.search(request, asked))
        return min(later) - since

    def half_open(self):
        for link in list(self._links):
            link.dead = True

    def go_down(self):
        """Nothing gets through, and the connections made until `come_back` never will."""
        self._down = True
        self.half_open()

    def come_back(self):
        self._down = False

    def cut(self):
        for link in list(self._links):
            self._loop.call_soon_threadsafe(link.reset)

    def close(self):
        async def stop():
            self._server.close()
            for link in list(self._links):
                link.reset()
            others = asyncio.all_tasks() - {asyncio.current_task()}
            for task in others:
                task.cancel()
            await asyncio.gather(*others, return_exceptions=True)

        asyncio.run_coroutine_threadsafe(stop(), self._loop).result(20)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _accept(self, from_browser, to_browser):
        with suppress(OSError, asyncio.CancelledError):
            link = Link(to_browser, self._down)
            self._links.add(link)
            await asyncio.sleep(self.round_trip)  # TCP's handshake.
            address = (self._target.hostname, self._target.port)
            from_server, link.to_server = await asyncio.open_connection(*address)
            await asyncio.gather(
                self._carry(link, from_browser, link.to_server, self._going_up),
                self._carry(link, from_server, to_browser, self._coming_down),
            )

    async def _carry(self, link, reader, writer, passing):
        on_the_way = asyncio.Queue()

        async def deliver():
            while True:
                due, data = await on_the_way.get()
                await asyncio.sleep(due - time.monotonic())
                if data is None:
                    link.reset()
                elif data:
                    writer.write(data)
                    continue
                return writer.close()

        delivering = asyncio.ensure_future(deliver())
        with suppress(OSError):
            while data := await reader.read(PACKET):
                for due, part in () if link.dead else passing(link, data):
                    on_the_way.put_nowait((due + self.round_trip / 2, part))
        if not link.dead:
            on_the_way.put_nowait((time.monotonic() + self.round_trip / 2, b""))
        await delivering

    def _going_up(self, link, data):
        if asked := re.match(rb"[A-Z]+ \S+(?= HTTP)", data):
            self.requests.append(request := asked[0].decode())
            self._asked_at.append((time.monotonic(), request))
            if self._unspent and re.search(self.fault.request, request):
                link.fault, self._unspent = self.fault, False
        yield time.monotonic(), data

    def _coming_down(self, link, data):
        fault, strikes = link.fault, False
        if fault:
            sent, link.answer = len(link.answer), link.answer + data
            head, found, _ = link.answer.partition(b"\r\n\r\n")
            allowed = 0 if fault.after is None else len(head + found) + fault.after
            strikes = fault.after is None or (found and len(link.answer) >= allowed)
            data = data[: max(allowed - sent, 0)] if strikes else data
        self.received += len(data)
        self._free_at = max(self._free_at, time.monotonic())
        self._free_at += 8 * len(data) / self.rate if self.rate else 0
        if data:
            yield self._free_at, data
        if strikes:
            link.dead, fault.struck_at = True, time.monotonic()
            if fault.kind == "half-open":
                self.half_open()
            elif fault.kind == "cut":
                yield self._free_at + 0.2, None


class Link:
    def __init__(self, to_browser, dead):
        self.to_browser, self.to_server, self.dead = to_browser, None, dead
        self.fault, self.answer = None, b""
        self.task = asyncio.current_task()  # Nothing else holds one that waits on a dead link.

    def reset(self):
        for writer in filter(None, (self.to_browser, self.to_server)):
            writer.transport.abort()
