"""Which page has which kernel: spares made ahead, leases, caps, and taking kernels back."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tornado.websocket import WebSocketHandler

from shutbox_edu.hosts.server import limits
from shutbox_edu.hosts.server.kernels.demand import Demand
from shutbox_edu.hosts.server.kernels.manager import Kernels

TICK = 0.5  # Seconds between looks for kernels to take back.
RUSH = 2.0  # Spares are not made within this many seconds of an arrival: arrivals come first.
HUNG = 3.0  # A kernel that has left its page waiting this long is not given to the next.
MOST_USES = 25  # A kernel serves this many pages, so that nothing builds up in it.

log = logging.getLogger(__name__)


class Full(Exception):
    """Every kernel that we may start is in use."""


class Owner(NamedTuple):
    browser: str
    learner: str
    resets: int
    teacher: bool


@dataclass(eq=False)
class Lease:
    owner: Owner
    page: str
    kernel_id: str = ""
    uses: int = 1
    connected: bool = False  # The page has opened its websocket at least once.
    parked: bool = False  # The page has said that it is leaving.
    patience: float = limits.PAGE_START  # How long it may now go unheard from.
    asked: float = 0  # When the page sent the oldest message that its kernel has not answered.
    heard: float = field(default_factory=time.monotonic)
    sockets: set[WebSocketHandler] = field(default_factory=set)
    ended: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def silence(self) -> float:
        return time.monotonic() - self.heard

    def hear(self, patience: float) -> None:
        self.heard, self.patience = time.monotonic(), patience

    def close_sockets(self) -> None:
        sockets, self.sockets = self.sockets, set()
        for socket in sockets:
            socket.close()


class Lender:
    def __init__(
        self, kernels: Kernels, most: int, demand: Demand, report: Callable[[dict[str, str]], bool]
    ) -> None:
        """`report` is told who has which page open."""
        self.kernels, self.most, self.demand = kernels, most, demand
        self.leases: list[Lease] = []
        self.displaced = deque[str](maxlen=500)  # Kernels lost to their browser's other tabs.
        self.warm = asyncio.Event()
        self._report = report
        self._choosing: dict[str, float] = {}
        self._spares: deque[str] = deque()
        self._last_arrival = -RUSH
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        self._spawn(self._watch())
        self._spawn(self._make_spares())

    async def stop(self) -> None:
        for lease in self.leases:  # A page that is still loading stops waiting for its kernel.
            lease.ended.set()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        endings = map(self.kernels.end, self.kernels.list_kernel_ids())
        await asyncio.gather(*endings, return_exceptions=True)
        await self.kernels.helper.stop()

    async def lease(self, owner: Owner, page: str) -> Lease:
        self._last_arrival = time.monotonic()
        lease = Lease(owner, page)
        for old in self.leases:  # A browser that changes page keeps its kernel, which is quickest.
            if old.owner == owner and old.parked and old.uses < MOST_USES:
                self.leases.remove(old)
                lease.kernel_id, lease.uses = old.kernel_id, old.uses + 1
                break
        else:
            self._make_room(owner)
        self.leases.append(lease)
        try:
            while not await self.kernels.alive(lease.kernel_id):
                self._spawn(self.kernels.end(lease.kernel_id))
                if not self._spares:
                    lease.kernel_id = ""
                    lease.kernel_id = await self.kernels.launch()
                    break
                lease.kernel_id = self._spares.popleft()
        except BaseException:
            self.end(lease)
            raise
        if lease.ended.is_set():  # Displaced while its kernel was starting.
            self._spawn(self.kernels.end(lease.kernel_id))
            raise Full
        return lease

    def seen_at_home(self, learner: str) -> None:
        """A pupil on the home page has no kernel, but has joined."""
        self._choosing[learner] = time.monotonic()

    def find(self, kernel_id: str, owner: Owner) -> Lease | None:
        """Someone else's kernel looks just like one that does not exist."""
        own = (lease for lease in self.leases if lease.owner == owner and not lease.parked)
        return next((lease for lease in own if lease.kernel_id == kernel_id), None)

    def park(self, lease: Lease) -> None:
        if lease.asked and time.monotonic() - lease.asked > HUNG:
            self.end(lease)
            return
        lease.close_sockets()
        lease.parked = True
        lease.hear(limits.PARKED)

    def end(self, lease: Lease) -> None:
        if lease in self.leases:
            self.leases.remove(lease)
            lease.close_sockets()
            lease.ended.set()
            self._spawn(self.kernels.end(lease.kernel_id))

    def end_browser(self, browser: str, teacher: bool) -> None:
        """When a device changes hands, the last person's pages must stop working."""
        for lease in list(self.leases):
            if (lease.owner.browser, lease.owner.teacher) == (browser, teacher):
                self.end(lease)

    def _make_room(self, owner: Owner) -> None:
        own = [lease for lease in self.leases if lease.owner.browser == owner.browser]
        if len(own) >= limits.PAGES_PER_BROWSER:
            oldest = max(own, key=lambda lease: (not lease.sockets, lease.silence))
            self.displaced.append(oldest.kernel_id)
            self.end(oldest)
        elif len(self.leases) >= self.most:
            quietest = max(self.leases, key=lambda lease: (lease.parked, lease.silence))
            if quietest.parked or quietest.silence > limits.SILENT_WHEN_FULL:
                self.end(quietest)
            elif not owner.teacher:
                raise Full

    async def _watch(self) -> None:
        reported = None
        while True:
            for lease in list(self.leases):
                kernel_id, connected = lease.kernel_id, bool(lease.sockets)
                dead = kernel_id and not await self.kernels.alive(kernel_id, connected)
                if dead or lease.silence > lease.patience:
                    self.end(lease)
            on = [each for each in self.leases if each.sockets and each.silence < limits.DROPPED]
            lately = time.monotonic() - limits.PARKED
            pages = {learner: "" for learner, seen in self._choosing.items() if seen > lately}
            pages |= {lease.owner.learner: lease.page for lease in on}
            if pages != reported and self._report(pages):
                reported = pages
            await asyncio.sleep(TICK)

    async def _make_spares(self) -> None:
        while True:
            for spare in list(self._spares):
                if not await self.kernels.alive(spare) and spare in self._spares:
                    self._spares.remove(spare)
                    self._spawn(self.kernels.end(spare))
            playing = {lease.owner.browser for lease in self.leases if not lease.owner.teacher}
            wanted = min(self.demand.spares(playing), self.most - len(self.leases))
            missing = wanted - len(self._spares)
            while len(self._spares) > max(wanted, 0):
                self._spawn(self.kernels.end(self._spares.pop()))
            if missing <= 0:
                self.warm.set()
            if missing <= 0 or time.monotonic() - self._last_arrival < RUSH:
                await asyncio.sleep(TICK)
            elif not all(
                await asyncio.gather(*(self._add_spare() for _ in range(min(missing, 2))))
            ):
                await asyncio.sleep(5)

    async def _add_spare(self) -> bool:
        spare = ""
        try:
            spare = await self.kernels.launch()
            self._spares.append(spare)
            await self.kernels.ready(spare)
        except Exception as fault:
            if spare in self._spares:
                self._spares.remove(spare)
                self._spawn(self.kernels.end(spare))
            elif spare:  # A page has taken it, and has since ended.
                return True
            log.warning("A kernel did not start (%s). Try: shutbox doctor", fault)
            return False
        return True

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        def finished(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            with suppress(asyncio.CancelledError):
                if fault := task.exception():
                    log.error("Looking after the kernels failed", exc_info=fault)

        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(finished)
