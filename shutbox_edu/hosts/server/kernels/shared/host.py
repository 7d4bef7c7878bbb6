"""A shared kernel's pages: carrying out the server's orders, and redrawing when others change
what a page shows.
"""

import gc
import logging
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import comm
import ipywidgets
import psutil
from IPython.core.getipython import get_ipython

from shutbox_edu.engine.company import Children
from shutbox_edu.engine.journal import StoreError
from shutbox_edu.hosts.server import fault_notices, limits
from shutbox_edu.hosts.server.kernels.ration import TooMuch
from shutbox_edu.hosts.server.kernels.shared import messages
from shutbox_edu.hosts.server.kernels.shared.messages import Notebook, Order, Report
from shutbox_edu.hosts.server.kernels.shared.page import Page, PageComm, TeachersPage, note_widget
from shutbox_edu.hosts.server.kernels.shared.turns import SLOW, Job, Kind, Turns
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.records import Store
from shutbox_edu.records.changes import Changes, ChangeWatch

MOST_THREADS = 64  # While the data file is locked, each pupil who has pressed waits on one.
LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)  # On Windows, and elsewhere.
REPORT_EVERY = 1  # Seconds.

log = logging.getLogger(__name__)


def start(folder: str, kit: bool) -> None:
    """The server runs this once, and from then on sends only orders."""
    shell: Any = get_ipython()
    kernel = shell.kernel
    kernel.session.begin(one_screen=True, rationed=False)
    kernel.session.digest_history_size = 0  # Pruning it draws from `random`, in mid-lesson.
    # Showing a thing can make a screen of it, which would take the lesson's place in saved work.
    forms = shell.display_formatter
    forms.mimebundle_formatter.enabled = forms.ipython_display_formatter.enabled = False
    comm.create_comm = PageComm
    ipywidgets.Widget.on_widget_constructed(note_widget)
    sys.setswitchinterval(0.001)  # Or a slow sum would hold up each of a press's queries for 5 ms.
    if kit:
        _warm_up()
    else:  # So that an endless loop in a lesson leaves the processor to the others.
        with suppress(psutil.Error):
            psutil.Process().nice(LOW_PRIORITY)
    report = partial(kernel.session.send, kernel.iopub_socket, messages.TYPE)
    store = Store(Path(folder), for_threads=True)
    host = Host(store, kit, report)
    store.close()  # This thread's connection. Left open, it would keep a read-only file so.
    kernel.shell_handlers[messages.TYPE] = lambda _stream, _ids, each: host.obey(each["content"])
    threading.Thread(target=host.keep_time, daemon=True).start()


def _warm_up() -> None:
    """Do what Python does only once, before there is a pupil to wait for it."""
    store = Store(None)
    for address, each in catalogue.for_pupils().items():
        page = Page(
            {"cells": catalogue.app_code(each.path), "cwd": "", "seat": {"page": address}}, store
        )
        with page.turn():
            page.open()
            page.close()
    store.close()
    gc.collect()
    gc.freeze()  # What is left lasts, so collections need not pause the class to walk it.


class Host:
    def __init__(self, store: Store, kit: bool, report: Callable[[Report], object]) -> None:
        self._store, self._kit, self._report = store, kit, report
        self._pages: dict[str, Page] = {}
        self._gathered: list[Children] = []
        self._watch = ChangeWatch(store.database)
        self._turns = Turns(MOST_THREADS if kit else 1, retiring=store.close)
        self._looking = False  # A look is waiting for its turn.
        self._in_use = threading.Event()  # An idle kernel seldom wakes, to spare the battery.

    def obey(self, order: Order) -> None:
        name = order["page"]
        if order["do"] == "open":
            self._pages[name] = self._new_page(order["notebook"])
            self._in_use.set()
            self._turns.add(Kind.OPEN, partial(self._open, name))
        elif order["do"] == "tell":
            message = order["message"]
            self._turns.add(Kind.of(message), partial(self._tell, name, message), name)
        elif order["do"] == "gather":
            self._gathered = [tuple(each) for each in order["devices"]]
            self._redraw_for(Changes(reseated=True))
        elif page := self._pages.pop(name, None):
            self._turns.add(Kind.OPEN, partial(_close, page))  # It may wait for its opening.
            if not self._pages:
                self._in_use.clear()

    def keep_time(self) -> None:
        reported = redrawn = time.monotonic()
        while True:
            self._in_use.wait(REPORT_EVERY)
            time.sleep(SLOW)
            self._turns.pass_any_slow_job()
            if self._pages and not self._looking:
                self._looking = True
                self._turns.add(Kind.LOOK, self._look)
            if (now := time.monotonic()) > redrawn + limits.REDRAW_ALL:
                redrawn = now
                self._redraw_for(Changes(everyone=True))
            if now > reported + REPORT_EVERY:
                reported = now
                self._report(_health(self._turns.running()))

    def _new_page(self, notebook: Notebook) -> Page:
        page = (Page if self._kit else TeachersPage)(notebook, self._store)
        page.seat.gathered = lambda: self._gathered
        return page

    def _open(self, name: str) -> None:
        if page := self._pages.get(name):
            with page.turn():
                try:
                    report = Report(shown=page.open())
                except BaseException as fault:
                    report = Report(fault=_in_words(fault, page))
                self._report(report | Report(page=name, done=True))
            self._ask_to_redraw(name, page)  # The store may have changed since it was read.

    def _tell(self, name: str, message: object) -> None:
        if page := self._pages.get(name):
            with page.turn():
                try:
                    page.tell(message)
                except BaseException as fault:  # A screen deals with any ordinary error itself.
                    page.say(_in_words(fault, page))
                finally:
                    self._send(name, page, done=True)
            self._look()

    def _look(self) -> None:
        self._looking = False
        with suppress(StoreError):  # A page says so when it is next pressed.
            self._redraw_for(self._watch.since_last_look())

    def _redraw_for(self, changes: Changes) -> None:
        for name, page in list(self._pages.items()) if changes else ():
            own = changes.everyone or not changes.learners.isdisjoint(page.seat.children)
            company = changes.reseated and page.seat.page == catalogue.TOGETHER
            if own or company or (changes.marked and _has_classmates_news(page, changes)):
                self._ask_to_redraw(name, page)

    def _ask_to_redraw(self, name: str, page: Page) -> None:
        if page.widget and not page.stale:
            page.stale = True
            self._turns.add(Kind.REDRAW, partial(self._redraw, name, page), name)

    def _redraw(self, name: str, page: Page) -> None:
        with page.turn():
            page.stale = False
            try:
                page.redraw()
            except BaseException as fault:
                page.say(_in_words(fault, page))
            if page.outbox:
                self._send(name, page, done=False)

    def _send(self, name: str, page: Page, done: bool) -> None:
        self._report({"page": name, "done": done, "sent": page.outbox.copy()})
        page.outbox.clear()


def _close(page: Page) -> None:
    with page.turn():
        page.close()


def _has_classmates_news(page: Page, changes: Changes) -> bool:
    pooling = page.widget is not None and page.widget.screen.shows_classmates
    return pooling and changes.has_news_for(page.seat.learner, page.seat.page)


def _health(running: list[Job]) -> Report:
    for job in running:
        if job.kind is Kind.OPEN and job.age > limits.PAGE_START:
            return {"stuck": "open"}
        if job.kind is not Kind.OPEN and job.age > limits.HUNG:
            return {"stuck": "tell", "page": job.page}
    return {}


def _in_words(fault: BaseException, page: Page) -> str:
    if isinstance(fault, TooMuch):
        return str(fault)
    words = fault_notices.for_error(type(fault).__name__, str(fault))
    if words == fault_notices.MISTAKE:
        log.error(
            "The notebook for %s stopped with %s. Run it in JupyterLab to find the mistake.",
            page.seat.page,
            type(fault).__name__,
            exc_info=None if isinstance(page, TeachersPage) else fault,  # Ours is a bug to report.
        )
    return words
