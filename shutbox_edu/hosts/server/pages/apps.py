"""The pages that run a notebook: the board, practice, lessons and the dashboard."""

import asyncio
import json
import logging
import time
from collections.abc import Hashable
from typing import Any

from nbformat import NotebookNode
from voila.handler import VoilaHandler

from shutbox_edu.hosts.server import fault_notices, limits
from shutbox_edu.hosts.server.kernels.leases import KIT, Full, Lease, Looping
from shutbox_edu.hosts.server.kernels.manager import Kernels
from shutbox_edu.hosts.server.kernels.shared.messages import Notebook
from shutbox_edu.hosts.server.pages import app_notebook
from shutbox_edu.hosts.server.pages.page import ERRORS, Page
from shutbox_edu.hosts.server.pages.screen_page import CUT_SHORT, ScreenPage
from shutbox_edu.language import phrase
from shutbox_edu.language.languages import is_teachers_own
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.lessons.notebooks.for_browsers import IN_PYTHON

log = logging.getLogger(__name__)


class Leased:
    """Voila asks its kernel manager to start a kernel. This one hands over the page's own."""

    def __init__(self, kernels: Kernels, kernel_id: str) -> None:
        self.get_kernel = kernels.get_kernel
        self.start_kernel = lambda **_: kernel_id


class App(Page, VoilaHandler):  # type: ignore[misc]
    teaching = False

    page: catalogue.Page
    lease: Lease | None = None
    followed = 0.0
    _left = False

    async def get(self, address: str) -> None:
        if self.server.options.classroom and not self.learner and self.group(self.recall("class")):
            self.redirect(self.address("join"))  # As a guest, their work would miss the teacher.
            return
        if self.recall("joined"):
            self.forget("joined")  # If that form is sent again now, it is by someone else.
        standing = self.server.store.journal(self.owner().learner).standing()
        # Listing a teacher's folder reads every notebook in it, so do that only when it matters.
        wanted = (address, standing.sent_to if standing else "")
        own = any(map(is_teachers_own, wanted))
        pages = catalogue.for_pupils(self.server.options.own_lessons if own else None)
        if standing and standing.sent_at:
            self.followed = float(self.recall("followed") or 0)
            # Being here answers the teacher's call, as does a call to a page that has since gone.
            gone = standing.sent_to not in pages and not standing.sent_to.startswith(IN_PYTHON)
            if standing.sent_to == address or gone:
                self.followed = standing.sent_at
                self.remember("followed", repr(standing.sent_at))
            elif sent_to := standing.summons(self.followed, time.time()):
                self.redirect(self.address(sent_to))
                return
        if address in pages:
            await self.serve(pages[address])
        else:  # Not by raising, which would drop the cookie.
            self.say(404, *ERRORS[404])

    async def serve(self, page: catalogue.Page) -> None:
        self.page = page
        catalogue.read(page.path)  # Refuse a broken file before it takes a kernel.
        _ = self.xsrf_token  # Sets the cookie that the page needs to give its kernel back.
        try:
            lease = self.lease = await self._lease()
            lease.partners = [] if self.teaching else [each.id for each in self.company[1:]]
        except Full:
            words = phrase("Lots of people are playing. Wait here.")
            self.say(503, phrase("Nearly your turn"), words, retry=5)
            return
        except Looping:
            ScreenPage(self, self.app_frame()).fail(fault_notices.ENDLESS_PRESS)
            return
        except OSError as fault:
            log.warning("A kernel did not start (%s). Try: shutbox doctor", fault)
            words = phrase("This is taking a while. Wait here.")
            self.say(503, phrase("Just a moment"), words, retry=5)
            return
        live = False
        try:
            if lease.shared:
                notebook = notebook_for(page, self.seat())  # First, lest half a page be sent.
                live = await ScreenPage(self, self.app_frame()).send(lease, notebook)
            elif not self._left:  # It may have, while its kernel was being launched.
                live = await self._render(lease)
        finally:
            if not live:
                self.lender.end(lease)
            elif not lease.connected:
                lease.hear(limits.UNCONNECTED)

    async def _lease(self) -> Lease:
        owner, page = self.owner(self.teaching), self.page
        if self.teaching or not catalogue.is_one_screen(page.path):
            return await self.lender.lend(owner, page.address)
        return self.lender.share(owner, page.address, kernel_for(page))

    async def _render(self, lease: Lease) -> bool:
        """Voila waits for ever on a kernel that has died, so the lease says when to give up."""
        sending = asyncio.ensure_future(self._send())
        ending = asyncio.ensure_future(lease.ended.wait())
        await asyncio.wait([sending, ending], return_when=asyncio.FIRST_COMPLETED)
        ending.cancel()
        if not lease.ended.is_set():
            return sending.result()
        sending.cancel()
        self.write(CUT_SHORT)
        return False

    async def _send(self) -> bool:
        """False if the page has nothing live on it, and so will never connect."""
        live = False
        async for html in self.get_generator(str(self.page.path)):
            if self.lease and self.lease.ended.is_set():  # Voila can swallow being cancelled.
                return False
            self.write(html)
            if html.endswith("<!--flush-->") or "voila_heartbeat()" in html:
                self.flush()
            live = live or 'id="jupyter-config-data"' in html
        return live

    def on_connection_close(self) -> None:
        self._left = True
        if self.lease and not self.lease.connected:
            self.lender.end(self.lease)

    @property
    def kernel_manager(self) -> Leased:
        assert self.lease
        return Leased(self.lender.kernels, self.lease.id)

    def frame(self) -> dict[str, Any]:
        return super().frame() | {"who": "" if self.teaching else self.who}

    def app_frame(self) -> dict[str, Any]:
        """What app.html is given."""
        return self.frame() | {"title": self.page.title, "language": self.language.code}

    def seat(self) -> dict[str, Any]:
        """The fields of the kernel's Seat."""
        return self.seat_at(self.page.address, self.teaching) | {"followed": self.followed}


def kernel_for(page: catalogue.Page) -> Hashable:
    """A lesson that has been edited gets a new kernel, in case the last is stuck in its mistake."""
    return (page.path, page.path.stat().st_mtime_ns) if is_teachers_own(page.address) else KIT


def notebook_for(page: catalogue.Page, seat: dict[str, Any]) -> Notebook:
    return {"cells": catalogue.app_code(page.path), "cwd": str(page.path.parent), "seat": seat}


def prelaunch(handler: App, notebook: NotebookNode, cwd: str) -> None:
    """Voila's hook for changing a notebook before it runs."""
    order = handler.seat() | {"cwd": cwd, "one_screen": notebook.metadata.frame.one_screen}
    app_notebook.begin_with(notebook, json.dumps(order))
    notebook.metadata.frame.update(handler.app_frame())
