"""The page of one screen in a shared kernel. It has no cells to set out, so it is spared Voila's
exporter, which would take several times as long as running the notebook.
"""

import asyncio
from functools import partial
from typing import Any

from tornado.web import RequestHandler

from shutbox_edu.hosts.server.kernels.leases import Lease
from shutbox_edu.hosts.server.kernels.shared.line import Gone
from shutbox_edu.hosts.server.kernels.shared.messages import Notebook, Report
from shutbox_edu.hosts.server.pages.app_template import part
from shutbox_edu.hosts.server.pages.gzip_stream import GzipStream
from shutbox_edu.hosts.server.pages.screen_socket import send_to
from shutbox_edu.language import Phrase

# page.ts sees that the page was cut short, and starts again. This is for if it has not come.
CUT_SHORT = "<script>window.shutbox || location.reload()</script>"
HEARTBEAT = "<script>voila_heartbeat()</script>"  # So that page.ts can tell slow from dead.
BEAT = 2  # Seconds.


class ScreenPage:
    def __init__(self, handler: RequestHandler, frame: dict[str, Any]) -> None:
        self._handler, self._frame = handler, frame | {"one_screen": True}
        self._gzip = (
            GzipStream() if "gzip" in handler.request.headers.get("Accept-Encoding", "") else None
        )
        handler.set_header("Content-Type", "text/html; charset=utf-8")
        if self._gzip:
            handler.set_header("Content-Encoding", "gzip")
        self._write(part("opening", self._frame))

    async def send(self, lease: Lease, notebook: Notebook) -> bool:
        """False if the page has nothing live on it."""
        try:
            report = await self._opened(lease, notebook)
        except Gone:
            self._finish(CUT_SHORT)
            return False
        if "fault" in report:
            self.fail(report["fault"])
            return False
        shown = report["shown"]
        lease.model_id, lease.serial = shown["model_id"], lease.serial or shown["view"]["serial"]
        self._finish(part("whole_screen", self._frame, lease.id, shown))
        return True

    def fail(self, words: str) -> None:
        self._finish(part("failed_screen", self._frame, Phrase(words)))

    async def _opened(self, lease: Lease, notebook: Notebook) -> Report:
        assert lease.shared
        opening = lease.shared.open(lease.id, notebook, partial(send_to, lease))
        while True:
            self._handler.flush()
            await asyncio.wait([opening], timeout=BEAT)
            if opening.done():
                return opening.result()
            self._write(HEARTBEAT)

    def _write(self, html: str) -> None:
        self._handler.write(self._gzip.packed(html) if self._gzip else html)

    def _finish(self, html: str) -> None:
        self._write(html)
        self._handler.write(self._gzip.ending() if self._gzip else b"")
