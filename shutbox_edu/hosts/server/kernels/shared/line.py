"""The server's line to a shared kernel, which hands each report to the one page that it is for."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Any

from shutbox_edu.engine.company import Children
from shutbox_edu.engine.journal import Json
from shutbox_edu.hosts.server import fault_notices, limits
from shutbox_edu.hosts.server.kernels.manager import Kernels
from shutbox_edu.hosts.server.kernels.shared import messages
from shutbox_edu.hosts.server.kernels.shared.messages import Notebook, Order, Report

_HOST = "__import__('shutbox_edu.hosts.server.kernels.shared.host', fromlist='*')"

Listener = Callable[[Json], None]


class Gone(Exception):
    """The page's place in the kernel has ended, or the kernel has."""


class SharedKernel:
    """For the `kit`'s own pages, or else for one of a teacher's lessons."""

    def __init__(self, kernels: Kernels, folder: Path, kit: bool) -> None:
        self.kit, self.id = kit, ""
        self.ready = asyncio.Event()
        self.missed = 0.0  # Seconds since it last reported. Counted, since a laptop may sleep.
        self.unused = 0.0
        self._kernels, self._folder = kernels, folder
        self._client: Any = None
        self._listeners: dict[str, Listener] = {}
        self._opening: set[str] = set()
        self._waiting: dict[str, asyncio.Future[Report]] = {}
        self._gathered: list[Children] = []
        self._early: list[Order] = []  # Given while it was starting.

    async def run(self) -> str:
        """Start it, and pass its reports on until one says that it is stuck. Cancel to end it.

        Returns the page whose press never ended, if that was why.
        """
        try:
            self.id = await self._kernels.launch()
            await self._start()
            while "stuck" not in (report := await self._next_report()):
                self._pass_on(report)
            if report["stuck"] == "open":  # Opening it again would only take as long.
                for page in list(self._opening):
                    self._pass_on({"page": page, "done": True, "fault": fault_notices.TOO_SLOW})
            return report.get("page", "")
        finally:
            if self._client:
                self._client.stop_channels()
            self._client = None

    def open(self, page: str, notebook: Notebook, listener: Listener) -> asyncio.Future[Report]:
        """The listener is given all that the page's own widget sends, and nothing else."""
        self._listeners[page] = listener
        self._opening.add(page)
        return self._ask({"do": "open", "page": page, "notebook": notebook})

    async def tell(self, page: str, message: object) -> None:
        """Returns once the screen has dealt with it, so each page has one turn at a time."""
        while earlier := self._waiting.get(page):  # From a socket that has since been replaced.
            await asyncio.wait([earlier])
        if page not in self._listeners:
            raise Gone
        await self._ask({"do": "tell", "page": page, "message": message})

    def close(self, page: str) -> None:
        self._listeners.pop(page, None)
        self._opening.discard(page)
        if waiting := self._waiting.pop(page, None):
            waiting.set_exception(Gone())
        self._send({"do": "close", "page": page})

    def gather(self, devices: list[Children]) -> None:
        """Say which devices have Play together open. Only the server sees one fall silent."""
        if devices != self._gathered:
            self._gathered = devices
            self._send({"do": "gather", "page": "", "devices": devices})

    async def _start(self) -> None:
        manager: Any = self._kernels.get_kernel(self.id)
        self._client = manager.client()
        self._client.start_channels()
        await self._client.wait_for_ready(timeout=limits.KERNEL_START)
        code = f"{_HOST}.start({str(self._folder)!a}, {self.kit})"
        reply = await self._client.execute(
            code, silent=True, reply=True, timeout=limits.KERNEL_START
        )
        if reply["content"]["status"] != "ok":
            raise RuntimeError(reply["content"].get("evalue"))
        self.ready.set()
        for order in self._early:
            self._send(order)
        self._early.clear()

    async def _next_report(self) -> Report:
        while (message := await self._client.get_iopub_msg())["msg_type"] != messages.TYPE:
            pass
        self.missed = 0
        report: Report = message["content"]
        return report

    def _pass_on(self, report: Report) -> None:
        page = report.get("page", "")
        if listener := self._listeners.get(page):
            for each in report.get("sent", ()):
                listener(each)
        if report.get("done") and (waiting := self._waiting.pop(page, None)):
            self._opening.discard(page)
            waiting.set_result(report)

    def _ask(self, order: Order) -> asyncio.Future[Report]:
        self._send(order)
        answer = self._waiting[order["page"]] = asyncio.get_running_loop().create_future()
        return answer

    def _send(self, order: Order) -> None:
        if not self.ready.is_set():
            self._early.append(order)
        elif self._client:
            self._client.shell_channel.send(self._client.session.msg(messages.TYPE, order))
