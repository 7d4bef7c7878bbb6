"""Which page has which kernel, or a place in a shared one: lending, caps, and taking back."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Coroutine, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

from tornado.websocket import WebSocketHandler

from shutbox_edu.engine.company import Children
from shutbox_edu.hosts.server import fault_notices, limits
from shutbox_edu.hosts.server.kernels.manager import Kernels
from shutbox_edu.hosts.server.kernels.shared.line import SharedKernel
from shutbox_edu.lessons.notebooks.catalogue import TOGETHER

TICK = 0.5  # Seconds between looks for what to take back.
KIT = "kit"  # The name of the kernel for all the kit's own pages.
IN_SHARED = "screen-"  # How the id of a place in a shared kernel begins.

log = logging.getLogger(__name__)


class Full(Exception):
    """There is no room for another page."""


class Looping(Exception):
    """This pupil's last press in the lesson never ended, and reopening it would repeat that."""


class Owner(NamedTuple):
    browser: str
    learner: str
    resets: int
    teacher: bool


@dataclass(eq=False)
class Lease:
    owner: Owner
    page: str
    partners: list[str] = field(default_factory=list)  # Who shares the owner's device.
    id: str = ""  # What its page calls its kernel. Only one that is not shared is really so called.
    shared: SharedKernel | None = None
    model_id: str = ""  # Of its one widget in a shared kernel,
    serial: int = 0  # and of that widget's latest view.
    connected: bool = False  # The page has opened its websocket at least once.
    patience: float = limits.SILENT  # How long it may now go unheard from.
    heard: float = field(default_factory=time.monotonic)
    sockets: set[WebSocketHandler] = field(default_factory=set)
    ended: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def children(self) -> Children:
        return (self.owner.learner, *self.partners)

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
        self,
        kernels: Kernels,
        folder: Path,
        room: limits.Room,
        report: Callable[[dict[Children, str]], bool],
    ) -> None:
        """`report` is told who has which page open."""
        self.kernels, self.room = kernels, room
        self.leases: list[Lease] = []
        self.displaced = deque[str](maxlen=500)  # Leases lost to their browser's other tabs.
        self._folder, self._report = folder, report
        self._shared: dict[Hashable, tuple[SharedKernel, asyncio.Task[None]]] = {}
        self._calling: dict[Children, tuple[str, float]] = {}
        self._kept_out: dict[tuple[Hashable, str], float] = {}  # Of a kernel, a learner, until.
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def kernel_count(self) -> int:
        return len(self._shared) + sum(not lease.shared for lease in self.leases)

    async def start(self) -> bool:
        """True when the class's kernel is ready, or False when it has failed to start."""
        self._spawn(self._watch())
        kernel = self._shared_kernel(KIT)
        ready = asyncio.ensure_future(kernel.ready.wait())
        await asyncio.wait([ready, self._shared[KIT][1]], return_when=asyncio.FIRST_COMPLETED)
        ready.cancel()
        return kernel.ready.is_set()

    async def stop(self) -> None:
        for lease in self.leases:  # A page that is still loading stops waiting for its kernel.
            lease.ended.set()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        endings = map(self.kernels.end, self.kernels.list_kernel_ids())
        await asyncio.gather(*endings, return_exceptions=True)

    def share(self, owner: Owner, page: str, name: Hashable) -> Lease:
        """A place in the kernel of that name, which is started if need be."""
        if self._kept_out.get((name, owner.learner), 0) > time.monotonic():
            raise Looping
        self._make_room(owner, new_kernel=name not in self._shared)
        lease = Lease(owner, page, id=f"{IN_SHARED}{uuid4().hex}", shared=self._shared_kernel(name))
        self.leases.append(lease)
        return lease

    async def lend(self, owner: Owner, page: str) -> Lease:
        """A new kernel, for this page alone."""
        self._make_room(owner, new_kernel=True)
        lease = Lease(owner, page, patience=limits.PAGE_START)
        self.leases.append(lease)
        try:
            lease.id = await self.kernels.launch()
        except BaseException:
            self.end(lease)
            raise
        if lease.ended.is_set():  # Displaced while its kernel was starting.
            self._spawn(self.kernels.end(lease.id))
            raise Full
        return lease

    def seen(self, children: Children, page: str = "") -> None:
        """Pupils on the home page, or in a notebook, have no socket here."""
        self._calling[children] = page, time.monotonic()

    def find(self, lease_id: str, owner: Owner) -> Lease | None:
        """Someone else's looks just like one that does not exist."""
        own = (lease for lease in self.leases if lease.owner == owner)
        return next((lease for lease in own if lease.id == lease_id), None)

    def end(self, lease: Lease) -> None:
        if lease in self.leases:
            self.leases.remove(lease)
            lease.close_sockets()
            lease.ended.set()
            if lease.shared:
                lease.shared.close(lease.id)
            else:
                self._spawn(self.kernels.end(lease.id))

    def end_browser(self, browser: str, teacher: bool) -> None:
        """When a device changes hands, the last person's pages must stop working."""
        for lease in list(self.leases):
            if (lease.owner.browser, lease.owner.teacher) == (browser, teacher):
                self.end(lease)

    def _make_room(self, owner: Owner, new_kernel: bool) -> None:
        own = [lease for lease in self.leases if lease.owner.browser == owner.browser]
        if len(own) >= limits.PAGES_PER_BROWSER:
            oldest = max(own, key=lambda lease: (not lease.sockets, lease.silence))
            self.displaced.append(oldest.id)
            self.end(oldest)
        while not self.room.holds(len(self.leases) + 1, self.kernel_count + new_kernel):
            quietest = max(self.leases, key=lambda lease: lease.silence, default=None)
            if quietest and quietest.silence > limits.SILENT_WHEN_FULL:
                self.end(quietest)
            elif owner.teacher:
                return
            else:
                raise Full

    def _shared_kernel(self, name: Hashable) -> SharedKernel:
        if name not in self._shared:
            kernel = SharedKernel(self.kernels, self._folder, kit=name == KIT)
            self._shared[name] = kernel, self._spawn(self._run(name, kernel))
        return self._shared[name][0]

    async def _run(self, name: Hashable, kernel: SharedKernel) -> None:
        """When it ends, its pages load again, and the first of them starts another."""
        try:
            stuck = await kernel.run()
            for lease in self.leases:
                if lease.id == stuck and not kernel.kit:
                    self._kept_out[name, lease.owner.learner] = time.monotonic() + limits.KEPT_OUT
                    log.warning("%s: %s", lease.page, fault_notices.ENDLESS_PRESS)
        except (OSError, RuntimeError) as fault:
            log.warning("A kernel did not start (%s). Try: shutbox doctor", fault)
        finally:
            del self._shared[name]
            for lease in [each for each in self.leases if each.shared is kernel]:
                self.end(lease)
            await self.kernels.end(kernel.id)

    async def _watch(self) -> None:
        reported = None
        while True:
            for kernel, running in list(self._shared.values()):
                if kernel.id and not await self._is_wanted(kernel):
                    running.cancel()
            for lease in list(self.leases):
                own_kernel = lease.id and not lease.shared
                dead = own_kernel and not await self.kernels.alive(lease.id, bool(lease.sockets))
                if dead or lease.silence > lease.patience:
                    self.end(lease)
            if (pages := self._pages_open()) != reported and self._report(pages):
                reported = pages
            if KIT in self._shared:
                self._shared[KIT][0].gather([ids for ids, at in pages.items() if at == TOGETHER])
            await asyncio.sleep(TICK)

    async def _is_wanted(self, kernel: SharedKernel) -> bool:
        """Not if it has died or hung, or if it is a lesson's that everyone has left."""
        in_use = kernel.kit or any(lease.shared is kernel for lease in self.leases)
        kernel.unused = 0 if in_use else kernel.unused + TICK
        kernel.missed += TICK if kernel.ready.is_set() else 0
        well = kernel.missed < limits.HUNG and kernel.unused < limits.UNUSED
        return well and await self.kernels.alive(kernel.id, connected=True)

    def _pages_open(self) -> dict[Children, str]:
        """By device. A child who is on two is counted on the one that opened a page last."""
        on = [each for each in self.leases if each.sockets and each.silence < limits.DROPPED]
        lately = time.monotonic() - limits.AT_HOME
        self._calling = {each: call for each, call in self._calling.items() if call[1] > lately}
        seen = [(each, page) for each, (page, _) in self._calling.items()]
        seen += [(each.children, each.page) for each in on]
        latest = {child: n for n, (children, _) in enumerate(seen) for child in children}
        return {
            there: page
            for n, (children, page) in enumerate(seen)
            if (there := tuple(child for child in children if latest[child] == n))
        }

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        def finished(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            with suppress(asyncio.CancelledError):
                if fault := task.exception():
                    log.error("Looking after the kernels failed", exc_info=fault)

        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(finished)
        return task
